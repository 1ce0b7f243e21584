#include "ranks.h"

#include <limits.h>
#include <mpi.h>
#include <time.h>

int own_rank(void)
{
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

int rank_count(void)
{
    int ranks = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    return ranks;
}

static void sleep_until_done(MPI_Request request)
{
    int done = 0;
    while (MPI_Request_get_status(request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && !done)
        (void)nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
}

void wait_for_all(void)
{
    MPI_Request request;
    MPI_Ibarrier(MPI_COMM_WORLD, &request);
    sleep_until_done(request);
    int done = 0;
    MPI_Test(&request, &done, MPI_STATUS_IGNORE);
}

void send_bytes(const void *bytes, int length, int target, int tag)
{
    MPI_Request request;
    MPI_Isend(bytes, length, MPI_BYTE, target, tag, MPI_COMM_WORLD, &request);
    sleep_until_done(request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

int receive_bytes(void *bytes, int capacity, int source, int tag)
{
    MPI_Request request;
    MPI_Status status;
    MPI_Irecv(bytes, capacity, MPI_BYTE, source, tag, MPI_COMM_WORLD, &request);
    sleep_until_done(request);
    MPI_Wait(&request, &status);
    return status.MPI_SOURCE;
}

int32_t broadcast_bytes(void *unused, int32_t from, void *bytes, size_t length)
{
    (void)unused;
    int failure = MPI_SUCCESS;
    for (size_t done = 0; done < length && failure == MPI_SUCCESS; done += INT_MAX) {
        int count = length - done < INT_MAX ? (int)(length - done) : INT_MAX;
        failure = MPI_Bcast((char *)bytes + done, count, MPI_BYTE, from, MPI_COMM_WORLD);
    }
    return failure != MPI_SUCCESS;
}
