/* What a move does, in words. */
#ifndef NARRATION_H
#define NARRATION_H

#include <mancala/mancala.h>

/* Prints a few sentences about a legal move that is about to be played by `who`. */
void narrate_move(const mancala_game *game, mancala_move move, const char *who);

#endif
