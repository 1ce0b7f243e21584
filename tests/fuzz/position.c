/* The input is a line of rules, then a position. */
#include "fuzz.h"

/* Setting up may pass or sweep, so it is the position after that which must come back. */
static void require_comes_back(const mancala_game *game, mancala_game *again)
{
    char *text = written(mancala_game_format_position, game);
    REQUIRE(mancala_game_parse_position(again, text, strlen(text), NULL) == MANCALA_OK);
    char *text_again = written(mancala_game_format_position, again);
    REQUIRE(strcmp(text, text_again) == 0);
    free(text_again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {(const char *)data, size};
    mancala_game *game = take_game(&input);
    if (!game)
        return 0;
    mancala_game *again = NULL;
    mancala_error error = {0};
    REQUIRE(mancala_game_clone(game, &again) == MANCALA_OK);
    if (accepted(mancala_game_parse_position(game, input.text, input.length, &error), &error)) {
        require_comes_back(game, again);
        require_saves(game);
    } else {
        require_same_game(game, again);
    }
    mancala_game_free(again);
    mancala_game_free(game);
    return 0;
}
