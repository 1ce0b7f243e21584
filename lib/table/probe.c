/* Reading values from a table. */
#include "table/probe.h"

#include "base/file_words.h"
#include "game/game.h"

mancala_status mancala_table_probe(const mancala_table *table, const mancala_game *game,
                                   int32_t *margin, int32_t *convention)
{
    if (!table || !game || !margin)
        return MANCALA_ERROR_NULL;
    const struct ruleset *rules = game->rules.set;
    if (!mcl_table_serves(table, rules))
        return MANCALA_ERROR_OTHER_RULES;
    if (!game_in_play(game))
        return MANCALA_ERROR_GAME_OVER;
    struct state state;
    game_position(game, &state.position);
    if (!table_holds(table, rules, &state, state_board_seeds(rules, &state)))
        return MANCALA_ERROR_NOT_FOUND;
    *margin = state_margin(rules, &state) + table_read(table, state_address(table, rules, &state));
    if (convention)
        *convention = table_convention(table);
    return MANCALA_OK;
}

mancala_status mancala_table_probe_move(const mancala_table *table, const mancala_game *game,
                                        mancala_move move, int32_t *margin)
{
    int32_t best = 0;
    mancala_status status =
        margin ? mancala_table_probe(table, game, &best, NULL) : MANCALA_ERROR_NULL;
    if (status == MANCALA_OK)
        status = mancala_game_check(game, move);
    if (status < 0)
        return status;
    /* The table's own rules play on where the game's would stop at a majority or a cycle. */
    const struct ruleset *rules = table->played;
    struct state state;
    game_position(game, &state.position);
    int mover = state.turn.mover;
    mcl_play(rules, &state.position, move, NULL);
    int after = state_margin(rules, &state);
    if (state_in_play(&state))
        after += table_read(table, state_address(table, rules, &state));
    *margin = state.turn.mover == mover ? after : -after;
    return MANCALA_OK;
}

enum {
    MOST_PAIRED_BITS = 6
};

/* Adds to `counts`, by code, and gives how many it did. Eight codes are whole bytes, so they are
 * read as one word; and they are tallied in pairs, which is half the work. */
static uint64_t count_in_pairs(const uint8_t *block, uint64_t positions, unsigned bits,
                               int64_t *counts)
{
    int64_t pairs[1 << 2 * MOST_PAIRED_BITS] = {0};
    unsigned mask = (1U << 2 * bits) - 1;
    uint64_t index = 0;
    for (; index + 64 <= positions; index += 8) {
        uint64_t word = get_word(block + index / 8 * bits, 0);
        UNROLLED
        for (int i = 0; i < 4; i++, word >>= 2 * bits)
            pairs[word & mask]++;
    }
    for (unsigned pair = 0; pair <= mask; pair++) {
        counts[pair >> bits] += pairs[pair];
        counts[pair & mask >> bits] += pairs[pair];
    }
    return index;
}

static void count_codes(const mancala_table *table, int seeds, int own_seeds, int64_t *counts)
{
    const struct layer *layer = &table->layers[seeds];
    uint64_t positions = mcl_block_positions(table, seeds, own_seeds);
    uint64_t index = 0;
    if (layer->bits <= MOST_PAIRED_BITS)
        index = count_in_pairs(layer->blocks[own_seeds], positions, (unsigned)layer->bits, counts);
    for (; index < positions; index++)
        counts[table_code(table, (struct address){seeds, own_seeds, index})]++;
    counts[0] -= (int64_t)block_gaps(table, seeds, own_seeds);
}

mancala_status mancala_table_spread(const mancala_table *table, int32_t seeds, int64_t *counts,
                                    size_t capacity, size_t *length)
{
    if (!table)
        return MANCALA_ERROR_NULL;
    if (seeds < 0 || seeds > table->seeds)
        return MANCALA_ERROR_RANGE;
    mancala_status status = claim_list(2 * (size_t)seeds + 1, counts, capacity, length);
    if (status < 0)
        return status;
    /* A mover with no seeds may have to pass. Such a position has no value of its own: it is worth
     * the opposite of the same one with the other side to move. */
    bool passes = OPTION(table->played, END) == MANCALA_END_BOTH_EMPTY;
    int64_t by_code[UINT8_MAX + 1] = {0};
    int64_t passed_by_code[UINT8_MAX + 1] = {0};
    for (int own_seeds = passes; own_seeds <= seeds; own_seeds++)
        count_codes(table, seeds, own_seeds, by_code);
    if (passes)
        count_codes(table, seeds, seeds, passed_by_code);
    for (int place = 0; place <= 2 * seeds; place++)
        counts[place] =
            place % table->step != 0
                ? 0
                : by_code[place / table->step] + passed_by_code[(2 * seeds - place) / table->step];
    return MANCALA_OK;
}
