#include "game_text.h"
#include "output.h"
#include "shared_flags.h"

#include <inttypes.h>

static const struct flag plies_flag = {
    .name = "depth",
    .value = "N",
    .help = "the length of the sequences, in plies",
    .maximum = 255,
    .required = true,
};

/* Prints the count below each move, and returns their sum. */
static uint64_t count_by_move(mancala_game *game, int32_t depth)
{
    struct move_list legal = legal_moves(game);
    uint64_t total = 0;
    for (size_t i = 0; i < legal.count; i++) {
        uint64_t count = 0;
        must(mancala_game_play(game, legal.moves[i]));
        must(mancala_game_perft(game, depth - 1, &count));
        must(mancala_game_undo(game));
        printf("%s %" PRIu64 "\n", next_move_text(game, legal.moves[i]).chars, count);
        (void)fflush(stdout);
        total += count;
    }
    return total;
}

static int perft(const struct arguments *arguments)
{
    mancala_game *game = NULL;
    int status = open_game(arguments, &game);
    if (status != EXIT_DONE)
        return status;
    int32_t depth = (int32_t)flag_number(arguments, &plies_flag, 0);
    uint64_t total = 0;
    if (depth > 0)
        total = count_by_move(game, depth);
    else
        must(mancala_game_perft(game, depth, &total));
    printf("%" PRIu64 "\n", total);
    mancala_game_free(game);
    return EXIT_DONE;
}

const struct command perft_command = {
    .name = "perft",
    .synopsis = "--depth N [OPTION]...",
    .summary = "count the move sequences of a given length",
    .details = "Counts the sequences of exactly N plies, to compare one program's rules with "
               "another's. Prints the count for each first move, then the total alone.",
    .flags = (const struct flag *const[]){GAME_FLAGS, &plies_flag, NULL},
    .run = perft,
};
