/* Reading UTF-8. */
#ifndef MCL_BASE_UTF8_H
#define MCL_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Gives the length of the character at `at`, which is before `end`, or 0 if it is malformed. */
size_t mcl_utf8_decode(const char *at, const char *end, uint32_t *code);

#endif
