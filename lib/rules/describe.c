/* A rule set in plain sentences. */
#include "rules/ruleset.h"

static void write_amount(struct writer *writer, int amount, const char *noun)
{
    mcl_write_number(writer, amount);
    mcl_write_char(writer, ' ');
    mcl_write(writer, noun);
    mcl_write(writer, amount == 1 ? "" : "s");
}

static void describe_board(struct writer *writer, const struct ruleset *rules)
{
    mcl_write(writer, "Each player has a store and a row of ");
    write_amount(writer, OPTION(rules, PITS), "pit");
    mcl_write(writer, ". Every pit starts with ");
    write_amount(writer, OPTION(rules, SEEDS), "seed");
    mcl_write(writer, ". South moves first.");
    if (OPTION(rules, PIE))
        mcl_write(writer, " In place of its first move, North may swap sides with South.");
    mcl_write(writer, " The player with more seeds in their store at the end wins.\n");
}

static void describe_sowing(struct writer *writer, const struct ruleset *rules)
{
    static const char *const store[] = {
        " Both stores are passed over.",
        " Your own store is sown, but not your opponent's.",
        (" Your own store is sown, but not your opponent's. If the last seed lands in your store,"
         " you move again."),
    };
    static const char *const origin[] = {
        "",
        " The pit you emptied is passed over.",
        " When you lift two or more seeds, one stays behind.",
    };
    mcl_write(writer, "To move, lift the seeds of one of your pits and drop them one by one into"
                      " the following pits, counter-clockwise.");
    mcl_write(writer, origin[OPTION(rules, ORIGIN)]);
    mcl_write(writer, store[OPTION(rules, STORE)]);
    if (OPTION(rules, OVERFLOW) == MANCALA_OVERFLOW_STORE)
        mcl_write(writer, " Seeds still in hand after one full circuit go to your store.");
    if (OPTION(rules, RELAY) == MANCALA_RELAY_LANDING)
        mcl_write(writer, " If the last seed lands in an occupied pit and takes nothing, lift that"
                          " pit and sow on. A move that would not end is not allowed.");
    if (OPTION(rules, SINGLES) == MANCALA_SINGLES_LAST)
        mcl_write(writer, " You may play a lone seed only when no fuller pit can be played.");
    if (OPTION(rules, FEED))
        mcl_write(writer, " If your opponent's row is empty, your move must leave seeds in it.");
    mcl_write_char(writer, '\n');
}

static void describe_count_capture(struct writer *writer, const struct ruleset *rules)
{
    bool both = OPTION(rules, COUNT_SIDE) == MANCALA_COUNT_SIDE_BOTH;
    uint32_t counts = rules->value[MANCALA_RULE_COUNTS];
    mcl_write(writer, both ? "If the last seed brings any pit to "
                           : "If the last seed brings an opponent's pit to ");
    if (counts == MANCALA_COUNTS_EVEN)
        mcl_write(writer, "an even number");
    for (uint32_t rest = counts & ~bit(0); rest;) {
        mcl_write_number(writer, lowest_bit(rest));
        rest &= rest - 1;
        if (rest)
            mcl_write(writer, rest & (rest - 1) ? ", " : " or ");
    }
    mcl_write(writer, ", you capture that pit's seeds.");
    if (OPTION(rules, CHAIN)) {
        mcl_write(writer, " You also capture each pit before it, for as long as they hold such a"
                          " number");
        mcl_write(writer, both ? "." : " and are your opponent's.");
    }
    mcl_write_char(writer, '\n');
}

static void describe_captures(struct writer *writer, const struct ruleset *rules)
{
    static const char *const opposite[] = {
        "and the facing pit has seeds, you capture them and the last seed.\n",
        "you capture it and any seeds in the facing pit.\n",
        "you capture the seeds in the facing pit, and the last seed stays.\n",
    };
    static const char *const grand_slam[] = {
        "is allowed.\n",
        "takes nothing.\n",
        "is allowed only when you have no other move.\n",
        "is allowed, and you move again.\n",
    };
    int capture = OPTION(rules, CAPTURE);
    if (capture & MANCALA_CAPTURE_COUNT)
        describe_count_capture(writer, rules);
    if (capture & MANCALA_CAPTURE_OPPOSITE) {
        mcl_write(writer, "If the last seed lands in an empty pit of yours, ");
        mcl_write(writer, opposite[OPTION(rules, LANDING_SEED)]);
    }
    if (OPTION(rules, TUZDYK))
        mcl_write(writer, "If the last seed makes exactly 3 in an opponent's pit, you claim it as"
                          " your tuzdyk: those seeds, and all that fall there later, are yours."
                          " You can have only one, and it cannot be the last pit of the row or"
                          " have the same number as your opponent's.\n");
    if (capture != 0) {
        mcl_write(writer, "A capture that would empty your opponent's row (a grand slam) ");
        mcl_write(writer, grand_slam[OPTION(rules, GRAND_SLAM)]);
    } else if (!OPTION(rules, TUZDYK)) {
        mcl_write(writer, "There are no captures.\n");
    }
}

static void describe_ending(struct writer *writer, const struct ruleset *rules)
{
    static const char *const end[] = {
        "The game ends when the player to move has no move.",
        "The game ends as soon as either row is empty, or the player to move has no move.",
        "A player with no move passes, and the game ends when neither has one.",
    };
    static const char *const leftovers[] = {
        " Each player then banks the seeds in their own row.",
        " The player whose row is empty then banks the seeds in the other row.",
        " Seeds left on the board do not score.",
    };
    mcl_write(writer, end[OPTION(rules, END)]);
    mcl_write(writer, leftovers[OPTION(rules, LEFTOVERS)]);
    if (OPTION(rules, MAJORITY))
        mcl_write(writer, " Banking more than half of all the seeds wins at once.");
    mcl_write_char(writer, '\n');
}

static void describe_cycles(struct writer *writer, const struct ruleset *rules)
{
    static const char *const leftovers[] = {
        " Each player then banks the seeds in their own row.\n",
        " The seeds on the board are then split evenly.\n",
        " Seeds left on the board do not score.\n",
    };
    mcl_write(writer, "The game also ends when the same position has stood ");
    write_amount(writer, OPTION(rules, REPETITION), "time");
    mcl_write(writer, ", or after ");
    write_amount(writer, OPTION(rules, QUIET_LIMIT), "move");
    mcl_write(writer, " in a row with no seed banked.");
    mcl_write(writer, leftovers[OPTION(rules, CYCLE_LEFTOVERS)]);
}

static void describe(struct writer *writer, const void *subject)
{
    const struct ruleset *rules = ((const mancala_rules *)subject)->set;
    describe_board(writer, rules);
    describe_sowing(writer, rules);
    describe_captures(writer, rules);
    describe_ending(writer, rules);
    if (can_repeat(rules))
        describe_cycles(writer, rules);
}

mancala_status mancala_rules_describe(const mancala_rules *rules, char *buffer, size_t capacity,
                                      size_t *length)
{
    return mcl_output_text(describe, rules, buffer, capacity, length);
}
