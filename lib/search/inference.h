/* Running a network on a kernel's state. search/network.h describes it. */
#ifndef MCL_SEARCH_INFERENCE_H
#define MCL_SEARCH_INFERENCE_H

#include "kernel/kernel.h"
#include "kernel/vector.h"
#include "search/network.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/* Sums are unsigned, so that they wrap round alike everywhere, whatever a file holds. */
typedef int16_t weights __attribute__((vector_size(16), may_alias));
typedef uint16_t weight_sums __attribute__((vector_size(16), may_alias));
typedef uint32_t product_sums __attribute__((vector_size(16)));

enum {
    VECTOR_UNITS = sizeof(weights) / sizeof(int16_t),
#ifdef PACKED_KERNEL
    KERNEL_ACTIVE = 2 * WIDE_ROW + MOST_OTHER_INPUTS
#else
    KERNEL_ACTIVE = 9 * MAX_BOARD_PITS + MOST_OTHER_INPUTS
#endif
};

/* The products of the positive sums and their weights, added in pairs. */
ALWAYS_INLINE product_sums weigh_positive(weights sums, weights by)
{
#if defined(__SSE2__)
    return (product_sums)_mm_madd_epi16(_mm_max_epi16((__m128i)sums, _mm_setzero_si128()),
                                        (__m128i)by);
#elif defined(__aarch64__)
    int16x8_t positive = vmaxq_s16((int16x8_t)sums, vdupq_n_s16(0));
    return (product_sums)vmlal_high_s16(
        vmull_s16(vget_low_s16(positive), vget_low_s16((int16x8_t)by)), positive, (int16x8_t)by);
#elif defined(__wasm_simd128__)
    return (product_sums)wasm_i32x4_dot_i16x8(wasm_i16x8_max((v128_t)sums, wasm_i16x8_splat(0)),
                                              (v128_t)by);
#else
    product_sums products = {0};
    for (int unit = 0; unit < VECTOR_UNITS; unit++)
        products[unit / 2] += (uint32_t)(max_int(sums[unit], 0) * by[unit]);
    return products;
#endif
}

/* These add to the `count` inputs that are listed, and give the new number. */

ALWAYS_INLINE int list_counts(int first_input, const int16_t *counts, int length, uint16_t *inputs,
                              int count)
{
    for (int i = 0; i < length; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.Undef*): the network was sized by the observation. */
        if (counts[i] > 0)
            inputs[count++] =
                (uint16_t)(first_input + i * COUNT_INPUTS + min_int(counts[i], COUNT_INPUTS) - 1);
    }
    return count;
}

ALWAYS_INLINE int list_marks(const struct network *network, const struct ruleset *rules,
                             const int16_t *marks, uint16_t *inputs, int count)
{
    for (int pit = 0; pit < 2 * states_side_pits(rules); pit++) {
        for (uint32_t rest = (uint32_t)marks[pit] & rules->traits.marks; rest; rest &= rest - 1) {
            int rank = count_bits(rules->traits.marks & (bit(lowest_bit(rest)) - 1));
            inputs[count++] = (uint16_t)(network->first_mark + pit * network->pit_marks + rank);
        }
    }
    return count;
}

/* After the stores, an observation has some counts, then any marks, then the other counts. */
OUT_OF_LINE int list_rarer_inputs(const struct network *network, const struct ruleset *rules,
                                  const struct state *state, uint16_t *inputs, int count)
{
    int16_t observation[KERNEL_ACTIVE];
    state_observe(rules, state, observation);
    int pits = 2 * states_side_pits(rules);
    const int16_t *stores = &observation[pits];
    for (int row = 0; row < 2 && network->first_count > network->first_store; row++)
        inputs[count++] = (uint16_t)(network->first_store + row * TOTAL_INPUTS +
                                     total_input(network, stores[row]));
    int counts = (network->first_mark - network->first_count) / COUNT_INPUTS;
    if (network->pit_marks == 0)
        return list_counts(network->first_count, stores + 2, counts, inputs, count);
    int before = PLAIN_COUNTS + rules->topology.pit_count - pits;
    const int16_t *marks = stores + 2 + before;
    count = list_counts(network->first_count, stores + 2, min_int(before, counts), inputs, count);
    count = list_marks(network, rules, marks, inputs, count);
    return list_counts(network->first_count + before * COUNT_INPUTS, marks + pits, counts - before,
                       inputs, count);
}

/* Lists the inputs that hold in a state in play, and gives their number. */
ALWAYS_INLINE int list_inputs(const struct network *network, const struct ruleset *rules,
                              const struct state *state, uint16_t *inputs)
{
    int count = 0;
    UNROLLED
    for (int row = 0; row < 2; row++) {
        int first = row * states_side_pits(rules) * network->shape.pit_inputs;
        UNROLLED_ROW
        for (int pit = 0; pit < states_side_pits(rules); pit++) {
            int seeds = min_int(state_pit(rules, state, row, pit), LANE_VALUES - 1);
            inputs[count++] =
                (uint16_t)(first + pit * network->shape.pit_inputs + network->pit_input[seeds]);
        }
        inputs[count++] = (uint16_t)(network->first_row + row * TOTAL_INPUTS +
                                     total_input(network, state_row_seeds(rules, state, row)));
    }
    inputs[count++] = (uint16_t)(network->first_moves +
                                 min_int(count_moves(state_moves(state)), MOVE_INPUTS) - 1);
    if (THIS_KERNEL == KERNEL_KALAH || THIS_KERNEL == KERNEL_OWARE ||
        network->inputs == network->first_store)
        return count;
    return list_rarer_inputs(network, rules, state, inputs, count);
}

/* `vectors` is a constant, so that the sums stay in registers. */
ALWAYS_INLINE int run_network(const int16_t *hidden, const int16_t *output, int vectors,
                              const uint16_t *inputs, int count)
{
    weight_sums sums[MOST_UNITS / VECTOR_UNITS] = {0};
    UNROLLED_ROW
    for (int i = 0; i < count; i++) {
        const weight_sums *row = (const weight_sums *)hidden + (size_t)inputs[i] * (size_t)vectors;
        UNROLLED
        for (int part = 0; part < vectors; part++)
            sums[part] += row[part];
    }
    product_sums products = {0};
    UNROLLED
    for (int part = 0; part < vectors; part++)
        products += weigh_positive((weights)sums[part], ((const weights *)output)[part]);
    return (int32_t)(products[0] + products[1] + products[2] + products[3]);
}

/* The state is in play, with `seeds` in its pits. */
OUT_OF_LINE int network_estimate(const struct network *network, const struct ruleset *rules,
                                 const struct state *state, int seeds)
{
    uint16_t inputs[KERNEL_ACTIVE];
    int count = list_inputs(network, rules, state, inputs);
    int units = network->shape.units;
    const int16_t *output = network->output + (ptrdiff_t)network_phase(network, seeds) * units;
    int sum = units == FEWEST_UNITS
                  ? run_network(network->hidden, output, FEWEST_UNITS / VECTOR_UNITS, inputs, count)
                  : run_network(network->hidden, output, MOST_UNITS / VECTOR_UNITS, inputs, count);
    return sum / OUTPUT_DIVISOR;
}

#endif
