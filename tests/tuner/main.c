/* tuner (kalah|oware) [ROUNDS] > lib/search/NAME_network.c
 *
 * Starts from random weights. Each round plays games with the network so far, then learns from
 * the newest positions. */
#include "search/search.h"
#include "tuner.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_ROUNDS = 60,
    POSITIONS_PER_ROUND = 100000,
    POOL_POSITIONS = 2000000,
    STEPS_PER_ROUND = 4000000,
    NODES_PER_MOVE = 1000,
    VARIANTS = 6,
};

/* Oware is played out to the last seed, so that margins mean the same all through a game. */
static const struct subject {
    const char *name;
    const char *rules[VARIANTS];
} subjects[] = {
    {"kalah",
     {"kalah", "kalah,seeds=5", "kalah,seeds=6", "kalah,landing-seed=always", "kalah",
      "kalah,seeds=5,landing-seed=always"}},
    {"oware",
     {"oware,majority=no", "oware,majority=no", "oware,majority=no", "oware,majority=no",
      "oware,majority=no", "oware,majority=no"}},
};

struct tuning {
    struct network network;
    struct model model;
    struct pool pool;
    mancala_search *search;
    uint64_t stream;
};

static mancala_status tune(struct tuning *tuning, const struct subject *subject, long rounds)
{
    mancala_search_set(tuning->search, MANCALA_SEARCH_NODES, NODES_PER_MOVE);
    tuning->search->network = &tuning->network;
    model_randomise(&tuning->model, &tuning->stream);
    for (long round = 1; round <= rounds; round++) {
        while (tuning->pool.added < (size_t)round * POSITIONS_PER_ROUND) {
            const char *rules = subject->rules[random_below(&tuning->stream, VARIANTS)];
            mancala_status status =
                play_itself(tuning->search, rules, &tuning->pool, &tuning->stream);
            if (status < 0)
                return status;
        }
        float remaining = (float)(rounds - round) / (float)rounds;
        double error = model_train(&tuning->model, &tuning->pool, STEPS_PER_ROUND,
                                   0.0002F + 0.004F * remaining * remaining, &tuning->stream);
        model_quantise(&tuning->model, &tuning->network);
        (void)fprintf(stderr, "round %ld of %ld: error %.3f seeds\n", round, rounds, error);
    }
    return MANCALA_OK;
}

int main(int argc, char **argv)
{
    const struct subject *subject = NULL;
    for (size_t i = 0; argc > 1 && i < COUNT_OF(subjects); i++)
        subject = strcmp(argv[1], subjects[i].name) == 0 ? &subjects[i] : subject;
    char *end = "";
    long rounds = argc > 2 ? strtol(argv[2], &end, 10) : DEFAULT_ROUNDS;
    if (!subject || argc > 3 || *end || rounds < 1) {
        (void)fputs("usage: tuner (kalah|oware) [ROUNDS]\n", stderr);
        return 2;
    }

    static struct tuning tuning;
    tuning.pool = (struct pool){calloc(POOL_POSITIONS, sizeof(struct sample)), POOL_POSITIONS, 0};
    mancala_status status =
        tuning.pool.samples ? mancala_search_new(&tuning.search) : MANCALA_ERROR_MEMORY;
    if (status == MANCALA_OK)
        status = tune(&tuning, subject, rounds);
    if (status == MANCALA_OK)
        network_print(stdout, subject->name, &tuning.network);
    else
        (void)fprintf(stderr, "tuner: %s\n", mancala_status_message(status));
    mancala_search_free(tuning.search);
    free(tuning.pool.samples);
    return status == MANCALA_OK && fflush(stdout) == 0 ? 0 : 1;
}
