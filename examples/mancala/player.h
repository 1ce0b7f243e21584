/* A way of playing, for a match. Calls that return false have reported why. */
#ifndef PLAYER_H
#define PLAYER_H

#include "engine.h"

/* With neither a search nor an engine's command, it plays at random. */
struct player {
    const char *name;
    mancala_search *search;
    const char *command;
    struct engine *engine; /* NULL until the match has started it. */
    uint64_t stream;
};

/* Reads "random", "greedy", "level:N", "time:MS", "nodes:N", "depth:N" or "uci:COMMAND". */
bool player_parse(struct player *player, const char *name);

void player_release(struct player *player);

bool player_begin_game(struct player *player, mancala_side side, int32_t seed);
bool player_choose(struct player *player, const mancala_game *game, mancala_move *move);

#endif
