/* Each word of a checksum waits for the one before, so several layers are summed side by side. */
#include "table/checksums.h"

#include "base/file_words.h"

enum {
    SUMS_ABREAST = 3 /* the largest layer is about a third of a table */
};

struct lane {
    int seeds; /* its layer; below 0 once none is left */
    int next_block;
    const uint8_t *bytes;
    size_t words; /* left in the block */
    uint64_t sum;
};

/* Finds a lane more words, unless it has some or every layer is taken. */
static void refill(struct lane *lane, const mancala_table *table, int *next_layer, uint64_t *sums)
{
    while (lane->seeds >= 0 && lane->words == 0) {
        if (lane->next_block > lane->seeds) {
            sums[lane->seeds] = lane->sum;
            *lane = (struct lane){.seeds = (*next_layer)--};
            continue;
        }
        lane->bytes = table->layers[lane->seeds].blocks[lane->next_block];
        lane->words = (size_t)mcl_block_bytes(table, lane->seeds, lane->next_block++) / WORD;
    }
}

/* Takes every lane as far as `nearest` can go. One with no layer reads along with that. */
static void advance(struct lane *lanes, struct lane nearest)
{
    struct lane copies[SUMS_ABREAST];
    for (int i = 0; i < SUMS_ABREAST; i++)
        copies[i] = lanes[i].seeds >= 0 ? lanes[i] : nearest;
    for (size_t word = 0; word < nearest.words; word++) {
        UNROLLED
        for (int i = 0; i < SUMS_ABREAST; i++)
            copies[i].sum = extend_checksum(copies[i].sum, copies[i].bytes + word * WORD, 1);
    }
    for (int i = 0; i < SUMS_ABREAST; i++) {
        lanes[i].sum = copies[i].sum;
        lanes[i].bytes = copies[i].bytes + nearest.words * WORD;
        lanes[i].words = copies[i].words - nearest.words;
    }
}

void mcl_layer_checksums(const mancala_table *table, int seeds, uint64_t *sums)
{
    struct lane lanes[SUMS_ABREAST];
    for (int i = 0; i < SUMS_ABREAST; i++)
        lanes[i] = (struct lane){.seeds = seeds--};
    for (;;) {
        const struct lane *nearest = NULL;
        for (struct lane *lane = lanes; lane < lanes + SUMS_ABREAST; lane++) {
            refill(lane, table, &seeds, sums);
            if (lane->seeds >= 0 && (!nearest || lane->words < nearest->words))
                nearest = lane;
        }
        if (!nearest)
            return;
        advance(lanes, *nearest);
    }
}
