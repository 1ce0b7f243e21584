/* A kernel's step_calls. */
#include "game/walk.h"
#include "search/evaluate.h"
#include "solve/steps.h"
#include "table/probe.h"

/* For a final margin of the state's mover that lies within `reach` of `margin`. */
static enum party winner_within(const struct contest *contest, const struct state *state,
                                int margin, int reach)
{
    margin = state->turn.mover == contest->side ? margin : -margin;
    if (margin - reach >= contest->goal)
        return FOR_GOAL;
    return margin + reach < contest->goal ? AGAINST_GOAL : NEITHER;
}

static enum party plain_winner(const struct contest *contest, const struct state *state)
{
    const struct ruleset *rules = contest->rules;
    int reach =
        state_in_play(state) ? state_reach(rules, state, state_board_seeds(rules, state)) : 0;
    return winner_within(contest, state, state_margin(rules, state), reach);
}

/* Fills in what a step's state says about it. */
static void judge(const struct contest *contest, const struct state *from, const struct state *to,
                  struct step *step)
{
    /* A move that banks seeds has a smaller graph behind it. */
    enum {
        SEED_BANKED = 40
    };
    const struct ruleset *rules = contest->rules;
    step->winner = (uint8_t)plain_winner(contest, to);
    if (step->winner != NEITHER)
        return;
    int seeds = state_board_seeds(rules, to);
    int margin = state_margin(rules, to);
    int guess = 0;
    if (table_holds(contest->table, rules, to, seeds)) {
        margin += table_read(contest->table, state_address(contest->table, rules, to));
        if (contest->even_split)
            step->winner = (uint8_t)winner_within(contest, to, margin, 0);
    } else {
        guess = estimate(contest->network, rules, to, seeds);
    }
    int sign = to->turn.mover == from->turn.mover ? 1 : -1;
    step->promise = sign * (margin * CENTISEEDS + guess) - SEED_BANKED * seeds;
    step->hash = (uint32_t)(scramble(state_key(rules, to) + to->turn.mover) >> 32);
}

/* Not walk_judge(), which trusts a state's count of quiet plies: the graph's may be too low. */
static void end_by_history(const struct ruleset *rules, const struct trail *history,
                           struct state *state)
{
    int reason =
        cycle_reason(rules, history, history->length, state, state_quick_key(rules, state));
    if (reason != MANCALA_REASON_NONE)
        end_cycle(rules, state, reason);
}

static int list(const struct contest *contest, const struct trail *history, const void *state,
                struct step *steps, void *states)
{
    const struct state *from = state;
    int count = 0;
    for (move_set moves = state_moves(from); any_move(moves); moves = without_first(moves)) {
        struct state *to = (struct state *)states + count;
        struct step step = {.move = (uint8_t)first_move(moves), .slot = (uint8_t)count};
        state_play(contest->rules, from, step.move, to);
        if (history && states_can_repeat(contest->rules))
            end_by_history(contest->rules, history, to);
        judge(contest, from, to, &step);
        int place = count++;
        for (; place > 0 && steps[place - 1].promise < step.promise; place--)
            steps[place] = steps[place - 1];
        steps[place] = step;
    }
    return count;
}

static enum party winner_by_ending(const struct contest *contest, struct state state, int reason)
{
    end_cycle(contest->rules, &state, reason);
    return plain_winner(contest, &state);
}

static enum party cycle_winner(const struct contest *contest, const void *opaque)
{
    const struct state *state = opaque;
    if (contest->even_split)
        return winner_within(contest, state, state_margin(contest->rules, state), 0);
    enum party winner = winner_by_ending(contest, *state, MANCALA_REASON_REPETITION);
    return winner == winner_by_ending(contest, *state, MANCALA_REASON_QUIET_LIMIT) ? winner
                                                                                   : NEITHER;
}

static bool same(const struct ruleset *rules, const void *state, const void *other)
{
    return same_position(rules, state, other);
}

const struct step_calls SPECIALISED(mcl_step_calls) = {list, cycle_winner, same};
