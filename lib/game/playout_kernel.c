/* Random games. */
#include "game/playout.h"
#include "game/walk.h"

/* Free of branches for up to eight moves, since no predictor can guess a random choice. */
ALWAYS_INLINE int random_move(const struct ruleset *rules, uint32_t legal, uint64_t *stream)
{
    const struct move_sets *sets = &rules->move_sets;
    if (RULE(rules, PITS) < 8)
        return sets->member[legal][random_below(stream, sets->count[legal])];
    for (uint32_t rank = random_below(stream, (uint32_t)count_bits(legal)); rank > 0; rank--)
        legal &= legal - 1;
    return lowest_bit(legal);
}

ALWAYS_INLINE void add_result(const struct ruleset *rules, const struct state *end,
                              mancala_tally *tally)
{
    int margin = state_margin(rules, end) * (end->turn.mover == MANCALA_SOUTH ? 1 : -1);
    tally->wins[MANCALA_SOUTH] += margin > 0;
    tally->wins[MANCALA_NORTH] += margin < 0;
    tally->draws += margin == 0;
    tally->margin += margin;
}

static void play_without_history(const struct ruleset *rules, const struct state *start,
                                 int64_t count, uint64_t *restrict stream,
                                 mancala_tally *restrict tally)
{
    struct state states[2];
    for (; count > 0; count--) {
        const struct state *state = start;
        for (int next = 0; state->turn.legal; next ^= 1) {
            state_play(rules, state, random_move(rules, state->turn.legal, stream), &states[next]);
            state = &states[next];
            tally->plies++;
        }
        add_result(rules, state, tally);
    }
}

static mancala_status play_with_history(const struct ruleset *rules, struct trail *restrict trail,
                                        uint64_t *restrict stream, mancala_tally *restrict tally)
{
    const struct state *state = walk_state(trail, trail->length - 1);
    for (uint32_t legal = state->turn.legal; legal; legal = state->turn.legal) {
        if (trail_reserve(trail) < 0)
            return MANCALA_ERROR_MEMORY;
        state = walk_push(rules, trail, random_move(rules, legal, stream));
        tally->plies++;
    }
    add_result(rules, state, tally);
    return MANCALA_OK;
}

mancala_status SPECIALISED(mcl_playouts)(const struct ruleset *rules, const struct trail *trail,
                                         int64_t count, uint64_t *stream, mancala_tally *tally)
{
    enum {
        USUAL_PLIES = 200
    };
    if (!states_can_repeat(rules)) {
        play_without_history(rules, walk_state(trail, trail->length - 1), count, stream, tally);
        return MANCALA_OK;
    }
    struct trail scratch = {0};
    mancala_status status = MANCALA_OK;
    for (; count > 0 && status == MANCALA_OK; count--) {
        status = trail_branch(&scratch, trail, USUAL_PLIES);
        if (status == MANCALA_OK)
            status = play_with_history(rules, &scratch, stream, tally);
    }
    mcl_trail_free(&scratch);
    return status;
}
