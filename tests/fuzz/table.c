/* The input is a table's file. It is tried as it is, then with the length and checksums that its
 * header calls for, so that mutations also reach the code behind those guards. */
#include "table/table.h"
#include "fuzz.h"

#include <stdio.h>
#include <unistd.h>

enum {
    WORD = 8,
    SEEDS_WORD = 2,
    RULES_LENGTH_WORD = 4,
    RULES_WORD = 5,
    MOST_WORDS = 1024
};

struct file {
    uint8_t bytes[MOST_WORDS * WORD];
    size_t length;
};

static uint64_t word_at(const struct file *file, size_t index)
{
    uint64_t word = 0;
    for (size_t i = WORD; i-- > 0;)
        word = word << 8 | file->bytes[index * WORD + i];
    return word;
}

static void put_checksum(struct file *file, size_t index, size_t first, size_t words)
{
    uint64_t sum = 0;
    for (size_t i = first; i < first + words; i++)
        sum = scramble(sum + GOLDEN_RATIO_64) ^ word_at(file, i);
    for (size_t i = 0; i < WORD; i++)
        file->bytes[index * WORD + i] = (uint8_t)(sum >> (8 * i));
}

static void seal_layers(struct file *file, const mancala_table *shape, int seeds, size_t sums)
{
    size_t first = sums + (size_t)seeds + 2;
    for (int layer = 0; layer <= seeds; layer++) {
        uint64_t words = mcl_layer_bytes(shape, layer) / WORD;
        if (words > MOST_WORDS - first)
            return;
        put_checksum(file, sums + (size_t)layer, first, (size_t)words);
        first += (size_t)words;
    }
    file->length = first * WORD;
}

static void seal(struct file *file)
{
    uint64_t seeds = word_at(file, SEEDS_WORD);
    uint64_t rules_length = word_at(file, RULES_LENGTH_WORD);
    if (seeds > MAX_TABLE_SEEDS || rules_length > 1024)
        return;
    size_t sums = RULES_WORD + (size_t)(rules_length + WORD - 1) / WORD;
    const char *text = (const char *)file->bytes + (size_t)RULES_WORD * WORD;
    mancala_rules *rules = NULL;
    mancala_table *shape = NULL;
    if (mancala_rules_parse(text, (size_t)rules_length, &rules, NULL) == MANCALA_OK &&
        mcl_table_new(rules->set, &shape, NULL) == MANCALA_OK)
        seal_layers(file, shape, (int)seeds, sums);
    size_t header = sums + (size_t)seeds + 1;
    put_checksum(file, header, 0, header);
    mancala_table_free(shape);
    mancala_rules_free(rules);
}

static void probe_and_search(const mancala_table *table, int seeds, uint64_t *stream)
{
    const mancala_rules *rules = mancala_table_rules(table);
    int32_t cells[MAX_CELLS + 1] = {0};
    mancala_setup setup = {.size = sizeof setup, .seeds = cells};
    setup.cell_count = mancala_rules_cell_count(rules);
    for (int seed = 0; seed < seeds; seed++)
        cells[mancala_random_below(stream, setup.cell_count - 3)]++;
    mancala_game *game = NULL;
    mancala_search *search = NULL;
    int32_t margin = 0;
    mancala_move best = MANCALA_MOVE_NONE;
    REQUIRE(mancala_game_new(rules, &game) == MANCALA_OK);
    REQUIRE(mancala_game_set_up(game, &setup, NULL) == MANCALA_OK);
    REQUIRE(mancala_search_new(&search) == MANCALA_OK);
    REQUIRE(mancala_search_set(search, MANCALA_SEARCH_NODES, 50) == MANCALA_OK);
    REQUIRE(mancala_search_set(search, MANCALA_SEARCH_MEMORY, 1) == MANCALA_OK);
    REQUIRE(mancala_search_set_table(search, table) == MANCALA_OK);
    if (mancala_game_reason(game) == MANCALA_REASON_NONE) {
        mancala_status found = seeds <= table->seeds ? MANCALA_OK : MANCALA_ERROR_NOT_FOUND;
        REQUIRE(mancala_table_probe(table, game, &margin, NULL) == found);
        REQUIRE(mancala_search_run(search, game, &best) == MANCALA_OK);
        REQUIRE(mancala_game_check(game, best) == MANCALA_OK);
    }
    mancala_search_free(search);
    mancala_game_free(game);
}

static void try_file(const struct file *file)
{
    char path[] = "fuzz-table-XXXXXX";
    int descriptor = mkstemp(path);
    REQUIRE(descriptor >= 0);
    REQUIRE(write(descriptor, file->bytes, file->length) == (ssize_t)file->length);
    close(descriptor);
    mancala_table *table = NULL;
    mancala_error error = {0};
    mancala_status status = mancala_table_load(path, &table, &error);
    unlink(path);
    if (!accepted(status, &error))
        return;
    uint64_t stream = word_at(file, file->length / WORD - 1);
    probe_and_search(table, table->seeds, &stream);
    probe_and_search(table, table->seeds + 2, &stream);
    if (!accepted(mancala_table_verify(table, 1, NULL, NULL, &error), &error))
        REQUIRE(error.status == MANCALA_ERROR_DAMAGED);
    mancala_table_free(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct file file = {.length = size < sizeof file.bytes ? size : sizeof file.bytes};
    memcpy(file.bytes, data, file.length);
    try_file(&file);
    seal(&file);
    try_file(&file);
    return 0;
}
