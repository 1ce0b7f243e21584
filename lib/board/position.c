/* Setting up, comparing and hashing positions. */
#include "board/position.h"

#include <string.h>

void mcl_position_opening(const struct ruleset *rules, struct position *position)
{
    *position = (struct position){.turn.pie = (uint8_t)OPTION(rules, PIE)};
    for (int cell = 0; is_pit(rules, cell); cell++)
        position->seeds[cell] = (uint16_t)OPTION(rules, SEEDS);
}

static mancala_status place_seeds(const struct ruleset *rules, const int32_t *seeds,
                                  struct position *position, mancala_error *error)
{
    int total = 0;
    for (int cell = 0; cell < hand_cell(rules); cell++) {
        if (seeds[cell] < 0)
            return FAIL(error, MANCALA_ERROR_POSITION, "cell %d has fewer than no seeds", cell);
        if (seeds[cell] > MAX_SEEDS - total)
            return FAIL(error, MANCALA_ERROR_LIMIT, "a position holds at most %d seeds", MAX_SEEDS);
        total += seeds[cell];
        position->seeds[cell] = (uint16_t)seeds[cell];
    }
    if (seeds[hand_cell(rules)] != 0)
        return FAIL(error, MANCALA_ERROR_POSITION, "the hand must be empty");
    return MANCALA_OK;
}

/* Gives what is wrong with the claim, or NULL. */
static const char *place_claim(const struct ruleset *rules, int cell, mancala_side side,
                               struct position *position)
{
    if (!is_side(side))
        return "a claim must name a side, or nobody";
    if (!OPTION(rules, TUZDYK))
        return "these rules have no tuzdyks";
    if (!is_pit(rules, cell) || pit_owner(rules, cell) == side)
        return "a tuzdyk must be one of the opponent's pits";
    int number = cell - pit_cell(rules, !side, 0) + 1;
    if (position->turn.claim[side])
        return "a side can have only one tuzdyk";
    if (number == OPTION(rules, PITS))
        return "the last pit of a row cannot be a tuzdyk";
    if (number == position->turn.claim[!side])
        return "the two tuzdyks cannot have the same number";
    if (position->seeds[cell] > 0)
        return "a tuzdyk must be empty";
    position->turn.claim[side] = (uint8_t)number;
    return NULL;
}

mancala_status mcl_position_from_setup(const struct ruleset *rules, const mancala_setup *setup,
                                       struct position *position, mancala_error *error)
{
    if (setup->cell_count != hand_cell(rules) + 1)
        return FAIL(error, MANCALA_ERROR_POSITION, "these rules have %d cells, not %d",
                    hand_cell(rules) + 1, (int)setup->cell_count);
    if (!is_side(setup->mover))
        return FAIL(error, MANCALA_ERROR_POSITION, "the mover must be South or North");
    if (setup->pie != 0 && setup->pie != 1)
        return FAIL(error, MANCALA_ERROR_POSITION, "pie must be 0 or 1");
    if (setup->pie && !OPTION(rules, PIE))
        return FAIL(error, MANCALA_ERROR_POSITION, "these rules have no pie swap");
    *position =
        (struct position){.turn = {.mover = (uint8_t)setup->mover, .pie = (uint8_t)setup->pie}};
    mancala_status status = place_seeds(rules, setup->seeds, position, error);
    for (int cell = 0; status == MANCALA_OK && setup->claims && cell < setup->cell_count; cell++) {
        if (setup->claims[cell] == MANCALA_NOBODY)
            continue;
        const char *fault = place_claim(rules, cell, setup->claims[cell], position);
        if (fault)
            status = FAIL(error, MANCALA_ERROR_POSITION, "%s", fault);
    }
    return status;
}

/* This is the public hash: it must never change. */
uint64_t mcl_position_hash(const struct ruleset *rules, const struct position *position)
{
    const struct turn *turn = &position->turn;
    uint64_t hash = (uint64_t)turn->mover | (uint64_t)turn->pie << 8 |
                    (uint64_t)turn->claim[MANCALA_SOUTH] << 16 |
                    (uint64_t)turn->claim[MANCALA_NORTH] << 24;
    for (int cell = 0; cell < hand_cell(rules); cell++)
        hash = scramble(hash + GOLDEN_RATIO_64) ^ position->seeds[cell];
    return scramble(hash + GOLDEN_RATIO_64);
}

bool mcl_position_equal(const struct position *position, const struct position *other)
{
    return same_turn(&position->turn, &other->turn) &&
           memcmp(position->seeds, other->seeds, sizeof position->seeds) == 0;
}
