/* Setting up searches, and reading what they found. */
#ifndef SEARCHING_H
#define SEARCHING_H

#include "command.h"
#include "game_text.h"

/* The caller frees it. */
mancala_search *new_search(int64_t level);

/*
 * Runs a command that examines one game. `examine` gets a search with the limits and the table that
 * the flags ask for, which Ctrl-C stops. Returns the exit status.
 */
int examine_game(const struct arguments *arguments,
                 int (*examine)(const struct arguments *arguments, const mancala_game *game,
                                mancala_search *search));

bool table_serves(const mancala_table *table, const mancala_game *game);

mancala_search_info search_info(const mancala_search *search);
mancala_value move_value(const mancala_search *search, mancala_move move);

/* The start of the line of play that a search of `game` expects: its moves, or text like "CFa". */
struct move_list expected_moves(const mancala_search *search);
struct text expected_line(const mancala_search *search, const mancala_game *game);

bool is_proven(mancala_value value);

/* As "+8 proven" or "-1.25 estimated". */
struct text score_text(mancala_value value);

#endif
