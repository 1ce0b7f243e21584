/* The leader sends each worker a piece, and another when the answer comes back. An answer brings
 * the bounds that were proven on the way, and a question those that the other workers have sent
 * since. When a larger endgame table is due, the leader waits for every answer, and has the workers
 * build it together. All travel as bytes, so every rank must run the same program. */
#include "pieces.h"

#include "command.h"
#include "output.h"
#include "ranks.h"

#include <mpi.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum {
    QUESTION,
    ANSWER
};

enum {
    MOST_BOUNDS = 1 << 17,
    /* Every other rank must store a bound that is passed on, so it has to be worth that. */
    LEAST_NODES_PER_RANK = 2
};

enum task {
    WORK_ON_PIECE,
    BUILD_TABLE,
    LEAVE
};

struct message {
    enum task task;
    int32_t table_seeds;
    mancala_piece piece;
    size_t count;
    uint64_t bounds[MOST_BOUNDS];
};

static void post(const struct message *message, int target, int tag)
{
    size_t bytes = offsetof(struct message, bounds) + message->count * sizeof message->bounds[0];
    send_bytes(message, (int)bytes, target, tag);
}

static void work_on(mancala_solver *solver, struct message *message)
{
    must(mancala_solver_add_bounds(solver, message->bounds, message->count));
    mancala_error error;
    if (mancala_solver_work(solver, &message->piece, &error) < 0)
        MPI_Abort(MPI_COMM_WORLD, fail_in("solve", &error));
    must(mancala_solver_take_bounds(solver, (int64_t)LEAST_NODES_PER_RANK * rank_count(),
                                    message->bounds, MOST_BOUNDS, &message->count));
    post(message, LEADER, ANSWER);
}

static void build_table(mancala_solver *solver, int32_t seeds)
{
    mancala_error error;
    if (mancala_solver_build_table(solver, seeds, own_rank(), rank_count(), broadcast_bytes, NULL,
                                   &error) < 0)
        MPI_Abort(MPI_COMM_WORLD, fail_in("solve", &error));
}

void work_on_pieces(void *solver)
{
    struct message *message = allocate(1, sizeof *message);
    do {
        receive_bytes(message, sizeof *message, LEADER, QUESTION);
        if (message->task == WORK_ON_PIECE)
            work_on(solver, message);
        else if (message->task == BUILD_TABLE)
            build_table(solver, message->table_seeds);
    } while (message->task != LEAVE);
    free(message);
}

struct worker {
    bool busy;
    int64_t allowed_nodes;
    struct message question; /* the next, in which the others' bounds gather */
};

struct crew {
    mancala_solver *solver;
    struct worker *workers;
    int busy;            /* how many are */
    int32_t table_seeds; /* the most that they have been told to build */
};

static void tell_all(enum task task, int32_t table_seeds)
{
    struct message *order = allocate(1, sizeof *order);
    order->task = task;
    order->table_seeds = table_seeds;
    for (int rank = 0; rank < rank_count(); rank++)
        post(order, rank, QUESTION);
    free(order);
}

/* Gives a piece to an idle worker, if there is one to give. */
static bool employ(struct crew *crew, int rank)
{
    int32_t seeds = mancala_solver_wanted_seeds(crew->solver);
    bool table_is_due = seeds > crew->table_seeds;
    struct worker *worker = &crew->workers[rank];
    mancala_piece *piece = &worker->question.piece;
    piece->size = sizeof *piece;
    if ((table_is_due && crew->busy > 0) || mancala_solver_next_piece(crew->solver, piece) < 0)
        return false;
    if (table_is_due) {
        tell_all(BUILD_TABLE, seeds);
        crew->table_seeds = seeds;
    }
    post(&worker->question, rank, QUESTION);
    worker->question.count = 0;
    worker->allowed_nodes = piece->nodes;
    worker->busy = true;
    crew->busy++;
    return true;
}

/* Says whether any worker is busy. The one that has just answered goes first: it remembers most
 * about what comes next. */
static bool keep_busy(struct crew *crew, int freed)
{
    for (int i = 0; i < rank_count(); i++) {
        int rank = (freed + i) % rank_count();
        if (!crew->workers[rank].busy && !employ(crew, rank))
            break;
    }
    return crew->busy > 0;
}

/* Bounds only save work, so those for which there is no room are dropped. */
static void pass_on(const struct message *answer, struct message *question)
{
    size_t room = MOST_BOUNDS - question->count;
    size_t count = answer->count < room ? answer->count : room;
    memcpy(question->bounds + question->count, answer->bounds, count * sizeof answer->bounds[0]);
    question->count += count;
}

/* A worker that leaves a piece open with nodes to spare has met a limit or an interrupt. */
static bool gave_up(const struct worker *worker, const mancala_piece *piece)
{
    bool open = piece->lower < piece->goal && piece->goal <= piece->upper;
    return open && (worker->allowed_nodes == 0 || piece->nodes < worker->allowed_nodes);
}

int hand_out_pieces(mancala_search *search, mancala_solver *solver)
{
    int ranks = rank_count();
    struct worker *workers = allocate((size_t)ranks, sizeof *workers);
    struct crew crew = {.solver = solver, .workers = workers, .table_seeds = -1};
    struct message *answer = allocate(1, sizeof *answer);
    int status = EXIT_DONE;
    for (int rank = LEADER; keep_busy(&crew, rank);) {
        rank = receive_bytes(answer, sizeof *answer, MPI_ANY_SOURCE, ANSWER);
        workers[rank].busy = false;
        crew.busy--;
        for (int other = 0; other < ranks; other++) {
            if (other != rank)
                pass_on(answer, &workers[other].question);
        }
        mancala_error error;
        if (status == EXIT_DONE && mancala_solver_return_piece(solver, &answer->piece, &error) < 0)
            status = fail_in("solve", &error);
        if (status != EXIT_DONE || gave_up(&workers[rank], &answer->piece))
            must(mancala_search_stop(search));
    }
    tell_all(LEAVE, 0);
    free(answer);
    free(workers);
    return status;
}
