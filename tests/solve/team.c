/* Workers that build their endgame table together. A broadcast plays the part of the others, from
 * what a worker that built everything has sent. */
#include "support/minimax.h"
#include "support/support.h"

#include <string.h>

#define KALAH "kalah,pits=4,seeds=2"
enum {
    SEEDS = 9,
    BLOCKS = (SEEDS + 1) * (SEEDS + 2) / 2,
    SHARES = 3,
    MOST_BLOCK_BYTES = 2048
};

static uint8_t blocks[BLOCKS][MOST_BLOCK_BYTES];

struct worker {
    mancala_search *search;
    mancala_solver *solver;
    int32_t share;
    int heard;    /* blocks so far */
    int built;    /* of those, its own */
    int refusals; /* that it has sent */
    int patience; /* the blocks after which the others refuse, or 0 */
};

static struct worker hire(const char *rules, int32_t share)
{
    struct worker worker = {.search = make_search(), .share = share};
    mancala_game *game = make_game(rules, NULL, NULL);
    assert_ok(mancala_solver_new(worker.search, game, 0, &worker.solver, NULL));
    mancala_game_free(game);
    return worker;
}

static void dismiss(struct worker worker)
{
    mancala_solver_free(worker.solver);
    mancala_search_free(worker.search);
}

static int32_t record(void *context, int32_t from, void *bytes, size_t length)
{
    struct worker *worker = context;
    ck_assert(from == 0 && length <= MOST_BLOCK_BYTES && worker->heard < BLOCKS);
    if (length > 1)
        memcpy(blocks[worker->heard++], bytes, length);
    return 0;
}

/* A single byte says whether its sender has built its share of the layer. */
static int32_t replay(void *context, int32_t from, void *bytes, size_t length)
{
    static const uint8_t zeros[MOST_BLOCK_BYTES];
    struct worker *worker = context;
    bool own = from == worker->share;
    if (length > 1) {
        ck_assert_mem_eq(bytes, own ? blocks[worker->heard] : zeros, length);
        memcpy(bytes, blocks[worker->heard++], length);
        worker->built += own;
    } else if (own) {
        worker->refusals += !*(uint8_t *)bytes;
    } else {
        *(uint8_t *)bytes = worker->patience == 0 || worker->heard < worker->patience;
    }
    return 0;
}

static int32_t hang_up(void *context, int32_t from, void *bytes, size_t length)
{
    return context || from || bytes || length;
}

static void record_the_table(void)
{
    struct worker worker = hire(KALAH, 0);
    assert_ok(mancala_solver_build_table(worker.solver, SEEDS, 0, 1, record, &worker, NULL));
    ck_assert_int_eq(worker.heard, BLOCKS);
    dismiss(worker);
}

static mancala_status build(struct worker *worker, int32_t seeds)
{
    return mancala_solver_build_table(worker->solver, seeds, worker->share, SHARES, replay, worker,
                                      NULL);
}

/* Gives the positions that it took. */
static int64_t solve_rightly(struct worker worker)
{
    struct worker alone = hire(KALAH, 0);
    mancala_value found;
    mancala_value right;
    assert_ok(mancala_solver_run(worker.solver, &found, NULL));
    assert_ok(mancala_solver_run(alone.solver, &right, NULL));
    ck_assert(found.lower == right.lower && found.upper == right.lower);
    int64_t nodes = info_of(worker.search).nodes;
    dismiss(alone);
    dismiss(worker);
    return nodes;
}

START_TEST(each_block_is_built_once_and_reaches_all)
{
    struct worker bare = hire(KALAH, 0);
    assert_ok(build(&bare, 0));
    int64_t nodes_without_table = solve_rightly(bare);
    int built = 0;
    for (int32_t share = 0; share < SHARES; share++) {
        struct worker worker = hire(KALAH, share);
        assert_ok(build(&worker, SEEDS / 2));
        assert_ok(build(&worker, SEEDS));
        ck_assert(worker.heard == BLOCKS && worker.built > 0);
        built += worker.built;
        ck_assert_int_lt(solve_rightly(worker), nodes_without_table);
    }
    ck_assert_int_eq(built, BLOCKS);
}
END_TEST

START_TEST(all_do_without_a_layer_that_one_cannot_build)
{
    struct worker worker = hire(KALAH, 0);
    worker.patience = 1 + 2 + 3;
    assert_ok(build(&worker, SEEDS));
    ck_assert_int_eq(worker.heard, worker.patience);
    solve_rightly(worker);

    worker = hire(KALAH, 1);
    assert_ok(mancala_search_stop(worker.search));
    assert_ok(build(&worker, SEEDS));
    ck_assert(worker.heard == 0 && worker.refusals == 1);
    dismiss(worker);
}
END_TEST

START_TEST(the_work_of_others_pays_for_layers)
{
    struct worker leader = hire("kalah", 0);
    int32_t first = mancala_solver_wanted_seeds(leader.solver);
    mancala_piece piece = {.size = sizeof piece};
    assert_ok(mancala_solver_next_piece(leader.solver, &piece));
    piece.nodes = 1000000;
    assert_ok(mancala_solver_return_piece(leader.solver, &piece, NULL));
    ck_assert(first >= 0 && mancala_solver_wanted_seeds(leader.solver) > first);
    dismiss(leader);
}
END_TEST

START_TEST(bad_requests_are_refused)
{
    struct worker worker = hire(KALAH, SHARES);
    assert_status(build(&worker, SEEDS), MANCALA_ERROR_RANGE);
    worker.share = 0;
    assert_status(build(&worker, -1), MANCALA_ERROR_RANGE);
    assert_status(mancala_solver_build_table(worker.solver, 1, 0, 1, NULL, NULL, NULL),
                  MANCALA_ERROR_NULL);
    assert_status(mancala_solver_build_table(NULL, 1, 0, 1, hang_up, NULL, NULL),
                  MANCALA_ERROR_NULL);
    assert_status(mancala_solver_wanted_seeds(NULL), MANCALA_ERROR_NULL);
    assert_status(mancala_solver_build_table(worker.solver, 1, 0, 1, hang_up, NULL, NULL),
                  MANCALA_ERROR_STOPPED);
    solve_rightly(worker);

    worker = hire(KALAH, 0);
    assert_ok(mancala_solver_run(worker.solver, NULL, NULL));
    assert_status(build(&worker, SEEDS), MANCALA_ERROR_RANGE);
    dismiss(worker);

    worker = hire("oware", 0);
    assert_status(mancala_solver_wanted_seeds(worker.solver), MANCALA_ERROR_NOT_FOUND);
    assert_status(build(&worker, SEEDS), MANCALA_ERROR_UNSUPPORTED);
    dismiss(worker);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, record_the_table, NULL);
    tcase_add_test(tests, each_block_is_built_once_and_reaches_all);
    tcase_add_test(tests, all_do_without_a_layer_that_one_cannot_build);
    tcase_add_test(tests, the_work_of_others_pays_for_layers);
    tcase_add_test(tests, bad_requests_are_refused);
}
