/* Fits an evaluation network to self-play. */
#ifndef TUNER_H
#define TUNER_H

#include "search/network.h"

#include <stdio.h>

enum {
    ACTIVE_INPUTS = 2 * NETWORK_PITS + 1
};

struct sample {
    uint16_t inputs[ACTIVE_INPUTS];
    float margin; /* that the mover will still gain, in seeds */
};

/* The newest samples. */
struct pool {
    struct sample *samples;
    size_t capacity;
    size_t added;
};

/* A network in floating point, with its output in seeds. */
struct model {
    float hidden[NETWORK_INPUTS][NETWORK_UNITS];
    float output[NETWORK_UNITS];
};

void model_randomise(struct model *model, uint64_t *stream);

/* Learns from `steps` samples drawn from the pool, and gives their root mean square error. */
double model_train(struct model *model, const struct pool *pool, size_t steps, float rate,
                   uint64_t *stream);
void model_quantise(const struct model *model, struct network *network);
void network_print(FILE *file, const char *name, const struct network *network);

/* Adds the positions of one game. */
mancala_status play_itself(mancala_search *search, const char *rules, struct pool *pool,
                           uint64_t *stream);

#endif
