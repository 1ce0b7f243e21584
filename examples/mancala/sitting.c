#include "sitting.h"

#include "game_flags.h"
#include "input.h"
#include "narration.h"
#include "output.h"
#include "searching.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum {
    HINT_NODES = 1000000
};

mancala_side lone_human(const struct sitting *sitting)
{
    if (sitting->human[MANCALA_SOUTH] == sitting->human[MANCALA_NORTH])
        return MANCALA_NOBODY;
    return sitting->human[MANCALA_SOUTH] ? MANCALA_SOUTH : MANCALA_NORTH;
}

void seat_human(struct sitting *sitting, mancala_side side)
{
    sitting->human[side] = true;
    sitting->human[other_side(side)] = false;
}

struct text player_text(const struct sitting *sitting, mancala_side side)
{
    const char *role = sitting->human[side] ? " (you)" : " (computer)";
    struct text text;
    (void)snprintf(text.chars, sizeof text.chars, "%s%s", side_name(side),
                   lone_human(sitting) == MANCALA_NOBODY ? "" : role);
    return text;
}

void introduce_game(const struct sitting *sitting)
{
    mancala_side person = lone_human(sitting);
    printf("The game is %s. ", rules_text(mancala_game_rules(sitting->game)).chars);
    if (person != MANCALA_NOBODY)
        printf("You are %s, at the bottom, against the computer.\n", side_name(person));
    else if (sitting->human[MANCALA_SOUTH])
        printf("Two people play.\n");
    else
        printf("The computer plays both sides.\n");
}

void make_move(struct sitting *sitting, mancala_move move)
{
    narrate_move(sitting->game, move,
                 player_text(sitting, mancala_game_mover(sitting->game)).chars);
    must(mancala_game_play(sitting->game, move));
    sitting->changed = true;
}

static bool human_to_move(const struct sitting *sitting)
{
    return sitting->human[mancala_game_mover(sitting->game)];
}

/* Goes back to a person's last turn, or stays put if there was none. */
static void undo(struct sitting *sitting)
{
    int steps = 0;
    while (mancala_game_undo(sitting->game) == MANCALA_OK) {
        steps++;
        if (human_to_move(sitting)) {
            printf("Undone.\n");
            sitting->changed = true;
            return;
        }
    }
    while (steps-- > 0)
        must(mancala_game_redo(sitting->game));
    printf("There is nothing to undo.\n");
}

static void redo(struct sitting *sitting)
{
    while (mancala_game_redo(sitting->game) == MANCALA_OK) {
        sitting->changed = true;
        if (human_to_move(sitting))
            break;
    }
    printf("%s\n", sitting->changed ? "Redone." : "There is nothing to redo.");
}

static void hint(struct sitting *sitting)
{
    const mancala_game *game = sitting->game;
    mancala_search *search = new_search(MANCALA_LEVEL_STRONGEST);
    mancala_move move = MANCALA_MOVE_NONE;
    must(mancala_search_set(search, MANCALA_SEARCH_NODES, HINT_NODES));
    must(mancala_search_run(search, game, &move));
    printf("Hint: play %s. Your final margin in seeds: %s.\n", next_move_text(game, move).chars,
           score_text(search_info(search).value).chars);
    mancala_search_free(search);
}

static void resign(struct sitting *sitting)
{
    mancala_side mover = mancala_game_mover(sitting->game);
    must(mancala_game_end(sitting->game, MANCALA_REASON_RESIGNATION, other_side(mover)));
    printf("%s resigns.\n", player_text(sitting, mover).chars);
    sitting->changed = true;
}

static void say_about(const char *lead, const char *text)
{
    printf("%s", lead);
    print_safely(stdout, text);
    printf("\n");
}

static bool starts_as_saved_game(const char *path)
{
    char start[32] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t length = fread(start, 1, sizeof start - 1, file);
    (void)fclose(file);
    return length > 0 && strstr(start, "mancala/") != NULL;
}

/* A saved game has no room for a record's tags, comments and other games. */
static bool would_destroy_record(const char *path)
{
    mancala_record *record = NULL;
    bool found = system_can_write(path) && !starts_as_saved_game(path) &&
                 mancala_record_load(path, &record, NULL) == MANCALA_OK;
    mancala_record_free(record);
    return found;
}

static void save(struct sitting *sitting, const char *path)
{
    mancala_error error;
    if (would_destroy_record(path))
        printf("Not saved: that file holds a record, which would be lost. Choose another name.\n");
    else if (mancala_game_save(sitting->game, path, &error) < 0)
        say_about("Not saved: ", problem_in(path, &error).text);
    else
        say_about("Saved to ", path);
}

static void load(struct sitting *sitting, const char *path)
{
    mancala_game *game = NULL;
    mancala_error error;
    if (mancala_game_load(path, &game, &error) < 0) {
        say_about("Not loaded: ", problem_in(path, &error).text);
        return;
    }
    mancala_game_free(sitting->game);
    sitting->game = game;
    sitting->changed = true;
    if (!sitting->sides_chosen)
        seat_human(sitting, mancala_game_mover(game));
    say_about("Loaded ", path);
    introduce_game(sitting);
}

static void redraw(struct sitting *sitting)
{
    sitting->changed = true;
}

static void explain_rules(struct sitting *sitting)
{
    char *description = new_description(mancala_game_rules(sitting->game));
    print_paragraphs(description);
    free(description);
}

static void quit(struct sitting *sitting)
{
    sitting->leaving = true;
}

static void help(struct sitting *sitting);

/* No word is a letter that a move could have. */
static const struct order {
    const char *word;
    const char *help; /* NULL for another name of a command. */
    void (*run)(struct sitting *sitting);
    void (*run_on_file)(struct sitting *sitting, const char *path);
    bool needs_play;
} orders[] = {
    {"undo", "go back to the last turn that a person had", .run = undo},
    {"redo", "go forward again", .run = redo},
    {"hint", "suggest a move", .run = hint, .needs_play = true},
    {"resign", "give up the game", .run = resign, .needs_play = true},
    {"save", "write the game to a file", .run_on_file = save},
    {"load", "open a saved game or a record", .run_on_file = load},
    {"board", "draw the board again", .run = redraw},
    {"rules", "explain the rules", .run = explain_rules},
    {"help", "show this list", .run = help},
    {"quit", "leave", .run = quit},
    {"?", .run = help},
    {"exit", .run = quit},
    {"q", .run = quit},
    {.word = NULL},
};

static void help(struct sitting *sitting)
{
    (void)sitting;
    printf("To move, type the number or the letter of one of your pits. You can also type:\n");
    for (const struct order *order = orders; order->help; order++) {
        char term[32];
        (void)snprintf(term, sizeof term, "%s%s", order->word, order->run_on_file ? " FILE" : "");
        print_definition(term, order->help);
    }
}

static void carry_out(struct sitting *sitting, const struct order *order, const char *path)
{
    if (order->run_on_file && *path)
        order->run_on_file(sitting, path);
    else if (order->run_on_file)
        printf("Name a file, as in: %s game.txt\n", order->word);
    else if (*path)
        printf("Type %s by itself.\n", order->word);
    else if (order->needs_play && !in_play(sitting->game))
        printf("The game is over.\n");
    else
        order->run(sitting);
}

bool obey_command(struct sitting *sitting, const char *line)
{
    size_t size = strlen(line) + 1;
    char *copy = memcpy(allocate(size, 1), line, size);
    char *rest = copy;
    const char *word = take_word(&rest);
    const struct order *order = orders;
    while (order->word && !same_word(word, order->word))
        order++;
    if (order->word)
        carry_out(sitting, order, trim(rest));
    free(copy);
    return order->word != NULL;
}
