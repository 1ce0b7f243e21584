/* What a caller can change about a run: its evaluation, moves, threads and memory. */
#include "search/sharing.h"
#include "support/minimax.h"
#include "support/support.h"

static mancala_search *search_with(int32_t key, int64_t value)
{
    mancala_search *search = make_search();
    assert_ok(mancala_search_set(search, key, value));
    return search;
}

static mancala_search_info run(mancala_search *search, const mancala_game *game)
{
    assert_ok(mancala_search_run(search, game, NULL));
    return info_of(search);
}

/* Wants one of South's pits to be empty. */
static int32_t loves_an_empty_pit(void *pit, const mancala_game *game)
{
    int32_t score = mancala_game_seeds(game, *(int32_t *)pit) == 0 ? 300 : 0;
    return mancala_game_mover(game) == MANCALA_SOUTH ? score : -score;
}

START_TEST(the_caller_s_evaluation_decides_the_move)
{
    int32_t pit = _i;
    mancala_game *game = make_game("oware", NULL, NULL);
    mancala_search *search = search_with(MANCALA_SEARCH_DEPTH, 1);
    mancala_search_info own = run(search, game);
    assert_ok(mancala_search_set_evaluation(search, loves_an_empty_pit, &pit));
    ck_assert_int_eq(run(search, game).best, pit);
    ck_assert_int_eq(info_of(search).value.centiseeds, 300);
    assert_ok(mancala_search_set_evaluation(search, NULL, NULL));
    ck_assert_int_eq(run(search, game).value.centiseeds, own.value.centiseeds);
    mancala_search_free(search);
    mancala_game_free(game);
}
END_TEST

/* Checks that the game is whole by replaying its last ply in a copy, and answers absurdly. */
static int32_t inspects(void *calls, const mancala_game *game)
{
    mancala_game *copy = NULL;
    mancala_move move = MANCALA_MOVE_NONE;
    ck_assert_int_eq(mancala_game_reason(game), MANCALA_REASON_NONE);
    assert_ok(mancala_game_clone(game, &copy));
    assert_ok(mancala_game_history(copy, mancala_game_ply(copy) - 1, NULL, &move));
    assert_ok(mancala_game_undo(copy));
    assert_ok(mancala_game_play(copy, move));
    ck_assert_str_eq(position_text(copy).chars, position_text(game).chars);
    mancala_game_free(copy);
    return ++*(int *)calls % 2 ? INT32_MAX : INT32_MIN;
}

START_TEST(an_evaluation_sees_real_games_and_may_say_anything)
{
    static const char *const rules[] = {"kalah", "oware", "toguz", "ayoayo", "oware,pits=16"};
    int calls = 0;
    mancala_game *game = make_game(rules[_i], NULL, "A");
    mancala_search *search = search_with(MANCALA_SEARCH_NODES, 300);
    assert_ok(mancala_search_set_evaluation(search, inspects, &calls));
    mancala_search_info info = run(search, game);
    assert_ok(mancala_game_check(game, info.best));
    ck_assert_int_gt(calls, 100);
    ck_assert_int_le(info.value.centiseeds, (intmax_t)info.value.upper * 100);
    mancala_search_free(search);
    mancala_game_free(game);
}
END_TEST

START_TEST(a_run_keeps_to_the_moves_that_it_is_given)
{
    const mancala_move moves[] = {1, 0, 255};
    mancala_game *game = make_game("oware", "1-0-0-0-0-2-1-2-0-0-0-1-21-20-S", NULL);
    mancala_search *search = search_with(MANCALA_SEARCH_LEVEL, _i);
    assert_ok(mancala_search_set(search, MANCALA_SEARCH_NODES, 2000));
    assert_ok(mancala_search_set_moves(search, moves, 2));
    assert_status(mancala_search_set_moves(search, moves, 3), MANCALA_ERROR_RANGE);
    ck_assert_int_eq(run(search, game).best, 0);
    assert_ok(mancala_search_set_moves(search, moves, 1));
    assert_status(mancala_search_run(search, game, NULL), MANCALA_ERROR_NOT_FOUND);
    assert_ok(mancala_search_set_moves(search, NULL, 0));
    ck_assert_int_eq(run(search, game).best, 5);
    mancala_search_free(search);
    mancala_game_free(game);
}
END_TEST

START_TEST(a_search_remembers_only_when_asked)
{
    mancala_game *game = make_game("oware", NULL, NULL);
    mancala_search *search = search_with(MANCALA_SEARCH_DEPTH, 14);
    int64_t afresh = run(search, game).nodes;
    ck_assert_int_eq(run(search, game).nodes, afresh);
    assert_ok(mancala_search_set(search, MANCALA_SEARCH_REMEMBER, 1));
    ck_assert_int_eq(run(search, game).nodes, afresh);
    ck_assert_int_lt(run(search, game).nodes, afresh / 2);
    assert_ok(mancala_search_forget(search));
    ck_assert_int_eq(run(search, game).nodes, afresh);
    mancala_search_free(search);
    mancala_game_free(game);
}
END_TEST

/* The last is more than any machine has, so it must not be taken before it is needed. */
START_TEST(memory_that_is_not_needed_changes_nothing)
{
    mancala_game *game = make_game("oware", NULL, NULL);
    mancala_search *search = search_with(MANCALA_SEARCH_NODES, 300000);
    mancala_search_info usual = run(search, game);
    assert_ok(mancala_search_set(search, MANCALA_SEARCH_MEMORY, _i ? 1 << 24 : 1024));
    mancala_search_info ample = run(search, game);
    ck_assert(ample.best == usual.best && ample.depth == usual.depth &&
              ample.value.centiseeds == usual.value.centiseeds);
    mancala_search_free(search);
    mancala_game_free(game);
}
END_TEST

START_TEST(threads_keep_to_the_limits_and_to_the_truth)
{
    enum {
        THREADS = 3,
        NODES = 200000
    };
    uint64_t stream = 5;
    mancala_search *search = search_with(MANCALA_SEARCH_THREADS, THREADS);
    assert_ok(mancala_search_set(search, MANCALA_SEARCH_NODES, NODES));
    assert_ok(mancala_search_set(search, MANCALA_SEARCH_ALL_MOVES, _i));
    mancala_game *game = make_game("oware", NULL, NULL);
    mancala_search_info info = run(search, game);
    ck_assert(info.nodes >= NODES && info.nodes < NODES + THREADS * 2000);
    assert_ok(mancala_game_check(game, info.best));
    mancala_game_free(game);

    for (int round = 0; round < 20; round++) {
        struct verdict truth;
        game = small_game(&stream, true, &truth);
        info = run(search, game);
        ck_assert(info.value.lower == truth.value && info.value.upper == truth.value);
        ck_assert_int_eq(truth.values[info.best], truth.value);
        mancala_game_free(game);
    }
    mancala_search_free(search);
}
END_TEST

START_TEST(a_move_in_another_threads_hand_is_put_off_once)
{
    static struct in_hand in_hand;
    const uint64_t key = 7;
    int32_t first[] = {1, 2, 3};
    int32_t second[] = {1, 2, 3};
    ck_assert_int_eq(take_in_hand(&in_hand, key, first, 3, 0), 0);
    ck_assert_int_eq(take_in_hand(&in_hand, key, second, 3, 0), 1);
    ck_assert_mem_eq(second, ((int32_t[]){2, 3, 1}), sizeof second);

    /* The first thread goes on to move 2, which the second has. */
    put_down(&in_hand, key, 1);
    ck_assert_int_eq(take_in_hand(&in_hand, key, first + 1, 2, 0), 1);
    ck_assert_mem_eq(first, ((int32_t[]){1, 3, 2}), sizeof first);

    /* The second finds move 3 taken, and then has only moves that it has put off. */
    put_down(&in_hand, key, 2);
    ck_assert_int_eq(take_in_hand(&in_hand, key, second + 1, 2, 1), 1);
    ck_assert_mem_eq(second, ((int32_t[]){2, 1, 3}), sizeof second);
    ck_assert_int_eq(take_in_hand(&in_hand, key, second + 2, 1, 2), 0);
}
END_TEST

START_TEST(null_is_refused)
{
    mancala_search *search = make_search();
    assert_status(mancala_search_set_evaluation(NULL, NULL, NULL), MANCALA_ERROR_NULL);
    assert_status(mancala_search_set_network(NULL, NULL), MANCALA_ERROR_NULL);
    assert_status(mancala_search_set_moves(NULL, NULL, 0), MANCALA_ERROR_NULL);
    assert_status(mancala_search_set_moves(search, NULL, 1), MANCALA_ERROR_NULL);
    assert_status(mancala_search_forget(NULL), MANCALA_ERROR_NULL);
    mancala_search_free(search);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_caller_s_evaluation_decides_the_move, 0, 6);
    tcase_add_loop_test(tests, an_evaluation_sees_real_games_and_may_say_anything, 0, 5);
    tcase_add_loop_test(tests, a_run_keeps_to_the_moves_that_it_is_given, 3, 9);
    tcase_add_test(tests, a_search_remembers_only_when_asked);
    tcase_add_loop_test(tests, memory_that_is_not_needed_changes_nothing, 0, 2);
    tcase_add_loop_test(tests, threads_keep_to_the_limits_and_to_the_truth, 0, 2);
    tcase_add_test(tests, a_move_in_another_threads_hand_is_put_off_once);
    tcase_add_test(tests, null_is_refused);
}
