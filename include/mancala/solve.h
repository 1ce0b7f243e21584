/**
 * @file
 * Long solves: their journals, and their work in pieces.
 *
 * mancala_search_solve() makes a solver, runs it and frees it. Make one yourself to keep a
 * journal, to use the literature's convention for endless play, or to share the work among
 * processes.
 */
#ifndef MANCALA_SOLVE_H
#define MANCALA_SOLVE_H

#include <mancala/search.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The solving of one position: what is proven so far, and the memory that the work has grown. */
typedef struct mancala_solver mancala_solver;

/** The limits of solving. */
enum mancala_solve_limits {
    MANCALA_PIECE_MOVES = 128 /**< The most moves from the solver's position to a piece's. */
};

/**
 * A part of a solve, and then its answer. It holds no pointer, so it can be sent as bytes to a
 * process with the same release of the library and the same byte order.
 */
typedef struct mancala_piece {
    uint32_t size;  /**< `sizeof(mancala_piece)`. */
    int32_t number; /**< Its place among the pieces of the solver that gave it out. */
    int64_t nodes;  /**< The positions that it may visit, or 0 for any; then those that it did. */
    int32_t goal;   /**< It asks whether the margin of the solver's mover is at least this. */
    int32_t lower;  /**< That margin is proven to be at least this after the moves. */
    int32_t upper;  /**< It is proven to be at most this. */
    int32_t length; /**< How many moves lead to the piece's position. */
    mancala_move moves[MANCALA_PIECE_MOVES]; /**< Those moves. */
    mancala_move next; /**< The move from there that work was begun on, or #MANCALA_MOVE_NONE. */
} mancala_piece;

/**
 * Makes a solver for a game as it stands, history included. The search must outlive it and do
 * nothing else meanwhile: it gives the settings, hears the progress and holds the result. Its
 * limits count from this call.
 *
 * `convention` is one of #mancala_conventions. Only #MANCALA_CONVENTION_EXACT proves anything about
 * the rules as played. Where positions cannot repeat, both give the same values.
 *
 * @return #MANCALA_OK; #MANCALA_ERROR_UNSUPPORTED for an even split where scores can fall; or
 * another failure.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_new(mancala_search *search, const mancala_game *game,
                                              int32_t convention, mancala_solver **solver,
                                              mancala_error *error);

/**
 * Releases a solver. NULL is allowed.
 * @since 1.1
 */
MANCALA_API void mancala_solver_free(mancala_solver *solver);

/**
 * Takes in what a journal has proven, if the file exists, and from now on replaces it atomically
 * as the work advances. Call it before any work. The settings may differ from the earlier run's.
 *
 * @return #MANCALA_OK; #MANCALA_ERROR_OTHER_RULES if it is for other rules, another position or
 * another convention; #MANCALA_ERROR_OCCUPIED if the file is no journal; or another failure. The
 * file is then left as it was.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_set_journal(mancala_solver *solver, const char *path,
                                                      mancala_error *error);

/**
 * Does the work that is left, as mancala_search_solve() does. `value` may be NULL.
 *
 * @return #MANCALA_OK; #MANCALA_ERROR_FILE if the journal cannot be written; or another failure.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_run(mancala_solver *solver, mancala_value *value,
                                              mancala_error *error);

/**
 * Estimates how much is done of the step toward the next bound, from 0 to 100.
 *
 * @return The percentage, or #MANCALA_ERROR_NOT_FOUND if the work does not come in pieces.
 * @since 1.1
 */
MANCALA_API int32_t mancala_solver_percent(const mancala_solver *solver);

/**
 * Gives out a piece of the work. Any number may be out at once. When none is out and none is
 * given, call mancala_solver_run() for the result; it also does work that does not come in pieces,
 * as where positions can repeat.
 *
 * @return #MANCALA_OK, or #MANCALA_ERROR_NOT_FOUND if there is none for now.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_next_piece(mancala_solver *solver, mancala_piece *piece);

/**
 * Works on a piece that came from a solver of the same rules and position, and writes the answer
 * into it. A limit or a stop is no failure: the piece then stays open.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_work(mancala_solver *solver, mancala_piece *piece,
                                               mancala_error *error);

/**
 * Takes back a piece that this solver gave out. One that is still open is given out again in
 * smaller pieces.
 *
 * @return #MANCALA_OK; #MANCALA_ERROR_RANGE if no such piece is out; #MANCALA_ERROR_DAMAGED if its
 * bounds contradict what is proven; or a failure of the journal.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_return_piece(mancala_solver *solver,
                                                       const mancala_piece *piece,
                                                       mancala_error *error);

/**
 * Gives bounds that this solver has proven on its way through pieces, and has not yet given.
 * Workers that pass them to one another repeat less of each other's work. Each is one opaque word.
 * Only those whose proof took about `least_nodes` positions or more are given; the others, and any
 * beyond `capacity`, are dropped. `*length` is the number written.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_take_bounds(mancala_solver *solver, int64_t least_nodes,
                                                      uint64_t *bounds, size_t capacity,
                                                      size_t *length);

/**
 * Takes bounds as proven. They must come from mancala_solver_take_bounds() of the same release of
 * the library, and from a solver of the same rules and position.
 *
 * @return #MANCALA_OK, or #MANCALA_ERROR_DAMAGED at the first that contradicts what is proven.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_add_bounds(mancala_solver *solver, const uint64_t *bounds,
                                                     size_t count);

/**
 * Copies bytes from the process whose share is `from` to all the others. Every process makes the
 * same calls in the same order, as with `MPI_Bcast()`.
 *
 * @return 0, or anything else to give up with #MANCALA_ERROR_STOPPED.
 */
typedef int32_t (*mancala_broadcast)(void *context, int32_t from, void *bytes, size_t length);

/**
 * Gives the seeds of the endgame table that all the work on this solver's pieces has paid for.
 * When that grows, its workers should call mancala_solver_build_table().
 *
 * @return The seeds, or #MANCALA_ERROR_NOT_FOUND if no table would help.
 * @since 1.1
 */
MANCALA_API int32_t mancala_solver_wanted_seeds(const mancala_solver *solver);

/**
 * Extends the endgame table in a worker's memory to `seeds`, together with the other workers. Each
 * builds share number `share`, from 0, of `shares`, and gets the rest through `broadcast`.
 *
 * All must have the same rules and the same given table, and must first call this before they work
 * on a piece. From then on they build no layer alone. If one of them lacks the memory for a layer,
 * or meets a limit or a stop, all do without that layer, which is no failure.
 *
 * @return #MANCALA_OK; #MANCALA_ERROR_UNSUPPORTED if the rules have no pieces or no table;
 * #MANCALA_ERROR_RANGE if the solver has already worked alone; or #MANCALA_ERROR_STOPPED.
 * @since 1.1
 */
MANCALA_API mancala_status mancala_solver_build_table(mancala_solver *solver, int32_t seeds,
                                                      int32_t share, int32_t shares,
                                                      mancala_broadcast broadcast, void *context,
                                                      mancala_error *error);

#ifdef __cplusplus
}
#endif

#endif
