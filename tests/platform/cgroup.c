/* The memory limit, read from copies of the files that Linux shows. */
#include "platform/cgroup.h"
#include "support/support.h"

#define SAMPLE(name) TESTS_DIR "/platform/cgroups/" name

static const struct {
    const char *membership;
    const char *mount;
    uint64_t limit;
} cases[] = {
    {SAMPLE("in-app"), SAMPLE("v2"), 3000000}, /* The parent's limit is the lower. */
    {SAMPLE("in-free"), SAMPLE("v2"), UINT64_MAX},
    {SAMPLE("in-job"), SAMPLE("v1"), 2000000},
    {SAMPLE("in-root"), SAMPLE("container"), 7000000000},
    {SAMPLE("in-app"), SAMPLE("container"), 7000000000}, /* Only its own group is mounted. */
    {SAMPLE("in-app"), SAMPLE("missing"), UINT64_MAX},
    {SAMPLE("missing"), SAMPLE("container"), UINT64_MAX},
};

START_TEST(the_lowest_limit_holds)
{
    ck_assert_uint_eq(mcl_cgroup_limit(cases[_i].membership, cases[_i].mount), cases[_i].limit);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_lowest_limit_holds, 0, COUNT(cases));
}
