/* What the tests of text share. */
#ifndef TESTS_TEXT_READING_H
#define TESTS_TEXT_READING_H

#include "support/support.h"

#include <stdlib.h>

#define FIXTURE(name) TESTS_DIR "/fixtures/" name
#define OPENING "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"

/* The moves of an Oware game that South wins by majority, 26 to 6. */
#define SHORT_OWARE "1. A e 2. A f 3. A d 4. B+4 b+2 5. E+7 c 6. D+6 a+4 7. C+9"

/* A string literal as a pointer and a length. */
#define TEXT(literal) (literal), sizeof(literal) - 1

enum {
    MIB = 1 << 20
};

/* How a text must be refused. The message must contain `words`. */
struct refusal {
    const char *text;
    mancala_status status;
    int line;
    int column;
    const char *words;
};

void assert_refusal(mancala_status status, const mancala_error *error,
                    const struct refusal *expected);

typedef mancala_status text_writer(const void *subject, char *buffer, size_t capacity,
                                   size_t *length);

/* Checks every case of the `buffer, capacity, length` convention. */
void assert_buffer_convention(text_writer *write, const void *subject, const char *expected);

/* The caller frees what these give. */

/* A copy with no NUL after it, so that a sanitizer sees a read past the end. */
char *exact_copy(const char *text, size_t length);
char *repeated(const char *before, const char *piece, int count, const char *after);
char *file_text(const char *path);
char *saved_text(const mancala_game *game);
char *record_text(const mancala_record *record, int32_t notation);
mancala_record *make_record(const char *text);
mancala_game *game_of(const mancala_record *record, int32_t index);

/* Plays at random, and may declare an end. */
mancala_game *random_game(const mancala_rules *rules, uint64_t *stream);

void assert_same_game(const mancala_game *game, const mancala_game *other);
void assert_written(const mancala_record *record, int32_t notation, const char *expected);

struct text moves_text(const mancala_game *game);
struct text tag_text(const mancala_record *record, int32_t index, const char *name);

/* Every note of a game, as "kind@ply:text|". */
struct text notes_text(const mancala_record *record, int32_t index);

#endif
