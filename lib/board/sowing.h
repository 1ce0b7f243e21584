/* Moving seeds, within the general engine. */
#ifndef MCL_BOARD_SOWING_H
#define MCL_BOARD_SOWING_H

#include "board/position.h"

enum {
    MAX_LAPS = 65536
};

struct outcome {
    bool endless; /* the position is then meaningless */
    bool grand_slam;
    bool again;
};

/* Sows one of the mover's pits and banks what it captures. The turn stays with the mover. */
struct outcome mcl_sow(const struct ruleset *rules, struct position *position, int pit,
                       struct observer *observer);

static inline void tell(struct observer *observer, int kind, int source, int target, int count,
                        int side)
{
    if (observer)
        observer->see(observer, &(mancala_event){kind, source, target, count, side});
}

/* An event that moves no seeds. */
static inline void announce(struct observer *observer, int kind, int cell, int side)
{
    tell(observer, kind, cell, cell, 0, side);
}

/* Moves seeds from a pit to a side's store. */
static inline void bank(const struct ruleset *rules, struct position *position, int kind, int cell,
                        int count, int side, struct observer *observer)
{
    if (count == 0)
        return;
    int store = store_cell(rules, side);
    position->seeds[cell] = (uint16_t)(position->seeds[cell] - count);
    position->seeds[store] = (uint16_t)(position->seeds[store] + count);
    tell(observer, kind, cell, store, count, side);
}

#endif
