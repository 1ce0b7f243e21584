/* What `table info` and `table build` say of a table. */
#ifndef TABLE_FACTS_H
#define TABLE_FACTS_H

#include "command.h"
#include "game_text.h"

enum {
    MOST_TABLE_SEEDS = 120,
    MOST_MARGINS = 2 * MOST_TABLE_SEEDS + 1
};

struct table_facts {
    struct text rules;
    mancala_table_info info;
    /* How many positions have each margin still to be won, from -MOST_TABLE_SEEDS up. */
    int64_t spread[MOST_MARGINS];
};

/* The spread is that of one share of the layers, from 0; those of all the shares add up to the
 * table's. Gives an exit status. */
int read_table_facts(const char *path, int32_t share, int32_t shares, struct table_facts *facts);

void print_table_facts(const struct arguments *arguments, const struct table_facts *facts);

#endif
