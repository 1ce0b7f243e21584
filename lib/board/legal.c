#include "board/legal.h"

#include "board/sowing.h"

/* A sown store takes a seed on every circuit, and every lap advances by a cell or more. */
static bool may_be_endless(const struct ruleset *rules, const struct position *position)
{
    if (OPTION(rules, RELAY) == MANCALA_RELAY_NONE)
        return false;
    return can_repeat(rules) ||
           (board_seeds(rules, position) + 1) * (2 * OPTION(rules, PITS) + 1) > MAX_LAPS;
}

struct narrowing mcl_narrow_moves(const struct ruleset *rules, const struct position *position)
{
    int mover = position->turn.mover;
    const uint16_t *row = &position->seeds[pit_cell(rules, mover, 0)];
    uint32_t occupied = 0;
    uint32_t several = 0;
    for (int pit = 0; pit < OPTION(rules, PITS); pit++) {
        occupied |= (uint32_t)(row[pit] > 0) << pit;
        several |= (uint32_t)(row[pit] > 1) << pit;
    }

    bool must_feed = OPTION(rules, FEED) && row_seeds(rules, position, !mover) == 0;
    bool last_resort = OPTION(rules, GRAND_SLAM) == MANCALA_GRAND_SLAM_LAST_RESORT;
    uint32_t endless = 0;
    uint32_t starving = 0;
    uint32_t slams = 0;
    if (must_feed || last_resort || may_be_endless(rules, position)) {
        for (uint32_t rest = occupied; rest; rest &= rest - 1) {
            int pit = lowest_bit(rest);
            struct position after = *position;
            struct outcome outcome = mcl_sow(rules, &after, pit, NULL);
            endless |= (uint32_t)outcome.endless << pit;
            starving |= (uint32_t)(must_feed && row_seeds(rules, &after, !mover) == 0) << pit;
            slams |= (uint32_t)(last_resort && outcome.grand_slam) << pit;
        }
    }

    struct narrowing moves = {.occupied = occupied};
    moves.finite = occupied & ~endless;
    moves.feeding = moves.finite & ~starving;
    moves.sparing = prefer(moves.feeding, ~slams);
    moves.legal = moves.sparing;
    if (OPTION(rules, SINGLES) == MANCALA_SINGLES_LAST)
        moves.legal = prefer(moves.sparing, several);
    if (moves.legal && position->turn.pie && mover == MANCALA_NORTH)
        moves.legal |= bit(swap_move(rules));
    return moves;
}

mancala_status mcl_refusal(const struct ruleset *rules, const struct position *position,
                           mancala_move move)
{
    if (position->turn.reason != MANCALA_REASON_NONE)
        return MANCALA_ERROR_GAME_OVER;
    if (move < 0 || move >= move_count(rules))
        return MANCALA_ERROR_NO_SUCH_MOVE;
    if (move == swap_move(rules))
        return MANCALA_ERROR_NO_SWAP;
    struct narrowing moves = mcl_narrow_moves(rules, position);
    if (!has_bit(moves.occupied, move))
        return MANCALA_ERROR_EMPTY_PIT;
    if (!has_bit(moves.finite, move))
        return MANCALA_ERROR_ENDLESS;
    if (!has_bit(moves.feeding, move))
        return MANCALA_ERROR_MUST_FEED;
    if (!has_bit(moves.sparing, move))
        return MANCALA_ERROR_GRAND_SLAM;
    return MANCALA_ERROR_LONE_SEED;
}
