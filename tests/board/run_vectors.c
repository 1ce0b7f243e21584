/* Runs the vectors without Check, for platforms that lack it. Build it with support/vectors.c. */
#include "support/vectors.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DEFAULT_CAP = 1000000,
    EXIT_USAGE = 2
};

static int report(const char *name, struct vector_tally tally)
{
    printf("%s: %d passed, %d failed\n", name, tally.passed, tally.failed);
    return tally.failed;
}

int main(int argc, char **argv)
{
    char *rest = "";
    uint64_t cap = argc == 3 ? strtoull(argv[2], &rest, 10) : DEFAULT_CAP;
    if (argc < 2 || argc > 3 || *rest != '\0' || cap == 0) {
        (void)fputs("usage: run_vectors FOLDER [LARGEST-PERFT-COUNT]\n", stderr);
        return EXIT_USAGE;
    }
    int failed = report("cases.txt", run_game_vectors(argv[1], "cases.txt"));
    failed += report("games.txt", run_game_vectors(argv[1], "games.txt"));
    failed += report("perft.txt", run_perft_vectors(argv[1], "perft.txt", cap));
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
