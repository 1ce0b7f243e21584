/* The seeds: in their hollows, in the hand and in the air. */
#ifndef BOARD_SEEDS_H
#define BOARD_SEEDS_H

#include "model/layout.h"
#include "model/timeline.h"

#include <cairo.h>

/* An image of each look, with its shadow. */
struct sprites {
    cairo_surface_t *images[LOOKS];
};

/* For seeds of that radius in pixels. Zeroed sprites are empty. */
void sprites_render(struct sprites *sprites, double radius);
void sprites_release(struct sprites *sprites);

struct seed_painter {
    cairo_t *cr;
    const struct sprites *sprites;
    const struct layout *layout;
    const struct scene *scene;
};

void seeds_paint_resting(const struct seed_painter *painter);
void seeds_paint_moving(const struct seed_painter *painter, const struct flight *flight);

#endif
