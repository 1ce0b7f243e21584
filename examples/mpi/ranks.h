/* The ranks, and waiting for them. MPI waits by spinning, which would take a core from a worker on
 * the same machine, so the waits that can be long sleep. */
#ifndef RANKS_H
#define RANKS_H

#include <stddef.h>
#include <stdint.h>

enum {
    LEADER = 0
};

int own_rank(void);
int rank_count(void);

/* Returns once every rank has called it. */
void wait_for_all(void);

void send_bytes(const void *bytes, int length, int target, int tag);

/* Gives the rank that sent them. `source` may be MPI_ANY_SOURCE. */
int receive_bytes(void *bytes, int capacity, int source, int tag);

/* A mancala_broadcast, in which a share is a rank. */
int32_t broadcast_bytes(void *unused, int32_t from, void *bytes, size_t length);

#endif
