#include "uci_go.h"

#include "input.h"
#include "shared_flags.h"

#include <stdlib.h>

enum {
    NOT_GIVEN = -1,
    /* A guess at the moves that the time on the clock must last for. */
    MOVES_AHEAD = 25,
    /* The milliseconds left on the clock for the answer to travel. */
    RESERVE = 30
};

struct clocks {
    int64_t time[2];
    int64_t increment[2];
    int64_t moves_to_go;
};

static int64_t clamp(int64_t number, int64_t minimum, int64_t maximum)
{
    if (number > maximum)
        number = maximum;
    return number < minimum ? minimum : number;
}

static int64_t time_for_move(const struct clocks *clocks, mancala_side side)
{
    int64_t left = clocks->time[side] - RESERVE;
    int64_t moves = clocks->moves_to_go > 0 ? clocks->moves_to_go : MOVES_AHEAD;
    return clamp(left / moves + clocks->increment[side] * 3 / 4, 1, left * 3 / 4);
}

/* Takes `value` if `word` is the name of a limit. A number out of range becomes the nearest. */
static void read_limit(const char *word, const char *value, struct task *task,
                       struct clocks *clocks)
{
    const struct {
        const char *name;
        int64_t *number;
        int64_t minimum;
        int64_t maximum;
    } limits[] = {
        {"depth", &task->depth, 1, MOST_DEPTH},
        {"nodes", &task->nodes, 1, INT64_MAX},
        {"movetime", &task->movetime, 1, INT32_MAX},
        {"wtime", &clocks->time[MANCALA_SOUTH], 0, INT32_MAX},
        {"btime", &clocks->time[MANCALA_NORTH], 0, INT32_MAX},
        {"winc", &clocks->increment[MANCALA_SOUTH], 0, INT32_MAX},
        {"binc", &clocks->increment[MANCALA_NORTH], 0, INT32_MAX},
        {"movestogo", &clocks->moves_to_go, 0, INT32_MAX},
    };
    char *end = NULL;
    int64_t number = strtoll(value, &end, 10);
    for (size_t i = 0; end != value && !*end && i < sizeof limits / sizeof limits[0]; i++) {
        if (same_word(word, limits[i].name))
            *limits[i].number = clamp(number, limits[i].minimum, limits[i].maximum);
    }
}

void read_go(char *words, struct task *task)
{
    struct clocks clocks = {.time = {NOT_GIVEN, NOT_GIVEN}};
    const char *previous = "";
    for (const char *word = take_word(&words); *word; word = take_word(&words)) {
        task->infinite = task->infinite || same_word(word, "infinite");
        task->ponder = task->ponder || same_word(word, "ponder");
        read_limit(previous, word, task, &clocks);
        previous = word;
    }
    mancala_side mover = mancala_game_mover(task->game);
    if (clocks.time[mover] != NOT_GIVEN)
        task->movetime =
            clamp(time_for_move(&clocks, mover), 1, task->movetime ? task->movetime : INT32_MAX);
}
