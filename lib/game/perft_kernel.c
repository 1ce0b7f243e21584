/* Counting the game tree. */
#include "game/playout.h"
#include "game/walk.h"

/* In both functions `state` is the newest linked one, number `index` of the trail. */

ALWAYS_INLINE uint64_t play_leaves(const struct ruleset *rules, const struct trail *trail,
                                   uint32_t index, const struct state *state)
{
    uint64_t count = 0;
    for (uint32_t moves = state->turn.legal; moves; moves &= moves - 1) {
        struct state leaf;
        walk_try(rules, trail, index, state, lowest_bit(moves), &leaf);
        /* Perft is also the measure of speed, so the compiler must not skip the last ply. */
        __asm__ volatile("" : : "m"(leaf));
        count++;
    }
    return count;
}

/* Playing all the moves before following any lets the processor overlap them. */
static uint64_t count_tree(const struct ruleset *rules, const struct trail *shared, uint32_t index,
                           const struct state *state, int depth)
{
    /* A copy, which the compiler need not read again after every store. */
    const struct trail trail = *shared;
    struct state children[KERNEL_MOVES];
    uint32_t hashes[KERNEL_MOVES];
    int child_count = 0;
    for (uint32_t moves = state->turn.legal; moves; moves &= moves - 1, child_count++)
        hashes[child_count] =
            walk_try(rules, &trail, index, state, lowest_bit(moves), &children[child_count]);

    uint64_t count = 0;
    for (int i = 0; i < child_count; i++) {
        if (states_can_repeat(rules)) {
            *walk_state(&trail, index + 1) = children[i];
            trail.links[index + 1].hash = hashes[i];
        }
        walk_enter(rules, &trail, index + 1);
        count += depth == 2 ? play_leaves(rules, &trail, index + 1, &children[i])
                            : count_tree(rules, shared, index + 1, &children[i], depth - 1);
        walk_leave(rules, &trail, index + 1);
    }
    return count;
}

uint64_t SPECIALISED(mcl_perft)(const struct ruleset *rules, const struct trail *trail, int depth)
{
    uint32_t top = trail->length - 1;
    const struct state *state = walk_state(trail, top);
    return depth == 1 ? play_leaves(rules, trail, top, state)
                      : count_tree(rules, trail, top, state, depth);
}
