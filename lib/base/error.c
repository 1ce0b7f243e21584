#include "base/error.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static bool is_printable(uint32_t code)
{
    bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders;
}

static void mask_unprintable(char *text)
{
    const char *end = text + strlen(text);
    char *kept = text;
    for (const char *at = text; at < end;) {
        uint32_t code = 0;
        size_t length = mcl_utf8_decode(at, end, &code);
        if (length > 0 && is_printable(code)) {
            memmove(kept, at, length);
            kept += length;
        } else {
            *kept++ = '?';
        }
        at += length > 0 ? length : 1;
    }
    *kept = '\0';
}

void mcl_error_vset(mancala_error *error, mancala_status status, const char *format,
                    va_list arguments)
{
    if (!error)
        return;
    /* Built apart, so that the old message can be one of the arguments. */
    mancala_error fresh = {.status = status};
    (void)vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    mask_unprintable(fresh.message);
    *error = fresh;
}

void mcl_error_set(mancala_error *error, mancala_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    mcl_error_vset(error, status, format, arguments);
    va_end(arguments);
}
