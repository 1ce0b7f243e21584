/* Reading text as people type it, whatever the locale, with errors that name the place. */
#ifndef MCL_BASE_SCANNER_H
#define MCL_BASE_SCANNER_H

#include "base/error.h"

enum {
    MAX_TEXT_LENGTH = 16 << 20
};

struct span {
    const char *start;
    size_t length;
};

/* The arguments for "%.*s" that quote a span, cut short if it is long. */
#define QUOTED(span) ((span).length < 40 ? (int)(span).length : 40), (span).start

/* Every call but mcl_scan_open() first skips white space, line ends and byte-order marks. */
struct scanner {
    const char *start;
    const char *at;
    const char *end;
    mancala_error *error;
};

static inline bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_upper(int character)
{
    return character >= 'A' && character <= 'Z';
}

static inline int to_lower(int character)
{
    return is_upper(character) ? character - 'A' + 'a' : character;
}

static inline bool is_letter(int character)
{
    return to_lower(character) >= 'a' && to_lower(character) <= 'z';
}

/* Refuses NULL, and text longer than MAX_TEXT_LENGTH. */
mancala_status mcl_scan_open(struct scanner *scanner, const char *text, size_t length,
                             mancala_error *error);

/* Gives the next byte without taking it, or -1 at the end. */
int mcl_scan_peek(struct scanner *scanner);

/* Takes the next byte if it is `expected`. */
bool mcl_scan_take(struct scanner *scanner, char expected);

/* Takes a run of letters and digits, which may be empty. */
struct span mcl_scan_word(struct scanner *scanner);

/* Likewise, with hyphens and underscores too. */
struct span mcl_scan_name(struct scanner *scanner);

/* Takes a whole number from `minimum` to `maximum`; `what` names it in an error. */
mancala_status mcl_scan_number(struct scanner *scanner, const char *what, int64_t minimum,
                               int64_t maximum, int64_t *number);

/* Fills the error with a message and the line and column of `place`. */
void mcl_scan_blame(const struct scanner *scanner, const char *place, mancala_status status,
                    const char *format, ...) PRINTF_LIKE(4);

#define FAIL_AT(scanner, place, status, ...)                                                       \
    (mcl_scan_blame(scanner, place, status, __VA_ARGS__), (status))

void mcl_scan_blame_next(struct scanner *scanner, const char *expected);

/* Fails with "expected ..., found ...". */
static inline mancala_status scan_expected(struct scanner *scanner, const char *expected)
{
    mcl_scan_blame_next(scanner, expected);
    return MANCALA_ERROR_SYNTAX;
}

/* Fails with "expected ..." unless the text ends here. */
static inline mancala_status scan_finish(struct scanner *scanner, const char *expected)
{
    return mcl_scan_peek(scanner) < 0 ? MANCALA_OK : scan_expected(scanner, expected);
}

#endif
