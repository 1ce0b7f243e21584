/* The position hash is the same on every platform and in every release. */
#include "support/support.h"

static uint64_t hash_of(const char *rules, const char *position, const char *moves)
{
    mancala_game *game = make_game(rules, position, moves);
    uint64_t hash = 0;
    assert_ok(mancala_game_hash(game, &hash));
    mancala_game_free(game);
    return hash;
}

static const struct {
    const char *rules;
    const char *position;
    uint64_t hash;
} pinned[] = {
    {"kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 0x395a3db7f0837ec8},
    {"kalah", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N", 0xe379dbb217236fac},
    {"kalah,pie=yes", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-pie", 0xf7a707a6a8cda516},
    {"kalah", "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S", 0xcee604bf2adc5214},
    {"toguz,pits=3", "1-0-2-0-3-4-5-6-N-ta-tB", 0x1eaa3c696efd7313},
    {"kalah,pits=1", "300-1-1000-2-S", 0x0b54f06f1ae669a5},
};

START_TEST(the_hash_is_pinned)
{
    ck_assert_uint_eq(hash_of(pinned[_i].rules, pinned[_i].position, NULL), pinned[_i].hash);
}

START_TEST(the_hash_ignores_the_rules_and_the_history)
{
    ck_assert_uint_eq(hash_of("ayoayo", NULL, NULL), pinned[0].hash);
    ck_assert_uint_eq(hash_of("kalah", NULL, "C"), pinned[3].hash);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_hash_is_pinned, 0, COUNT(pinned));
    tcase_add_test(tests, the_hash_ignores_the_rules_and_the_history);
}
