/* The one interface that perft, playouts, search, solver and table builder are written against.
 * The build defines FOR_KALAH, FOR_OWARE, FOR_RELAY, FOR_NARROW, FOR_WIDE or FOR_GENERAL.
 *
 * Every kernel gives a `struct state`, which starts with a `struct turn turn`, and:
 *
 *   state_pack, state_unpack   convert from and to a struct position
 *   state_play                 as mcl_play(), into another state
 *   states_play                several of those, which a relay does faster than one by one
 *   states_play_on             likewise, with a `struct foresight` that starts zeroed, and spares
 *                              work where each state is played from in the place that made it
 *   state_moves                the legal ones
 *   state_seeds                the seeds in a cell
 *   state_pit, state_store     likewise, by the row: OWN or OPPONENT
 *   state_row_seeds            the seeds in the pits that a side owns
 *   state_board_seeds          the seeds in all the pits
 *   state_margin, state_reach  as position_margin() and position_reach()
 *   state_widen_pits           both rows, the mover's first, as int16_t; it may write 3 more
 *   state_cells_key            the part of state_key() that is not in the turn
 *   state_quick_key            a cheaper one, where a collision costs only time
 *   state_same_cells           compares all but the turn, of two states with the same mover
 *   states_can_repeat, states_winner_only, states_side_pits    the traits of those names
 */
#ifndef MCL_KERNEL_KERNEL_H
#define MCL_KERNEL_KERNEL_H

#include "kernel/kernels.h"

#if defined(FOR_KALAH)
#define THIS_KERNEL ((int)KERNEL_KALAH)
#define SPECIALISED(name) name##_kalah
#elif defined(FOR_OWARE)
#define THIS_KERNEL ((int)KERNEL_OWARE)
#define SPECIALISED(name) name##_oware
#elif defined(FOR_RELAY)
#define THIS_KERNEL ((int)KERNEL_RELAY)
#define SPECIALISED(name) name##_relay
#elif defined(FOR_NARROW)
#define THIS_KERNEL ((int)KERNEL_NARROW)
#define SPECIALISED(name) name##_narrow
#elif defined(FOR_WIDE)
#define THIS_KERNEL ((int)KERNEL_WIDE)
#define SPECIALISED(name) name##_wide
#else
#define THIS_KERNEL ((int)KERNEL_GENERAL)
#define SPECIALISED(name) name##_general
#endif

enum {
    OWN,
    OPPONENT
};
enum {
    KERNEL_MOVES = THIS_KERNEL <= KERNEL_NARROW ? NARROW_ROW
                   : THIS_KERNEL == KERNEL_WIDE ? WIDE_ROW
                                                : MAX_MOVES
};

ALWAYS_INLINE int pinned_or_read(const struct ruleset *rules, int key)
{
    int pin = kernel_pins[THIS_KERNEL][key];
    return pin != 0 ? pin - 1 : (int)rules->value[key];
}

/* As OPTION(), but a constant where this kernel pins the option. */
#define RULE(rules, name) pinned_or_read(rules, MANCALA_RULE_##name)

/* For a loop over a row's pits. Unrolling one of unknown length gains little, and is slow to
 * compile. */
#if defined(FOR_KALAH) || defined(FOR_OWARE)
#define UNROLLED_ROW UNROLLED
#else
#define UNROLLED_ROW
#endif

#if defined(FOR_KALAH) || defined(FOR_OWARE) || defined(FOR_RELAY) || defined(FOR_NARROW) ||       \
    defined(FOR_WIDE)
#define PACKED_KERNEL
#endif

#include "kernel/move_set.h"

/* One of the moves for states_play(). No state is both played from and to. */
struct play {
    const struct state *from;
    struct state *to;
    int move;
};

/* The most moves that states_play() takes. */
enum {
    ABREAST = THIS_KERNEL == KERNEL_RELAY ? 64 : 4
};

#ifdef PACKED_KERNEL
#include "kernel/packed_play.h"
#else
#include "kernel/unpacked.h"
#endif

#ifndef FOR_RELAY
struct foresight {
    char none;
};

ALWAYS_INLINE void states_play_on(const struct ruleset *rules, const struct play *plays, int count,
                                  struct foresight *foresight)
{
    (void)foresight;
    for (int i = 0; i < count; i++)
        state_play(rules, plays[i].from, plays[i].move, plays[i].to);
}
#endif

ALWAYS_INLINE void states_play(const struct ruleset *rules, const struct play *plays, int count)
{
    states_play_on(rules, plays, count, NULL);
}

ALWAYS_INLINE bool state_in_play(const struct state *state)
{
    return state->turn.legal != 0;
}

/* A hash of all that play from a state depends on, history aside. Every platform gives the same. */
ALWAYS_INLINE uint64_t state_key(const struct ruleset *rules, const struct state *state)
{
    const struct turn *turn = &state->turn;
    uint64_t marks = 0;
    if (RULE(rules, TUZDYK))
        marks = (uint64_t)turn->claim[turn->mover] << 8 | (uint64_t)turn->claim[!turn->mover] << 16;
    if (RULE(rules, PIE) && turn->pie)
        marks |= 1U + turn->mover;
    return state_cells_key(rules, state) + marks * GOLDEN_RATIO_64;
}

/* Writes the rules' `observation_length` numbers, as mancala_batch_arrays describes them. */
ALWAYS_INLINE void state_observe(const struct ruleset *rules, const struct state *state,
                                 int16_t *restrict row)
{
    state_widen_pits(rules, state, row);
    row += (ptrdiff_t)2 * states_side_pits(rules);
    *row++ = (int16_t)state_store(rules, state, OWN);
    *row++ = (int16_t)state_store(rules, state, OPPONENT);
    *row++ = (int16_t)(RULE(rules, TUZDYK) ? state->turn.claim[state->turn.mover] : 0);
    *row++ = (int16_t)(RULE(rules, TUZDYK) ? state->turn.claim[!state->turn.mover] : 0);
    *row = (int16_t)(RULE(rules, PIE) ? state->turn.pie : 0);
#ifndef PACKED_KERNEL
    observe_extras(rules, &state->position, row + 1);
#endif
}

#endif
