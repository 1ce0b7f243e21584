/* Positions and moves as parts of longer texts. */
#ifndef MCL_TEXT_NOTATION_H
#define MCL_TEXT_NOTATION_H

#include "game/game.h"

#include <mancala/text.h>

static inline const char *side_name(int side)
{
    return side == MANCALA_SOUTH ? "South" : "North";
}

static inline char pit_letter(int side, int pit)
{
    return (char)((side == MANCALA_SOUTH ? 'A' : 'a') + pit);
}

void mcl_position_write(struct writer *writer, const struct ruleset *rules,
                        const struct position *position);

/* Gives a valid position as it is set up, and stops after its last part. */
mancala_status mcl_position_scan(struct scanner *scanner, const struct ruleset *rules,
                                 struct position *position);

void mcl_move_write(struct writer *writer, const struct ruleset *rules, int side, int move);

/* The moves played so far. */
void mcl_moves_write(struct writer *writer, const mancala_game *game);

/* Reads one move and plays it. */
mancala_status mcl_move_scan_and_play(struct scanner *scanner, mancala_game *game);

#endif
