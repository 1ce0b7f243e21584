/* Choosing which move the goal search tries first.
 *
 * Nearly always several moves reach the goal, so the choice is of the one with the smallest proof:
 * the one that passes the goal by most, takes most seeds off the board, and leaves fewest replies.
 * Where a large tree depends on it, a shallow search looks for the same things further on. */
#ifndef MCL_SOLVE_ORDERING_H
#define MCL_SOLVE_ORDERING_H

#include "search/evaluate.h"
#include "solve/guide.h"

/* What each is worth, in centiseeds. */
enum {
    SEED_BANKED = 105,
    EXTRA_TURN = 200,
    EACH_REPLY = -20,
    NEARER_THE_STORE = 35,
    AMPLE_SLACK = 300, /* beyond this, more counts for two thirds */
    SURE = 1 << 20,
};

enum {
    /* A side that needs less than one in so many of the seeds left needs no estimate. */
    EASY_PART = 6,
    /* Looking ahead starts so many centiseeds above the table, and deepens at each step. */
    LOOK_START = 1150,
    LOOK_STEP = 340,
    HOPELESS_SLACK = -200,
    MOST_TURNS = 6,
    MOST_LOOK_PLIES = 20,
    MOST_LOOKS = 1 << 15,
    OWN_MOVES_FOLLOWED = 2,
    /* Looks beyond one for each node are a debt, and so many raise the start by a centiseed. */
    DEBT_PER_CENTISEED = 64,
};

ALWAYS_INLINE int worth_of_slack(int slack)
{
    return slack > AMPLE_SLACK ? AMPLE_SLACK + (slack - AMPLE_SLACK) * 2 / 3 : slack;
}

/* Of a position in play, for the side that has just moved. */
ALWAYS_INLINE int worth_of_position(const struct child *child, bool own_turn)
{
    return worth_of_slack(child->slack) - SEED_BANKED * child->seeds +
           (own_turn ? EXTRA_TURN : EACH_REPLY * count_moves(state_moves(&child->state)));
}

ALWAYS_INLINE int estimate_child(const struct goal_search *search, const struct child *child)
{
    return estimate(search->network, search->rules, &child->state, child->seeds);
}

ALWAYS_INLINE void sort_by_promise(struct child **children, int count)
{
    for (int i = 1; i < count; i++) {
        struct child *child = children[i];
        int place = i;
        for (; place > 0 && children[place - 1]->promise <= child->promise; place--)
            children[place] = children[place - 1];
        children[place] = child;
    }
}

/* A shallow search, on behalf of one side. */
struct look {
    const struct goal_search *search;
    int side;
    bool for_value; /* it seeks that side's margin, and not its smallest proof of the goal */
    int goal;       /* a final margin */
    int looks;
    int plies;
};

/* Gives a position its promise for the looking side, and says whether that is certain. */
ALWAYS_INLINE bool glance(struct look *look, struct child *child, bool consult)
{
    struct bounds known = {-child->reach, child->reach, NO_MOVE, 0};
    bool own_turn = child->state.turn.mover == look->side;
    int sign = own_turn ? 1 : -1;
    int lead = sign * state_margin(look->search->rules, &child->state) - look->goal;
    if (consult && max_int(lead, -lead) <= child->reach && child->reach > 0) {
        locate(look->search, child);
        known = look_up(look->search, child);
    }
    int least = lead + (own_turn ? known.lower : -known.upper);
    int most = lead + (own_turn ? known.upper : -known.lower);
    if (look->for_value ? least == most : least >= 0 || most < 0) {
        child->promise = look->for_value ? least * CENTISEEDS : least >= 0 ? SURE : -SURE;
        return true;
    }
    look->looks++;
    child->slack = lead * CENTISEEDS + sign * estimate_child(look->search, child);
    child->promise = look->for_value ? child->slack : worth_of_position(child, own_turn);
    return false;
}

#ifdef PACKED_KERNEL

static int look_ahead(struct look *look, const struct state *state, int turns, int alpha, int beta);

/* The worth of a child for its parent's mover, who has `turns` left before moving. */
ALWAYS_INLINE int look_past(struct look *look, const struct child *child, int turns, int alpha,
                            int beta)
{
    look->plies++;
    int worth = child->sign > 0 ? look_ahead(look, &child->state, turns, alpha, beta)
                                : -look_ahead(look, &child->state, turns - 1, -beta, -alpha);
    look->plies--;
    return worth;
}

/* Alpha-beta, for the state's mover. Its recursion is bounded by MOST_LOOK_PLIES. */
static int look_ahead(struct look *look, const struct state *state, int turns, int alpha, int beta)
{
    bool own_turn = state->turn.mover == look->side;
    bool may_deepen = look->plies < MOST_LOOK_PLIES && look->looks < MOST_LOOKS;
    int toll = own_turn || look->for_value ? 0 : EACH_REPLY * count_moves(state_moves(state));
    struct child children[KERNEL_MOVES];
    struct child *open[KERNEL_MOVES];
    int count = 0;
    int best = -2 * SURE;
    alpha += toll;
    beta += toll;
    for (move_set moves = state_moves(state); any_move(moves) && best < beta;
         moves = without_move(moves, last_move(moves))) {
        struct child *child = open[count] = &children[count];
        play_child(look->search->rules, state, 0, last_move(moves), child);
        bool certain = glance(look, child, turns > 1);
        child->promise *= own_turn ? 1 : -1;
        if (certain || !may_deepen || (turns == 1 && child->sign < 0))
            best = max_int(best, child->promise);
        else
            count++;
    }
    sort_by_promise(open, count);
    if (own_turn && !look->for_value)
        count = min_int(count, OWN_MOVES_FOLLOWED);
    for (int i = 0; i < count && best < beta; i++)
        best = max_int(best, look_past(look, open[i], turns, max_int(alpha, best), beta));
    return best - toll;
}

/* Gives the looks that it took. */
OUT_OF_LINE int order_by_looking(struct look look, struct child **children, int count, int turns)
{
    int best = -2 * SURE;
    for (int i = 0; i < count; i++) {
        struct child *child = children[i];
        int bonus = NEARER_THE_STORE / 2 * child->move - i;
        child->promise = bonus + look_past(&look, child, turns + 1, best - bonus - 1, 2 * SURE);
        best = max_int(best, child->promise);
    }
    sort_by_promise(children, count);
    return look.looks;
}

#else

/* The general engine's states are too slow to look ahead with, and too large for the stack. So
 * there a look is only the estimate, and leaves the order as it is. */

ALWAYS_INLINE int look_ahead(struct look *look, const struct state *state, int turns, int alpha,
                             int beta)
{
    (void)turns;
    const struct ruleset *rules = look->search->rules;
    int guess = estimate(look->search->network, rules, state, state_board_seeds(rules, state));
    return clamp_int(state_margin(rules, state) * CENTISEEDS + guess, alpha, beta);
}

ALWAYS_INLINE int order_by_looking(struct look look, struct child **children, int count, int turns)
{
    (void)look;
    (void)children;
    (void)count;
    (void)turns;
    return 0;
}

#endif

/* Whether the seeds that a side must bank to be sure of a goal are few among those left. */
ALWAYS_INLINE bool needs_few(int seeds, int goal)
{
    return (seeds + goal) * EASY_PART < 2 * seeds;
}

#ifdef FOR_KALAH
OUT_OF_LINE void order_by_guide(const struct goal_search *search, int goal, int hint,
                                struct child **children, int count)
{
    for (int i = 0; i < count; i++)
        children[i]->promise =
            children[i]->move == hint ? INT32_MAX : guide_score(search, children[i], goal);
    sort_by_promise(children, count);
}
#endif

/* Sorts the open moves of a position, with `hint` first. Gives the looks that it took. */
ALWAYS_INLINE int order_moves(const struct goal_search *search, const struct child *position,
                              int goal, int hint, int64_t debt, struct child **children, int count)
{
    int seeds = position->seeds;
#ifdef FOR_KALAH
    if (seeds <= search->table_seeds + GUIDED_HEIGHT) {
        order_by_guide(search, goal, hint, children, count);
        return 0;
    }
#endif
    bool hopeless = needs_few(seeds, opposite_goal(goal));
    bool easy = needs_few(seeds, goal);
    for (int i = 0; i < count; i++) {
        struct child *child = children[i];
        child->slack = (child->gain - goal) * CENTISEEDS +
                       (easy || hopeless ? 0 : child->sign * estimate_child(search, child));
        child->promise = worth_of_position(child, child->sign > 0) +
                         NEARER_THE_STORE * child->move +
                         (child->move == hint && hint != NO_MOVE ? SURE : 0);
    }
    sort_by_promise(children, count);
    int slack = children[0]->slack;
    if (easy || hopeless || hint != NO_MOVE || slack < HOPELESS_SLACK)
        return 0;
    int64_t size = (seeds - search->table_seeds) * CENTISEEDS - max_int(slack, 0) / 4 - LOOK_START -
                   debt / DEBT_PER_CENTISEED;
    if (size < 0)
        return 0;
    struct look look = {.search = search,
                        .side = position->state.turn.mover,
                        .goal = goal + state_margin(search->rules, &position->state)};
    return order_by_looking(look, children, count, min_int(1 + (int)size / LOOK_STEP, MOST_TURNS));
}

#endif
