#include "table_facts.h"

#include "json.h"
#include "output.h"
#include "shared_flags.h"
#include "solving.h"

#include <inttypes.h>

static void add_spread(const mancala_table *table, int32_t seeds, int64_t *spread)
{
    int64_t layer[MOST_MARGINS];
    must(mancala_table_spread(table, seeds, layer, MOST_MARGINS, NULL));
    for (int32_t i = 0; i <= 2 * seeds; i++)
        spread[MOST_TABLE_SEEDS - seeds + i] += layer[i];
}

int read_table_facts(const char *path, int32_t share, int32_t shares, struct table_facts *facts)
{
    mancala_table *table = NULL;
    int status = open_table(path, &table);
    if (status != EXIT_DONE)
        return status;
    *facts = (struct table_facts){.rules = rules_text(mancala_table_rules(table)),
                                  .info.size = sizeof facts->info};
    must(mancala_table_get_info(table, &facts->info));
    /* From the largest layer, the turns go up the shares and back down, which evens them out. */
    for (int32_t turn = 0; turn <= facts->info.seeds; turn++) {
        if (share == (turn / shares % 2 == 0 ? turn % shares : shares - 1 - turn % shares))
            add_spread(table, facts->info.seeds - turn, facts->spread);
    }
    mancala_table_free(table);
    return EXIT_DONE;
}

static void print_json_facts(const char *rules, const mancala_table_info *info,
                             const int64_t *spread)
{
    struct json json = {0};
    json_begin_object(&json, NULL);
    json_string(&json, "rules", rules);
    json_integer(&json, "seeds", info->seeds);
    json_integer(&json, "positions", info->positions);
    json_string(&json, "convention", convention_name(info->convention));
    json_integer(&json, "version", info->version);
    json_integer(&json, "bytes", info->bytes);
    json_begin_object(&json, "spread");
    for (int i = 0; i < MOST_MARGINS; i++) {
        char margin[16];
        (void)snprintf(margin, sizeof margin, "%d", i - MOST_TABLE_SEEDS);
        if (spread[i] > 0)
            json_integer(&json, margin, spread[i]);
    }
    json_end_object(&json);
    json_end_object(&json);
}

static void print_text_facts(const char *rules, const mancala_table_info *info,
                             const int64_t *spread)
{
    printf("Rules:      %s\n", rules);
    printf("Seeds:      up to %d in the pits\n", info->seeds);
    printf("Positions:  %" PRId64 "\n", info->positions);
    printf("Convention: %s\n", convention_words(info->convention));
    printf("File:       version %d, %" PRId64 " bytes\n", info->version, info->bytes);
    printf("Spread:     the positions by the margin that the mover will still gain\n");
    for (int i = 0; i < MOST_MARGINS; i++) {
        if (spread[i] > 0)
            printf("  %+4d %14" PRId64 " %5.1f%%\n", i - MOST_TABLE_SEEDS, spread[i],
                   100.0 * (double)spread[i] / (double)info->positions);
    }
}

void print_table_facts(const struct arguments *arguments, const struct table_facts *facts)
{
    if (flag_given(arguments, &json_flag))
        print_json_facts(facts->rules.chars, &facts->info, facts->spread);
    else
        print_text_facts(facts->rules.chars, &facts->info, facts->spread);
}
