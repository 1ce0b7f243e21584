/* The input is a line of rules, then moves. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {(const char *)data, size};
    mancala_game *game = take_game(&input);
    if (!game)
        return 0;
    mancala_game *again = NULL;
    mancala_error error = {0};
    REQUIRE(mancala_game_clone(game, &again) == MANCALA_OK);
    if (accepted(mancala_game_parse_moves(game, input.text, input.length, &error), &error)) {
        char *moves = written(mancala_game_format_moves, game);
        REQUIRE(mancala_game_parse_moves(again, moves, strlen(moves), NULL) == MANCALA_OK);
        require_saves(game);
        free(moves);
    }
    require_same_game(game, again);
    mancala_game_free(again);
    mancala_game_free(game);
    return 0;
}
