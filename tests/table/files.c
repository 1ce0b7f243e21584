/* Table files: the released samples, and every way of spoiling one. */
#include "support/minimax.h"
#include "support/support.h"
#include "table/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *path;
    const char *rules;
    int32_t convention;
    const char *position;
    int32_t margin;
} samples[] = {
    {TESTS_DIR "/fixtures/kalah-4.table", "kalah", MANCALA_CONVENTION_EXACT,
     "1-0-0-0-0-1-1-0-0-0-1-0-20-24-S", -2},
    {TESTS_DIR "/fixtures/oware-4.table", "oware", MANCALA_CONVENTION_EVEN_SPLIT,
     "0-0-0-0-0-1-0-0-0-0-0-1-24-22-S", 2},
};

struct bytes {
    size_t length;
    unsigned char data[2048];
};

static char scratch[32];

static void make_scratch(void)
{
    snprintf(scratch, sizeof scratch, "table-XXXXXX");
    ck_assert_int_eq(close(mkstemp(scratch)), 0);
}

static void remove_scratch(void)
{
    unlink(scratch);
}

static struct bytes read_bytes(const char *path)
{
    struct bytes bytes = {0};
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    bytes.length = fread(bytes.data, 1, sizeof bytes.data, file);
    ck_assert(feof(file));
    fclose(file);
    return bytes;
}

static mancala_status load_spoiled(const struct bytes *bytes)
{
    unlink(scratch);
    FILE *file = fopen(scratch, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes->data, 1, bytes->length, file), bytes->length);
    fclose(file);
    mancala_table *table = NULL;
    mancala_error error = {0};
    mancala_status status = mancala_table_load(scratch, &table, &error);
    ck_assert(!table && error.status == status && strstr(error.message, scratch));
    return status;
}

START_TEST(a_released_file_opens_and_is_what_is_built_today)
{
    mancala_table *table = NULL;
    mancala_table_info info = {.size = sizeof info};
    mancala_game *game = make_game(samples[_i].rules, samples[_i].position, NULL);
    struct bytes released = read_bytes(samples[_i].path);
    int32_t margin = 0;
    assert_ok(mancala_table_load(samples[_i].path, &table, NULL));
    assert_ok(mancala_table_get_info(table, &info));
    ck_assert(info.version == 1 && info.seeds == 4 && info.positions == 1820);
    ck_assert(info.convention == samples[_i].convention && (size_t)info.bytes == released.length);
    ck_assert_int_eq(mancala_rules_equal(mancala_table_rules(table), mancala_game_rules(game)), 1);
    assert_ok(mancala_table_probe(table, game, &margin, NULL));
    ck_assert_int_eq(margin, samples[_i].margin);
    assert_ok(mancala_table_verify(table, 1, NULL, NULL, NULL));
    mancala_table_free(table);

    table = make_table(mancala_game_rules(game), 4, 2);
    assert_ok(mancala_table_save(table, scratch, NULL));
    struct bytes built = read_bytes(scratch);
    ck_assert_uint_eq(built.length, released.length);
    ck_assert_mem_eq(built.data, released.data, built.length);
    mancala_table_free(table);
    mancala_game_free(game);
}
END_TEST

START_TEST(every_truncation_is_named)
{
    struct bytes bytes = read_bytes(samples[0].path);
    bytes.length++;
    assert_status(load_spoiled(&bytes), MANCALA_ERROR_DAMAGED);
    for (bytes.length--; bytes.length-- > 0;)
        assert_status(load_spoiled(&bytes), MANCALA_ERROR_TRUNCATED);
}
END_TEST

START_TEST(every_changed_byte_is_seen)
{
    struct bytes bytes = read_bytes(samples[1].path);
    for (size_t i = 0; i < bytes.length; i++) {
        bytes.data[i] ^= 2;
        mancala_status expected = i < 16 ? MANCALA_ERROR_VERSION : MANCALA_ERROR_DAMAGED;
        assert_status(load_spoiled(&bytes), i < 8 ? MANCALA_ERROR_SYNTAX : expected);
        bytes.data[i] ^= 2;
    }
}
END_TEST

START_TEST(verifying_finds_a_wrong_value_that_checksums_cannot)
{
    mancala_rules *rules = make_rules(samples[_i].rules);
    mancala_table *table = make_table(rules, 4, 1);
    mancala_error error;
    *table->layers[3].blocks[2] ^= 1;
    assert_ok(mancala_table_save(table, scratch, NULL));
    mancala_table_free(table);
    assert_ok(mancala_table_load(scratch, &table, NULL));
    assert_status(mancala_table_verify(table, 2, NULL, NULL, &error), MANCALA_ERROR_DAMAGED);
    ck_assert_ptr_nonnull(strstr(error.message, "3 seeds"));
    mancala_table_free(table);
    mancala_rules_free(rules);
}
END_TEST

START_TEST(a_file_can_be_replaced_while_it_is_mapped)
{
    mancala_table *table = NULL;
    mancala_table *mapped = NULL;
    assert_ok(mancala_table_load(samples[0].path, &table, NULL));
    assert_ok(mancala_table_save(table, scratch, NULL));
    assert_status(mancala_table_save(table, "no/such/folder", NULL), MANCALA_ERROR_FILE);
    mancala_table_free(table);
    assert_ok(mancala_table_load(scratch, &mapped, NULL));
    assert_ok(mancala_table_load(samples[1].path, &table, NULL));
    assert_ok(mancala_table_save(table, scratch, NULL));
    assert_ok(mancala_table_verify(mapped, 1, NULL, NULL, NULL));
    mancala_table_free(table);
    mancala_table_free(mapped);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_scratch, remove_scratch);
    tcase_add_loop_test(tests, a_released_file_opens_and_is_what_is_built_today, 0, COUNT(samples));
    tcase_add_test(tests, every_truncation_is_named);
    tcase_add_test(tests, every_changed_byte_is_seen);
    tcase_add_loop_test(tests, verifying_finds_a_wrong_value_that_checksums_cannot, 0,
                        COUNT(samples));
    tcase_add_test(tests, a_file_can_be_replaced_while_it_is_mapped);
}
