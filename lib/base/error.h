/* Filling the caller's mancala_error, which may always be NULL. */
#ifndef MCL_BASE_ERROR_H
#define MCL_BASE_ERROR_H

#include "base/bits.h"

#include <mancala/status.h>
#include <stdarg.h>

/* Bytes that are not printable UTF-8 become '?', so a message can quote anybody's text. */
void mcl_error_vset(mancala_error *error, mancala_status status, const char *format,
                    va_list arguments) __attribute__((format(printf, 3, 0)));
void mcl_error_set(mancala_error *error, mancala_status status, const char *format, ...)
    PRINTF_LIKE(3);

/* Fills the error and yields the status. A macro, so that analysers see which status. */
#define FAIL(error, status, ...) (mcl_error_set(error, status, __VA_ARGS__), (status))

/* Passes a status on, and gives a failure its stock message. */
static inline mancala_status report(mancala_error *error, mancala_status status)
{
    if (status < 0)
        mcl_error_set(error, status, "%s", mancala_status_message(status));
    return status;
}

#endif
