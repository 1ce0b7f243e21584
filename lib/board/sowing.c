#include "board/sowing.h"

#include <string.h>

/* A move under way. */
struct sowing {
    const struct ruleset *rules;
    struct position *position;
    struct observer *observer;
    int mover;
};

/* The pits that a capture would take, in order. */
struct haul {
    int count;
    uint8_t cells[2 * MAX_PITS];
};

static void tell_lap(const struct sowing *sowing, int origin, int sown, int overflow)
{
    const struct ruleset *rules = sowing->rules;
    int hand = hand_cell(rules);
    tell(sowing->observer, MANCALA_EVENT_LIFT, origin, hand, sown + overflow, sowing->mover);
    for (int seed = 0; seed < sown; seed++)
        tell(sowing->observer, MANCALA_EVENT_SOW, hand,
             rules->circuit[sowing->mover][origin][seed % rules->circuit_length], 1, sowing->mover);
    if (overflow > 0)
        tell(sowing->observer, MANCALA_EVENT_OVERFLOW, hand, store_cell(rules, sowing->mover),
             overflow, sowing->mover);
}

static void pay_tributes(const struct sowing *sowing)
{
    for (int side = 0; side < 2; side++) {
        int cell = claimed_cell(sowing->rules, &sowing->position->turn, side);
        if (cell >= 0)
            bank(sowing->rules, sowing->position, MANCALA_EVENT_TRIBUTE, cell,
                 sowing->position->seeds[cell], side, sowing->observer);
    }
}

/* Gives the cell of the last seed. */
static int sow_lap(const struct sowing *sowing, int origin)
{
    const struct ruleset *rules = sowing->rules;
    const uint8_t *circuit = rules->circuit[sowing->mover][origin];
    uint16_t *seeds = sowing->position->seeds;
    int length = rules->circuit_length;
    int kept = OPTION(rules, ORIGIN) == MANCALA_ORIGIN_KEEP && seeds[origin] > 1;
    int hand = seeds[origin] - kept;
    int overflow =
        OPTION(rules, OVERFLOW) == MANCALA_OVERFLOW_STORE ? max_int(hand - length, 0) : 0;
    hand -= overflow;
    if (sowing->observer)
        tell_lap(sowing, origin, hand, overflow);

    seeds[origin] = (uint16_t)kept;
    if (RARELY(hand > length)) {
        int circuits = (hand - 1) / length;
        for (int step = 0; step < length; step++)
            seeds[circuit[step]] = (uint16_t)(seeds[circuit[step]] + circuits);
        hand -= circuits * length;
    }
    for (int step = 0; step < hand; step++)
        seeds[circuit[step]]++;
    if (OPTION(rules, TUZDYK))
        pay_tributes(sowing);
    if (overflow == 0)
        return circuit[hand - 1];
    int store = store_cell(rules, sowing->mover);
    seeds[store] = (uint16_t)(seeds[store] + overflow);
    return store;
}

/* A tuzdyk is empty, so it never counts. */
static bool counts(const struct sowing *sowing, int cell)
{
    const struct ruleset *rules = sowing->rules;
    return (OPTION(rules, CAPTURE) & MANCALA_CAPTURE_COUNT) &&
           (pit_owner(rules, cell) != sowing->mover ||
            OPTION(rules, COUNT_SIDE) == MANCALA_COUNT_SIDE_BOTH) &&
           is_capture_count(rules, sowing->position->seeds[cell]);
}

static void haul_by_count(const struct sowing *sowing, int landing, struct haul *haul)
{
    int ring = 2 * OPTION(sowing->rules, PITS);
    int cell = landing;
    do {
        haul->cells[haul->count++] = (uint8_t)cell;
        cell = (cell > 0 ? cell : ring) - 1;
    } while (OPTION(sowing->rules, CHAIN) && cell != landing && counts(sowing, cell));
}

static void haul_opposite(const struct sowing *sowing, int landing, struct haul *haul)
{
    const struct ruleset *rules = sowing->rules;
    const uint16_t *seeds = sowing->position->seeds;
    if (!(OPTION(rules, CAPTURE) & MANCALA_CAPTURE_OPPOSITE) ||
        pit_owner(rules, landing) != sowing->mover || seeds[landing] != 1)
        return;
    int facing = 2 * OPTION(rules, PITS) - 1 - landing;
    if (seeds[facing] > 0)
        haul->cells[haul->count++] = (uint8_t)facing;
    if (captures_last_seed(rules, seeds[facing]))
        haul->cells[haul->count++] = (uint8_t)landing;
}

static bool claim(const struct sowing *sowing, int landing)
{
    const struct ruleset *rules = sowing->rules;
    struct position *position = sowing->position;
    int mover = sowing->mover;
    if (!OPTION(rules, TUZDYK) || position->seeds[landing] != 3 ||
        pit_owner(rules, landing) == mover)
        return false;
    int number = landing - pit_cell(rules, !mover, 0) + 1;
    if (number == OPTION(rules, PITS) || position->turn.claim[mover] ||
        position->turn.claim[!mover] == number)
        return false;
    position->turn.claim[mover] = (uint8_t)number;
    announce(sowing->observer, MANCALA_EVENT_CLAIM, landing, mover);
    bank(rules, position, MANCALA_EVENT_CAPTURE, landing, 3, mover, sowing->observer);
    return true;
}

static struct outcome capture(const struct sowing *sowing, const struct haul *haul)
{
    const struct ruleset *rules = sowing->rules;
    struct position *position = sowing->position;
    int from_opponent = 0;
    for (int i = 0; i < haul->count; i++) {
        if (pit_owner(rules, haul->cells[i]) != sowing->mover)
            from_opponent += position->seeds[haul->cells[i]];
    }
    bool slam = from_opponent > 0 && from_opponent == row_seeds(rules, position, !sowing->mover);
    bool spared = slam && OPTION(rules, GRAND_SLAM) == MANCALA_GRAND_SLAM_NO_CAPTURE;
    for (int i = 0; i < haul->count; i++) {
        int cell = haul->cells[i];
        if (spared)
            announce(sowing->observer, MANCALA_EVENT_SPARE, cell, sowing->mover);
        else
            bank(rules, position, MANCALA_EVENT_CAPTURE, cell, position->seeds[cell], sowing->mover,
                 sowing->observer);
    }
    return (struct outcome){.grand_slam = slam,
                            .again =
                                slam && OPTION(rules, GRAND_SLAM) == MANCALA_GRAND_SLAM_EXTRA_TURN};
}

/* Spots an endless relay early, by Brent's method: compare with a snapshot taken at each power
 * of two. Short relays skip it. */
struct cycle_watch {
    int origin;
    uint16_t seeds[MAX_CELLS];
};

static bool cycles(struct cycle_watch *watch, const struct position *position, int origin, int laps)
{
    enum {
        FIRST_SNAPSHOT = 32
    };
    if (laps < FIRST_SNAPSHOT)
        return false;
    if ((laps & (laps - 1)) != 0)
        return origin == watch->origin &&
               memcmp(watch->seeds, position->seeds, sizeof watch->seeds) == 0;
    watch->origin = origin;
    memcpy(watch->seeds, position->seeds, sizeof watch->seeds);
    return false;
}

struct outcome mcl_sow(const struct ruleset *rules, struct position *position, int pit,
                       struct observer *observer)
{
    const struct sowing sowing = {rules, position, observer, position->turn.mover};
    struct cycle_watch watch;
    struct haul haul;
    watch.origin = -1;
    haul.count = 0;
    int cell = pit_cell(rules, sowing.mover, pit);
    for (int laps = 1;; laps++) {
        cell = sow_lap(&sowing, cell);
        if (!is_pit(rules, cell))
            return (struct outcome){.again = OPTION(rules, STORE) == MANCALA_STORE_EXTRA_TURN};
        if (counts(&sowing, cell)) {
            haul_by_count(&sowing, cell, &haul);
            return capture(&sowing, &haul);
        }
        if (claim(&sowing, cell))
            return (struct outcome){0};
        if (OPTION(rules, RELAY) == MANCALA_RELAY_NONE || position->seeds[cell] < 2) {
            haul_opposite(&sowing, cell, &haul);
            return capture(&sowing, &haul);
        }
        if (laps == MAX_LAPS || cycles(&watch, position, cell, laps))
            return (struct outcome){.endless = true};
    }
}
