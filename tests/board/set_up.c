#include "support/snapshot.h"

#define RULES "base,pits=3,tuzdyk=yes,pie=yes"

enum {
    CELLS = 9,
    SOUTH_STORE = 6,
    HAND = 8
};

/* A valid position, for the tests to spoil. */
struct draft {
    int32_t seeds[CELLS];
    mancala_side claims[CELLS];
    mancala_setup setup;
};

static void start_draft(struct draft *draft)
{
    *draft = (struct draft){.seeds = {1, 0, 2, 0, 3, 0, 5, 6},
                            .setup = {.size = sizeof draft->setup,
                                      .cell_count = CELLS,
                                      .mover = MANCALA_NORTH,
                                      .pie = 1,
                                      .seeds = draft->seeds,
                                      .claims = draft->claims}};
    for (int cell = 0; cell < CELLS; cell++)
        draft->claims[cell] = MANCALA_NOBODY;
    draft->claims[3] = MANCALA_SOUTH;
}

/* Also restores the draft. */
static void assert_refused(const char *rules, struct draft *draft, mancala_status status,
                           const char *cause)
{
    mancala_game *game = make_game(rules, NULL, "A");
    struct text before = snapshot(game);
    mancala_error error = {0};
    assert_status(mancala_game_set_up(game, &draft->setup, &error), status);
    assert_status(error.status, status);
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
    assert_same_text(snapshot(game), before);
    mancala_game_free(game);
    start_draft(draft);
}

START_TEST(a_position_reads_back_and_has_no_history)
{
    struct draft draft;
    start_draft(&draft);
    draft.claims[1] = MANCALA_NORTH;
    mancala_game *game = make_game(RULES, NULL, "Aa");
    assert_ok(mancala_game_undo(game));
    assert_ok(mancala_game_set_up(game, &draft.setup, NULL));
    assert_text(position_text(game), "1-0-2-0-3-0-5-6-N-ta-tB-pie");
    for (int cell = 0; cell < CELLS; cell++) {
        ck_assert_int_eq(mancala_game_seeds(game, cell), draft.seeds[cell]);
        ck_assert_int_eq(mancala_game_claim(game, cell), draft.claims[cell]);
    }
    ck_assert_int_eq(mancala_game_mover(game), MANCALA_NORTH);
    ck_assert_int_eq(mancala_game_pie(game), 1);
    ck_assert_int_eq(mancala_game_score(game, MANCALA_SOUTH), 5);
    ck_assert_int_eq(mancala_game_score(game, MANCALA_NORTH), 6);
    assert_status(mancala_game_undo(game), MANCALA_ERROR_NO_HISTORY);
    assert_status(mancala_game_redo(game), MANCALA_ERROR_NO_HISTORY);

    draft.setup.claims = NULL;
    assert_ok(mancala_game_set_up(game, &draft.setup, NULL));
    assert_text(position_text(game), "1-0-2-0-3-0-5-6-N-pie");
    assert_ok(mancala_game_reset(game));
    assert_text(position_text(game), "4-4-4-4-4-4-0-0-S-pie");
    mancala_game_free(game);
}

START_TEST(only_cells_and_sides_can_be_read)
{
    mancala_game *game = make_game(RULES, NULL, NULL);
    assert_status(mancala_game_seeds(game, -1), MANCALA_ERROR_RANGE);
    assert_status(mancala_game_seeds(game, CELLS), MANCALA_ERROR_RANGE);
    assert_status(mancala_game_claim(game, -1), MANCALA_ERROR_RANGE);
    assert_status(mancala_game_claim(game, CELLS), MANCALA_ERROR_RANGE);
    assert_status(mancala_game_score(game, MANCALA_NOBODY), MANCALA_ERROR_RANGE);
    assert_status(mancala_game_score(game, -1), MANCALA_ERROR_RANGE);
    mancala_game_free(game);
}

START_TEST(bad_fields_are_refused)
{
    struct draft draft;
    start_draft(&draft);
    draft.setup.size--;
    assert_refused(RULES, &draft, MANCALA_ERROR_RANGE, "size");
    draft.setup.seeds = NULL;
    assert_refused(RULES, &draft, MANCALA_ERROR_NULL, "NULL");
    draft.setup.mover = MANCALA_NOBODY;
    assert_refused(RULES, &draft, MANCALA_ERROR_POSITION, "mover");
    draft.setup.pie = 2;
    assert_refused(RULES, &draft, MANCALA_ERROR_POSITION, "pie");
    assert_refused("kalah", &draft, MANCALA_ERROR_POSITION, "15 cells");
    assert_refused("base,pits=3,tuzdyk=yes", &draft, MANCALA_ERROR_POSITION, "no pie");
}

START_TEST(bad_seeds_are_refused)
{
    struct draft draft;
    start_draft(&draft);
    draft.seeds[0] = -1;
    assert_refused(RULES, &draft, MANCALA_ERROR_POSITION, "cell 0");
    draft.seeds[HAND] = 1;
    assert_refused(RULES, &draft, MANCALA_ERROR_POSITION, "hand");
    draft.seeds[0] = 4081;
    assert_refused(RULES, &draft, MANCALA_ERROR_LIMIT, "4096");
    draft.seeds[SOUTH_STORE] = INT32_MAX;
    assert_refused(RULES, &draft, MANCALA_ERROR_LIMIT, "4096");
}

static const struct {
    int cell;
    mancala_side side;
    const char *cause;
} bad_claims[] = {
    {1, 3, "a side"},
    {1, MANCALA_SOUTH, "opponent's pits"},
    {SOUTH_STORE, MANCALA_NORTH, "opponent's pits"},
    {HAND, MANCALA_NORTH, "opponent's pits"},
    {4, MANCALA_SOUTH, "only one"},
    {2, MANCALA_NORTH, "last pit"},
    {0, MANCALA_NORTH, "same number"},
};

START_TEST(a_claim_that_play_could_not_make_is_refused)
{
    struct draft draft;
    start_draft(&draft);
    draft.seeds[bad_claims[_i].cell] = 0;
    draft.claims[bad_claims[_i].cell] = bad_claims[_i].side;
    assert_refused(RULES, &draft, MANCALA_ERROR_POSITION, bad_claims[_i].cause);
}

START_TEST(a_tuzdyk_needs_the_rule_and_an_empty_pit)
{
    struct draft draft;
    start_draft(&draft);
    assert_refused("base,pits=3,pie=yes", &draft, MANCALA_ERROR_POSITION, "no tuzdyks");
    draft.seeds[3] = 1;
    assert_refused(RULES, &draft, MANCALA_ERROR_POSITION, "empty");
}

START_TEST(a_position_holds_from_no_seeds_to_4096)
{
    mancala_game *game = make_game("kalah,pits=2", "4096-0-0-0-0-0-S", NULL);
    ck_assert_int_eq(mancala_game_score(game, MANCALA_SOUTH), 4096);
    mancala_game_free(game);
    game = make_game("kalah,pits=2", "4095-0-1-0-0-0-S", "A");
    assert_text(position_text(game), "819-819-820-819-819-0-N");
    mancala_game_free(game);
    game = make_game("kalah,pits=2", "0-0-0-0-0-0-S", NULL);
    ck_assert_int_eq(mancala_game_reason(game), MANCALA_REASON_NO_MOVE);
    ck_assert_int_eq(mancala_game_winner(game), MANCALA_NOBODY);
    mancala_game_free(game);
}

START_TEST(a_side_set_up_with_no_move_passes)
{
    mancala_game *game = make_game("congkak,pits=2", "0-0-1-0-0-0-S", NULL);
    ck_assert_int_eq(mancala_game_mover(game), MANCALA_NORTH);
    ck_assert_int_eq(mancala_game_ply(game), 0);
    mancala_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_position_reads_back_and_has_no_history);
    tcase_add_test(tests, only_cells_and_sides_can_be_read);
    tcase_add_test(tests, bad_fields_are_refused);
    tcase_add_test(tests, bad_seeds_are_refused);
    tcase_add_loop_test(tests, a_claim_that_play_could_not_make_is_refused, 0, COUNT(bad_claims));
    tcase_add_test(tests, a_tuzdyk_needs_the_rule_and_an_empty_pit);
    tcase_add_test(tests, a_position_holds_from_no_seeds_to_4096);
    tcase_add_test(tests, a_side_set_up_with_no_move_passes);
}
