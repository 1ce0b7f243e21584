/* Everything that the board says, as plain text. */
#ifndef BOARD_WORDS_H
#define BOARD_WORDS_H

#include "model/forecast.h"

struct phrase phrase(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Gives one of the library's messages a capital and a full stop. */
struct phrase sentence(const char *message);

const char *words_for_side(mancala_side side);

/* "You", "Computer", or the side's name where those would not tell them apart. */
const char *words_for_player(const struct controller *controller, mancala_side side);

struct phrase words_for_letter(const mancala_rules *rules, mancala_side side, mancala_move move);

/* The letter of the move that starts from a pit. */
struct phrase words_for_pit(const mancala_rules *rules, int cell);

/* Whose turn it is, or the result. */
struct phrase words_for_headline(const struct controller *controller);

struct phrase words_for_first(const struct controller *controller);
struct phrase words_for_opening(const struct controller *controller);
struct phrase words_for_seats(const struct controller *controller);
struct phrase words_for_not_now(const struct controller *controller);
struct phrase words_for_hint(const struct controller *controller);
const char *words_for_cause(const mancala_error *error);
struct phrase words_for_error(const char *outcome, const mancala_error *error);

/* An account of a move that is about to be played. */
struct phrase words_for_move(const struct controller *controller, mancala_move move);

struct phrase words_for_forecast(const struct controller *controller,
                                 const struct forecast *forecast);

/* Such as "+1.4", or "+2" when proven. Empty unless the score is to be shown. */
struct phrase words_for_score(const struct controller *controller, mancala_move move);

/* All that is drawn on a cell, for a screen reader. */
struct phrase words_for_cell(const struct controller *controller, int cell);

#endif
