/* The board as text. */
#ifndef DRAWING_H
#define DRAWING_H

#include <mancala/mancala.h>

/* Draws on standard output, with one side's pits at the bottom, in colour where that is wanted. */
void draw_board(const mancala_game *game, mancala_side bottom);

#endif
