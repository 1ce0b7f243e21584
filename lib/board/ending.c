/* The end tests, and the seeds left on the board. */
#include "board/legal.h"
#include "board/sowing.h"

static void finish(struct position *position, int reason)
{
    position->turn.reason = (uint8_t)reason;
    position->turn.legal = 0;
}

static void sweep_row(const struct ruleset *rules, struct position *position, int row, int taker,
                      struct observer *observer)
{
    for (int pit = 0; pit < OPTION(rules, PITS); pit++) {
        int cell = pit_cell(rules, row, pit);
        bank(rules, position, MANCALA_EVENT_SWEEP, cell, position->seeds[cell], taker, observer);
    }
}

static void sweep_rows(const struct ruleset *rules, struct position *position, bool crosswise,
                       struct observer *observer)
{
    for (int row = 0; row < 2; row++)
        sweep_row(rules, position, row, row ^ crosswise, observer);
}

static void split_board(const struct ruleset *rules, struct position *position,
                        struct observer *observer)
{
    int seeds = board_seeds(rules, position);
    int staying = seeds % 2;
    int owed_to_south = seeds / 2;
    for (int cell = 0; is_pit(rules, cell); cell++) {
        int stays = min_int(staying, position->seeds[cell]);
        int leaving = position->seeds[cell] - stays;
        int to_south = min_int(leaving, owed_to_south);
        bank(rules, position, MANCALA_EVENT_SWEEP, cell, to_south, MANCALA_SOUTH, observer);
        bank(rules, position, MANCALA_EVENT_SWEEP, cell, leaving - to_south, MANCALA_NORTH,
             observer);
        staying -= stays;
        owed_to_south -= to_south;
    }
}

static bool has_majority(const struct ruleset *rules, const struct position *position)
{
    int larger = max_int(position->seeds[store_cell(rules, MANCALA_SOUTH)],
                         position->seeds[store_cell(rules, MANCALA_NORTH)]);
    return 2 * larger > total_seeds(rules, position);
}

static bool has_empty_row(const struct ruleset *rules, const struct position *position)
{
    return row_seeds(rules, position, MANCALA_SOUTH) == 0 ||
           row_seeds(rules, position, MANCALA_NORTH) == 0;
}

/* Gives the turn to the opponent, if it has a move. */
static void try_passing(const struct ruleset *rules, struct position *position,
                        struct observer *observer)
{
    int stuck = position->turn.mover;
    position->turn.mover = !stuck;
    position->turn.legal = mcl_narrow_moves(rules, position).legal;
    if (position->turn.legal)
        announce(observer, MANCALA_EVENT_PASS, store_cell(rules, stuck), stuck);
    else
        position->turn.mover = (uint8_t)stuck;
}

void mcl_settle(const struct ruleset *rules, struct position *position, struct observer *observer)
{
    if (OPTION(rules, MAJORITY) && has_majority(rules, position)) {
        finish(position, MANCALA_REASON_MAJORITY);
        return;
    }
    bool emptied = OPTION(rules, END) == MANCALA_END_EITHER_EMPTY && has_empty_row(rules, position);
    position->turn.legal = emptied ? 0 : mcl_narrow_moves(rules, position).legal;
    if (!position->turn.legal && OPTION(rules, END) == MANCALA_END_BOTH_EMPTY)
        try_passing(rules, position, observer);
    if (position->turn.legal)
        return;

    int leftovers = OPTION(rules, LEFTOVERS);
    if (leftovers != MANCALA_LEFTOVERS_NONE)
        sweep_rows(rules, position,
                   leftovers == MANCALA_LEFTOVERS_EMPTIED && has_empty_row(rules, position),
                   observer);
    finish(position, MANCALA_REASON_NO_MOVE);
}

void mcl_end_cycle(const struct ruleset *rules, struct position *position, int reason,
                   struct observer *observer)
{
    if (OPTION(rules, CYCLE_LEFTOVERS) == MANCALA_CYCLE_LEFTOVERS_OWNER)
        sweep_rows(rules, position, false, observer);
    else if (OPTION(rules, CYCLE_LEFTOVERS) == MANCALA_CYCLE_LEFTOVERS_SPLIT)
        split_board(rules, position, observer);
    finish(position, reason);
}
