#include "game_text.h"
#include "output.h"
#include "shared_flags.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_KEYS = 256,
    /* Longer lists of names are given by their ends. */
    MOST_ITEMS_LISTED = 8
};

struct key_list {
    int32_t keys[MOST_KEYS];
    size_t count;
};

static struct key_list rule_keys(void)
{
    struct key_list list;
    must(mancala_option_list(MANCALA_SCOPE_RULES, list.keys, MOST_KEYS, &list.count));
    return list;
}

static struct text value_text(int32_t key, int64_t value)
{
    struct text text;
    must(mancala_option_format(key, value, text.chars, sizeof text.chars, NULL));
    return text;
}

static void print_items(int32_t key, int64_t first, int64_t last)
{
    for (int64_t item = first; item <= last; item++) {
        if (last - first >= MOST_ITEMS_LISTED && item == first + 3) {
            printf(", ...");
            item = last;
        }
        printf("%s%s", item > first ? ", " : "", mancala_option_item_name(key, item));
    }
}

static void print_option(int32_t key)
{
    int64_t minimum = 0;
    int64_t maximum = 0;
    int64_t base = 0;
    must(mancala_option_range(key, &minimum, &maximum, &base));
    printf("  %s=%s  (", mancala_option_name(key), value_text(key, base).chars);
    if (mancala_option_kind(key) == MANCALA_OPTION_NUMBER)
        printf("%" PRId64 " to %" PRId64, minimum, maximum);
    else
        print_items(key, minimum, maximum);
    printf("%s)\n", mancala_option_kind(key) == MANCALA_OPTION_SET ? "; join with +" : "");
    print_definition("", mancala_option_help(key));
}

static void list_everything(void)
{
    printf("Presets:\n");
    for (int32_t preset = 0; preset < mancala_preset_count(); preset++)
        print_definition(mancala_preset_name(preset), mancala_preset_help(preset));
    printf("\nOptions, with their base values:\n");
    struct key_list list = rule_keys();
    for (size_t i = 0; i < list.count; i++)
        print_option(list.keys[i]);
    printf("\nChange a preset like this: --rules kalah,seeds=6,pie=yes\n"
           "'mancala rules RULES' explains one rule set.\n");
}

static void explain(const mancala_rules *rules)
{
    char *description = new_description(rules);
    printf("%s\n\n", rules_text(rules).chars);
    print_paragraphs(description);
    free(description);
    printf("\nOptions:\n");
    struct key_list list = rule_keys();
    for (size_t i = 0; i < list.count; i++) {
        int64_t value = 0;
        must(mancala_rules_get(rules, list.keys[i], &value));
        printf("  %s=%s\n", mancala_option_name(list.keys[i]),
               value_text(list.keys[i], value).chars);
    }
}

static int run_rules(const struct arguments *arguments)
{
    if (arguments->operand_count == 0) {
        list_everything();
        return EXIT_DONE;
    }
    mancala_rules *rules = NULL;
    int status = open_rules(arguments->operands[0], "rules", &rules);
    if (status == EXIT_DONE)
        explain(rules);
    mancala_rules_free(rules);
    return status;
}

const struct command rules_command = {
    .name = "rules",
    .synopsis = "[RULES]",
    .summary = "list the presets and options, or explain one rule set",
    .details = "Lists the presets, and the options that can change them. Given RULES, such as "
               "oware or kalah,seeds=6, explains that game in plain sentences.",
    .flags = (const struct flag *const[]){NULL},
    .most_operands = 1,
    .run = run_rules,
};
