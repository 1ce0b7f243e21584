#include "support/support.h"

START_TEST(the_cells_lie_as_south_sees_them)
{
    const mancala_cell expected[] = {
        {MANCALA_CELL_PIT, MANCALA_SOUTH, 1, 1, 1, 1},
        {MANCALA_CELL_PIT, MANCALA_SOUTH, 2, 1, 2, 1},
        {MANCALA_CELL_PIT, MANCALA_NORTH, 1, 0, 2, 1},
        {MANCALA_CELL_PIT, MANCALA_NORTH, 2, 0, 1, 1},
        {MANCALA_CELL_STORE, MANCALA_SOUTH, 0, 0, 3, 2},
        {MANCALA_CELL_STORE, MANCALA_NORTH, 0, 0, 0, 2},
        {MANCALA_CELL_HAND, MANCALA_NOBODY, 0, -1, -1, 0},
    };
    mancala_rules *rules = make_rules("kalah,pits=2");
    mancala_cell cell;
    ck_assert_int_eq(mancala_rules_cell_count(rules), COUNT(expected));
    for (int i = 0; i < COUNT(expected); i++) {
        assert_ok(mancala_rules_cell(rules, i, &cell));
        ck_assert_msg(memcmp(&cell, &expected[i], sizeof cell) == 0, "cell %d", i);
    }
    assert_status(mancala_rules_cell(rules, -1, &cell), MANCALA_ERROR_RANGE);
    assert_status(mancala_rules_cell(rules, COUNT(expected), &cell), MANCALA_ERROR_RANGE);
    mancala_rules_free(rules);
}

START_TEST(the_cells_tile_the_grid_and_each_pit_has_its_move)
{
    int pits = _i;
    mancala_rules *rules = make_rules("oware");
    assert_ok(mancala_rules_set(rules, MANCALA_RULE_PITS, pits));
    ck_assert_int_eq(mancala_rules_move_count(rules), pits);
    uint32_t covered[2] = {0};
    for (int32_t index = 0; index < mancala_rules_cell_count(rules); index++) {
        mancala_cell cell;
        assert_ok(mancala_rules_cell(rules, index, &cell));
        for (int row = cell.row; row < cell.row + cell.row_span; row++)
            covered[row] += UINT32_C(1) << cell.column;
        if (cell.kind == MANCALA_CELL_PIT)
            ck_assert_int_eq(mancala_rules_move_cell(rules, cell.owner, cell.number - 1), index);
    }
    ck_assert_uint_eq(covered[0], (UINT32_C(1) << (pits + 2)) - 1);
    ck_assert_uint_eq(covered[1], covered[0]);
    mancala_rules_free(rules);
}

START_TEST(the_swap_follows_the_pits_and_has_no_cell)
{
    mancala_rules *rules = make_rules("kalah,pie=yes");
    ck_assert_int_eq(mancala_rules_move_count(rules), 7);
    ck_assert_int_eq(mancala_rules_move_kind(rules, 5), MANCALA_MOVE_SOW);
    ck_assert_int_eq(mancala_rules_move_kind(rules, 6), MANCALA_MOVE_SWAP);
    assert_status(mancala_rules_move_cell(rules, MANCALA_NORTH, 6), MANCALA_ERROR_NOT_FOUND);
    assert_status(mancala_rules_move_kind(rules, 7), MANCALA_ERROR_NO_SUCH_MOVE);
    assert_status(mancala_rules_move_kind(rules, MANCALA_MOVE_NONE), MANCALA_ERROR_NO_SUCH_MOVE);
    assert_status(mancala_rules_move_cell(rules, MANCALA_SOUTH, 7), MANCALA_ERROR_NO_SUCH_MOVE);
    assert_status(mancala_rules_move_cell(rules, MANCALA_NOBODY, 0), MANCALA_ERROR_RANGE);
    mancala_rules_free(rules);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_cells_lie_as_south_sees_them);
    tcase_add_loop_test(tests, the_cells_tile_the_grid_and_each_pit_has_its_move, 1, 17);
    tcase_add_test(tests, the_swap_follows_the_pits_and_has_no_cell);
}
