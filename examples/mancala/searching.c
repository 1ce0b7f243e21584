#include "searching.h"

#include "long_work.h"
#include "output.h"
#include "shared_flags.h"

#include <stdlib.h>
#include <string.h>

mancala_search *new_search(int64_t level)
{
    mancala_search *search = NULL;
    must(mancala_search_new(&search));
    must(mancala_search_set(search, MANCALA_SEARCH_LEVEL, level));
    return search;
}

static mancala_search *new_limited_search(const struct arguments *arguments)
{
    static const struct {
        const struct flag *flag;
        int32_t key;
    } limits[] = {
        {&depth_flag, MANCALA_SEARCH_DEPTH},       {&nodes_flag, MANCALA_SEARCH_NODES},
        {&movetime_flag, MANCALA_SEARCH_MOVETIME}, {&memory_flag, MANCALA_SEARCH_MEMORY},
        {&threads_flag, MANCALA_SEARCH_THREADS},
    };
    mancala_search *search = new_search(MANCALA_LEVEL_STRONGEST);
    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
        if (flag_given(arguments, limits[i].flag))
            must(mancala_search_set(search, limits[i].key,
                                    flag_number(arguments, limits[i].flag, 0)));
    }
    return search;
}

int examine_game(const struct arguments *arguments,
                 int (*examine)(const struct arguments *arguments, const mancala_game *game,
                                mancala_search *search))
{
    mancala_game *game = NULL;
    mancala_table *table = NULL;
    int status = open_game(arguments, &game);
    if (status == EXIT_DONE)
        status = open_table_for(arguments, game, &table);
    if (status == EXIT_DONE) {
        mancala_search *search = new_limited_search(arguments);
        must(mancala_search_set_table(search, table));
        catch_interrupts(search);
        status = examine(arguments, game, search);
        catch_interrupts(NULL);
        mancala_search_free(search);
    }
    mancala_table_free(table);
    mancala_game_free(game);
    return status;
}

bool table_serves(const mancala_table *table, const mancala_game *game)
{
    int32_t margin = 0;
    return mancala_table_probe(table, game, &margin, NULL) != MANCALA_ERROR_OTHER_RULES;
}

mancala_search_info search_info(const mancala_search *search)
{
    mancala_search_info info = {.size = sizeof info};
    must(mancala_search_get_info(search, &info));
    return info;
}

mancala_value move_value(const mancala_search *search, mancala_move move)
{
    mancala_value value;
    must(mancala_search_move_value(search, move, &value));
    return value;
}

struct move_list expected_moves(const mancala_search *search)
{
    size_t count = 0;
    (void)mancala_search_line(search, NULL, 0, &count);
    mancala_move *moves = allocate(count + 1, sizeof *moves);
    must(mancala_search_line(search, moves, count, NULL));
    struct move_list list = {.count = count < MOST_MOVES ? count : MOST_MOVES};
    memcpy(list.moves, moves, list.count * sizeof *moves);
    free(moves);
    return list;
}

struct text expected_line(const mancala_search *search, const mancala_game *game)
{
    struct move_list list = expected_moves(search);
    mancala_game *walker = NULL;
    must(mancala_game_clone(game, &walker));
    struct text line = {""};
    for (size_t i = 0, length = 0; i < list.count; i++) {
        struct text move = next_move_text(walker, list.moves[i]);
        size_t added = strlen(move.chars);
        if (length + added >= sizeof line.chars || mancala_game_play(walker, list.moves[i]) < 0)
            break;
        memcpy(line.chars + length, move.chars, added + 1);
        length += added;
    }
    mancala_game_free(walker);
    return line;
}

bool is_proven(mancala_value value)
{
    return value.lower == value.upper;
}

struct text score_text(mancala_value value)
{
    struct text text;
    if (is_proven(value))
        (void)snprintf(text.chars, sizeof text.chars, "%+d proven", value.lower);
    else
        (void)snprintf(text.chars, sizeof text.chars, "%+.2f estimated", value.centiseeds / 100.0);
    return text;
}
