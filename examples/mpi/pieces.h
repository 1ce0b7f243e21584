/* Sharing a solve among the ranks. */
#ifndef PIECES_H
#define PIECES_H

#include <mancala/mancala.h>

/* On the leader: gives out pieces until there are no more, then dismisses every rank's worker.
 * Gives the exit status. */
int hand_out_pieces(mancala_search *search, mancala_solver *solver);

/* On every rank, the leader's included: works on pieces until it is dismissed. */
void work_on_pieces(void *solver);

#endif
