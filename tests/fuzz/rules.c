/* The input is rules text. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    mancala_rules *rules = NULL;
    mancala_error error = {0};
    if (!accepted(mancala_rules_parse((const char *)data, size, &rules, &error), &error)) {
        REQUIRE(!rules);
        return 0;
    }
    char text[8192];
    size_t length = 0;
    mancala_rules *again = NULL;
    REQUIRE(mancala_rules_describe(rules, text, sizeof text, NULL) == MANCALA_OK);
    REQUIRE(mancala_rules_format(rules, text, sizeof text, &length) == MANCALA_OK);
    REQUIRE(mancala_rules_parse(text, length, &again, NULL) == MANCALA_OK);
    REQUIRE(mancala_rules_equal(rules, again) == 1);
    mancala_rules_free(again);
    mancala_rules_free(rules);
    return 0;
}
