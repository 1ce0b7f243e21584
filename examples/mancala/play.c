#include "drawing.h"
#include "game_flags.h"
#include "input.h"
#include "output.h"
#include "searching.h"
#include "shared_flags.h"
#include "sitting.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

static const struct flag south_flag = {
    .name = "south",
    .value = "WHO",
    .help = "who plays South, which starts: human or computer",
};
static const struct flag north_flag = {
    .name = "north",
    .value = "WHO",
    .help = "who plays North: human or computer",
};
static const struct flag level_flag = {
    .name = "level",
    .value = "N",
    .help = "the computer's strength, from 1 to 8 (default: 3)",
    .minimum = MANCALA_LEVEL_WEAKEST,
    .maximum = MANCALA_LEVEL_STRONGEST,
};
static const struct flag seed_flag = {
    .name = "seed",
    .value = "N",
    .help =
        "decides who starts, and the computer's choice among equal moves (default: a fresh one)",
    .maximum = INT64_MAX,
};

/* A side that no flag names is played by the other kind of player. */
static int read_sides(const struct arguments *arguments, struct sitting *sitting)
{
    const struct flag *const flags[] = {&south_flag, &north_flag};
    for (mancala_side side = MANCALA_SOUTH; side <= MANCALA_NORTH; side++) {
        const char *who = flag_text(arguments, flags[side]);
        if (!who)
            continue;
        bool human = same_word(who, "human");
        if (!human && !same_word(who, "computer"))
            return fail_usage("play", "--%s takes human or computer, not '%.60s'",
                              flags[side]->name, who);
        sitting->human[side] = human;
        if (!sitting->sides_chosen)
            sitting->human[other_side(side)] = !human;
        sitting->sides_chosen = true;
    }
    return EXIT_DONE;
}

static void begin(struct sitting *sitting, bool resumed, uint64_t stream)
{
    mancala_side mover = mancala_game_mover(sitting->game);
    bool drawn = !sitting->sides_chosen && !resumed;
    if (!sitting->sides_chosen)
        seat_human(sitting, drawn && mancala_random_below(&stream, 2) ? other_side(mover) : mover);
    introduce_game(sitting);
    if (drawn && in_play(sitting->game))
        printf("Drawn at random: %s first.\n",
               sitting->human[mover] ? "you move" : "the computer moves");
    if (sitting->human[MANCALA_SOUTH] || sitting->human[MANCALA_NORTH])
        printf("Type a pit's number or letter to play it, or help, rules or quit.\n");
    sitting->changed = true;
}

static void show_changes(struct sitting *sitting)
{
    if (!sitting->changed)
        return;
    sitting->changed = false;
    mancala_side person = lone_human(sitting);
    mancala_side winner = mancala_game_winner(sitting->game);
    printf("\n");
    draw_board(sitting->game, person == MANCALA_NOBODY ? MANCALA_SOUTH : person);
    printf("\n");
    if (!in_play(sitting->game))
        printf("%s\n", result_text(sitting->game).chars);
    if (person != MANCALA_NOBODY && winner != MANCALA_NOBODY)
        printf("%s\n", winner == person ? "You win!" : "The computer wins.");
}

static void prompt(const struct sitting *sitting)
{
    const mancala_game *game = sitting->game;
    if (!in_play(game)) {
        printf("Type undo or save FILE, or press Enter to leave: ");
        return;
    }
    struct move_list legal = legal_moves(game);
    printf("%s to move [", player_text(sitting, mancala_game_mover(game)).chars);
    for (size_t i = 0; i < legal.count; i++) {
        int32_t kind = mancala_rules_move_kind(mancala_game_rules(game), legal.moves[i]);
        printf("%s%s%s", i > 0 ? " " : "", next_move_text(game, legal.moves[i]).chars,
               kind == MANCALA_MOVE_SWAP ? "=swap" : "");
    }
    printf("]: ");
}

static void try_move(struct sitting *sitting, const char *text)
{
    const mancala_game *game = sitting->game;
    mancala_move move = MANCALA_MOVE_NONE;
    mancala_error error;
    mancala_status status = mancala_rules_parse_move(
        mancala_game_rules(game), mancala_game_mover(game), text, strlen(text), &move, &error);
    if (status == MANCALA_ERROR_NO_SUCH_MOVE) {
        printf("Refused: %s.\n", error.message);
        return;
    }
    if (status < 0) {
        printf("Type a pit's number or letter, or help for the commands.\n");
        return;
    }
    status = mancala_game_check(game, move);
    if (status < 0)
        printf("Refused %s: %s.\n", next_move_text(game, move).chars,
               mancala_status_message(status));
    else
        make_move(sitting, move);
}

static void hear_person(struct sitting *sitting, struct line *line)
{
    prompt(sitting);
    bool heard = fflush(stdout) == 0 && line_read(line, stdin);
    /* Only a terminal echoes the end of the line. */
    if (!heard || !system_is_terminal(stdin))
        printf("\n");
    if (heard && line->overlong)
        printf("That line is too long.\n");
    else if (heard && obey_command(sitting, line->text))
        return;
    else if (heard && in_play(sitting->game))
        try_move(sitting, line->text);
    else
        sitting->leaving = true;
}

/* Its extra moves are part of the turn, so that the story of the turn is not split by boards. */
static void take_computer_turn(struct sitting *sitting, mancala_search *computer)
{
    mancala_side side = mancala_game_mover(sitting->game);
    while (in_play(sitting->game) && mancala_game_mover(sitting->game) == side) {
        mancala_move move = MANCALA_MOVE_NONE;
        (void)fflush(stdout);
        must(mancala_search_run(computer, sitting->game, &move));
        make_move(sitting, move);
    }
}

static void play_on(struct sitting *sitting, mancala_search *computer)
{
    struct line *line = allocate(1, sizeof *line);
    while (!sitting->leaving) {
        show_changes(sitting);
        if (in_play(sitting->game) && !sitting->human[mancala_game_mover(sitting->game)]) {
            take_computer_turn(sitting, computer);
        } else if (sitting->human[MANCALA_SOUTH] || sitting->human[MANCALA_NORTH]) {
            hear_person(sitting, line);
        } else {
            sitting->leaving = true;
        }
    }
    free(line);
}

static int play(const struct arguments *arguments)
{
    struct sitting sitting = {0};
    int status = read_sides(arguments, &sitting);
    if (status == EXIT_DONE)
        status = open_game(arguments, &sitting.game);
    if (status != EXIT_DONE)
        return status;
    int64_t seed = flag_number(arguments, &seed_flag, fresh_seed());
    mancala_search *computer =
        new_search(flag_number(arguments, &level_flag, MANCALA_LEVEL_DEFAULT));
    must(mancala_search_set(computer, MANCALA_SEARCH_SEED, seed));
    begin(&sitting, flag_given(arguments, &load_flag), (uint64_t)seed);
    play_on(&sitting, computer);
    mancala_search_free(computer);
    mancala_game_free(sitting.game);
    return EXIT_DONE;
}

const struct command play_command = {
    .name = "play",
    .synopsis = "[OPTION]...",
    .summary = "play a game in the terminal",
    .details = "Plays a person against the computer, with the first player drawn at random. Name "
               "one side to choose who starts, or both for a game between two people or to watch "
               "the computer. In a loaded game, the person takes the side to move.\n"
               "Type a pit's number or letter to play it, or undo, redo, hint, resign, save FILE, "
               "load FILE, board, rules, help or quit.",
    .flags = (const struct flag *const[]){GAME_FLAGS, &south_flag, &north_flag, &level_flag,
                                          &seed_flag, NULL},
    .run = play,
};
