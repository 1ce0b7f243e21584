/* A layer is cut into as many shares as it can have parts, so that the largest comes first. Each
 * rank asks the leader for one at a time, and so a faster rank builds more. */
#include "layers.h"

#include "output.h"
#include "ranks.h"
#include "solving.h"
#include "system.h"

#include <mpi.h>

enum {
    REQUEST,
    REPLY
};

enum {
    LAYER_IS_DONE = -1
};

static int32_t share_count(int32_t seeds)
{
    return seeds / 2 + 1;
}

/* Once the shares are out, no request is answered until every rank has made one. */
static void deal_layers(void *most_seeds)
{
    static const int32_t done = LAYER_IS_DONE;
    for (int32_t seeds = 0; seeds <= *(const int32_t *)most_seeds; seeds++) {
        for (int32_t share = 0; share < share_count(seeds) + rank_count(); share++) {
            int rank = receive_bytes(NULL, 0, MPI_ANY_SOURCE, REQUEST);
            if (share < share_count(seeds))
                send_bytes(&share, sizeof share, rank, REPLY);
        }
        for (int rank = 0; rank < rank_count(); rank++)
            send_bytes(&done, sizeof done, rank, REPLY);
    }
}

static int32_t next_share(void)
{
    int32_t share = LAYER_IS_DONE;
    send_bytes(NULL, 0, LEADER, REQUEST);
    receive_bytes(&share, sizeof share, LEADER, REPLY);
    return share;
}

int build_layers(mancala_table_builder *builder, int32_t most_seeds)
{
    /* One share needs no draft of the file. */
    if (rank_count() == 1)
        return build_share(builder, most_seeds, 0, 1, true);
    bool leads = own_rank() == LEADER;
    struct thread *dealer = leads ? thread_start(deal_layers, &most_seeds) : NULL;
    if (leads && !dealer)
        return fail("a thread could not be started");
    for (int32_t seeds = 0; seeds <= most_seeds; seeds++) {
        for (int32_t share = next_share(); share != LAYER_IS_DONE; share = next_share()) {
            int status = build_share(builder, seeds, share, share_count(seeds), leads);
            if (status != EXIT_DONE)
                MPI_Abort(MPI_COMM_WORLD, status);
        }
    }
    thread_join(dealer);
    return EXIT_DONE;
}
