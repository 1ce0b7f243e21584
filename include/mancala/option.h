/**
 * @file
 * What the options of rules and searches are called and what they accept: enough to generate a
 * settings dialog. A key is one of #mancala_rule_keys or #mancala_search_keys.
 */
#ifndef MANCALA_OPTION_H
#define MANCALA_OPTION_H

#include <mancala/status.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The objects that have options. */
enum mancala_scopes {
    MANCALA_SCOPE_RULES = 0, /**< The keys of mancala_rules_set(). */
    MANCALA_SCOPE_SEARCH = 1 /**< The keys of mancala_search_set(). */
};

/** How to read an option's value and its range. */
enum mancala_option_kinds {
    MANCALA_OPTION_NUMBER = 0, /**< A number in the range. */
    MANCALA_OPTION_CHOICE = 1, /**< A number in the range, each of which has a name. */
    MANCALA_OPTION_SET = 2     /**< A bit mask. The range is of bit numbers; each has a name. */
};

/**
 * Lists the keys of one of #mancala_scopes, in the order in which to show them.
 * @since 1.0
 */
MANCALA_API mancala_status mancala_option_list(int32_t scope, int32_t *keys, size_t capacity,
                                               size_t *length);

/**
 * Gives an option's name as rules text spells it, such as "landing-seed".
 * @since 1.0
 */
MANCALA_API const char *mancala_option_name(int32_t key);

/**
 * Gives one line of help on an option.
 * @since 1.0
 */
MANCALA_API const char *mancala_option_help(int32_t key);

/**
 * Gives one of #mancala_option_kinds.
 * @since 1.0
 */
MANCALA_API int32_t mancala_option_kind(int32_t key);

/**
 * Gives an option's range, both ends included, and its base value. Any output may be NULL.
 * @since 1.0
 */
MANCALA_API mancala_status mancala_option_range(int32_t key, int64_t *minimum, int64_t *maximum,
                                                int64_t *base);

/**
 * Names one number in the range of a choice or a set.
 * @since 1.0
 */
MANCALA_API const char *mancala_option_item_name(int32_t key, int64_t item);

/**
 * Writes a value as rules text does: "6", "extra-turn", "2+3", or "none" for an empty set.
 * @since 1.0
 */
MANCALA_API mancala_status mancala_option_format(int32_t key, int64_t value, char *buffer,
                                                 size_t capacity, size_t *length);

/**
 * Reads what mancala_option_format() writes, and checks that the option accepts it.
 * @since 1.0
 */
MANCALA_API mancala_status mancala_option_parse(int32_t key, const char *text, size_t length,
                                                int64_t *value, mancala_error *error);

#ifdef __cplusplus
}
#endif

#endif
