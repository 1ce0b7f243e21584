/* Building a table's file in parts: interrupted, extended or shared, it is the same file. */
#include "support/minimax.h"
#include "support/support.h"
#include "table/table.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The smallest tables with a layer large enough to be saved in parts. */
static const struct {
    const char *rules;
    int32_t seeds;
    const char *part;
} tables[] = {{"kalah", 10, "table.part-9-4"}, {"oware,pits=8", 7, "table.part-7-0"}};

#define DRAFT "table.part-draft"

static char folder[32];

static void enter_folder(void)
{
    snprintf(folder, sizeof folder, "parts-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
}

static void leave_folder(void)
{
    unlink("table");
    unlink("whole");
    ck_assert_int_eq(chdir(".."), 0);
    ck_assert_msg(rmdir(folder) == 0, "a part is left");
}

static mancala_table_builder *make_builder(const char *text, int32_t seeds)
{
    mancala_rules *rules = make_rules(text);
    mancala_table_builder *builder = NULL;
    assert_ok(mancala_table_builder_new(rules, seeds, 2, "table", &builder, NULL));
    mancala_rules_free(rules);
    return builder;
}

static int32_t note_first(void *first, int64_t done, int64_t total)
{
    ck_assert_int_le(done, total);
    if (*(int64_t *)first < 0)
        *(int64_t *)first = done;
    return 0;
}

/* Gives the positions that were done by the first report. */
static int64_t finish(mancala_table_builder *builder)
{
    int64_t first = -1;
    assert_ok(mancala_table_builder_finish(builder, note_first, &first, NULL));
    assert_status(mancala_table_builder_finish(builder, NULL, NULL, NULL), MANCALA_ERROR_RANGE);
    mancala_table_builder_free(builder);
    return first;
}

static void expect_the_whole_table(const char *text, int32_t seeds)
{
    mancala_rules *rules = make_rules(text);
    mancala_table *table = make_table(rules, seeds, 1);
    assert_ok(mancala_table_save(table, "whole", NULL));
    mancala_table_free(table);
    mancala_rules_free(rules);
    FILE *files[2] = {fopen("table", "rb"), fopen("whole", "rb")};
    ck_assert(files[0] && files[1]);
    static char bytes[2][1 << 16];
    for (size_t length = 1; length > 0;) {
        length = fread(bytes[0], 1, sizeof bytes[0], files[0]);
        ck_assert_uint_eq(fread(bytes[1], 1, sizeof bytes[1], files[1]), length);
        ck_assert(memcmp(bytes[0], bytes[1], length) == 0);
    }
    fclose(files[0]);
    fclose(files[1]);
}

static ino_t file_number(const char *path)
{
    struct stat facts;
    ck_assert_int_eq(stat(path, &facts), 0);
    return facts.st_ino;
}

START_TEST(shares_are_saved_and_taken_up)
{
    enum {
        SHARES = 3
    };
    for (int share = 0; share < SHARES; share++) {
        mancala_table_builder *builder = make_builder(tables[_i].rules, tables[_i].seeds);
        assert_ok(
            mancala_table_builder_work(builder, tables[_i].seeds, share, SHARES, NULL, NULL, NULL));
        mancala_table_builder_free(builder);
    }
    /* A builder that finds a part must not write it again. */
    ck_assert_int_eq(link(tables[_i].part, "whole"), 0);
    mancala_table_builder *builder = make_builder(tables[_i].rules, tables[_i].seeds);
    assert_ok(mancala_table_builder_work(builder, tables[_i].seeds, 0, 1, NULL, NULL, NULL));
    struct stat facts;
    ck_assert(stat("whole", &facts) == 0 && facts.st_nlink == 2);
    ino_t draft = file_number(DRAFT);
    finish(builder);
    ck_assert_uint_eq(file_number("table"), draft);
    expect_the_whole_table(tables[_i].rules, tables[_i].seeds);
}
END_TEST

START_TEST(nothing_in_a_draft_is_trusted)
{
    static const long lengths[] = {0, 100, 5000};
    FILE *draft = fopen(DRAFT, "wb");
    ck_assert_ptr_nonnull(draft);
    for (long i = 0; i < lengths[_i]; i++)
        fputc(i < 8 ? 0 : '?', draft);
    fclose(draft);
    finish(make_builder("kalah", 4));
    expect_the_whole_table("kalah", 4);
}
END_TEST

START_TEST(another_file_with_the_name_of_the_draft_is_left_alone)
{
    int file = creat(DRAFT, 0644);
    ck_assert(write(file, "mine", 4) == 4 && close(file) == 0);
    mancala_table_builder *builder = make_builder("kalah", 9);
    assert_ok(mancala_table_builder_work(builder, 9, 0, 2, NULL, NULL, NULL));
    finish(builder);
    expect_the_whole_table("kalah", 9);
    struct stat facts;
    ck_assert(stat(DRAFT, &facts) == 0 && facts.st_size == 4 && unlink(DRAFT) == 0);
}
END_TEST

START_TEST(a_draft_keeps_the_link_and_the_permissions)
{
    ck_assert_int_eq(close(creat("whole", 0600)), 0);
    ck_assert_int_eq(symlink("whole", "table"), 0);
    ck_assert_int_eq(close(creat(DRAFT, 0644)), 0);
    ino_t draft = file_number(DRAFT);
    finish(make_builder("kalah", 4));
    struct stat facts;
    ck_assert(lstat("table", &facts) == 0 && S_ISLNK(facts.st_mode));
    ck_assert(stat("whole", &facts) == 0 && facts.st_ino == draft && (facts.st_mode & 077) == 0);
}
END_TEST

START_TEST(a_layer_is_skipped_only_if_no_move_banks_one_seed)
{
    static const struct {
        const char *rules;
        bool skips;
    } spacings[] = {
        {"oware", true},
        {"bestemshe", true},
        {"oware,counts=1+2", false},
        {"toguz", false},
        {"oware,overflow=store", false},
        {"kalah", false},
    };
    for (int i = 0; i < COUNT(spacings); i++) {
        mancala_rules *rules = make_rules(spacings[i].rules);
        mancala_table *table = make_table(rules, 0, 1);
        ck_assert_int_eq(mcl_skips_a_layer(table), spacings[i].skips);
        mancala_table_free(table);
        mancala_rules_free(rules);
    }
}
END_TEST

static int32_t stop_near_the_end(void *context, int64_t done, int64_t total)
{
    (void)context;
    return done > total / 4 * 3;
}

START_TEST(a_stop_and_a_damaged_part_change_nothing)
{
    mancala_table_builder *builder = make_builder("kalah", 10);
    assert_status(mancala_table_builder_finish(builder, stop_near_the_end, NULL, NULL),
                  MANCALA_ERROR_STOPPED);
    mancala_table_builder_free(builder);
    ck_assert_int_ne(access("table", F_OK), 0);

    builder = make_builder("kalah,landing-seed=always", 10);
    assert_status(mancala_table_builder_finish(builder, NULL, NULL, NULL),
                  MANCALA_ERROR_OTHER_RULES);
    mancala_table_builder_free(builder);

    ck_assert_int_eq(truncate("table.part-9-3", 1000), 0);
    finish(make_builder("kalah", 10));
    expect_the_whole_table("kalah", 10);
}
END_TEST

START_TEST(only_a_smaller_table_for_the_same_rules_is_extended)
{
    enum {
        UP_TO_SIX = 18564 /* C(18, 12) */
    };
    ck_assert_int_eq(finish(make_builder("oware,seeds=3", 6)), 1);
    ck_assert_int_gt(finish(make_builder("oware", 7)), UP_TO_SIX);
    expect_the_whole_table("oware", 7);
    ck_assert_int_eq(finish(make_builder("oware", 7)), 1);
    ck_assert_int_eq(finish(make_builder("awari", 8)), 1);
    expect_the_whole_table("awari", 8);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    mancala_rules *rules = make_rules("kalah");
    mancala_table_builder *builder = make_builder("kalah", 3);
    mancala_table_builder *other = NULL;
    assert_status(mancala_table_builder_new(NULL, 3, 1, "table", &other, NULL), MANCALA_ERROR_NULL);
    assert_status(mancala_table_builder_new(rules, 3, 1, NULL, &other, NULL), MANCALA_ERROR_NULL);
    assert_status(mancala_table_builder_new(rules, 3, 1, "table", NULL, NULL), MANCALA_ERROR_NULL);
    assert_status(mancala_table_builder_new(rules, 121, 1, "table", &other, NULL),
                  MANCALA_ERROR_RANGE);
    assert_status(mancala_table_builder_work(NULL, 3, 0, 1, NULL, NULL, NULL), MANCALA_ERROR_NULL);
    assert_status(mancala_table_builder_work(builder, 4, 0, 1, NULL, NULL, NULL),
                  MANCALA_ERROR_RANGE);
    assert_status(mancala_table_builder_work(builder, 3, 1, 1, NULL, NULL, NULL),
                  MANCALA_ERROR_RANGE);
    assert_status(mancala_table_builder_finish(NULL, NULL, NULL, NULL), MANCALA_ERROR_NULL);
    mancala_table_builder_free(NULL);
    mancala_table_builder_free(builder);
    mancala_rules_free(rules);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    tcase_add_loop_test(tests, shares_are_saved_and_taken_up, 0, COUNT(tables));
    tcase_add_loop_test(tests, nothing_in_a_draft_is_trusted, 0, 3);
    tcase_add_test(tests, another_file_with_the_name_of_the_draft_is_left_alone);
    tcase_add_test(tests, a_draft_keeps_the_link_and_the_permissions);
    tcase_add_test(tests, a_layer_is_skipped_only_if_no_move_banks_one_seed);
    tcase_add_test(tests, a_stop_and_a_damaged_part_change_nothing);
    tcase_add_test(tests, only_a_smaller_table_for_the_same_rules_is_extended);
    tcase_add_test(tests, bad_arguments_are_refused);
}
