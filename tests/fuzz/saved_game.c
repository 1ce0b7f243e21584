/* The input is a saved game. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mancala_game *game = NULL;
    mancala_error error = {0};
    if (accepted(mancala_game_deserialize((const char *)data, size, &game, &error), &error))
        require_saves(game);
    else
        REQUIRE(!game);
    mancala_game_free(game);
    return 0;
}
