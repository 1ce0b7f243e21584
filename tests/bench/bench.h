/* The project's side of each benchmark, through the shared library. A failed call ends the run. */
#ifndef BENCH_H
#define BENCH_H

#include <mancala/mancala.h>

/* Each runs for about `seconds`, and gives so many a second. */
double perft_moves(const char *rules, double seconds);
double playout_games(const char *rules, double seconds);
double public_call_games(const char *rules, double seconds);
double branch_copies(const char *rules, double seconds);
double batch_moves(const char *rules, int32_t slots, double seconds);

/* Moves a second in games of one length in which nothing is ever banked: the worst case for
 * spotting repetitions. */
double long_game_moves(int32_t plies, double seconds);

/* These give seconds. */
double table_time(const char *rules, int32_t seeds);
double solve_time(const char *rules, int32_t threads);

#endif
