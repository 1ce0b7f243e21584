/* What a mancala_search is, and what a run and a solve have in common. */
#ifndef MCL_SEARCH_SEARCH_H
#define MCL_SEARCH_SEARCH_H

#include "game/game.h"
#include "search/network.h"
#include "search/transpositions.h"

enum {
    MAX_LINE = 250,
    CENTISEEDS = 100
};

struct findings {
    mancala_move best;
    mancala_value value;
    int result; /* 1 if a run has seen that the mover wins, -1 that it loses, else 0 */
    int depth;
    int64_t nodes;
    int64_t milliseconds;
    struct bit_set scored; /* the moves that have a value */
    mancala_value moves[MAX_MOVES];
    int line_length;
    uint8_t line[MAX_LINE];
};

struct mancala_search {
    int64_t options[SEARCH_KEY_COUNT];
    mancala_search_progress progress;
    void *context;
    mancala_search_evaluation evaluation;
    void *evaluation_context;
    mancala_table *table;
    mancala_network *network;
    struct bit_set moves; /* that a run chooses among; empty for all */

    /* The rules last searched, and their built-in network if they have one. */
    struct ruleset *built_in_rules;
    mancala_network *built_in;

    atomic_bool stop;
    int64_t started;
    struct transpositions transpositions;
    struct root *idle_root; /* the last run's first, kept since it is large; may be NULL */
    bool has_findings;
    struct findings findings;
};

#define SETTING(search, name) ((search)->options[MANCALA_SEARCH_##name - FIRST_SEARCH_KEY])

/* Checks the arguments of a run or solve, and starts the clock. */
mancala_status mcl_search_begin(mancala_search *search, const mancala_game *game);

/* Finds the network that was set, or else the one built in for the rules, or else NULL. It lasts
 * until the search is changed or used under other rules. */
mancala_status mcl_search_network(mancala_search *search, struct ruleset *rules,
                                  const struct network **network);

/* Whether it has been stopped or is out of time. */
bool mcl_search_interrupted(const mancala_search *search);

/* Makes findings readable, and tells the progress function. */
void mcl_search_publish(mancala_search *search, const struct findings *findings);

/* Makes the last findings readable, and uses up any stop. */
void mcl_search_finish(mancala_search *search, const struct findings *findings);

/* The bytes that MANCALA_SEARCH_MEMORY allows. */
size_t mcl_search_memory(const mancala_search *search, int64_t default_mebibytes);

/* Frees what earlier runs left, so that a solve has the memory to itself. */
void mcl_search_release_memory(mancala_search *search);

/* The bounds that the seeds alone put on the final margin of `side`. */
mancala_value mcl_plain_bounds(const struct ruleset *rules, const struct position *position,
                               int side);

static inline mancala_value with_estimate(mancala_value bounds, int centiseeds)
{
    bounds.centiseeds = clamp_int(centiseeds, bounds.lower * CENTISEEDS, bounds.upper * CENTISEEDS);
    return bounds;
}

#endif
