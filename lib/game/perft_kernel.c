/* Counting the game tree. */
#include "game/playout.h"
#include "game/walk.h"

ALWAYS_INLINE uint64_t play_leaves(const struct ruleset *rules, const struct trail *shared,
                                   uint32_t index)
{
    /* A copy, which the compiler need not read again after every store. */
    const struct trail trail = *shared;
    uint64_t count = 0;
    for (uint32_t moves = walk_state(&trail, index)->turn.legal; moves; moves &= moves - 1) {
        const struct state *leaf = walk_play(rules, &trail, index, lowest_bit(moves));
        /* Perft is also the measure of speed, so the compiler must not skip the last ply. */
        __asm__ volatile("" : : "m"(*leaf));
        count++;
    }
    return count;
}

static uint64_t count_tree(const struct ruleset *restrict rules, const struct trail *restrict trail,
                           uint32_t index, int depth)
{
    uint64_t count = 0;
    for (uint32_t moves = walk_state(trail, index)->turn.legal; moves; moves &= moves - 1) {
        walk_play(rules, trail, index, lowest_bit(moves));
        walk_enter(rules, trail, index + 1);
        count += depth == 2 ? play_leaves(rules, trail, index + 1)
                            : count_tree(rules, trail, index + 1, depth - 1);
        walk_leave(rules, trail, index + 1);
    }
    return count;
}

uint64_t SPECIALISED(mcl_perft)(const struct ruleset *rules, const struct trail *trail, int depth)
{
    uint32_t top = trail->length - 1;
    return depth == 1 ? play_leaves(rules, trail, top) : count_tree(rules, trail, top, depth);
}
