/* All that the public API shows of a game, as text to compare. */
#ifndef TESTS_SNAPSHOT_H
#define TESTS_SNAPSHOT_H

#include "support/support.h"

#include <stdbool.h>

/* The position, its hash, its legal moves and the result. */
struct text standing(const mancala_game *game);

/* The standing, the ply, and digests of the rules and the whole history. */
struct text snapshot(const mancala_game *game);

uint64_t digest_of(const char *bytes, size_t length);

/* A new game, by way of a saved game. */
mancala_game *reload(const mancala_game *game);

#define assert_same_text(found, expected)                                                          \
    do {                                                                                           \
        const struct text found_text = (found);                                                    \
        const struct text expected_text = (expected);                                              \
        ck_assert_str_eq(found_text.chars, expected_text.chars);                                   \
    } while (0)

#define assert_text(found, literal) assert_same_text(found, text_of(literal))

/* A string literal as a pointer and a length. */
#define TEXT(literal) literal, sizeof(literal) - 1

struct text text_of(const char *chars);

/* Adds to the text as printf() would, and fails the test if it does not fit. */
void append(struct text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
