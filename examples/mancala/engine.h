/* An outside program that plays over UCI. Calls that return false have reported why. */
#ifndef ENGINE_H
#define ENGINE_H

#include <mancala/mancala.h>
#include <stdbool.h>

struct engine;

struct engine_timing {
    int64_t movetime;
    int64_t patience; /* The milliseconds by which an answer may be late. */
};

/* Starts the program and learns its options. Returns NULL, having reported why, on failure. */
struct engine *engine_start(const char *command, struct engine_timing timing);

/* NULL is allowed. */
void engine_end(struct engine *engine);

bool engine_offers(const struct engine *engine, const char *option);

/* Does nothing if the engine does not offer the option. */
bool engine_set(struct engine *engine, const char *option, const char *value);

/* Searches once and drops the answer, so that a compiler or a cache is warm for the first game. */
bool engine_warm_up(struct engine *engine, const mancala_game *game);

bool engine_begin_game(struct engine *engine, mancala_side side);

/* Gets a legal move in a game that began at the opening position. */
bool engine_choose(struct engine *engine, const mancala_game *game, mancala_move *move);

#endif
