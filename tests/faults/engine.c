/* Searches and tables, when memory runs out. */
#include "faults/trial.h"

enum {
    TABLE_SEEDS = 5
};

static void with_kalah(struct world *world)
{
    world->game = make_game("kalah,pits=3,seeds=2", NULL, NULL);
}

static void with_oware(struct world *world)
{
    world->game = make_game("oware,pits=3,seeds=2", NULL, "Aa");
}

static mancala_status search_new(struct world *world)
{
    return mancala_search_new(&world->search);
}

static mancala_status table_build(struct world *world)
{
    return mancala_table_build(mancala_game_rules(world->game), TABLE_SEEDS, 2, NULL, NULL,
                               &world->table, &world->error);
}

static void with_table(struct world *world)
{
    with_kalah(world);
    assert_ok(table_build(world));
}

static void with_oware_table(struct world *world)
{
    with_oware(world);
    assert_ok(table_build(world));
}

static mancala_status table_save(struct world *world)
{
    return mancala_table_save(world->table, world->path.chars, &world->error);
}

static void with_table_file(struct world *world)
{
    with_table(world);
    assert_ok(table_save(world));
    mancala_table_free(world->table);
    world->table = NULL;
}

static mancala_status table_load(struct world *world)
{
    return mancala_table_load(world->path.chars, &world->table, &world->error);
}

static mancala_status table_verify(struct world *world)
{
    return mancala_table_verify(world->table, 1, NULL, NULL, &world->error);
}

static void with_player(struct world *world)
{
    with_oware_table(world);
    assert_ok(search_new(world));
    assert_ok(mancala_search_set(world->search, MANCALA_SEARCH_DEPTH, 6));
    assert_ok(mancala_search_set_table(world->search, world->table));
}

static mancala_status search_run(struct world *world)
{
    mancala_move move = MANCALA_MOVE_NONE;
    mancala_status status = mancala_search_run(world->search, world->game, &move);
    world->answer = move + 1;
    return status;
}

/* So that each of the many trials is quick. */
static int32_t finish_at_once(void *context, int64_t positions, int32_t error)
{
    (void)context;
    (void)positions;
    (void)error;
    return 1;
}

static mancala_status network_train(struct world *world)
{
    const mancala_training training = {.size = sizeof training, .positions = 1, .nodes = 1};
    mancala_network *network = NULL;
    mancala_status status = mancala_network_train(mancala_game_rules(world->game), &training,
                                                  finish_at_once, NULL, &network, &world->error);
    mancala_network_free(network);
    return status;
}

static void with_full_kalah(struct world *world)
{
    world->game = make_game("kalah", "2-0-0-1-9-0-1-0-0-2-2-1-15-15-S", "Da");
    assert_ok(search_new(world));
    assert_ok(mancala_search_set(world->search, MANCALA_SEARCH_DEPTH, 3));
}

static mancala_status network_save(struct world *world)
{
    mancala_network *network = NULL;
    mancala_status status = mancala_network_built_in(mancala_game_rules(world->game), &network);
    if (status == MANCALA_OK)
        status = mancala_network_save(network, world->path.chars, NULL);
    mancala_network_free(network);
    return status;
}

static void with_network_file(struct world *world)
{
    with_full_kalah(world);
    assert_ok(network_save(world));
}

static mancala_status network_load(struct world *world)
{
    mancala_network *network = NULL;
    mancala_status status = mancala_network_load(world->path.chars, &network, &world->error);
    mancala_network_free(network);
    return status;
}

static mancala_status review_new(struct world *world)
{
    mancala_review *review = NULL;
    mancala_status status = mancala_review_new(world->search, world->game, NULL, NULL, &review);
    world->answer = review ? mancala_review_accuracy(review, MANCALA_SOUTH) + 1 : 0;
    mancala_review_free(review);
    return status;
}

static mancala_status explain_move(struct world *world)
{
    char reason[128];
    return mancala_game_explain_move(world->game, 0, reason, sizeof reason, NULL);
}

static void with_solver(struct world *world)
{
    with_kalah(world);
    assert_ok(search_new(world));
}

static void with_two_solvers(struct world *world)
{
    /* No endgame table serves these rules, so the solver wants a larger transposition table. */
    world->game = make_game("kalah,pits=4,seeds=4,majority=yes", NULL, "Dc");
    assert_ok(search_new(world));
    assert_ok(mancala_search_set(world->search, MANCALA_SEARCH_THREADS, 2));
    assert_ok(mancala_search_set(world->search, MANCALA_SEARCH_ALL_MOVES, 1));
}

static mancala_status search_solve(struct world *world)
{
    mancala_value value = {0};
    mancala_status status = mancala_search_solve(world->search, world->game, &value, &world->error);
    world->answer = value.lower * 10000L + value.upper;
    return status;
}

static const struct trial trials[] = {
    TRIAL(NULL, search_new),
    TRIAL_WITH_ERROR(with_kalah, table_build),
    TRIAL_WITH_ERROR(with_oware, table_build),
    TRIAL_WITH_ERROR(with_table, table_save),
    TRIAL_WITH_ERROR(with_table_file, table_load),
    TRIAL_WITH_ERROR(with_oware_table, table_verify),
    TRIAL(with_player, search_run),
    TRIAL(with_full_kalah, search_run),
    TRIAL_WITH_ERROR(with_kalah, network_train),
    TRIAL(with_full_kalah, network_save),
    TRIAL_WITH_ERROR(with_network_file, network_load),
    TRIAL(with_full_kalah, review_new),
    TRIAL(with_full_kalah, explain_move),
    TRIAL_WITH_ERROR(with_solver, search_solve),
    TRIAL_WITH_ERROR(with_two_solvers, search_solve),
};

START_TEST(every_allocation_can_fail)
{
    run_trial(&trials[_i]);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_allocation_can_fail, 0, COUNT(trials));
}
