/* The fitted evaluations: a network with one hidden layer, in integers so that it gives the same
 * answer everywhere. It estimates the margin that the mover will still gain. tests/tuner fits it.
 */
#ifndef MCL_SEARCH_NETWORK_H
#define MCL_SEARCH_NETWORK_H

#include "rules/ruleset.h"

enum {
    NETWORK_PITS = 6,
    NETWORK_COUNTS = 20, /* fuller pits count as the last of these */
    NETWORK_TOTALS = 25, /* the seeds on the board, in pairs; likewise */
    /* One input for each pit and count, the mover's row first; then one for each total. */
    NETWORK_FIRST_TOTAL = 2 * NETWORK_PITS * NETWORK_COUNTS,
    NETWORK_INPUTS = NETWORK_FIRST_TOTAL + NETWORK_TOTALS,
    NETWORK_UNITS = 32,
    NETWORK_DIVISOR = 256, /* from the sum of the outputs to centiseeds */
};

struct network {
    _Alignas(16) int16_t hidden[NETWORK_INPUTS][NETWORK_UNITS];
    int16_t output[NETWORK_UNITS];
};

extern const struct network mcl_kalah_network;
extern const struct network mcl_oware_network;

/* The network fitted to a game close enough to these rules, or NULL. */
const struct network *mcl_network_for(const struct ruleset *rules);

static inline int pit_input(int place, int seeds)
{
    return place * NETWORK_COUNTS + min_int(seeds, NETWORK_COUNTS - 1);
}

static inline int total_input(int seeds)
{
    return NETWORK_FIRST_TOTAL + min_int(seeds / 2, NETWORK_TOTALS - 1);
}

#endif
