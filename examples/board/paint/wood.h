/* The empty board: a plank with its grain, carved and lit pixel by pixel. */
#ifndef BOARD_WOOD_H
#define BOARD_WOOD_H

#include "model/layout.h"

#include <cairo.h>

/* An image of the board's top at `scale` pixels to the unit. It is slow: keep the result. */
cairo_surface_t *wood_render(const struct layout *layout, double scale);

/* Lays that image on the table, with the board's thickness and shadow. */
void wood_paint(cairo_t *cr, const struct layout *layout, cairo_surface_t *top);

#endif
