/*
 * Runs the files of tests/vectors. It needs only standard C and the public headers, so that it
 * also runs where Check is not available.
 */
#ifndef TESTS_VECTORS_H
#define TESTS_VECTORS_H

#include <stdint.h>

/* Each failure, an unreadable file included, is also explained on standard error. */
struct vector_tally {
    int passed;
    int failed;
};

/* Checks the lines "RULES START MOVES RESULT LEGAL REASON" of cases.txt or games.txt. */
struct vector_tally run_game_vectors(const char *folder, const char *name);

/* Checks the lines "RULES POSITION COUNT..." of perft.txt, as deep as counts stay within `cap`. */
struct vector_tally run_perft_vectors(const char *folder, const char *name, uint64_t cap);

#endif
