/* A layer of a table for rules that can repeat, by retrograde analysis.
 *
 * Moves that bank a seed lead to known values. The rest form a graph with cycles, through which
 * values are passed backward, the largest first: a position is worth +t if a move leads to -t,
 * and -t once every move is known to lead to +t or more. Whatever is never reached this way is a
 * position where both sides do best to play on for ever, or to split evenly: 0. */
#include "platform/system.h"
#include "table/build.h"

enum {
    UNSETTLED = INT8_MAX
};

struct node {
    _Atomic uint32_t incoming; /* 1 + the first edge that leads here, or 0 */
    int8_t best;               /* among the moves that leave the layer */
    int8_t value;
    uint8_t open; /* moves within the layer not yet known to favour the opponent */
};

struct graph {
    struct job *job;
    uint32_t pits;
    uint32_t count;
    uint32_t block_start[MAX_TABLE_SEEDS + 1];
    struct node *nodes;
    /* Edge `e` starts at node `e / pits`; this is 1 + the next with the same end, or 0. */
    uint32_t *next_edge;
    uint32_t *pending; /* a stack of settled nodes whose predecessors have not heard */
    uint32_t pending_count;
};

uint64_t mcl_cyclic_work_bytes(const mancala_table *table, int seeds)
{
    uint64_t words = (uint64_t)OPTION(table->played, PITS) + 1;
    return mcl_layer_positions(table, seeds) * (sizeof(struct node) + words * sizeof(uint32_t));
}

static void add_node(struct graph *graph, uint32_t index, const struct expansion *expansion)
{
    struct node *node = &graph->nodes[index];
    node->best = (int8_t)expansion->best;
    node->value = UNSETTLED;
    node->open = (uint8_t)expansion->open_count;
    for (uint32_t i = 0; i < node->open; i++) {
        const struct address *end = &expansion->open[i];
        uint32_t edge = index * graph->pits + i;
        graph->next_edge[edge] = atomic_exchange_explicit(
            &graph->nodes[graph->block_start[end->own_seeds] + end->index].incoming, edge + 1,
            memory_order_relaxed);
    }
}

static void link_block(struct graph *graph, int thread, int own_seeds)
{
    const mancala_table *table = graph->job->table;
    expand_call *expand = mcl_expander(table);
    int opponent_seeds = graph->job->seeds - own_seeds;
    uint32_t index = graph->block_start[own_seeds];
    struct row own = first_row(table, own_seeds);
    for (uint32_t i = 0; i < table->rows[own_seeds]; i++, next_row(table, &own)) {
        struct row opponent = first_row(table, opponent_seeds);
        for (uint32_t j = 0; j < table->rows[opponent_seeds]; j++, next_row(table, &opponent)) {
            struct expansion expansion;
            expand(table, &own, &opponent, &expansion);
            add_node(graph, index++, &expansion);
        }
        if (!mcl_job_advance(graph->job, thread, table->rows[opponent_seeds]))
            return;
    }
}

static void link_blocks(void *context, int thread)
{
    struct graph *graph = context;
    struct job *job = graph->job;
    for (int task = job->next_task++; task <= job->seeds && job->status == MANCALA_OK;
         task = job->next_task++)
        link_block(graph, thread, task);
}

static void settle(struct graph *graph, uint32_t index, int value)
{
    graph->nodes[index].value = (int8_t)value;
    graph->pending[graph->pending_count++] = index;
}

static void tell_predecessors(struct graph *graph, const struct node *settled)
{
    uint32_t edge = atomic_load_explicit(&settled->incoming, memory_order_relaxed);
    for (; edge > 0; edge = graph->next_edge[edge - 1]) {
        uint32_t index = (edge - 1) / graph->pits;
        struct node *node = &graph->nodes[index];
        if (node->value != UNSETTLED)
            continue;
        if (settled->value < 0 || (--node->open == 0 && node->best <= -settled->value))
            settle(graph, index, -settled->value);
    }
}

static void settle_size(struct graph *graph, int size)
{
    for (uint32_t index = 0; index < graph->count; index++) {
        const struct node *node = &graph->nodes[index];
        if (node->value == UNSETTLED &&
            (node->best == size || (node->best == -size && !node->open)))
            settle(graph, index, node->best);
    }
    while (graph->pending_count > 0)
        tell_predecessors(graph, &graph->nodes[graph->pending[--graph->pending_count]]);
}

static void put_values(const struct graph *graph)
{
    struct address address = {.seeds = graph->job->seeds};
    for (uint32_t index = 0; index < graph->count; index++) {
        if (address.own_seeds < address.seeds && index == graph->block_start[address.own_seeds + 1])
            address.own_seeds++;
        address.index = index - graph->block_start[address.own_seeds];
        const struct node *node = &graph->nodes[index];
        job_put(graph->job, address, node->value == UNSETTLED ? 0 : node->value);
    }
}

void mcl_build_cyclic(struct job *job)
{
    const mancala_table *table = job->table;
    struct graph graph = {.job = job, .pits = (uint32_t)OPTION(table->played, PITS)};
    for (int own_seeds = 0; own_seeds <= job->seeds; own_seeds++) {
        graph.block_start[own_seeds] = graph.count;
        graph.count += table->rows[own_seeds] * table->rows[job->seeds - own_seeds];
    }
    size_t bytes = (size_t)mcl_cyclic_work_bytes(table, job->seeds);
    graph.nodes = mcl_large_new(bytes);
    if (!graph.nodes) {
        job_fail(job, MANCALA_ERROR_MEMORY);
        return;
    }
    graph.pending = (uint32_t *)(graph.nodes + graph.count);
    graph.next_edge = graph.pending + graph.count;

    mcl_run_threads(min_int(job->threads, job->seeds + 1), link_blocks, &graph);
    for (int size = job->seeds; size > 0 && job->status == MANCALA_OK; size--) {
        settle_size(&graph, size);
        mcl_job_report(job);
    }
    if (job->status == MANCALA_OK)
        put_values(&graph);
    mcl_large_free(graph.nodes, bytes);
}
