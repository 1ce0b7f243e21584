#include "model/forecast.h"

/* Captures come after the sowing, so the last page of even the longest relay has them all. */
static void find_captures(const mancala_game *game, mancala_move move, int *taken)
{
    mancala_event page[EVENTS_IN_PAGE];
    size_t total = 0;
    mancala_game_events(game, move, 0, NULL, 0, &total);
    size_t count = total < EVENTS_IN_PAGE ? total : EVENTS_IN_PAGE;
    if (mancala_game_events(game, move, total - count, page, count, NULL) < 0)
        return;
    for (size_t i = 0; i < count; i++) {
        if (page[i].kind == MANCALA_EVENT_CAPTURE)
            taken[page[i].source] += page[i].count;
    }
}

struct forecast forecast_for(const struct controller *controller, int cell)
{
    struct forecast forecast = {.cell = cell, .preview.size = sizeof forecast.preview};
    mancala_move move = controller_move_at(controller, cell);
    if ((controller->phase != PHASE_WAITING && controller->phase != PHASE_PAUSED) ||
        mancala_game_preview(controller->game, move, &forecast.preview) < 0)
        return (struct forecast){.cell = NO_CELL};
    find_captures(controller->game, move, forecast.taken);
    return forecast;
}
