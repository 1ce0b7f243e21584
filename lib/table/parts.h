/* A part of a layer is what can be built alone: the two blocks in which the emptier row has so many
 * seeds (see acyclic.c), or the whole layer where positions can repeat. */
#ifndef MCL_TABLE_PARTS_H
#define MCL_TABLE_PARTS_H

#include "table/table.h"

enum {
    MOST_PARTS = MAX_TABLE_SEEDS / 2 + 1
};

static inline int part_count(const mancala_table *table, int seeds)
{
    return can_repeat(table->played) ? 1 : seeds / 2 + 1;
}

static inline int part_of_block(const mancala_table *table, int seeds, int own_seeds)
{
    return can_repeat(table->played) ? 0 : min_int(own_seeds, seeds - own_seeds);
}

/* Sums a size over a part's blocks. */
uint64_t mcl_part_size(const mancala_table *table, int seeds, int number,
                       uint64_t (*block_size)(const mancala_table *, int, int));

/* Writes, for each part of a layer, which of so many shares builds it. */
void mcl_deal_parts(const mancala_table *table, int seeds, int shares, int *owners);

#endif
