#include "table/team.h"

#include "table/parts.h"

static mancala_status hear_from(const struct team *team, int share, void *bytes, size_t length)
{
    return team->broadcast(team->context, share, bytes, length) == 0 ? MANCALA_OK
                                                                     : MANCALA_ERROR_STOPPED;
}

static mancala_status call_the_roll(const struct team *team, bool ready)
{
    for (int share = 0; share < team->shares; share++) {
        uint8_t answer = ready;
        if (hear_from(team, share, &answer, sizeof answer) < 0)
            return MANCALA_ERROR_STOPPED;
        if (!answer)
            return MANCALA_ERROR_LIMIT;
    }
    return MANCALA_OK;
}

mancala_status mcl_team_add_layer(const struct team *team, mancala_table *table, struct job *job)
{
    int seeds = table->seeds + 1;
    int owners[MOST_PARTS] = {0};
    mcl_deal_parts(table, seeds, team->shares, owners);
    job->skipped_parts = 0;
    for (int number = 0; number < part_count(table, seeds); number++)
        job->skipped_parts |= (uint64_t)(owners[number] != team->share) << number;
    bool built = job->status == MANCALA_OK && mcl_table_add_layer(table, job) == MANCALA_OK;
    mancala_status status = call_the_roll(team, built);
    for (int own_seeds = 0; status == MANCALA_OK && own_seeds <= seeds; own_seeds++)
        status = hear_from(team, owners[part_of_block(table, seeds, own_seeds)],
                           table->layers[seeds].blocks[own_seeds],
                           (size_t)mcl_block_bytes(table, seeds, own_seeds));
    if (status < 0 && built)
        mcl_table_drop_layer(table);
    return status;
}
