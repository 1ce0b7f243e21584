/* Building a table into a file, part by part.
 *
 * A part is built in memory, saved as a work file and mapped back, so the system keeps in memory
 * only what is being read. Small layers are not worth saving. Where processes share the work, each
 * also writes its parts into a draft of the file, so that the last step has little to write. */
#include "platform/system.h"
#include "table/build.h"
#include "table/parts.h"
#include "table/table_file.h"
#include "table/work_file.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_SAVED_POSITIONS = 1 << 17
};

static const struct work_kind part_kind = {{'M', 'N', 'C', 'L', 'P', 'R', 'T', 0x1a}, "table part"};

struct mancala_table_builder {
    mancala_table *table;   /* NULL once the file is written */
    mancala_table *smaller; /* the table being extended, whose layers it borrows; may be NULL */
    int seeds;
    int threads;
    char *path;
    char *draft_path;
    struct chunk parts[MAX_TABLE_SEEDS + 1][MOST_PARTS]; /* the files that are mapped */
};

struct part {
    const mancala_table_builder *builder;
    int seeds;
    int number; /* the seeds in the emptier row; 0 for a whole layer */
};

static void place_part(const struct part *part, const uint8_t *bytes)
{
    mancala_table *table = part->builder->table;
    for (int own_seeds = 0; own_seeds <= part->seeds; own_seeds++) {
        if (part_of_block(table, part->seeds, own_seeds) == part->number) {
            table->layers[part->seeds].blocks[own_seeds] = (uint8_t *)bytes;
            bytes += mcl_block_bytes(table, part->seeds, own_seeds);
        }
    }
}

static void draft_part(const struct part *part)
{
    const mancala_table_builder *builder = part->builder;
    for (int own_seeds = 0; own_seeds <= part->seeds; own_seeds++) {
        if (part_of_block(builder->table, part->seeds, own_seeds) == part->number)
            mcl_table_draft_block(builder->table, builder->seeds, part->seeds, own_seeds,
                                  builder->draft_path);
    }
}

static void write_draft_path(struct writer *writer, const void *path)
{
    mcl_write(writer, path);
    mcl_write(writer, ".part-draft");
}

static void write_part_path(struct writer *writer, const void *subject)
{
    const struct part *part = subject;
    mcl_write(writer, part->builder->path);
    mcl_write(writer, ".part-");
    mcl_write_number(writer, part->seeds);
    mcl_write_char(writer, '-');
    mcl_write_number(writer, part->number);
}

static void write_part_label(struct writer *writer, const void *subject)
{
    const struct part *part = subject;
    mcl_ruleset_write(writer, part->builder->table->played);
    mcl_write(writer, " layer ");
    mcl_write_number(writer, part->seeds);
    mcl_write(writer, " part ");
    mcl_write_number(writer, part->number);
}

/* The parts of one layer that are wanted, while threads are fetching them. */
struct layer_work {
    struct job job;
    mancala_table_builder *builder;
    bool shared;
    bool wanted[MOST_PARTS];
    mancala_error error; /* of the job's failure, if that was a file's */
};

static mancala_status map_part(struct layer_work *layer, const struct part *part,
                               const struct work *work, mancala_error *error)
{
    struct chunk *file = &layer->builder->parts[part->seeds][part->number];
    struct chunk body = {0};
    mancala_status status = mcl_work_open(work, file, &body, error);
    if (status < 0)
        return status;
    if (body.length !=
        mcl_part_size(layer->job.table, part->seeds, part->number, mcl_block_bytes)) {
        mcl_file_unmap(file);
        return report(error, MANCALA_ERROR_DAMAGED);
    }
    place_part(part, body.bytes);
    return MANCALA_OK;
}

static mancala_status build_part(struct job *job, int thread, const struct part *part,
                                 const struct work *work, mancala_error *error)
{
    size_t length = (size_t)mcl_part_size(job->table, part->seeds, part->number, mcl_block_bytes);
    uint8_t *bytes = mcl_large_new(length);
    if (!bytes)
        return report(error, MANCALA_ERROR_MEMORY);
    place_part(part, bytes);
    if (can_repeat(job->table->played))
        mcl_build_cyclic(job);
    else
        mcl_build_pair(job, thread, part->number);
    mancala_status status = report(error, job->status);
    if (status == MANCALA_OK)
        status = mcl_work_save(work, (struct chunk){bytes, length}, error);
    mcl_large_free(bytes, length);
    return status;
}

/* Maps a part's file, after building it if it is missing or damaged. */
static void fetch_part(struct layer_work *layer, int thread, int number)
{
    struct job *job = &layer->job;
    struct part part = {layer->builder, job->seeds, number};
    char *path = mcl_text_new(write_part_path, &part, NULL);
    char *label = mcl_text_new(write_part_label, &part, NULL);
    struct work work = {&part_kind, path, label};
    mancala_error error;
    mancala_status status = path && label ? map_part(layer, &part, &work, &error)
                                          : report(&error, MANCALA_ERROR_MEMORY);
    if (status == MANCALA_OK) {
        mcl_job_advance(
            job, thread,
            (int64_t)mcl_part_size(job->table, part.seeds, number, mcl_block_positions));
    } else if (status == MANCALA_ERROR_NOT_FOUND || status == MANCALA_ERROR_DAMAGED) {
        status = build_part(job, thread, &part, &work, &error);
        status = status < 0 ? status : map_part(layer, &part, &work, &error);
        if (status == MANCALA_OK && layer->shared)
            draft_part(&part);
    }
    if (status < 0 && job_fail(job, status))
        layer->error = error;
    free(path);
    free(label);
}

static void fetch_pairs(void *context, int thread)
{
    struct layer_work *layer = context;
    struct job *job = &layer->job;
    for (int task = job->next_task++; task <= job->seeds / 2 && job->status == MANCALA_OK;
         task = job->next_task++) {
        if (layer->wanted[job->seeds / 2 - task])
            fetch_part(layer, thread, job->seeds / 2 - task);
    }
}

static void want_share(struct layer_work *layer, int share, int shares)
{
    const mancala_table *table = layer->job.table;
    int seeds = layer->job.seeds;
    int owners[MOST_PARTS] = {0};
    mcl_deal_parts(table, seeds, shares, owners);
    for (int number = 0; number < part_count(table, seeds); number++) {
        bool mapped = layer->builder->parts[seeds][number].bytes;
        layer->wanted[number] = owners[number] == share && !mapped;
        if (mapped)
            layer->job.done += (int64_t)mcl_part_size(table, seeds, number, mcl_block_positions);
    }
}

/* Whether a layer that is one part can be built beside the one after it. Such pairs are counted
 * from the top, where the work is. */
static bool starts_a_pair(const mancala_table_builder *builder, int seeds)
{
    return (builder->seeds - seeds) % 2 == 1 && mcl_skips_a_layer(builder->table);
}

static bool is_saved(const mancala_table *table, int seeds)
{
    return mcl_layer_positions(table, seeds) >= LEAST_SAVED_POSITIONS;
}

/* Works on the table's next layer. With one share, that layer is then finished. */
static mancala_status work_on_layer(mancala_table_builder *builder, int share, int shares,
                                    mancala_table_progress progress, void *context,
                                    mancala_error *error)
{
    mancala_table *table = builder->table;
    int seeds = table->seeds + 1;
    struct layer_work layer = {
        .job = {.table = table,
                .threads = builder->threads,
                .progress = progress,
                .context = context,
                .total = (int64_t)mcl_table_sum(table, builder->seeds, mcl_layer_positions),
                .done = (int64_t)mcl_table_sum(table, table->seeds, mcl_layer_positions),
                .seeds = seeds},
        .builder = builder,
        .shared = shares > 1};
    if (!is_saved(table, seeds))
        return report(error, mcl_table_add_layer(table, &layer.job));
    if (share == 1 && starts_a_pair(builder, seeds)) {
        layer.job.seeds++;
        share = 0;
    }
    want_share(&layer, share, shares);
    if (!can_repeat(table->played))
        mcl_run_threads(min_int(builder->threads, part_count(table, seeds)), fetch_pairs, &layer);
    else if (layer.wanted[0])
        fetch_part(&layer, 0, 0);
    if (layer.job.status == MANCALA_OK)
        mcl_job_report(&layer.job);
    if (layer.job.status == MANCALA_OK && shares == 1)
        table->seeds = seeds;
    if (layer.error.status == MANCALA_OK || !error)
        return report(error, layer.job.status);
    *error = layer.error;
    return error->status;
}

mancala_status mancala_table_builder_work(mancala_table_builder *builder, int32_t seeds,
                                          int32_t share, int32_t shares,
                                          mancala_table_progress progress, void *context,
                                          mancala_error *error)
{
    if (!builder)
        return report(error, MANCALA_ERROR_NULL);
    if (!builder->table || seeds < 0 || seeds > builder->seeds || share < 0 || share >= shares)
        return FAIL(error, MANCALA_ERROR_RANGE, "the builder has no such work");
    mancala_status status = MANCALA_OK;
    while (status == MANCALA_OK && builder->table->seeds < seeds - 1)
        status = work_on_layer(builder, 0, 1, progress, context, error);
    if (status == MANCALA_OK && builder->table->seeds < seeds)
        status = work_on_layer(builder, share, shares, progress, context, error);
    return status;
}

/* A part whose name cannot be made for want of memory stays on the disk, where it does no harm. */
static void release_parts(mancala_table_builder *builder, bool remove)
{
    for (int seeds = 0; seeds <= builder->seeds; seeds++) {
        for (int number = 0; number < MOST_PARTS; number++) {
            struct chunk *file = &builder->parts[seeds][number];
            struct part part = {builder, seeds, number};
            char *path = remove && file->bytes ? mcl_text_new(write_part_path, &part, NULL) : NULL;
            mcl_file_unmap(file);
            if (path)
                mcl_file_remove(path);
            free(path);
        }
    }
}

mancala_status mancala_table_builder_finish(mancala_table_builder *builder,
                                            mancala_table_progress progress, void *context,
                                            mancala_error *error)
{
    if (!builder)
        return report(error, MANCALA_ERROR_NULL);
    mancala_status status =
        mancala_table_builder_work(builder, builder->seeds, 0, 1, progress, context, error);
    if (status == MANCALA_OK)
        status = mcl_table_save(builder->table, builder->path, builder->draft_path, error);
    if (status < 0)
        return status;
    mancala_table_free(builder->table);
    builder->table = NULL;
    release_parts(builder, true);
    return MANCALA_OK;
}

/* A table of the same size or larger is built afresh, so that building again mends one. */
static mancala_status borrow_smaller_table(mancala_table_builder *builder)
{
    mancala_table *found = NULL;
    mancala_status status = mancala_table_load(builder->path, &found, NULL);
    if (status < 0 || found->seeds >= builder->seeds ||
        !mcl_table_serves(found, builder->table->played)) {
        mancala_table_free(found);
        return status == MANCALA_ERROR_MEMORY ? status : MANCALA_OK;
    }
    builder->smaller = found;
    mcl_table_borrow_layers(builder->table, found);
    return MANCALA_OK;
}

static uint64_t bytes_for_one_part(const mancala_table *table, int seeds, int threads)
{
    uint64_t largest = 0;
    for (int number = 0; number < part_count(table, seeds); number++) {
        uint64_t bytes = mcl_part_size(table, seeds, number, mcl_block_bytes);
        largest = bytes > largest ? bytes : largest;
    }
    return largest + mcl_table_work_bytes(table, seeds, threads);
}

mancala_status mancala_table_builder_new(const mancala_rules *rules, int32_t seeds, int32_t threads,
                                         const char *path, mancala_table_builder **builder,
                                         mancala_error *error)
{
    if (!rules || !path || !builder)
        return report(error, MANCALA_ERROR_NULL);
    mancala_table_builder *made = calloc(1, sizeof *made);
    if (!made)
        return report(error, MANCALA_ERROR_MEMORY);
    mancala_status status = mcl_table_new(rules->set, &made->table, error);
    if (status == MANCALA_OK)
        status = mcl_table_check_demands(made->table, seeds, threads, bytes_for_one_part, error);
    if (status == MANCALA_OK) {
        made->seeds = seeds;
        made->threads = threads;
        made->path = strdup(path);
        made->draft_path = mcl_text_new(write_draft_path, path, NULL);
        status = report(error, made->path && made->draft_path ? borrow_smaller_table(made)
                                                              : MANCALA_ERROR_MEMORY);
    }
    if (status == MANCALA_OK)
        *builder = made;
    else
        mancala_table_builder_free(made);
    return status;
}

void mancala_table_builder_free(mancala_table_builder *builder)
{
    if (!builder)
        return;
    mancala_table_free(builder->table);
    mancala_table_free(builder->smaller);
    release_parts(builder, false);
    free(builder->path);
    free(builder->draft_path);
    free(builder);
}
