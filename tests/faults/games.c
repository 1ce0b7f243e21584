/* Rules and games, when memory runs out. */
#include "faults/trial.h"

/* Long enough for the history to grow more than once. */
#define ROUND "AaBbCcDdEeFf"
#define LONG_GAME ROUND ROUND ROUND ROUND ROUND ROUND
#define ROUND_START "1-0-0-0-0-0-1-0-0-0-0-0-0-0-S"

static void with_rules(struct world *world)
{
    world->rules = make_rules("kalah");
}

static void with_game(struct world *world)
{
    world->game = make_game("base,repetition=100", ROUND_START, ROUND);
    assert_ok(mancala_game_end(world->game, MANCALA_REASON_TIME, MANCALA_SOUTH));
    assert_ok(mancala_game_undo(world->game));
}

static void with_two_games(struct world *world)
{
    with_game(world);
    world->other = make_game("kalah", NULL, "C");
}

static void with_full_history(struct world *world)
{
    uint64_t stream = 1;
    with_game(world);
    mancala_status status = MANCALA_OK;
    while (status == MANCALA_OK) {
        mancala_move move = random_move(world->game, &stream);
        world->answer = move;
        start_failing(0, FOR_GOOD);
        status = mancala_game_play(world->game, move);
        stop_failing();
    }
}

/* The game has only ever held a few seeds, in a form too small for its opening position. */
static void with_small_game(struct world *world)
{
    world->other = make_game("kalah,pits=3,seeds=64", "1-1-1-1-1-1-0-0-S", NULL);
    world->game = make_game("kalah", NULL, NULL);
    assert_ok(mancala_game_branch(world->game, world->other));
}

static void with_saved_game(struct world *world)
{
    with_game(world);
    assert_ok(mancala_game_save(world->game, world->path.chars, NULL));
    assert_ok(mancala_game_undo(world->game));
}

static mancala_status rules_new(struct world *world)
{
    return mancala_rules_new(&world->rules);
}

static mancala_status rules_parse(struct world *world)
{
    return mancala_rules_parse(TEXT("oware,seeds=6"), &world->rules, &world->error);
}

static mancala_status rules_clone(struct world *world)
{
    return mancala_rules_clone(mancala_game_rules(world->game), &world->rules);
}

static mancala_status rules_set(struct world *world)
{
    return mancala_rules_set(world->rules, MANCALA_RULE_PITS, 9);
}

static mancala_status game_new(struct world *world)
{
    return mancala_game_new(world->rules, &world->game);
}

static mancala_status game_clone(struct world *world)
{
    return mancala_game_clone(world->game, &world->other);
}

static mancala_status game_branch(struct world *world)
{
    return mancala_game_branch(world->other, world->game);
}

static mancala_status game_reset(struct world *world)
{
    return mancala_game_reset(world->game);
}

static mancala_status game_set_up(struct world *world)
{
    const int32_t seeds[] = {900, 1, 1, 1, 1, 1, 0, 0, 0};
    const mancala_setup setup = {.size = sizeof setup, .cell_count = COUNT(seeds), .seeds = seeds};
    return mancala_game_set_up(world->game, &setup, &world->error);
}

static mancala_status game_parse_position(struct world *world)
{
    return mancala_game_parse_position(world->game, TEXT("900-1-1-1-1-1-0-0-S"), &world->error);
}

static mancala_status game_play(struct world *world)
{
    return mancala_game_play(world->game, (mancala_move)world->answer);
}

static mancala_status game_parse_moves(struct world *world)
{
    return mancala_game_parse_moves(world->game, TEXT(LONG_GAME), &world->error);
}

static mancala_status game_deserialize(struct world *world)
{
    return mancala_game_deserialize(
        TEXT("mancala/1 base,repetition=100 " ROUND_START " " LONG_GAME " " ROUND_START),
        &world->game, &world->error);
}

static mancala_status game_save(struct world *world)
{
    return mancala_game_save(world->game, world->path.chars, &world->error);
}

static mancala_status game_load(struct world *world)
{
    return mancala_game_load(world->path.chars, &world->other, &world->error);
}

static mancala_status game_playouts(struct world *world)
{
    uint64_t stream = 0;
    mancala_tally tally = {0};
    mancala_status status = mancala_game_playouts(world->game, 2, &stream, &tally);
    world->answer = (int64_t)(stream >> 2) + tally.plies;
    return status;
}

static mancala_status game_perft(struct world *world)
{
    uint64_t count = 0;
    mancala_status status = mancala_game_perft(world->game, 5, &count);
    world->answer = (int64_t)count;
    return status;
}

static const struct trial trials[] = {
    TRIAL(NULL, rules_new),
    TRIAL_WITH_ERROR(NULL, rules_parse),
    TRIAL(with_game, rules_clone),
    TRIAL(with_rules, rules_set),
    TRIAL(with_rules, game_new),
    TRIAL(with_game, game_clone),
    TRIAL(with_two_games, game_branch),
    TRIAL(with_small_game, game_reset),
    TRIAL_WITH_ERROR(with_small_game, game_set_up),
    TRIAL_WITH_ERROR(with_small_game, game_parse_position),
    TRIAL(with_full_history, game_play),
    TRIAL_WITH_ERROR(with_game, game_parse_moves),
    TRIAL_WITH_ERROR(NULL, game_deserialize),
    TRIAL_WITH_ERROR(with_saved_game, game_save),
    TRIAL_WITH_ERROR(with_saved_game, game_load),
    TRIAL(with_game, game_playouts),
    TRIAL(with_game, game_perft),
};

START_TEST(every_allocation_can_fail)
{
    run_trial(&trials[_i]);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_allocation_can_fail, 0, COUNT(trials));
}
