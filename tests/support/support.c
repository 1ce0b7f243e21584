#include "support/support.h"

enum {
    MOST_CELLS = 35,
    MOST_MOVES = 17,
    MOST_KEYS = 64
};

mancala_rules *make_rules(const char *text)
{
    mancala_rules *rules = NULL;
    mancala_error error = {0};
    mancala_status status = mancala_rules_parse(text, strlen(text), &rules, &error);
    ck_assert_msg(status == MANCALA_OK, "%s: %s", text, error.message);
    return rules;
}

mancala_game *make_game(const char *rules, const char *position, const char *moves)
{
    mancala_rules *parsed = make_rules(rules);
    mancala_game *game = NULL;
    mancala_error error = {0};
    assert_ok(mancala_game_new(parsed, &game));
    mancala_rules_free(parsed);
    mancala_status status = MANCALA_OK;
    if (position)
        status = mancala_game_parse_position(game, position, strlen(position), &error);
    if (status == MANCALA_OK && moves)
        status = mancala_game_parse_moves(game, moves, strlen(moves), &error);
    ck_assert_msg(status == MANCALA_OK, "%s: %s", rules, error.message);
    return game;
}

struct text position_text(const mancala_game *game)
{
    struct text text;
    assert_ok(mancala_game_format_position(game, text.chars, sizeof text.chars, NULL));
    return text;
}

struct text rules_text(const mancala_rules *rules)
{
    struct text text;
    assert_ok(mancala_rules_format(rules, text.chars, sizeof text.chars, NULL));
    return text;
}

static int64_t random_value(uint64_t *stream, int32_t key)
{
    int64_t minimum = 0;
    int64_t maximum = 0;
    assert_ok(mancala_option_range(key, &minimum, &maximum, NULL));
    if (key == MANCALA_RULE_COUNTS) {
        const int64_t counts[] = {MANCALA_COUNTS_EVEN, 1 << 2 | 1 << 3,
                                  2 + 2 * (int64_t)mancala_random_below(stream, 63),
                                  2 + 2 * (int64_t)mancala_random_below(stream, INT32_MAX)};
        return counts[mancala_random_below(stream, COUNT(counts))];
    }
    if (mancala_option_kind(key) == MANCALA_OPTION_SET)
        return mancala_random_below(stream, 2 << maximum);
    /* Small limits are the ones that games reach. */
    if (key == MANCALA_RULE_REPETITION)
        maximum = 4;
    if (key == MANCALA_RULE_QUIET_LIMIT)
        maximum = 120;
    return minimum + mancala_random_below(stream, (int32_t)(maximum - minimum + 1));
}

mancala_rules *random_rules(uint64_t *stream, int most_pits, int most_seeds)
{
    mancala_rules *rules = NULL;
    int32_t keys[MOST_KEYS];
    size_t count = 0;
    assert_ok(mancala_rules_new(&rules));
    assert_ok(mancala_option_list(MANCALA_SCOPE_RULES, keys, MOST_KEYS, &count));
    for (size_t i = 0; i < count; i++) {
        int64_t value = random_value(stream, keys[i]);
        if (keys[i] == MANCALA_RULE_PITS)
            value = 1 + mancala_random_below(stream, most_pits);
        if (keys[i] == MANCALA_RULE_SEEDS)
            value = 1 + mancala_random_below(stream, most_seeds);
        assert_ok(mancala_rules_set(rules, keys[i], value));
    }
    return rules;
}

static int rule_value(const mancala_game *game, int32_t key)
{
    int64_t value = 0;
    assert_ok(mancala_rules_get(mancala_game_rules(game), key, &value));
    return (int)value;
}

void set_up_at_random(mancala_game *game, uint64_t *stream, int on_board, int banked)
{
    int pits = rule_value(game, MANCALA_RULE_PITS);
    int ring = 2 * pits;
    int32_t seeds[MOST_CELLS] = {0};
    mancala_side claims[MOST_CELLS];
    for (int cell = 0; cell < MOST_CELLS; cell++)
        claims[cell] = MANCALA_NOBODY;
    for (int side = 0; side < 2 && rule_value(game, MANCALA_RULE_TUZDYK); side++) {
        int pit = mancala_random_below(stream, ring);
        if (pit < pits - 1 && claims[side * pits + pit] == MANCALA_NOBODY)
            claims[!side * pits + pit] = side;
    }
    /* Now and then a heap, so that some pits hold more than a circuit. */
    while (on_board > 0) {
        int cell = mancala_random_below(stream, ring);
        int heap =
            mancala_random_below(stream, 16) ? 1 : 1 + mancala_random_below(stream, on_board);
        heap = claims[cell] == MANCALA_NOBODY ? heap : 0;
        seeds[cell] += heap;
        on_board -= heap;
    }
    seeds[ring] = mancala_random_below(stream, banked + 1);
    seeds[ring + 1] = banked - seeds[ring];
    mancala_setup setup = {
        .size = sizeof setup, .cell_count = ring + 3, .seeds = seeds, .claims = claims};
    setup.mover = mancala_random_below(stream, 2);
    setup.pie = mancala_random_below(stream, 2) & rule_value(game, MANCALA_RULE_PIE);
    assert_ok(mancala_game_set_up(game, &setup, NULL));
}

mancala_move random_move(const mancala_game *game, uint64_t *stream)
{
    mancala_move moves[MOST_MOVES];
    size_t count = 0;
    assert_ok(mancala_game_legal_moves(game, moves, MOST_MOVES, &count));
    return count > 0 ? moves[mancala_random_below(stream, (int32_t)count)] : MANCALA_MOVE_NONE;
}
