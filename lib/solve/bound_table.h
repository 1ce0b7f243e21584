/* The solver's transposition table, shared by its threads.
 *
 * A key is the position's own number, multiplied one to one. Its high bits pick the bucket and the
 * entry holds all the rest, so two positions can never be confused. An entry is one atomic word,
 * so threads can lose a bound but never mix two. */
#ifndef MCL_SOLVE_BOUND_TABLE_H
#define MCL_SOLVE_BOUND_TABLE_H

#include "board/position.h"

enum {
    KEY_BITS = 48,
    CHECK_BITS = 34,
    LEAST_BUCKET_BITS = KEY_BITS - CHECK_BITS,
    BUCKET_WAYS = 4,
    MOST_KEYED_SEEDS = 511,
    MOST_KEYED_PITS = 16,
    NO_MOVE = 15, /* the last that fits an entry, so a row of 16 pits does without a hint for it */
};

#define CHECK_MASK ((UINT64_C(1) << CHECK_BITS) - 1)

struct bound_table {
    _Atomic uint64_t *entries;
    int bucket_bits;
    int keyed_seeds; /* positions with more in their pits have no key */
    /* A board's number is a sum over the running totals of its pits, as in table/table.h. The
     * spare terms keep the pits from competing for the same few lines of the cache. */
    uint64_t terms[2 * MOST_KEYED_PITS][MOST_KEYED_SEEDS + 1 + 40];
};

/* Bounds on the margin that the mover will still gain. */
struct bounds {
    int lower;
    int upper;
    int move; /* the one to try first: it proved `lower`, or was under way at a halt */
    int work; /* the bit length of the nodes that it took, from 1 */
};

/* Whether positions under these rules have numbers. If not, nothing is ever stored. */
bool mcl_rules_are_numbered(const struct ruleset *rules);

/* For a game with `total` seeds, stores included. */
mancala_status mcl_bound_table_start(struct bound_table *bound_table, const struct ruleset *rules,
                                     int total);

/* Keeps what it holds. No thread may be using it. */
mancala_status mcl_bound_table_grow(struct bound_table *bound_table, int bucket_bits);
void mcl_bound_table_free(struct bound_table *bound_table);

static inline uint64_t bound_table_bytes(int bucket_bits)
{
    return (uint64_t)(BUCKET_WAYS * sizeof(uint64_t)) << bucket_bits;
}

ALWAYS_INLINE uint64_t key_of_number(uint64_t number)
{
    return number * (GOLDEN_RATIO_64 >> (64 - KEY_BITS) | 1) & ((UINT64_C(1) << KEY_BITS) - 1);
}

ALWAYS_INLINE _Atomic uint64_t *bucket_of(const struct bound_table *bound_table, uint64_t key)
{
    return bound_table->entries + (key >> (KEY_BITS - bound_table->bucket_bits)) * BUCKET_WAYS;
}

/* From the low end: the check, 10 bits for each bound, 4 for the move and 6 for the work. */
ALWAYS_INLINE uint64_t pack_bounds(uint64_t key, struct bounds bounds)
{
    int fields = (bounds.lower + MOST_KEYED_SEEDS) | (bounds.upper + MOST_KEYED_SEEDS) << 10 |
                 min_int(bounds.move, NO_MOVE) << 20 | bounds.work << 24;
    return (key & CHECK_MASK) | (uint64_t)fields << CHECK_BITS;
}

ALWAYS_INLINE struct bounds unpack_bounds(uint64_t entry)
{
    int fields = (int)(entry >> CHECK_BITS);
    return (struct bounds){(fields & 1023) - MOST_KEYED_SEEDS,
                           (fields >> 10 & 1023) - MOST_KEYED_SEEDS, fields >> 20 & 15,
                           fields >> 24};
}

/* Gives the entry, or 0. */
ALWAYS_INLINE uint64_t bounds_find(const struct bound_table *bound_table, uint64_t key)
{
    const _Atomic uint64_t *bucket = bucket_of(bound_table, key);
    uint64_t found = 0;
    UNROLLED
    for (int way = BUCKET_WAYS - 1; way >= 0; way--) {
        uint64_t entry = atomic_load_explicit(&bucket[way], memory_order_relaxed);
        found = (entry ^ key) & CHECK_MASK ? found : entry;
    }
    return found;
}

/* Replaces the same position, or else what took the least work. */
ALWAYS_INLINE void bounds_store(const struct bound_table *bound_table, uint64_t key, uint64_t entry)
{
    _Atomic uint64_t *bucket = bucket_of(bound_table, key);
    int chosen = 0;
    uint64_t least = UINT64_MAX;
    UNROLLED
    for (int way = 0; way < BUCKET_WAYS; way++) {
        uint64_t worth = atomic_load_explicit(&bucket[way], memory_order_relaxed);
        worth = (worth ^ key) & CHECK_MASK ? worth : 0;
        chosen = worth < least ? way : chosen;
        least = worth < least ? worth : least;
    }
    atomic_store_explicit(&bucket[chosen], entry, memory_order_relaxed);
}

#endif
