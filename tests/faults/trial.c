#include "faults/trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LONGEST_FILE = 1 << 18
};

static void append_digest(struct text *text, const char *name, const char *bytes, size_t length)
{
    append(text, " %s=%" PRIx64, name, digest_of(bytes, length));
}

static void portray_game(struct text *text, const char *name, const mancala_game *game)
{
    struct text seen = snapshot(game);
    append_digest(text, name, seen.chars, strlen(seen.chars));
}

static void portray_batch(struct text *text, const mancala_batch *batch)
{
    mancala_game *game = make_game("kalah", NULL, NULL);
    for (int32_t slot = 0; slot < BATCH_SLOTS; slot++) {
        assert_ok(mancala_batch_get(batch, slot, game));
        portray_game(text, "slot", game);
    }
    mancala_game_free(game);
}

static struct text portrait(const struct world *world)
{
    static char bytes[LONGEST_FILE];
    struct text text = {""};
    size_t length = 0;
    append(&text, "answer=%" PRId64, world->answer);
    if (world->rules) {
        struct text rules = rules_text(world->rules);
        append(&text, " %s", rules.chars);
    }
    if (world->game)
        portray_game(&text, "game", world->game);
    if (world->other)
        portray_game(&text, "other", world->other);
    if (world->batch)
        portray_batch(&text, world->batch);
    if (world->record) {
        assert_ok(mancala_record_format(world->record, MANCALA_NOTATION_OWN, bytes, sizeof bytes,
                                        &length));
        append_digest(&text, "record", bytes, length);
    }
    if (world->table) {
        struct text rules = rules_text(mancala_table_rules(world->table));
        assert_ok(mancala_table_verify(world->table, 1, NULL, NULL, NULL));
        append(&text, " table=%s", rules.chars);
    }
    if (world->search) {
        mancala_search_info info = {.size = sizeof info};
        append(&text, " search=%d", mancala_search_get_info(world->search, &info));
    }
    FILE *file = fopen(world->path.chars, "rb");
    if (file) {
        append_digest(&text, "file", bytes, fread(bytes, 1, sizeof bytes, file));
        fclose(file);
    }
    return text;
}

static struct world make_world(const struct trial *trial, const char *folder)
{
    struct world world = {0};
    append(&world.path, "%s/file", folder);
    if (trial->prepare)
        trial->prepare(&world);
    return world;
}

static void free_world(struct world *world)
{
    mancala_rules_free(world->rules);
    mancala_game_free(world->game);
    mancala_game_free(world->other);
    mancala_batch_free(world->batch);
    mancala_record_free(world->record);
    mancala_search_free(world->search);
    mancala_table_free(world->table);
    remove(world->path.chars);
}

static void assert_portrait(const struct world *world, const struct text *expected,
                            const struct text *label)
{
    struct text found = portrait(world);
    ck_assert_msg(strcmp(found.chars, expected->chars) == 0, "%s: expected %s, found %s",
                  label->chars, expected->chars, found.chars);
}

/* Gives false once the call needs no more than was granted. */
static bool try_failing(const struct trial *trial, const char *folder, int granted, int refused,
                        const struct text *usual)
{
    struct text label = {""};
    append(&label, "%s, failing after %d allocations", trial->name, granted);
    long blocks = live_blocks();
    struct world world = make_world(trial, folder);
    struct text before = portrait(&world);

    start_failing(granted, refused);
    mancala_status status = trial->call(&world);
    int refusals = stop_failing();

    if (status != MANCALA_OK) {
        ck_assert_msg(status == MANCALA_ERROR_MEMORY && refusals > 0, "%s: %s", label.chars,
                      mancala_status_name(status));
        ck_assert_msg(!trial->fills_error ||
                          (world.error.status == status && strstr(world.error.message, "memory")),
                      "%s: the error says '%s'", label.chars, world.error.message);
        assert_portrait(&world, &before, &label);
        assert_ok(trial->call(&world));
    }
    assert_portrait(&world, usual, &label);
    free_world(&world);
    ck_assert_msg(live_blocks() == blocks, "%s: a leak", label.chars);
    return refusals > 0;
}

void run_trial(const struct trial *trial)
{
    char folder[] = "/tmp/mancala-faults-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(folder));
    struct world world = make_world(trial, folder);
    assert_ok(trial->call(&world));
    struct text usual = portrait(&world);
    free_world(&world);

    int granted = 0;
    while (try_failing(trial, folder, granted, 1, &usual))
        try_failing(trial, folder, granted++, FOR_GOOD, &usual);
    ck_assert_msg(rmdir(folder) == 0, "%s: a temporary file is left", trial->name);
    ck_assert_msg(granted > 0, "%s allocates nothing", trial->name);
}
