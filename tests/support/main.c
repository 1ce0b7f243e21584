#include "support/support.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    Suite *suite = suite_create(argc > 0 ? argv[0] : "mancala");
    TCase *tests = tcase_create("all");
    /* Meson's timeout catches a hang; no test depends on the speed of the machine. */
    tcase_set_timeout(tests, 0);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    int run = srunner_ntests_run(runner);
    srunner_free(runner);
    return failed == 0 && run > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
