/* Matching typed names, where case means nothing and '_' stands for '-'. */
#ifndef MCL_BASE_NAMES_H
#define MCL_BASE_NAMES_H

#include "base/scanner.h"

bool mcl_name_is(struct span typed, const char *name);

/* Follows a search through known names, to suggest the nearest after a typo. */
struct name_match {
    struct span typed;
    const char *nearest;
    int distance;
};

/* Says whether `name` is the typed one. */
bool mcl_name_try(struct name_match *match, const char *name);

/* Fills the error with "unknown WHAT 'typed'", and the suggestion if there is a good one. */
void mcl_name_blame(const struct scanner *scanner, const struct name_match *match,
                    const char *what);

#endif
