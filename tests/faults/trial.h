/* Makes one call again and again, with each of its allocations failing in turn. */
#ifndef TESTS_FAULTS_TRIAL_H
#define TESTS_FAULTS_TRIAL_H

#include "faults/allocator.h"
#include "support/snapshot.h"

/* What a call can read, change or make. Any of it may be NULL. */
struct world {
    mancala_rules *rules;
    mancala_game *game;
    mancala_game *other;
    mancala_batch *batch;
    mancala_record *record;
    mancala_search *search;
    mancala_table *table;
    int64_t answer;   /* any other result */
    struct text path; /* of a file in a folder of its own */
    mancala_error error;
};

enum {
    BATCH_SLOTS = 3
};

/*
 * A failed call must say that memory ran out, leak nothing, leave the world as it was, and work
 * when it is repeated. One that does without the memory must have its usual result.
 */
struct trial {
    const char *name;
    void (*prepare)(struct world *world); /* may be NULL */
    mancala_status (*call)(struct world *world);
    bool fills_error;
};

void run_trial(const struct trial *trial);

#define TRIAL(prepare, call)                                                                       \
    {                                                                                              \
#call, prepare, call, false                                                                \
    }
#define TRIAL_WITH_ERROR(prepare, call)                                                            \
    {                                                                                              \
#call, prepare, call, true                                                                 \
    }

#endif
