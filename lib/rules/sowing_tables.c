/* Which rules the packed kernels handle, and their tables. */
#include "rules/handled.h"
#include "rules/ruleset.h"

#include <string.h>

/* What every packed kernel plays itself, or hands to the general engine. */
#define PACKED_OPTIONS                                                                             \
    HANDLES_RANGE(SEEDS, 1, 64),                                                                   \
        HANDLES(STORE, ITEM(MANCALA_STORE_SKIP) | ITEM(MANCALA_STORE_SOW) |                        \
                           ITEM(MANCALA_STORE_EXTRA_TURN)),                                        \
        HANDLES(COUNTS, UINT32_MAX),                                                               \
        HANDLES(COUNT_SIDE, ITEM(MANCALA_COUNT_SIDE_OPPONENT) | ITEM(MANCALA_COUNT_SIDE_BOTH)),    \
        HANDLES_YES_OR_NO(CHAIN),                                                                  \
        HANDLES(LANDING_SEED, ITEM(MANCALA_LANDING_SEED_WITH_CAPTURE) |                            \
                                  ITEM(MANCALA_LANDING_SEED_ALWAYS) |                              \
                                  ITEM(MANCALA_LANDING_SEED_STAYS)),                               \
        HANDLES_YES_OR_NO(FEED), HANDLES_YES_OR_NO(MAJORITY),                                      \
        HANDLES(END, ITEM(MANCALA_END_MOVER_EMPTY) | ITEM(MANCALA_END_EITHER_EMPTY) |              \
                         ITEM(MANCALA_END_BOTH_EMPTY)),                                            \
        HANDLES(LEFTOVERS, ITEM(MANCALA_LEFTOVERS_OWNER) | ITEM(MANCALA_LEFTOVERS_EMPTIED) |       \
                               ITEM(MANCALA_LEFTOVERS_NONE)),                                      \
        HANDLES_RANGE(REPETITION, 2, 100), HANDLES_RANGE(QUIET_LIMIT, 1, 10000),                   \
        HANDLES(CYCLE_LEFTOVERS, ITEM(MANCALA_CYCLE_LEFTOVERS_OWNER) |                             \
                                     ITEM(MANCALA_CYCLE_LEFTOVERS_SPLIT) |                         \
                                     ITEM(MANCALA_CYCLE_LEFTOVERS_NONE)),                          \
        HANDLES(REPETITION_WHEN,                                                                   \
                ITEM(MANCALA_REPETITION_WHEN_ALWAYS) | ITEM(MANCALA_REPETITION_WHEN_BOTH_FED))

static const struct handled single_laps[] = {
    PACKED_OPTIONS,
    HANDLES_RANGE(PITS, 1, WIDE_ROW - 1),
    HANDLES(ORIGIN,
            ITEM(MANCALA_ORIGIN_SOW) | ITEM(MANCALA_ORIGIN_SKIP) | ITEM(MANCALA_ORIGIN_KEEP)),
    HANDLES(OVERFLOW, ITEM(MANCALA_OVERFLOW_CIRCLE) | ITEM(MANCALA_OVERFLOW_STORE)),
    HANDLES(CAPTURE, MANCALA_CAPTURE_COUNT | MANCALA_CAPTURE_OPPOSITE),
    HANDLES_YES_OR_NO(TUZDYK),
    HANDLES(GRAND_SLAM, ITEM(MANCALA_GRAND_SLAM_CAPTURE) | ITEM(MANCALA_GRAND_SLAM_NO_CAPTURE) |
                            ITEM(MANCALA_GRAND_SLAM_LAST_RESORT) |
                            ITEM(MANCALA_GRAND_SLAM_EXTRA_TURN)),
    HANDLES(SINGLES, ITEM(MANCALA_SINGLES_ANY) | ITEM(MANCALA_SINGLES_LAST)),
    HANDLES_YES_OR_NO(PIE),
};

static const struct handled relays[] = {
    PACKED_OPTIONS,
    HANDLES_RANGE(PITS, 1, NARROW_ROW - 1),
    HANDLES(RELAY, ITEM(MANCALA_RELAY_LANDING)),
    HANDLES(ORIGIN, ITEM(MANCALA_ORIGIN_SOW) | ITEM(MANCALA_ORIGIN_SKIP)),
    HANDLES(CAPTURE, MANCALA_CAPTURE_COUNT | MANCALA_CAPTURE_OPPOSITE),
};

int mcl_row_lanes_for(const uint32_t *values)
{
    if (ALL_HANDLED(values, relays))
        return NARROW_ROW;
    if (!ALL_HANDLED(values, single_laps))
        return 0;
    return values[MANCALA_RULE_PITS] < NARROW_ROW ? NARROW_ROW : WIDE_ROW;
}

/* The tables are made for South as the mover. */
static int lane_of(const struct ruleset *rules, int cell)
{
    int lanes = rules->traits.row_lanes;
    int owner = pit_owner(rules, cell);
    return owner * lanes + (is_pit(rules, cell) ? cell - pit_cell(rules, owner, 0) : lanes - 1);
}

static struct landing landing_in(const struct ruleset *rules, int cell)
{
    struct landing landing = {.lane = (uint8_t)lane_of(rules, cell), .zone = ZONE_OPPONENT};
    if (!is_pit(rules, cell)) {
        landing.zone = ZONE_STORE;
        landing.again = OPTION(rules, STORE) == MANCALA_STORE_EXTRA_TURN;
    } else if (pit_owner(rules, cell) == MANCALA_SOUTH) {
        landing.zone = ZONE_OWN;
        landing.facing_lane = (uint8_t)lane_of(rules, rules->topology.facing[cell]);
        landing.capture = (uint16_t)(1 + cell);
    }
    return landing;
}

/* Where the seed after one in `cell` falls, when `dropped` have fallen. */
static int next_drop(const struct ruleset *rules, int origin, int cell, int dropped)
{
    const uint8_t *next = rules->topology.next[MANCALA_SOUTH][COUNTER_CLOCKWISE];
    bool skips = OPTION(rules, ORIGIN) == MANCALA_ORIGIN_SKIP;
    if (OPTION(rules, OVERFLOW) == MANCALA_OVERFLOW_STORE &&
        dropped >= rules->topology.circuit - skips)
        return store_cell(rules, MANCALA_SOUTH);
    return skips && next[cell] == origin ? next[origin] : next[cell];
}

static void tabulate_lap(struct sowing_tables *tables, int lane, int seeds,
                         const struct landing *landing, const uint8_t *delta)
{
    /* Only in its own lane does a lap add less than nothing. */
    int added = landing->lane == lane % FIRST_LAPS ? (uint8_t)(landing->added + seeds) - seeds
                                                   : landing->added;
    size_t index = lap_index((size_t)lane, (size_t)seeds);
    tables->relay_laps[index] = (struct relay_lap){
        (int16_t)((int)lap_index(landing->lane, 0) + added), landing->lane, true};
    memcpy(&tables->deltas[index * RELAY_LANES], delta, RELAY_LANES);
}

static void tabulate_laps(struct sowing_tables *tables, int lane, int seeds,
                          const struct landing *landing, const uint8_t *delta)
{
    bool own = lane < NARROW_ROW;
    if (own)
        tabulate_lap(tables, FIRST_LAPS + lane, seeds, landing, delta);
    if (seeds > 1 && !tables->may_take[own ? ZONE_OWN : ZONE_OPPONENT][seeds])
        tabulate_lap(tables, lane, seeds, landing, delta);
}

/* Makes every lap do nothing. A first lap from an empty pit ends as if in the store. */
static void tabulate_idle_laps(struct sowing_tables *tables)
{
    for (int index = 0; index < RELAY_LAPS; index++) {
        int lane = index / LAPS_PER_LANE;
        uint8_t landing = (uint8_t)(lane < FIRST_LAPS ? lane : NARROW_ROW - 1);
        tables->relay_laps[index] =
            (struct relay_lap){(int16_t)lap_index(landing, 0), landing, false};
    }
}

/* Each sowing is the one before it with one seed more. */
static void tabulate_sowings(struct ruleset *rules, int origin)
{
    size_t width = 2 * (size_t)rules->traits.row_lanes;
    int lane = lane_of(rules, origin);
    uint8_t delta[2 * WIDE_ROW] = {0};
    struct landing landing = {0};
    for (int seeds = 1, dropped = 0, cell = origin; seeds < LANE_VALUES; seeds++) {
        bool only_keeps_one = seeds == 2 && OPTION(rules, ORIGIN) == MANCALA_ORIGIN_KEEP;
        if (!only_keeps_one) {
            cell = next_drop(rules, origin, cell, dropped++);
            landing = landing_in(rules, cell);
            delta[lane]--;
            landing.added = ++delta[landing.lane];
            landing.lone_if = (uint8_t)(1 - landing.added);
            if (landing.zone == ZONE_OWN)
                landing.capture += (uint16_t)(delta[landing.facing_lane] * NARROW_ROW);
        }
        if (OPTION(rules, RELAY)) {
            tabulate_laps(rules->tables, lane, seeds, &landing, delta);
            continue;
        }
        int index = seeds * OPTION(rules, PITS) + lane;
        rules->tables->landings[index] = landing;
        memcpy(&rules->tables->deltas[(size_t)index * width], delta, width);
    }
}

static void tabulate_takes(struct ruleset *rules)
{
    int capture = OPTION(rules, CAPTURE);
    bool both = OPTION(rules, COUNT_SIDE) == MANCALA_COUNT_SIDE_BOTH;
    for (int seeds = 1; seeds < LANE_VALUES; seeds++) {
        bool counts = (capture & MANCALA_CAPTURE_COUNT) && is_capture_count(rules, seeds);
        rules->tables->may_take[ZONE_OPPONENT][seeds] =
            counts || (OPTION(rules, TUZDYK) && seeds == 3);
        rules->tables->may_take[ZONE_OWN][seeds] =
            (counts && both) || ((capture & MANCALA_CAPTURE_OPPOSITE) && seeds == 1);
    }
}

static void tabulate_opposite_captures(struct ruleset *rules, int pit)
{
    for (int facing = 0; facing < LANE_VALUES; facing++) {
        uint8_t *delta = rules->tables->opposite_captures[facing][1 + pit];
        int last_seed = captures_last_seed(rules, facing);
        delta[pit] = (uint8_t)-last_seed;
        delta[lane_of(rules, rules->topology.facing[pit])] = (uint8_t)-facing;
        delta[NARROW_ROW - 1] = (uint8_t)(facing + last_seed);
    }
}

static void tabulate_move_sets(struct move_sets *sets)
{
    for (uint32_t set = 0; set < LANE_VALUES; set++) {
        for (uint32_t rest = set; rest; rest &= rest - 1) {
            sets->member[set][sets->count[set]++] = (uint8_t)lowest_bit(rest);
            sets->flags[set][lowest_bit(rest)] = 1;
        }
    }
}

void mcl_compile_sowing_tables(struct ruleset *rules)
{
    int pits = OPTION(rules, PITS);
    bool relays_on = OPTION(rules, RELAY) != MANCALA_RELAY_NONE;
    tabulate_takes(rules);
    if (relays_on)
        tabulate_idle_laps(rules->tables);
    for (int cell = 0; cell < (relays_on ? 2 * pits : pits); cell++)
        tabulate_sowings(rules, cell);
    for (int pit = 0; rules->traits.row_lanes == NARROW_ROW && pit < pits; pit++)
        tabulate_opposite_captures(rules, pit);
    tabulate_move_sets(&rules->tables->move_sets);
}
