/* Which moves the general engine allows. */
#ifndef MCL_BOARD_LEGAL_H
#define MCL_BOARD_LEGAL_H

#include "board/position.h"

/* The mover's pits that remain after each narrowing, in the order of the rules. */
struct narrowing {
    uint32_t occupied;
    uint32_t finite;
    uint32_t feeding;
    uint32_t sparing;
    uint32_t legal; /* with the swap, if it is on offer */
};

struct narrowing mcl_narrow_moves(const struct ruleset *rules, const struct position *position);

/* A preference removes the other moves only if it leaves one. */
static inline uint32_t prefer(uint32_t moves, uint32_t preferred)
{
    return moves & preferred ? moves & preferred : moves;
}

#endif
