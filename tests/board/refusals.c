/* Why a move is refused, and the limit on laps. */
#include "support/snapshot.h"

/* Only a count of 31 ends a relay here. The second position is the first one a lap later, turned
 * so that the relay goes on from A. */
#define LONG_RELAYS "base,origin=keep,relay=landing,capture=count,counts=31,count-side=both"
#define ENDS_AFTER_65537_LAPS "11-8-1-5-3-8-4-7-1-3-2-12-0-0-S"
#define ENDS_AFTER_65536_LAPS "3-12-1-9-2-6-4-9-5-8-2-4-0-0-S"

static const struct {
    const char *rules;
    const char *position;
    mancala_move move;
    mancala_status status;
} refusals[] = {
    {"kalah,pits=2", "0-0-1-1-0-0-S", 0, MANCALA_ERROR_GAME_OVER},
    {"oware,pits=2", "1-1-1-1-5-0-S", 0, MANCALA_ERROR_GAME_OVER},
    {"kalah", NULL, MANCALA_MOVE_NONE, MANCALA_ERROR_NO_SUCH_MOVE},
    {"kalah", NULL, 6, MANCALA_ERROR_NO_SUCH_MOVE},
    {"kalah", NULL, 32, MANCALA_ERROR_NO_SUCH_MOVE},
    {"kalah", NULL, INT32_MIN, MANCALA_ERROR_NO_SUCH_MOVE},
    {"kalah", NULL, INT32_MAX, MANCALA_ERROR_NO_SUCH_MOVE},
    {"kalah,pits=2", "1-1-0-1-0-0-N", 0, MANCALA_ERROR_EMPTY_PIT},
    {"ayoayo", "1-0-3-0-2-1-2-1-2-0-1-0-16-19-N", 2, MANCALA_ERROR_ENDLESS},
    {LONG_RELAYS, ENDS_AFTER_65537_LAPS, 0, MANCALA_ERROR_ENDLESS},
    {"oware,pits=3", "1-0-1-0-0-0-0-0-S", 0, MANCALA_ERROR_MUST_FEED},
    {"awari,pits=3", "1-0-1-1-0-0-0-0-S", 2, MANCALA_ERROR_GRAND_SLAM},
    {"ouril,pits=3", "1-2-0-4-0-0-0-0-S", 0, MANCALA_ERROR_LONE_SEED},
    {"kalah,pie=yes", NULL, 6, MANCALA_ERROR_NO_SWAP},
    {"kalah,pits=2,pie=yes", "1-1-1-1-0-0-N", 2, MANCALA_ERROR_NO_SWAP},
    /* Where two rules bar a move, the one that narrows the moves first is named. */
    {"ouril,pits=3", "1-0-2-0-0-0-0-0-S", 0, MANCALA_ERROR_MUST_FEED},
    {"awari,pits=3,singles=last", "2-0-1-1-0-0-0-0-S", 2, MANCALA_ERROR_GRAND_SLAM},
};

START_TEST(every_call_that_takes_a_move_gives_the_same_reason)
{
    mancala_game *game = make_game(refusals[_i].rules, refusals[_i].position, NULL);
    mancala_move move = refusals[_i].move;
    mancala_preview preview = {.size = sizeof preview};
    struct text before = snapshot(game);
    assert_status(mancala_game_check(game, move), refusals[_i].status);
    assert_status(mancala_game_play(game, move), refusals[_i].status);
    assert_status(mancala_game_preview(game, move, &preview), refusals[_i].status);
    assert_status(mancala_game_events(game, move, 0, NULL, 0, NULL), refusals[_i].status);
    assert_same_text(snapshot(game), before);
    mancala_game_free(game);
}

START_TEST(a_letter_of_the_wrong_side_is_refused)
{
    mancala_game *game = make_game("kalah", NULL, NULL);
    assert_status(mancala_game_parse_moves(game, "Ca", 2, NULL), MANCALA_ERROR_WRONG_SIDE);
    ck_assert_int_eq(mancala_game_history_length(game), 0);
    mancala_game_free(game);
}

START_TEST(a_relay_of_exactly_the_limit_is_legal)
{
    mancala_game *game = make_game(LONG_RELAYS, ENDS_AFTER_65536_LAPS, NULL);
    mancala_preview preview = {.size = sizeof preview};
    assert_ok(mancala_game_preview(game, 0, &preview));
    ck_assert_int_eq(preview.laps, 65536);
    assert_ok(mancala_game_play(game, 0));
    ck_assert_int_ge(mancala_game_score(game, MANCALA_SOUTH), 31);
    mancala_game_free(game);
}

START_TEST(the_legal_moves_need_only_their_own_room)
{
    mancala_game *game = make_game("kalah", "0-4-0-0-2-0-1-1-1-1-1-1-0-0-S", NULL);
    mancala_move moves[] = {-7, -7, -7};
    size_t count = 0;
    assert_status(mancala_game_legal_moves(game, moves, 1, &count), MANCALA_ERROR_BUFFER);
    ck_assert_uint_eq(count, 2);
    ck_assert_int_eq(moves[0], -7);
    assert_ok(mancala_game_legal_moves(game, moves, 2, NULL));
    const mancala_move expected[] = {1, 4, -7};
    ck_assert_mem_eq(moves, expected, sizeof moves);
    mancala_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_call_that_takes_a_move_gives_the_same_reason, 0,
                        COUNT(refusals));
    tcase_add_test(tests, a_letter_of_the_wrong_side_is_refused);
    tcase_add_test(tests, a_relay_of_exactly_the_limit_is_legal);
    tcase_add_test(tests, the_legal_moves_need_only_their_own_room);
}
