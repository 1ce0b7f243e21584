/* Stochastic gradient descent, and the way from floating point to the library's integers. */
#include "search/search.h"
#include "tuner.h"

#include <math.h>
#include <string.h>

/* With weights up to the limit, no unit's sum overflows 16 bits. */
#define HIDDEN_SCALE 128.0F
#define WEIGHT_LIMIT 16.0F
/* Larger errors pull no harder than this (Huber's loss). */
#define ERROR_LIMIT 4.0F

static float random_weight(uint64_t *stream, float size)
{
    return size * ((float)random_below(stream, 2001) / 1000 - 1);
}

static float limited(float value, float limit)
{
    value = value < limit ? value : limit;
    return value > -limit ? value : -limit;
}

void model_randomise(struct model *model, uint64_t *stream)
{
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        for (int input = 0; input < NETWORK_INPUTS; input++)
            model->hidden[input][unit] = 0.02F + random_weight(stream, 0.1F);
        model->output[unit] = unit % 2 ? 0.3F : -0.3F;
    }
}

static float learn(struct model *model, const struct sample *sample, float rate)
{
    float sums[NETWORK_UNITS] = {0};
    for (int i = 0; i < ACTIVE_INPUTS; i++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++)
            sums[unit] += model->hidden[sample->inputs[i]][unit];
    }
    float error = sample->margin;
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        sums[unit] = sums[unit] > 0 ? sums[unit] : 0;
        error -= sums[unit] * model->output[unit];
    }
    /* Every sample moves the output weights, so they take smaller steps. */
    float step = rate * limited(error, ERROR_LIMIT);
    float changes[NETWORK_UNITS];
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        changes[unit] = sums[unit] > 0 ? step * model->output[unit] : 0;
        model->output[unit] += step * sums[unit] / 32;
    }
    for (int i = 0; i < ACTIVE_INPUTS; i++) {
        float *weights = model->hidden[sample->inputs[i]];
        for (int unit = 0; unit < NETWORK_UNITS; unit++)
            weights[unit] = limited(weights[unit] + changes[unit], WEIGHT_LIMIT);
    }
    return error;
}

double model_train(struct model *model, const struct pool *pool, size_t steps, float rate,
                   uint64_t *stream)
{
    uint32_t count = (uint32_t)(pool->added < pool->capacity ? pool->added : pool->capacity);
    const struct sample *next = &pool->samples[random_below(stream, count)];
    double squares = 0;
    for (size_t step = 0; step < steps; step++) {
        const struct sample *sample = next;
        next = &pool->samples[random_below(stream, count)];
        __builtin_prefetch(next);
        double error = learn(model, sample, rate);
        squares += error * error;
    }
    return sqrt(squares / (double)steps);
}

void model_quantise(const struct model *model, struct network *network)
{
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        for (int input = 0; input < NETWORK_INPUTS; input++)
            network->hidden[input][unit] =
                (int16_t)lrintf(model->hidden[input][unit] * HIDDEN_SCALE);
        network->output[unit] = (int16_t)lrintf(limited(model->output[unit], WEIGHT_LIMIT / 2) *
                                                CENTISEEDS * NETWORK_DIVISOR / HIDDEN_SCALE);
    }
}

static void print_units(FILE *file, const int16_t *units)
{
    for (int unit = 0; unit < NETWORK_UNITS; unit++)
        (void)fprintf(file, "%s%d", unit == 0 ? "    {" : ",", units[unit]);
    (void)fputs("},\n", file);
}

void network_print(FILE *file, const char *name, const struct network *network)
{
    (void)fprintf(file,
                  "/* Written by `tuner %s`: a line for each input, then the output weights. */\n"
                  "#include \"search/network.h\"\n\n"
                  "/* clang-format off */\n"
                  "const struct network mcl_%s_network = {{\n",
                  name, name);
    for (int input = 0; input < NETWORK_INPUTS; input++)
        print_units(file, network->hidden[input]);
    (void)fputs("},\n", file);
    print_units(file, network->output);
    (void)fputs("};\n/* clang-format on */\n", file);
}
