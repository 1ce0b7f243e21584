/* What playing a pit would do, for the preview under the pointer. */
#ifndef BOARD_FORECAST_H
#define BOARD_FORECAST_H

#include "model/controller.h"

struct forecast {
    int cell; /* NO_CELL if there is no move to preview; the rest is then zero. */
    mancala_preview preview;
    int taken[MOST_CELLS]; /* The seeds captured from each cell. */
};

struct forecast forecast_for(const struct controller *controller, int cell);

#endif
