/* How threads share a tree (ABDADA). All walk it in the same order. Each marks the move that it has
 * in hand, and puts off any that it finds marked. By the time it comes back to that move, the
 * answer is mostly among the transpositions. A lost or false mark only changes the order. */
#ifndef MCL_SEARCH_SHARING_H
#define MCL_SEARCH_SHARING_H

#include "search/search.h"

#include <string.h>

enum {
    LEAST_SHARED_DEPTH = 8,
    MARK_BITS = 12
};

struct in_hand {
    _Atomic uint64_t marks[1 << MARK_BITS];
};

/* `ranked` has the move in its low byte, and `key` is that of the position before it. */
static inline uint64_t mark_for(uint64_t key, int32_t ranked)
{
    return key + GOLDEN_RATIO_64 * (uint8_t)ranked;
}

static inline _Atomic uint64_t *slot_for(struct in_hand *in_hand, uint64_t mark)
{
    return &in_hand->marks[mark >> (64 - MARK_BITS)];
}

/* Marks the first of `count` moves, having sent to the back those that other threads have in hand.
 * The last `put_off` were sent there before, and keep their turn. Gives how many more it sent. */
OUT_OF_LINE int take_in_hand(struct in_hand *in_hand, uint64_t key, int32_t *ranked, int count,
                             int put_off)
{
    int sent = 0;
    for (; put_off + sent < count; sent++) {
        int32_t first = ranked[0];
        uint64_t mark = mark_for(key, first);
        if (atomic_exchange_explicit(slot_for(in_hand, mark), mark, memory_order_relaxed) != mark)
            break;
        memmove(ranked, ranked + 1, (size_t)(count - 1) * sizeof *ranked);
        ranked[count - 1] = first;
    }
    return sent;
}

static inline void put_down(struct in_hand *in_hand, uint64_t key, int32_t ranked)
{
    atomic_store_explicit(slot_for(in_hand, mark_for(key, ranked)), 0, memory_order_relaxed);
}

#endif
