/* Clones and branches. */
#include "support/snapshot.h"

START_TEST(a_clone_can_undo_and_redo_all_and_is_independent)
{
    mancala_game *game = make_game("kalah", NULL, "CFa");
    assert_ok(mancala_game_end(game, MANCALA_REASON_TIME, MANCALA_NORTH));
    struct text ended = snapshot(game);
    assert_ok(mancala_game_undo(game));
    assert_ok(mancala_game_undo(game));
    struct text rewound = snapshot(game);
    mancala_game *clone = NULL;
    assert_ok(mancala_game_clone(game, &clone));
    assert_ok(mancala_game_play(game, 1));
    mancala_game_free(game);

    assert_same_text(snapshot(clone), rewound);
    assert_ok(mancala_game_redo(clone));
    assert_ok(mancala_game_redo(clone));
    assert_same_text(snapshot(clone), ended);
    for (int i = 0; i < 4; i++)
        assert_ok(mancala_game_undo(clone));
    assert_text(position_text(clone), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    mancala_game_free(clone);
}

START_TEST(a_branch_takes_the_rules_and_the_position_and_drops_the_rest)
{
    mancala_game *source = make_game("kalah", NULL, "CFa");
    mancala_game *branch = make_game("toguz", NULL, "Aa");
    assert_ok(mancala_game_end(branch, MANCALA_REASON_TIME, MANCALA_NORTH));
    assert_ok(mancala_game_undo(source));
    assert_ok(mancala_game_branch(branch, source));
    assert_same_text(standing(branch), standing(source));
    mancala_game_free(source);
    assert_text(rules_text(mancala_game_rules(branch)), "kalah");
    ck_assert_int_eq(mancala_game_history_length(branch), 0);
    assert_status(mancala_game_redo(branch), MANCALA_ERROR_NO_HISTORY);
    mancala_game_free(branch);
}

START_TEST(a_branch_sees_repetitions_and_so_does_its_saved_game)
{
    /* North's e captures, and its next e brings back the position after that. */
    mancala_game *source = make_game("oware", "1-0-0-0-0-1-0-0-0-0-2-0-23-21-N", "eFfAaBbCcDdE");
    mancala_game *branch = make_game("kalah", NULL, NULL);
    assert_ok(mancala_game_branch(branch, source));
    ck_assert_int_eq(mancala_game_ply(branch), mancala_game_ply(source) - 1);
    mancala_game *games[] = {source, branch, reload(branch)};
    for (int i = 0; i < COUNT(games); i++) {
        assert_ok(mancala_game_play(games[i], 4));
        ck_assert_int_eq(mancala_game_reason(games[i]), MANCALA_REASON_REPETITION);
        mancala_game_free(games[i]);
    }
}

START_TEST(a_branch_keeps_the_count_of_quiet_plies)
{
    mancala_game *source = make_game("oware,quiet-limit=4", NULL, "AaB");
    mancala_game *branch = make_game("kalah", NULL, NULL);
    assert_ok(mancala_game_branch(branch, source));
    assert_ok(mancala_game_play(branch, 1));
    ck_assert_int_eq(mancala_game_reason(branch), MANCALA_REASON_QUIET_LIMIT);
    mancala_game_free(source);
    mancala_game_free(branch);
}

static const struct {
    const char *rules;
    const char *position;
    const char *moves;
} finished[] = {
    {"kalah", "0-0-0-0-0-0-1-2-0-0-0-0-3-0-S", NULL},
    {"kalah", "0-0-0-0-0-2-2-2-2-1-0-0-20-19-S", "F"},
    {"oware", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "FfAaBbCcDdEe"},
    {"oware,quiet-limit=4,cycle-leftovers=none", NULL, "AaBb"},
    /* Set up again, the swept position would end by majority instead. */
    {"oware", "1-1-0-0-0-0-0-0-0-0-0-0-24-22-S", NULL},
};

START_TEST(a_branch_of_a_finished_game_saves_how_it_ended)
{
    mancala_game *source = make_game(finished[_i].rules, finished[_i].position, finished[_i].moves);
    mancala_game *branch = make_game("kalah", NULL, NULL);
    ck_assert_int_ne(mancala_game_reason(source), MANCALA_REASON_NONE);
    assert_ok(mancala_game_branch(branch, source));
    mancala_game *loaded = reload(branch);
    assert_same_text(standing(branch), standing(source));
    assert_same_text(standing(loaded), standing(source));
    mancala_game_free(source);
    mancala_game_free(branch);
    mancala_game_free(loaded);
}

START_TEST(a_branch_keeps_a_declared_end)
{
    mancala_game *source = make_game("oware", NULL, "Aa");
    mancala_game *branch = make_game("oware", NULL, NULL);
    assert_ok(mancala_game_end(source, MANCALA_REASON_RESIGNATION, MANCALA_NORTH));
    assert_ok(mancala_game_branch(branch, source));
    assert_same_text(standing(branch), standing(source));
    mancala_game_free(source);
    mancala_game_free(branch);
}

START_TEST(a_game_branched_from_itself_is_unchanged)
{
    mancala_game *game = make_game("oware", NULL, "AaB");
    struct text before = snapshot(game);
    assert_ok(mancala_game_branch(game, game));
    assert_same_text(snapshot(game), before);
    mancala_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_clone_can_undo_and_redo_all_and_is_independent);
    tcase_add_test(tests, a_branch_takes_the_rules_and_the_position_and_drops_the_rest);
    tcase_add_test(tests, a_branch_sees_repetitions_and_so_does_its_saved_game);
    tcase_add_test(tests, a_branch_keeps_the_count_of_quiet_plies);
    tcase_add_loop_test(tests, a_branch_of_a_finished_game_saves_how_it_ended, 0, COUNT(finished));
    tcase_add_test(tests, a_branch_keeps_a_declared_end);
    tcase_add_test(tests, a_game_branched_from_itself_is_unchanged);
}
