/* Solving piece by piece, here or in other processes. */
#include "solve/solver.h"

#include <stdlib.h>

/* The largest piece takes seconds, which is what an interruption loses. A shared one is a small
 * part of the work so far, so that workers seldom wait for one another, and soon hear what the
 * others have proven. */
enum {
    PIECES_IN_THE_WORK = 512,
    LEAST_PIECE_NODES = 1 << 15,
    MOST_SHARED_NODES = 1 << 19,
    MOST_PIECE_NODES = 1 << 23,
};

static int64_t shared_piece_nodes(const mancala_solver *solver)
{
    int64_t nodes = all_nodes(solver) / PIECES_IN_THE_WORK + LEAST_PIECE_NODES;
    return nodes < MOST_SHARED_NODES ? nodes : MOST_SHARED_NODES;
}

static bool next_piece(mancala_solver *solver, int64_t nodes, mancala_piece *piece)
{
    int goal = 0;
    int asked = mcl_solver_must_stop(solver) ? ROOT_BRANCH : mcl_next_question(solver, &goal);
    int number = asked != ROOT_BRANCH ? mcl_plan_find_leaf(&solver->plan, asked, goal) : asked;
    if (number == ROOT_BRANCH)
        return false;
    struct branch *leaf = &solver->plan.branches[number];
    leaf->out = true;
    *piece = (mancala_piece){.size = sizeof *piece,
                             .number = number,
                             .nodes = leaf->depth < MANCALA_PIECE_MOVES ? nodes : 0,
                             .goal = goal,
                             .lower = leaf->value.lower,
                             .upper = leaf->value.upper,
                             .next = MANCALA_MOVE_NONE,
                             .length = leaf->depth};
    mcl_plan_path(&solver->plan, number, piece->moves);
    return true;
}

static bool find_position(const mancala_solver *solver, const mancala_piece *piece,
                          struct position *position)
{
    *position = solver->root;
    for (int ply = 0; ply < piece->length; ply++) {
        struct bit_set legal = position_moves(position);
        if (!set_has(&legal, piece->moves[ply]))
            return false;
        mcl_play(solver->rules, position, piece->moves[ply], NULL);
    }
    return in_play(position);
}

static mancala_status work(mancala_solver *solver, mancala_piece *piece, mancala_error *error)
{
    struct position position;
    if (!find_position(solver, piece, &position))
        return FAIL(error, MANCALA_ERROR_RANGE, "the piece is not part of this solve");
    bool maximising = position.turn.mover == solver->root.turn.mover;
    int64_t nodes_before = solver->own_nodes;
    int bound = 0;
    if (mcl_solver_test(solver, &position, maximising ? piece->goal : opposite_goal(piece->goal),
                        piece->nodes, &bound)) {
        bound = maximising ? bound : -bound;
        *(bound >= piece->goal ? &piece->lower : &piece->upper) = bound;
    }
    piece->next = solver->plan.calls->hint(&solver->goal_search, &position);
    piece->nodes = solver->own_nodes - nodes_before;
    return report(error, solver->goal_search.failure);
}

static mancala_status split_piece(struct plan *plan, const mancala_piece *piece)
{
    mancala_status status = mcl_plan_split(plan, piece->number, piece->goal);
    int begun = mcl_plan_child(plan, piece->number, piece->next);
    if (begun != ROOT_BRANCH)
        mcl_plan_put_first(plan, begun);
    return status;
}

static mancala_status take_back(mancala_solver *solver, const mancala_piece *piece,
                                mancala_error *error)
{
    struct plan *plan = &solver->plan;
    if (!mcl_plan_narrow(plan, piece->number, piece->lower, piece->upper))
        return FAIL(error, MANCALA_ERROR_DAMAGED, "the piece contradicts what is proven");
    struct branch *leaf = &plan->branches[piece->number];
    leaf->out = false;
    mancala_status status = MANCALA_OK;
    if (decides_goal(leaf->value, piece->goal))
        mcl_plan_favour(plan, piece->number, piece->goal);
    else if (leaf->depth < MANCALA_PIECE_MOVES)
        status = report(error, split_piece(plan, piece));
    return status < 0 ? status : mcl_solver_note_progress(solver, error);
}

mancala_status mcl_solve_by_pieces(mancala_solver *solver, mancala_error *error)
{
    for (int branch = 0; branch < solver->plan.count; branch++)
        solver->plan.branches[branch].out = false;
    mancala_status status = MANCALA_OK;
    mancala_piece piece;
    while (status == MANCALA_OK && next_piece(solver, MOST_PIECE_NODES, &piece)) {
        status = work(solver, &piece, error);
        if (status == MANCALA_OK)
            status = take_back(solver, &piece, error);
    }
    return status;
}

int32_t mancala_solver_percent(const mancala_solver *solver)
{
    if (!solver)
        return MANCALA_ERROR_NULL;
    if (solver->by_graph)
        return MANCALA_ERROR_NOT_FOUND;
    int goal = 0;
    int asked = mcl_next_question(solver, &goal);
    return asked == ROOT_BRANCH ? 100 : (int32_t)(100 * mcl_plan_share(&solver->plan, asked, goal));
}

mancala_status mancala_solver_next_piece(mancala_solver *solver, mancala_piece *piece)
{
    if (!solver || !piece)
        return MANCALA_ERROR_NULL;
    if (piece->size != sizeof *piece)
        return MANCALA_ERROR_RANGE;
    return !solver->by_graph && next_piece(solver, shared_piece_nodes(solver), piece)
               ? MANCALA_OK
               : MANCALA_ERROR_NOT_FOUND;
}

static mancala_status check_piece(const mancala_solver *solver, const mancala_piece *piece,
                                  mancala_error *error)
{
    enum {
        MOST_GOAL = 4 * MAX_SEEDS
    };
    if (!solver || !piece)
        return report(error, MANCALA_ERROR_NULL);
    if (piece->size != sizeof *piece || solver->by_graph || piece->length < 0 ||
        piece->length > MANCALA_PIECE_MOVES || piece->goal < -MOST_GOAL ||
        piece->goal > MOST_GOAL || piece->nodes < 0 ||
        piece->nodes > INT64_MAX / 2 - all_nodes(solver))
        return FAIL(error, MANCALA_ERROR_RANGE, "the piece is not part of this solve");
    return MANCALA_OK;
}

mancala_status mancala_solver_work(mancala_solver *solver, mancala_piece *piece,
                                   mancala_error *error)
{
    mancala_status status = check_piece(solver, piece, error);
    if (status < 0)
        return status;
    if (!solver->goal_search.news)
        solver->goal_search.news = calloc(1, sizeof(struct news));
    if (!solver->goal_search.news)
        return report(error, MANCALA_ERROR_MEMORY);
    mancala_piece answered = *piece;
    status = work(solver, &answered, error);
    if (status < 0)
        return status;
    solver->lent_nodes -= answered.nodes;
    *piece = answered;
    return MANCALA_OK;
}

mancala_status mancala_solver_return_piece(mancala_solver *solver, const mancala_piece *piece,
                                           mancala_error *error)
{
    mancala_status status = check_piece(solver, piece, error);
    if (status < 0)
        return status;
    if (piece->number < 0 || piece->number >= solver->plan.count ||
        !solver->plan.branches[piece->number].out)
        return FAIL(error, MANCALA_ERROR_RANGE, "no such piece is out");
    solver->lent_nodes += piece->nodes;
    return take_back(solver, piece, error);
}
