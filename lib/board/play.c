/* One ply in the general engine. */
#include "board/sowing.h"

static void swap_cells(const struct ruleset *rules, struct position *position, int south, int north,
                       struct observer *observer)
{
    uint16_t from_south = position->seeds[south];
    uint16_t from_north = position->seeds[north];
    position->seeds[south] = from_north;
    position->seeds[north] = from_south;
    if (from_south > from_north)
        tell(observer, MANCALA_EVENT_SWAP, south, north, from_south - from_north, MANCALA_NORTH);
    if (from_north > from_south)
        tell(observer, MANCALA_EVENT_SWAP, north, south, from_north - from_south,
             is_pit(rules, south) ? MANCALA_NORTH : MANCALA_SOUTH);
}

static void announce_claims(const struct ruleset *rules, const struct turn *turn, bool held,
                            struct observer *observer)
{
    for (int side = 0; side < 2; side++) {
        if (turn->claim[side])
            announce(observer, MANCALA_EVENT_CLAIM, claimed_cell(rules, turn, side),
                     held ? side : MANCALA_NOBODY);
    }
}

static void swap_sides(const struct ruleset *rules, struct position *position,
                       struct observer *observer)
{
    struct turn *turn = &position->turn;
    announce_claims(rules, turn, false, observer);
    for (int pit = 0; pit < OPTION(rules, PITS); pit++)
        swap_cells(rules, position, pit_cell(rules, MANCALA_SOUTH, pit),
                   pit_cell(rules, MANCALA_NORTH, pit), observer);
    swap_cells(rules, position, store_cell(rules, MANCALA_SOUTH), store_cell(rules, MANCALA_NORTH),
               observer);
    uint8_t south_claim = turn->claim[MANCALA_SOUTH];
    turn->claim[MANCALA_SOUTH] = turn->claim[MANCALA_NORTH];
    turn->claim[MANCALA_NORTH] = south_claim;
    announce_claims(rules, turn, true, observer);
}

void mcl_play(const struct ruleset *rules, struct position *position, int move,
              struct observer *observer)
{
    struct turn *turn = &position->turn;
    int mover = turn->mover;
    int banked = banked_seeds(rules, position);
    bool again = false;
    if (move == swap_move(rules))
        swap_sides(rules, position, observer);
    else
        again = mcl_sow(rules, position, move, observer).again;
    if (again)
        announce(observer, MANCALA_EVENT_EXTRA_TURN, store_cell(rules, mover), mover);

    bool quiet = can_repeat(rules) && banked_seeds(rules, position) == banked;
    turn->quiet = quiet ? (uint16_t)(turn->quiet + 1) : 0;
    turn->mover = (uint8_t)(again ? mover : !mover);
    turn->pie = turn->pie && mover == MANCALA_SOUTH;
    turn->move = (uint8_t)move;
    mcl_settle(rules, position, observer);
}
