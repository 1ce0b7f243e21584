/* The named rule sets. */
#ifndef MCL_RULES_PRESETS_H
#define MCL_RULES_PRESETS_H

#include "base/names.h"

struct preset {
    const char *name;
    const char *changes; /* to the base values, as rules text */
    const char *help;
};

/* The base values themselves, which the public list leaves out. */
extern const struct preset mcl_base_preset;

/* Finds a preset by its name or a common one, or gives NULL. */
const struct preset *mcl_preset_find(struct name_match *match);

#endif
