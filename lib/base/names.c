#include "base/names.h"

#include <string.h>

enum {
    LONGEST_TYPO = 32
};

static bool same_character(char typed, char known)
{
    return to_lower(typed) == known || (typed == '_' && known == '-');
}

bool mcl_name_is(struct span typed, const char *name)
{
    if (typed.length != strlen(name))
        return false;
    for (size_t i = 0; i < typed.length; i++) {
        if (!same_character(typed.start[i], name[i]))
            return false;
    }
    return true;
}

/* How many characters must be added, dropped or changed. */
static int edit_distance(struct span typed, const char *name)
{
    int row[LONGEST_TYPO + 1];
    for (size_t i = 0; i <= typed.length; i++)
        row[i] = (int)i;
    for (; *name; name++) {
        int diagonal = row[0]++;
        for (size_t i = 1; i <= typed.length; i++) {
            int changed = diagonal + !same_character(typed.start[i - 1], *name);
            diagonal = row[i];
            row[i] = min_int(changed, min_int(row[i], row[i - 1]) + 1);
        }
    }
    return row[typed.length];
}

bool mcl_name_try(struct name_match *match, const char *name)
{
    if (match->typed.length > LONGEST_TYPO)
        return false;
    int distance = edit_distance(match->typed, name);
    bool plausible = distance <= min_int(3, ((int)strlen(name) + 1) / 2);
    if (plausible && (!match->nearest || distance < match->distance)) {
        match->nearest = name;
        match->distance = distance;
    }
    return distance == 0;
}

void mcl_name_blame(const struct scanner *scanner, const struct name_match *match, const char *what)
{
    if (match->nearest)
        mcl_scan_blame(scanner, match->typed.start, MANCALA_ERROR_UNKNOWN_NAME,
                       "unknown %s '%.*s'; did you mean '%s'?", what, QUOTED(match->typed),
                       match->nearest);
    else
        mcl_scan_blame(scanner, match->typed.start, MANCALA_ERROR_UNKNOWN_NAME, "unknown %s '%.*s'",
                       what, QUOTED(match->typed));
}
