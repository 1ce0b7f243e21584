#include "engine.h"

#include "game_text.h"
#include "input.h"
#include "long_work.h"
#include "output.h"
#include "system.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_OPTIONS = 128,
    LONGEST_OPTION = 80,
    /* The first search is this many times as long as the others, up to a limit. */
    WARM_UP_FACTOR = 20,
    LONGEST_WARM_UP = 2000,
    INTERRUPT_CHECK_MILLISECONDS = 100
};

struct engine {
    const char *command;
    struct engine_timing timing;
    struct child *child;
    char options[MOST_OPTIONS][LONGEST_OPTION];
    int option_count;
    char unread[4096];
    int unread_start;
    int unread_end;
    struct line line;
};

static bool tell(struct engine *engine, const char *text)
{
    if (child_write(engine->child, text))
        return true;
    fail("engine '%s' has ended, or closed its input", engine->command);
    return false;
}

static bool take_line(struct engine *engine)
{
    while (engine->unread_start < engine->unread_end) {
        if (line_add(&engine->line, engine->unread[engine->unread_start++]))
            return true;
    }
    return false;
}

static bool read_more(struct engine *engine, const char *awaited, int64_t deadline)
{
    if (interrupted())
        return false;
    if (system_milliseconds() > deadline) {
        fail("engine '%s' hangs: '%s' is more than %" PRId64 " ms late", engine->command, awaited,
             engine->timing.patience);
        return false;
    }
    engine->unread_start = 0;
    engine->unread_end = child_read(engine->child, engine->unread, sizeof engine->unread,
                                    INTERRUPT_CHECK_MILLISECONDS);
    if (engine->unread_end < 0)
        fail("engine '%s' has ended before saying '%s'", engine->command, awaited);
    return engine->unread_end >= 0;
}

/* `text` is "name NAME type ...", and the name may have blanks in it. */
static void remember_option(struct engine *engine, char *text)
{
    char *type = strstr(text, " type ");
    if (!type || engine->option_count == MOST_OPTIONS)
        return;
    *type = '\0';
    (void)take_word(&text);
    (void)snprintf(engine->options[engine->option_count++], LONGEST_OPTION, "%s", trim(text));
}

/* Reads up to a line that starts with a word, and returns the rest of that line, or NULL. */
static char *await(struct engine *engine, const char *word, int64_t milliseconds)
{
    int64_t deadline = system_milliseconds() + milliseconds + engine->timing.patience;
    do {
        while (take_line(engine)) {
            char *rest = engine->line.text;
            const char *first = take_word(&rest);
            if (same_word(first, word))
                return rest;
            if (same_word(first, "option"))
                remember_option(engine, rest);
        }
    } while (read_more(engine, word, deadline));
    return NULL;
}

struct engine *engine_start(const char *command, struct engine_timing timing)
{
    struct engine *engine = allocate(1, sizeof *engine);
    engine->command = command;
    engine->timing = timing;
    engine->child = child_start(command);
    if (!engine->child)
        fail("engine '%s' could not be started", command);
    else if (tell(engine, "uci\n") && await(engine, "uciok", 0))
        return engine;
    engine_end(engine);
    return NULL;
}

void engine_end(struct engine *engine)
{
    if (engine && engine->child) {
        (void)child_write(engine->child, "quit\n");
        child_end(engine->child);
    }
    free(engine);
}

/* The option's name as the engine spells it, or NULL. */
static const char *find_option(const struct engine *engine, const char *option)
{
    for (int i = 0; i < engine->option_count; i++) {
        if (same_word(engine->options[i], option))
            return engine->options[i];
    }
    return NULL;
}

bool engine_offers(const struct engine *engine, const char *option)
{
    return find_option(engine, option) != NULL;
}

bool engine_set(struct engine *engine, const char *option, const char *value)
{
    const char *name = find_option(engine, option);
    return !name || (tell(engine, "setoption name ") && tell(engine, name) &&
                     tell(engine, " value ") && tell(engine, value) && tell(engine, "\n"));
}

static bool await_readiness(struct engine *engine)
{
    return tell(engine, "isready\n") && await(engine, "readyok", 0);
}

/* Returns the first word of the answer, or NULL. */
static const char *ask(struct engine *engine, const mancala_game *game, int64_t movetime)
{
    char go[48];
    (void)snprintf(go, sizeof go, "\ngo movetime %" PRId64 "\n", movetime);
    char *moves = new_moves_text(game);
    bool asked = tell(engine, moves[0] ? "position startpos moves " : "position startpos") &&
                 tell(engine, moves) && tell(engine, go);
    free(moves);
    char *answer = asked ? await(engine, "bestmove", movetime) : NULL;
    return answer ? take_word(&answer) : NULL;
}

bool engine_warm_up(struct engine *engine, const mancala_game *game)
{
    int64_t movetime = WARM_UP_FACTOR * engine->timing.movetime;
    return await_readiness(engine) &&
           ask(engine, game, movetime < LONGEST_WARM_UP ? movetime : LONGEST_WARM_UP);
}

bool engine_begin_game(struct engine *engine, mancala_side side)
{
    return tell(engine, "ucinewgame\n") &&
           engine_set(engine, "EngineTurn", side == MANCALA_SOUTH ? "south" : "north") &&
           await_readiness(engine);
}

bool engine_choose(struct engine *engine, const mancala_game *game, mancala_move *move)
{
    const char *answer = ask(engine, game, engine->timing.movetime);
    if (!answer)
        return false;
    mancala_status status = mancala_rules_parse_move(
        mancala_game_rules(game), mancala_game_mover(game), answer, strlen(answer), move, NULL);
    if (status < 0)
        status = MANCALA_ERROR_NO_SUCH_MOVE;
    else
        status = mancala_game_check(game, *move);
    if (status < 0)
        fail("engine '%s' played the illegal move '%.20s' in %s: %s", engine->command, answer,
             position_text(game).chars, mancala_status_message(status));
    return status == MANCALA_OK;
}
