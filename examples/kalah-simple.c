/*
 * Classroom Kalah for two people at one keyboard, and a first tour of the library.
 *
 *     cc kalah-simple.c $(pkg-config --cflags --libs mancala) -o kalah-simple
 *
 * The program knows no rule of the game. It reads, prints, and asks the library about the rest.
 */
#include <mancala/mancala.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The sides are MANCALA_SOUTH, who starts, and MANCALA_NORTH. */
static int player_number(mancala_side side)
{
    return side == MANCALA_SOUTH ? 1 : 2;
}

/* A side's moves are numbered from 0, and the rules tell which cell each one starts from. */
static void print_row(const mancala_game *game, mancala_side side)
{
    const mancala_rules *rules = mancala_game_rules(game);
    printf("Player %d:", player_number(side));
    for (mancala_move move = 0; move < mancala_rules_move_count(rules); move++)
        printf(" ( %d )", mancala_game_seeds(game, mancala_rules_move_cell(rules, side, move)));
    printf(" Store: %d\n", mancala_game_score(game, side));
}

/* Reads a whole line, or returns false at the end of the input. One too long comes back empty. */
static bool read_line(char *line, size_t capacity, size_t *length)
{
    size_t count = 0;
    int byte = getchar();
    for (; byte != '\n' && byte != EOF; byte = getchar(), count++) {
        if (count < capacity)
            line[count] = (char)byte;
    }
    *length = count <= capacity ? count : 0;
    return byte != EOF || count > 0;
}

/* Asks until a move has been played, or returns false at the end of the input. */
static bool take_turn(mancala_game *game)
{
    const mancala_rules *rules = mancala_game_rules(game);
    mancala_side mover = mancala_game_mover(game);
    for (;;) {
        char line[80];
        size_t length = 0;
        printf("Player %d: What pit? [1-%d] ", player_number(mover),
               mancala_rules_move_count(rules));
        (void)fflush(stdout);
        if (!read_line(line, sizeof line, &length))
            return false;
        /* The library also reads a pit's letter, but this game asks for its number. */
        bool numeric = false;
        for (size_t i = 0; i < length; i++)
            numeric = numeric || (line[i] >= '0' && line[i] <= '9');
        /* A call that fails returns a negative status and changes nothing, so just ask again. */
        mancala_move move = MANCALA_MOVE_NONE;
        if (numeric &&
            mancala_rules_parse_move(rules, mover, line, length, &move, NULL) == MANCALA_OK &&
            mancala_game_play(game, move) == MANCALA_OK)
            return true;
    }
}

static void play(mancala_game *game)
{
    /* A game has no reason to end until it is over. */
    while (mancala_game_reason(game) == MANCALA_REASON_NONE) {
        if (!take_turn(game)) {
            printf("\n");
            return;
        }
        print_row(game, MANCALA_SOUTH);
        print_row(game, MANCALA_NORTH);
        printf("\n");
    }
    if (mancala_game_winner(game) == MANCALA_NOBODY)
        printf("The game is a draw.\n");
    else
        printf("Player %d wins!\n", player_number(mancala_game_winner(game)));
}

int main(void)
{
    /* Rules are a preset and any changes to it: try "kalah", or "kalah-simple,pits=4". */
    const char *name = "kalah-simple";
    mancala_rules *rules = NULL;
    mancala_game *game = NULL;
    mancala_status status = mancala_rules_parse(name, strlen(name), &rules, NULL);
    if (status == MANCALA_OK)
        status = mancala_game_new(rules, &game);
    mancala_rules_free(rules); /* The game has its own copy. */
    if (status != MANCALA_OK) {
        (void)fprintf(stderr, "kalah-simple: %s\n", mancala_status_message(status));
        return EXIT_FAILURE;
    }
    play(game);
    mancala_game_free(game);
    return EXIT_SUCCESS;
}
