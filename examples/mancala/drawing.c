#include "drawing.h"

#include "game_text.h"
#include "output.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

/* The grid of cells, turned so that `bottom` is at the bottom. */
struct view {
    const mancala_game *game;
    mancala_side bottom;
    int rows;
    int columns;
    bool colour;
};

struct place {
    int32_t number; /* The cell, or -1 if there is none. */
    mancala_cell cell;
};

static bool colour_wanted(void)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && refusal[0]) && system_can_colour(stdout);
}

static int32_t cell_count(const mancala_game *game)
{
    return mancala_rules_cell_count(mancala_game_rules(game));
}

static struct view view_of(const mancala_game *game, mancala_side bottom)
{
    struct view view = {.game = game, .bottom = bottom, .colour = colour_wanted()};
    for (int32_t number = 0; number < cell_count(game); number++) {
        mancala_cell cell = cell_of(game, number);
        if (view.rows < cell.row + cell.row_span)
            view.rows = cell.row + cell.row_span;
        if (view.columns <= cell.column)
            view.columns = cell.column + 1;
    }
    return view;
}

static struct place place_at(const struct view *view, int row, int column)
{
    if (view->bottom == MANCALA_NORTH) {
        row = view->rows - 1 - row;
        column = view->columns - 1 - column;
    }
    for (int32_t number = 0; number < cell_count(view->game); number++) {
        mancala_cell cell = cell_of(view->game, number);
        if (cell.column == column && row >= cell.row && row < cell.row + cell.row_span)
            return (struct place){number, cell};
    }
    return (struct place){.number = -1, .cell.kind = MANCALA_CELL_HAND};
}

static void print_for(const struct view *view, mancala_side side, const char *text)
{
    if (view->colour)
        printf("\x1b[1;%dm%s\x1b[0m", side == MANCALA_SOUTH ? 32 : 35, text);
    else
        printf("%s", text);
}

/* Prints the four characters inside a cell. */
static void print_contents(const struct view *view, struct place place)
{
    mancala_side claimant = mancala_game_claim(view->game, place.number);
    int32_t seeds = mancala_game_seeds(view->game, place.number);
    char text[16];
    if (claimant != MANCALA_NOBODY)
        (void)snprintf(text, sizeof text, " (%c)", side_name(claimant)[0]);
    else
        (void)snprintf(text, sizeof text, "%3d%s", seeds, seeds < 1000 ? " " : "");
    print_for(view, claimant != MANCALA_NOBODY ? claimant : place.cell.owner, text);
}

static void draw_row(const struct view *view, int row)
{
    printf("  |");
    for (int column = 0; column < view->columns; column++) {
        struct place place = place_at(view, row, column);
        if (place.cell.row_span == 1)
            print_contents(view, place);
        else
            printf("    ");
        printf("|");
    }
    printf("\n");
}

/* The cell that runs through the line above a row, if any. */
static struct place place_across(const struct view *view, int row, int column)
{
    struct place place = place_at(view, row, column);
    if (place.number != place_at(view, row - 1, column).number)
        place.number = -1;
    return place;
}

/* The line above a row. A tall cell shows its seeds there. */
static void draw_line(const struct view *view, int row)
{
    printf("  %c", place_across(view, row, 0).number < 0 ? '+' : '|');
    for (int column = 0; column < view->columns; column++) {
        struct place place = place_across(view, row, column);
        if (place.number < 0)
            printf("----");
        else if (2 * row == view->rows)
            print_contents(view, place);
        else
            printf("    ");
        printf("%c", place.number >= 0 && column == view->columns - 1 ? '|' : '+');
    }
    printf("\n");
}

/* Labels a side's pits by number, or else by letter and its store by name. */
static void draw_labels(const struct view *view, int row, mancala_side side, bool numbers)
{
    int printed = 0;
    for (int column = 0; column < view->columns; column++) {
        struct place place = place_at(view, row, column);
        int right_edge = 5 * column + 6;
        if (place.number < 0 || place.cell.owner != side)
            continue;
        if (place.cell.kind == MANCALA_CELL_PIT && numbers) {
            printed += printf("%*d", right_edge - printed, place.cell.number);
        } else if (place.cell.kind == MANCALA_CELL_PIT) {
            printed +=
                printf("%*s", right_edge - printed, pit_text(view->game, place.number).chars);
        } else if (!numbers) {
            printed += printf("%*s", right_edge - 3 - printed, "") + (int)strlen(side_name(side));
            print_for(view, side, side_name(side));
        }
    }
    printf("\n");
}

static void explain_claims(const mancala_game *game)
{
    for (int32_t number = 0; number < cell_count(game); number++) {
        mancala_side claimant = mancala_game_claim(game, number);
        if (claimant != MANCALA_NOBODY)
            printf("  (%c) Pit %s is %s's tuzdyk.\n", side_name(claimant)[0],
                   pit_text(game, number).chars, side_name(claimant));
    }
}

void draw_board(const mancala_game *game, mancala_side bottom)
{
    struct view view = view_of(game, bottom);
    draw_labels(&view, 0, other_side(bottom), true);
    draw_labels(&view, 0, other_side(bottom), false);
    for (int row = 0; row < view.rows; row++) {
        draw_line(&view, row);
        draw_row(&view, row);
    }
    draw_line(&view, view.rows);
    draw_labels(&view, view.rows - 1, bottom, false);
    draw_labels(&view, view.rows - 1, bottom, true);
    explain_claims(game);
}
