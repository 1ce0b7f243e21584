#include "table/parts.h"

uint64_t mcl_part_size(const mancala_table *table, int seeds, int number,
                       uint64_t (*block_size)(const mancala_table *, int, int))
{
    uint64_t size = 0;
    for (int own_seeds = 0; own_seeds <= seeds; own_seeds++) {
        if (part_of_block(table, seeds, own_seeds) == number)
            size += block_size(table, seeds, own_seeds);
    }
    return size;
}

/* The largest goes first, and each to the share that has the least so far. */
void mcl_deal_parts(const mancala_table *table, int seeds, int shares, int *owners)
{
    uint64_t sizes[MOST_PARTS] = {0};
    uint64_t loads[MOST_PARTS] = {0};
    int count = part_count(table, seeds);
    for (int number = 0; number < count; number++)
        sizes[number] = mcl_part_size(table, seeds, number, mcl_block_positions);
    for (int dealt = 0; dealt < count; dealt++) {
        int largest = 0;
        int lightest = 0;
        for (int i = 1; i < count; i++) {
            largest = sizes[i] > sizes[largest] ? i : largest;
            lightest = i < shares && loads[i] < loads[lightest] ? i : lightest;
        }
        owners[largest] = lightest;
        loads[lightest] += sizes[largest];
        sizes[largest] = 0;
    }
}
