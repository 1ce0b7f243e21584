/* The leader sends each worker a piece, and another when the answer comes back. An empty message
 * dismisses a worker. An answer brings the bounds that were proven on the way, and a question those
 * that the other workers have sent since. All travel as bytes, so every rank must run the same
 * program. */
#include "pieces.h"

#include "command.h"
#include "output.h"

#include <mpi.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    QUESTION,
    ANSWER
};

enum {
    MOST_BOUNDS = 1 << 17,
    /* Every other rank must store a bound that is passed on, so it has to be worth that. */
    LEAST_NODES_PER_RANK = 2
};

struct message {
    mancala_piece piece;
    size_t count;
    uint64_t bounds[MOST_BOUNDS];
};

static void post(const struct message *message, int target, int tag)
{
    size_t bytes = offsetof(struct message, bounds) + message->count * sizeof message->bounds[0];
    MPI_Send(message, (int)bytes, MPI_BYTE, target, tag, MPI_COMM_WORLD);
}

/* MPI waits by spinning, which would take a core from a worker on the same machine. */
static void nap(void)
{
    (void)nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
}

void wait_for_all(void)
{
    MPI_Request request;
    MPI_Ibarrier(MPI_COMM_WORLD, &request);
    for (int done = 0; MPI_Test(&request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && !done;)
        nap();
}

static MPI_Status receive(struct message *message, int source, int tag)
{
    MPI_Status status;
    int arrived = 0;
    while (MPI_Iprobe(source, tag, MPI_COMM_WORLD, &arrived, &status) == MPI_SUCCESS && !arrived)
        nap();
    MPI_Recv(message, sizeof *message, MPI_BYTE, status.MPI_SOURCE, tag, MPI_COMM_WORLD, &status);
    return status;
}

static void work_on(mancala_solver *solver, struct message *message)
{
    int ranks = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    must(mancala_solver_add_bounds(solver, message->bounds, message->count));
    mancala_error error;
    if (mancala_solver_work(solver, &message->piece, &error) < 0)
        MPI_Abort(MPI_COMM_WORLD, fail_in("solve", &error));
    must(mancala_solver_take_bounds(solver, (int64_t)LEAST_NODES_PER_RANK * ranks, message->bounds,
                                    MOST_BOUNDS, &message->count));
    post(message, LEADER, ANSWER);
}

void work_on_pieces(void *solver)
{
    struct message *message = allocate(1, sizeof *message);
    for (;;) {
        MPI_Status status = receive(message, LEADER, QUESTION);
        int length = 0;
        MPI_Get_count(&status, MPI_BYTE, &length);
        if (length == 0)
            break;
        work_on(solver, message);
    }
    free(message);
}

struct worker {
    bool busy;
    int64_t allowed_nodes;
    struct message question; /* the next, in which the others' bounds gather */
};

/* Gives a piece to each idle worker while there are any, and says whether any worker is busy. */
static bool keep_busy(mancala_solver *solver, struct worker *workers, int ranks, int freed)
{
    bool any_busy = false;
    bool more = true;
    /* The worker that has just answered goes first: it remembers most about what comes next. */
    for (int i = 0; i < ranks; i++) {
        int rank = (freed + i) % ranks;
        struct worker *worker = &workers[rank];
        if (!worker->busy && more) {
            mancala_piece *piece = &worker->question.piece;
            piece->size = sizeof *piece;
            worker->busy = more = mancala_solver_next_piece(solver, piece) == MANCALA_OK;
            worker->allowed_nodes = piece->nodes;
            if (more) {
                post(&worker->question, rank, QUESTION);
                worker->question.count = 0;
            }
        }
        any_busy |= worker->busy;
    }
    return any_busy;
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

int hand_out_pieces(mancala_search *search, mancala_solver *solver, int ranks)
{
    struct worker *workers = allocate((size_t)ranks, sizeof *workers);
    struct message *answer = allocate(1, sizeof *answer);
    int status = EXIT_DONE;
    for (int rank = LEADER; keep_busy(solver, workers, ranks, rank);) {
        rank = receive(answer, MPI_ANY_SOURCE, ANSWER).MPI_SOURCE;
        workers[rank].busy = false;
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
    for (int rank = 0; rank < ranks; rank++)
        MPI_Send(NULL, 0, MPI_BYTE, rank, QUESTION, MPI_COMM_WORLD);
    free(answer);
    free(workers);
    return status;
}
