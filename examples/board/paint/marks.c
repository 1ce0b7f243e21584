#include "paint/marks.h"

#include "model/words.h"
#include "paint/brush.h"

#include <glib.h>
#include <math.h>

/* Dark text with a lit lower edge, as if burnt into the wood. */
static void engrave(cairo_t *cr, struct point at, double size, const char *text, double strength)
{
    brush_colour(cr, COLOUR_CREAM, 0.45 * strength);
    brush_text(cr, (struct point){at.x + 0.02 * size, at.y + 0.045 * size}, size, text);
    brush_colour(cr, COLOUR_INK, strength);
    brush_text(cr, at, size, text);
}

/* On the inner side of a pit, that far from its rim. */
static struct point inside_of(const struct hollow *hollow, double distance)
{
    return (struct point){hollow->centre.x,
                          hollow->centre.y - hollow->outward * (hollow->half_height + distance)};
}

static void engrave_arrow(cairo_t *cr, struct point from, struct point to)
{
    double tip = copysign(0.025, to.x - from.x);
    cairo_move_to(cr, (from.x + to.x) / 2 - tip, from.y - 0.045);
    cairo_rel_line_to(cr, 2 * tip, 0.045);
    cairo_rel_line_to(cr, -2 * tip, 0.045);
    brush_colour(cr, COLOUR_INK, 0.3);
    cairo_set_line_width(cr, 0.02);
    cairo_stroke(cr);
}

void marks_engrave(cairo_t *cr, const struct layout *layout, const mancala_rules *rules)
{
    double distance = 0.145 * layout->type_size;
    for (int cell = 0; cell < layout->cell_count; cell++) {
        const struct hollow *hollow = &layout->hollows[cell];
        if (hollow->cell.kind != MANCALA_CELL_PIT)
            continue;
        struct point at = inside_of(hollow, distance);
        engrave(cr, at, 0.16 * layout->type_size, words_for_pit(rules, cell).text, 0.68);
        if (hollow->cell.number > 1)
            engrave_arrow(cr, inside_of(hollow - 1, distance), at);
    }
}

static void glow_rim(cairo_t *cr, const struct hollow *hollow, unsigned colour, double strength)
{
    brush_rim(cr, hollow, 0.005);
    brush_colour(cr, colour, 0.13 * strength);
    for (int step = 3; step > 0; step--) {
        cairo_set_line_width(cr, 0.03 + 0.025 * step);
        cairo_stroke_preserve(cr);
    }
    brush_colour(cr, colour, strength);
    cairo_set_line_width(cr, 0.035);
    cairo_stroke(cr);
}

static void paint_flight_rim(const struct mark_painter *painter)
{
    const mancala_event *event = &painter->controller->timeline.flight.event;
    const struct hollow *hollows = painter->layout->hollows;
    if (event->kind == MANCALA_EVENT_CAPTURE) {
        glow_rim(painter->cr, &hollows[event->source], COLOUR_RED, 1);
        glow_rim(painter->cr, &hollows[event->target], COLOUR_GOLD, 1);
    } else if (event->kind == MANCALA_EVENT_SPARE || event->kind == MANCALA_EVENT_CLAIM) {
        glow_rim(painter->cr, &hollows[event->source], COLOUR_BLUE, 1);
    }
}

static void paint_rim(const struct mark_painter *painter, int cell)
{
    const struct controller *controller = painter->controller;
    const struct forecast *forecast = painter->forecast;
    const struct hollow *hollow = &painter->layout->hollows[cell];
    mancala_move move = controller_move_at(controller, cell);
    if (cell == controller->refused_cell || forecast->taken[cell] > 0)
        glow_rim(painter->cr, hollow, COLOUR_RED, 1);
    else if (cell == forecast->cell)
        glow_rim(painter->cr, hollow, COLOUR_WHITE, 1);
    else if (forecast->cell != NO_CELL && cell == forecast->preview.landing)
        glow_rim(painter->cr, hollow, COLOUR_BLUE, 1);
    else if (move != MANCALA_MOVE_NONE && move == controller_hinted_move(controller))
        glow_rim(painter->cr, hollow, COLOUR_GREEN, 1);
    else if (controller->phase == PHASE_WAITING &&
             mancala_game_check(controller->game, move) == MANCALA_OK)
        glow_rim(painter->cr, hollow, COLOUR_GOLD, 0.7);
}

/* The two sides' colours, which tie a tuzdyk to its claimant's name plate. */
static unsigned side_colour(mancala_side side)
{
    return side == MANCALA_SOUTH ? COLOUR_GOLD : COLOUR_BLUE;
}

static void paint_tuzdyk(const struct mark_painter *painter, int cell, mancala_side claimant)
{
    cairo_t *cr = painter->cr;
    const struct hollow *hollow = &painter->layout->hollows[cell];
    brush_rim(cr, hollow, -0.07);
    brush_colour(cr, side_colour(claimant), 0.1);
    cairo_fill_preserve(cr);
    brush_colour(cr, side_colour(claimant), 0.9);
    cairo_set_line_width(cr, 0.025);
    cairo_stroke(cr);
    for (int corner = 0; corner < 16; corner++) {
        double reach = corner % 2 ? 0.14 : 0.29;
        cairo_line_to(cr, hollow->centre.x + reach * sin(corner * G_PI / 8),
                      hollow->centre.y + reach * cos(corner * G_PI / 8));
    }
    cairo_fill(cr);
    brush_badge(cr, layout_number(painter->layout, cell), 0.15 * painter->layout->type_size,
                "tuzdyk", side_colour(claimant));
}

static void paint_number(const struct mark_painter *painter, int cell)
{
    const struct layout *layout = painter->layout;
    int seeds = painter->controller->scene.seeds[cell];
    struct point at = layout_number(layout, cell);
    if (layout->hollows[cell].cell.kind == MANCALA_CELL_STORE) {
        at.y -= 0.16 * layout->hollows[cell].outward;
        brush_badge(painter->cr, at, 0.29 * layout->type_size, phrase("%d", seeds).text,
                    COLOUR_CREAM);
        return;
    }
    double size = (seeds < 1000 ? 0.32 : 0.24) * layout->type_size;
    engrave(painter->cr, at, size, phrase("%d", seeds).text, seeds > 0 ? 1 : 0.5);
    if (cell == painter->controller->played_cell) {
        brush_box(painter->cr, (struct point){at.x, at.y + 0.56 * size}, 0.16, 0.014, 0.014);
        cairo_fill(painter->cr);
    }
}

static void paint_plate(const struct mark_painter *painter, mancala_side side)
{
    cairo_t *cr = painter->cr;
    const struct controller *controller = painter->controller;
    const struct layout *layout = painter->layout;
    double size = 0.21 * layout->type_size;
    double reach = layout->half_height + 1.9 * size;
    struct point at = {0, side == layout->near_side ? reach + 0.08 : -reach};
    struct phrase name = phrase("%s", words_for_player(controller, side));
    if (controller->person != MANCALA_NOBODY)
        name = phrase("%s · %s", name.text, words_for_side(side));
    struct phrase score =
        phrase("%d", scene_score(&controller->scene, controller_rules(controller), side));
    bool lit = side == (controller->phase == PHASE_OVER ? mancala_game_winner(controller->game)
                                                        : controller->mover);

    double name_width = brush_text_width(cr, size, name.text);
    double score_width = fmax(1.8 * size, brush_text_width(cr, 1.25 * size, score.text));
    double half_width = (name_width + score_width) / 2 + 1.3 * size;
    brush_box(cr, at, half_width, 1.1 * size, 1.1 * size);
    brush_colour(cr, lit ? side_colour(side) : COLOUR_NIGHT, lit ? 1 : 0.7);
    cairo_fill(cr);
    brush_colour(cr, lit ? COLOUR_INK : side_colour(side), lit ? 1 : 0.85);
    brush_text(cr, (struct point){size - half_width + name_width / 2, at.y}, size, name.text);
    brush_text(cr, (struct point){half_width - 0.8 * size - score_width / 2, at.y}, 1.25 * size,
               score.text);
}

void marks_paint_under(const struct mark_painter *painter)
{
    if (painter->controller->phase == PHASE_MOVING)
        paint_flight_rim(painter);
    for (int cell = 0; cell < painter->layout->cell_count; cell++) {
        mancala_side claimant = painter->controller->scene.claims[cell];
        if (painter->layout->hollows[cell].cell.kind == MANCALA_CELL_HAND)
            continue;
        paint_rim(painter, cell);
        if (claimant == MANCALA_NOBODY)
            paint_number(painter, cell);
        else
            paint_tuzdyk(painter, cell, claimant);
    }
    paint_plate(painter, MANCALA_SOUTH);
    paint_plate(painter, MANCALA_NORTH);
}

/* A score or a hint takes the place of a pit's letter, so that it hides no seed. */
static void paint_advice(const struct mark_painter *painter, int cell)
{
    const struct controller *controller = painter->controller;
    mancala_move move = controller_move_at(controller, cell);
    struct phrase advice = words_for_score(controller, move);
    if (!advice.text[0] && move != MANCALA_MOVE_NONE && move == controller_hinted_move(controller))
        advice = phrase("hint");
    if (!advice.text[0])
        return;
    const mancala_value *values = controller->advice.values;
    bool best = values[move].centiseeds >= values[controller->advice.best].centiseeds;
    struct phrase letter = words_for_pit(controller_rules(controller), cell);
    brush_badge(painter->cr, inside_of(&painter->layout->hollows[cell], 0.075), 0.165,
                phrase("%s %s", letter.text, advice.text).text, best ? COLOUR_GREEN : COLOUR_CREAM);
}

static void paint_forecast(const struct mark_painter *painter, int cell)
{
    const struct forecast *forecast = painter->forecast;
    const struct hollow *hollow = &painter->layout->hollows[cell];
    double size = 0.15 * painter->layout->type_size;
    double reach = hollow->half_height - 0.4 * size;
    if (forecast->taken[cell] > 0)
        brush_badge(painter->cr, inside_of(hollow, reach - hollow->half_height), size,
                    phrase("take %d", forecast->taken[cell]).text, COLOUR_RED);
    if (forecast->cell == NO_CELL || cell != forecast->preview.landing)
        return;
    /* A store has its number at the outer end. */
    if (hollow->cell.kind == MANCALA_CELL_PIT)
        reach = -reach;
    brush_badge(painter->cr, inside_of(hollow, reach - hollow->half_height), size, "last",
                COLOUR_BLUE);
}

static void paint_ribbon(const struct mark_painter *painter, struct phrase words)
{
    cairo_t *cr = painter->cr;
    double size = fmin(0.33 * painter->layout->type_size, 0.11 * painter->layout->half_width);
    double half_width = brush_text_width(cr, size, words.text) / 2 + 1.1 * size;
    struct point centre = {0, 0};
    brush_box(cr, centre, half_width, size, size);
    brush_colour(cr, COLOUR_BLACK, 0.25);
    cairo_set_line_width(cr, 0.14);
    cairo_stroke_preserve(cr);
    brush_colour(cr, COLOUR_NIGHT, 0.95);
    cairo_fill_preserve(cr);
    brush_colour(cr, COLOUR_GOLD, 1);
    cairo_set_line_width(cr, 0.03);
    cairo_stroke(cr);
    brush_text(cr, centre, size, words.text);
}

void marks_paint_over(const struct mark_painter *painter)
{
    for (int cell = 0; cell < painter->layout->cell_count; cell++) {
        paint_advice(painter, cell);
        paint_forecast(painter, cell);
    }
    if (painter->controller->phase == PHASE_OVER)
        paint_ribbon(painter, words_for_headline(painter->controller));
    else if (painter->controller->herald > 0)
        paint_ribbon(painter, words_for_first(painter->controller));
}
