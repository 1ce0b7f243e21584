/* Varied, fair starts for the games of a match. */
#ifndef OPENINGS_H
#define OPENINGS_H

#include <mancala/mancala.h>

struct openings {
    int plies;
    int count;       /* Fewer than were wanted, even 0, if no more could be found. */
    uint64_t *seeds; /* The random stream that plays each one. The caller frees this. */
};

/* Finds random openings that reach different positions, and keeps the most even of them. */
struct openings choose_openings(mancala_game *game, int wanted, int plies, uint64_t *stream);

/* Starts the game again, and plays an opening. Past the last one, they come round again. */
void play_opening(mancala_game *game, const struct openings *openings, int number);

#endif
