#include "search/network.h"

static bool is_like_kalah(const struct ruleset *rules)
{
    return OPTION(rules, STORE) == MANCALA_STORE_EXTRA_TURN &&
           OPTION(rules, CAPTURE) == MANCALA_CAPTURE_OPPOSITE &&
           OPTION(rules, ORIGIN) != MANCALA_ORIGIN_KEEP;
}

static bool is_like_oware(const struct ruleset *rules)
{
    return can_repeat(rules) && OPTION(rules, CAPTURE) == MANCALA_CAPTURE_COUNT &&
           rules->value[MANCALA_RULE_COUNTS] == (bit(2) | bit(3)) && OPTION(rules, CHAIN) &&
           OPTION(rules, COUNT_SIDE) == MANCALA_COUNT_SIDE_OPPONENT &&
           OPTION(rules, ORIGIN) == MANCALA_ORIGIN_SKIP;
}

const struct network *mcl_network_for(const struct ruleset *rules)
{
    if (OPTION(rules, PITS) != NETWORK_PITS || OPTION(rules, TUZDYK) ||
        OPTION(rules, RELAY) != MANCALA_RELAY_NONE ||
        OPTION(rules, OVERFLOW) != MANCALA_OVERFLOW_CIRCLE ||
        OPTION(rules, LEFTOVERS) != MANCALA_LEFTOVERS_OWNER)
        return NULL;
    if (is_like_kalah(rules))
        return &mcl_kalah_network;
    return is_like_oware(rules) ? &mcl_oware_network : NULL;
}
