#include "game_flags.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

struct problem problem_in(const char *source, const mancala_error *error)
{
    char place[48] = "";
    if (error->line > 0)
        (void)snprintf(place, sizeof place, "line %d, column %d: ", (int)error->line,
                       (int)error->column);
    struct problem problem;
    /* An error about a whole file may quote its path already. */
    (void)snprintf(problem.text, sizeof problem.text, "'%.400s'", source);
    bool named = error->line == 0 && strstr(error->message, problem.text) != NULL;
    (void)snprintf(problem.text, sizeof problem.text, "%.400s%s%s%s", named ? "" : source,
                   named ? "" : ": ", place,
                   error->message[0] ? error->message : mancala_status_message(error->status));
    return problem;
}

bool game_flags_conflict(const struct game_flags *flags, struct problem *problem)
{
    if (!flags->load || !(flags->rules || flags->position || flags->moves))
        return false;
    *problem = (struct problem){"--load cannot be joined with --rules, --position or --moves"};
    return true;
}

static mancala_game *new_game(const char *text, mancala_error *error)
{
    mancala_rules *rules = NULL;
    mancala_game *game = NULL;
    if (mancala_rules_parse(text, strlen(text), &rules, error) == MANCALA_OK)
        error->status = mancala_game_new(rules, &game);
    mancala_rules_free(rules);
    return game;
}

/* Returns the flag that is at fault, or NULL. */
static const char *advance(mancala_game *game, const struct game_flags *flags, mancala_error *error)
{
    const char *position = flags->position;
    const char *moves = flags->moves;
    if (position && mancala_game_parse_position(game, position, strlen(position), error) < 0)
        return "--position";
    if (moves && mancala_game_parse_moves(game, moves, strlen(moves), error) < 0)
        return "--moves";
    return NULL;
}

mancala_game *game_from_flags(const struct game_flags *flags, const char *default_rules,
                              struct problem *problem)
{
    if (game_flags_conflict(flags, problem))
        return NULL;
    mancala_game *game = NULL;
    mancala_error error = {0};
    const char *culprit = NULL;
    if (flags->load) {
        if (mancala_game_load(flags->load, &game, &error) < 0)
            culprit = flags->load;
    } else {
        game = new_game(flags->rules ? flags->rules : default_rules, &error);
        culprit = game ? advance(game, flags, &error) : "--rules";
    }
    if (!culprit)
        return game;
    *problem = problem_in(culprit, &error);
    mancala_game_free(game);
    return NULL;
}

int64_t fresh_seed(void)
{
    static uint64_t stream;
    /* Standard C has no source of entropy, but two runs seldom share all three of these. */
    uint64_t address = (uintptr_t)&address;
    stream ^= (uint64_t)time(NULL) ^ address << 16U ^ (uint64_t)clock() << 40U;
    return mancala_random_below(&stream, INT32_MAX);
}
