/* Building a layer in the memory of several processes at once. */
#ifndef MCL_TABLE_TEAM_H
#define MCL_TABLE_TEAM_H

#include "table/build.h"

#include <mancala/solve.h>

struct team {
    int share;
    int shares;
    mancala_broadcast broadcast;
    void *context;
};

/* As mcl_table_add_layer(), for rules that cannot repeat, called by every member. Each builds its
 * share and hears the others'. The job's status must start as a failure in a member that cannot
 * take part. All get the layer, or all MANCALA_ERROR_LIMIT, unless a broadcast fails: that gives
 * MANCALA_ERROR_STOPPED. */
mancala_status mcl_team_add_layer(const struct team *team, mancala_table *table, struct job *job);

#endif
