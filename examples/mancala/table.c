#include "game_text.h"
#include "json.h"
#include "long_work.h"
#include "output.h"
#include "shared_flags.h"
#include "system.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static const struct flag seeds_flag = {
    .name = "seeds",
    .value = "N",
    .help = "cover the positions with up to N seeds in the pits",
    .maximum = 120,
    .required = true,
};
static const struct flag output_flag = {
    .name = "output",
    .value = "FILE",
    .help = "where to write the table",
    .required = true,
};

/* `work` is a word for what is being done. */
static int32_t report_progress(void *work, int64_t done, int64_t total)
{
    char text[128];
    (void)snprintf(text, sizeof text, "%s: %" PRId64 "%% of %" PRId64 " positions",
                   (const char *)work, total > 0 ? 100 * done / total : 100, total);
    show_progress(text);
    return interrupted();
}

static void print_facts(const struct arguments *arguments, const mancala_table *table)
{
    mancala_table_info info = {.size = sizeof info};
    must(mancala_table_get_info(table, &info));
    struct text rules = rules_text(mancala_table_rules(table));
    bool exact = info.convention == MANCALA_CONVENTION_EXACT;
    if (flag_given(arguments, &json_flag)) {
        struct json json = {0};
        json_begin_object(&json, NULL);
        json_string(&json, "rules", rules.chars);
        json_integer(&json, "seeds", info.seeds);
        json_integer(&json, "positions", info.positions);
        json_string(&json, "convention", exact ? "exact" : "even-split");
        json_integer(&json, "version", info.version);
        json_integer(&json, "bytes", info.bytes);
        json_end_object(&json);
        return;
    }
    printf("Rules:      %s\n", rules.chars);
    printf("Seeds:      up to %d in the pits\n", info.seeds);
    printf("Positions:  %" PRId64 "\n", info.positions);
    printf("Convention: %s\n",
           exact ? "exact" : "even-split (endless play counts as an even split of the seeds)");
    printf("File:       version %d, %" PRId64 " bytes\n", info.version, info.bytes);
}

static int32_t thread_count(const struct arguments *arguments)
{
    return (int32_t)flag_number(arguments, &threads_flag, 1);
}

static int build_and_save(const struct arguments *arguments, const mancala_rules *rules)
{
    const char *path = flag_text(arguments, &output_flag);
    if (!system_can_write(path))
        return fail("cannot write '%s': %s", path, strerror(errno));
    catch_interrupts(NULL);
    mancala_table *table = NULL;
    mancala_error error;
    mancala_status built =
        mancala_table_build(rules, (int32_t)flag_number(arguments, &seeds_flag, 0),
                            thread_count(arguments), report_progress, "Building", &table, &error);
    clear_progress();
    int status = EXIT_DONE;
    if (interrupted())
        status = fail("interrupted: nothing was written");
    else if (built < 0)
        status = fail_in("table build", &error);
    else if (mancala_table_save(table, path, &error) < 0)
        status = fail_in(path, &error);
    else
        print_facts(arguments, table);
    mancala_table_free(table);
    return status;
}

static int run_build(const struct arguments *arguments)
{
    mancala_rules *rules = NULL;
    int status = open_rules_flag(arguments, &rules);
    if (status == EXIT_DONE)
        status = build_and_save(arguments, rules);
    mancala_rules_free(rules);
    return status;
}

static int run_info(const struct arguments *arguments)
{
    mancala_table *table = NULL;
    int status = open_table(arguments->operands[0], &table);
    if (status == EXIT_DONE)
        print_facts(arguments, table);
    mancala_table_free(table);
    return status;
}

static int run_verify(const struct arguments *arguments)
{
    const char *path = arguments->operands[0];
    mancala_table *table = NULL;
    int status = open_table(path, &table);
    if (status != EXIT_DONE)
        return status;
    mancala_error error;
    mancala_status verified =
        mancala_table_verify(table, thread_count(arguments), report_progress, "Verifying", &error);
    clear_progress();
    mancala_table_free(table);
    if (verified < 0)
        return fail_in(path, &error);
    printf("The table is sound: every value agrees with the rules.\n");
    return EXIT_DONE;
}

const struct command table_build_command = {
    .name = "table build",
    .synopsis = "--seeds N --output FILE [OPTION]...",
    .summary = "build an endgame table",
    .details = "Works out the value of every position with few seeds in the pits, for --table in "
               "analyze, solve and match. The file appears only once it is complete.",
    .flags = (const struct flag *const[]){&rules_flag, &seeds_flag, &output_flag, &threads_flag,
                                          &json_flag, NULL},
    .run = run_build,
};

const struct command table_info_command = {
    .name = "table info",
    .synopsis = "FILE [OPTION]...",
    .summary = "describe an endgame table",
    .details = "Checks a table's length and checksums, and gives its rules, its size and what its "
               "values mean.",
    .flags = (const struct flag *const[]){&json_flag, NULL},
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_info,
};

const struct command table_verify_command = {
    .name = "table verify",
    .synopsis = "FILE [OPTION]...",
    .summary = "check every value of an endgame table",
    .details = "Works out every value of a table again from the rules, and compares.",
    .flags = (const struct flag *const[]){&threads_flag, NULL},
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_verify,
};
