#include "solve/plan.h"

#include <mancala/solve.h>
#include <stdlib.h>

/* A wrong estimate at the root costs a question, so on a fuller board it looks further ahead.
 * Lower down an estimate only shares out the work, and a worker waits for it. */
enum {
    SEEDS_PER_TURN = 6,
    MOST_ROOT_TURNS = 7,
    MOST_BRANCH_TURNS = 3
};

mancala_value mcl_plan_look_up(const struct plan *plan, const struct position *position, int side,
                               int turns)
{
    if (!in_play(position))
        return mcl_plain_bounds(plan->search->rules, position, side);
    mancala_value value = plan->calls->look_up(plan->search, position, turns);
    return position->turn.mover == side
               ? value
               : (mancala_value){-value.centiseeds, -value.upper, -value.lower};
}

static mancala_status reserve(struct plan *plan, int more)
{
    if (plan->count + more <= plan->capacity)
        return MANCALA_OK;
    int32_t capacity = 2 * (plan->count + more);
    struct branch *grown = realloc(plan->branches, (size_t)capacity * sizeof *grown);
    if (!grown)
        return MANCALA_ERROR_MEMORY;
    plan->branches = grown;
    plan->capacity = capacity;
    return MANCALA_OK;
}

mancala_status mcl_plan_start(struct plan *plan)
{
    mancala_status status = reserve(plan, 1);
    if (status < 0)
        return status;
    mancala_value value = mcl_plain_bounds(plan->search->rules, plan->root, plan->root->turn.mover);
    plan->branches[plan->count++] = (struct branch){.value = value, .maximising = true};
    return in_play(plan->root) ? mcl_plan_split(plan, ROOT_BRANCH, 0) : MANCALA_OK;
}

void mcl_plan_free(struct plan *plan)
{
    free(plan->branches);
    plan->branches = NULL;
    plan->count = plan->capacity = 0;
}

void mcl_plan_path(const struct plan *plan, int branch, mancala_move *moves)
{
    for (; branch != ROOT_BRANCH; branch = plan->branches[branch].parent)
        moves[plan->branches[branch].depth - 1] = plan->branches[branch].move;
}

static void link_by_promise(struct plan *plan, int branch)
{
    struct branch *linked = &plan->branches[branch];
    int32_t *link = &plan->branches[linked->parent].first_child;
    while (*link != ROOT_BRANCH && plan->branches[*link].promise > linked->promise)
        link = &plan->branches[*link].sibling;
    linked->sibling = *link;
    *link = branch;
}

void mcl_plan_promise(struct plan *plan, int branch, int promise)
{
    int32_t *link = &plan->branches[plan->branches[branch].parent].first_child;
    while (*link != branch)
        link = &plan->branches[*link].sibling;
    *link = plan->branches[branch].sibling;
    plan->branches[branch].promise = promise;
    link_by_promise(plan, branch);
}

static void tighten(struct branch *branch, int lower, int upper)
{
    branch->value.lower = max_int(branch->value.lower, lower);
    branch->value.upper = min_int(branch->value.upper, upper);
    branch->value = with_estimate(branch->value, branch->value.centiseeds);
}

static void take_from_children(struct plan *plan, int parent)
{
    struct branch *branch = &plan->branches[parent];
    int (*choose)(int, int) = branch->maximising ? max_int : min_int;
    mancala_value best = plan->branches[branch->first_child].value;
    FOR_EACH_CHILD (child, plan, parent) {
        best.lower = choose(best.lower, plan->branches[child].value.lower);
        best.upper = choose(best.upper, plan->branches[child].value.upper);
    }
    tighten(branch, best.lower, best.upper);
}

static void pass_up(struct plan *plan, int branch)
{
    while (branch != ROOT_BRANCH) {
        branch = plan->branches[branch].parent;
        take_from_children(plan, branch);
    }
}

mancala_status mcl_plan_split(struct plan *plan, int branch, int goal)
{
    const struct ruleset *rules = plan->search->rules;
    mancala_status status = reserve(plan, move_count(rules));
    if (status < 0)
        return status;
    const struct branch *parent = &plan->branches[branch];
    mancala_move path[MANCALA_PIECE_MOVES] = {0};
    mcl_plan_path(plan, branch, path);
    struct position position = *plan->root;
    for (int ply = 0; ply < parent->depth; ply++)
        mcl_play(rules, &position, path[ply], NULL);

    int side = plan->root->turn.mover;
    int most_turns = branch == ROOT_BRANCH ? MOST_ROOT_TURNS : MOST_BRANCH_TURNS;
    int turns = mcl_rules_are_numbered(rules)
                    ? min_int(board_seeds(rules, &position) / SEEDS_PER_TURN, most_turns)
                    : 0;
    struct bit_set moves = position_moves(&position);
    FOR_EACH_MEMBER (move, &moves) {
        struct position after = position;
        mcl_play(rules, &after, move, NULL);
        plan->branches[plan->count] = (struct branch){
            .parent = branch,
            .promise = plan->calls->promise(plan->search, &position, move,
                                            parent->maximising ? goal : opposite_goal(goal)),
            .value = mcl_plan_look_up(plan, &after, side, turns),
            .move = (uint8_t)move,
            .depth = (uint8_t)(parent->depth + 1),
            .maximising = after.turn.mover == side,
        };
        /* No move is better for its player than the position is. */
        tighten(&plan->branches[plan->count], parent->maximising ? INT32_MIN : parent->value.lower,
                parent->maximising ? parent->value.upper : INT32_MAX);
        link_by_promise(plan, plan->count++);
    }
    pass_up(plan, parent->first_child);
    return MANCALA_OK;
}

int mcl_plan_child(const struct plan *plan, int branch, int move)
{
    FOR_EACH_CHILD (child, plan, branch) {
        if (plan->branches[child].move == move)
            return child;
    }
    return ROOT_BRANCH;
}

bool mcl_plan_narrow(struct plan *plan, int branch, int lower, int upper)
{
    mancala_value known = plan->branches[branch].value;
    if (max_int(lower, known.lower) > min_int(upper, known.upper))
        return false;
    tighten(&plan->branches[branch], lower, upper);
    pass_up(plan, branch);
    return true;
}

void mcl_plan_put_first(struct plan *plan, int branch)
{
    int first = plan->branches[plan->branches[branch].parent].first_child;
    if (branch != first)
        mcl_plan_promise(plan, branch, plan->branches[first].promise + 1);
}

void mcl_plan_favour(struct plan *plan, int branch, int goal)
{
    for (; branch != ROOT_BRANCH; branch = plan->branches[branch].parent) {
        mancala_value value = plan->branches[branch].value;
        bool maximising = plan->branches[plan->branches[branch].parent].maximising;
        if (maximising ? value.lower >= goal : value.upper < goal)
            mcl_plan_put_first(plan, branch);
    }
}

/* The centiseeds by which an open branch's first move is estimated to fail its player. Above 0, the
 * branch will probably need all its moves refuted, and not just one to succeed. */
static int shortfall(const struct plan *plan, int parent, int goal)
{
    const struct branch *branch = &plan->branches[parent];
    int estimate = plan->branches[branch->first_child].value.centiseeds;
    int excess = estimate - (goal * CENTISEEDS - CENTISEEDS / 2);
    return branch->maximising ? -excess : excess;
}

/* Work on a later move is wasted if an earlier one succeeds, so a close case waits for evidence. */
static bool is_worth_sharing(const struct plan *plan, int parent, int goal)
{
    enum {
        CLEAR_SHORTFALL = 2 * CENTISEEDS
    };
    int refuted = 0;
    FOR_EACH_CHILD (child, plan, parent)
        refuted += decides_goal(plan->branches[child].value, goal);
    int short_by = shortfall(plan, parent, goal);
    return short_by > CLEAR_SHORTFALL || refuted > (short_by > 0 ? 0 : 1);
}

static int find_leaf(const struct plan *plan, int parent, int goal, bool speculating)
{
    const struct branch *branch = &plan->branches[parent];
    if (branch->out || decides_goal(branch->value, goal))
        return ROOT_BRANCH;
    if (branch->first_child == ROOT_BRANCH)
        return parent;
    bool side_by_side = speculating || is_worth_sharing(plan, parent, goal);
    FOR_EACH_CHILD (child, plan, parent) {
        int leaf = find_leaf(plan, child, goal, speculating);
        if (leaf != ROOT_BRANCH ||
            !(side_by_side || decides_goal(plan->branches[child].value, goal)))
            return leaf;
    }
    return ROOT_BRANCH;
}

int mcl_plan_find_leaf(const struct plan *plan, int branch, int goal)
{
    int leaf = find_leaf(plan, branch, goal, false);
    return leaf != ROOT_BRANCH ? leaf : find_leaf(plan, branch, goal, true);
}

double mcl_plan_share(const struct plan *plan, int branch, int goal)
{
    if (decides_goal(plan->branches[branch].value, goal))
        return 1;
    int first = plan->branches[branch].first_child;
    if (first == ROOT_BRANCH)
        return 0;
    if (shortfall(plan, branch, goal) <= 0)
        return mcl_plan_share(plan, first, goal);
    double sum = 0;
    int count = 0;
    FOR_EACH_CHILD (child, plan, branch) {
        sum += mcl_plan_share(plan, child, goal);
        count++;
    }
    return sum / count;
}
