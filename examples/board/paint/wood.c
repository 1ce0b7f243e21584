#include "paint/wood.h"

#include "paint/brush.h"

#include <math.h>

static const double corner_radius = 0.8;

static double clamp(double value)
{
    if (value < 0)
        return 0;
    return value > 1 ? 1 : value;
}

static double blend(double from, double to, double part)
{
    return from + (to - from) * part;
}

/* Rises smoothly from 0 at `from` to 1 at `to`. */
static double ramp(double from, double to, double value)
{
    double part = clamp((value - from) / (to - from));
    return part * part * (3 - 2 * part);
}

static double length(struct point point)
{
    return sqrt(point.x * point.x + point.y * point.y);
}

static double lattice(uint32_t x, uint32_t y)
{
    uint32_t hash = x * 0x9e3779b1U ^ y * 0x85ebca77U;
    hash = (hash ^ hash >> 15U) * 0x2c1b3c6dU;
    return (hash ^ hash >> 13U) * (1.0 / UINT32_MAX);
}

/* Smooth noise from 0 to 1, with features about one unit across. */
static double noise(double x, double y)
{
    const double beyond_any_board = 4096;
    x += beyond_any_board;
    y += beyond_any_board;
    uint32_t column = (uint32_t)x;
    uint32_t row = (uint32_t)y;
    double across = ramp(0, 1, x - column);
    return blend(blend(lattice(column, row), lattice(column + 1, row), across),
                 blend(lattice(column, row + 1), lattice(column + 1, row + 1), across),
                 ramp(0, 1, y - row));
}

/* From 0 in the palest wood to 1 in the darkest. Carving deeper meets other growth rings. */
static double grain(struct point at, double depth)
{
    double drift = noise(0.22 * at.x, 0.6 * at.y);
    double across = at.y + 0.55 * drift + 0.04 * noise(1.3 * at.x, 3 * at.y) + 0.16 * depth;
    double age = 6.5 * across + 1000;
    double ring = age - (int)age;
    double late_wood = ramp(0.1, 0.85, ring) * ramp(1, 0.85, ring);
    return 0.24 * late_wood + 0.3 * noise(0.3 * at.x, 2.6 * across) +
           0.24 * noise(1.6 * at.x, 42 * across) + 0.22 * noise(9 * at.x, 85 * across);
}

/* The carving at one point. */
struct relief {
    struct point lean; /* Of the surface's normal, whose upward part is 1. */
    double depth;
    double shade; /* The share of the light that arrives. */
};

static void lean_along(struct relief *relief, struct point direction, double slope)
{
    double factor = slope / (length(direction) + 1e-9);
    relief->lean.x += direction.x * factor;
    relief->lean.y += direction.y * factor;
}

static void carve_hollow(struct relief *relief, const struct hollow *hollow, struct point at)
{
    if (hollow->cell.kind == MANCALA_CELL_HAND ||
        fabs(at.x - hollow->centre.x) > 1.15 * hollow->half_width)
        return;
    struct point offset = hollow_offset(hollow, at);
    double reach = length(offset) / hollow->half_width;
    if (reach > 1.15)
        return;
    double inside = ramp(1.03, 0.95, reach);
    double wall = 1.25 * reach * reach * reach;
    lean_along(relief, offset, -wall * ramp(1.12, 0.92, reach));
    relief->depth = sqrt(clamp(1 - reach * reach));

    struct point sunward = hollow_offset(hollow, (struct point){at.x - 0.06, at.y - 0.13});
    double shadow = ramp(0.72, 1.15, length(sunward) / hollow->half_width);
    relief->shade *= blend(1, 0.5 * (1 - 0.42 * shadow), inside);
}

/* Rounds the edge and cuts a line inside it. Gives the distance to the edge, negative outside. */
static double carve_edge(struct relief *relief, const struct layout *layout, struct point at)
{
    double x = fabs(at.x) - layout->half_width + corner_radius;
    double y = fabs(at.y) - layout->half_height + corner_radius;
    struct point outward = {x > 0 ? copysign(x, at.x) : 0, y > 0 ? copysign(y, at.y) : 0};
    double inset = corner_radius - length(outward);
    if (inset < 0.2) {
        double edge = ramp(0.1, -0.03, inset);
        lean_along(relief, outward, 1.5 * edge);
        relief->shade *= 1 - 0.1 * ramp(0.2, 0, inset);
    }
    return inset;
}

static uint32_t to_byte(double value)
{
    return (uint32_t)(255 * clamp(value));
}

static uint32_t wood_pixel(const struct layout *layout, struct point at, double scale)
{
    struct relief relief = {.shade = 1};
    double cover = clamp(carve_edge(&relief, layout, at) * scale);
    if (cover == 0)
        return 0;
    for (int cell = 0; cell < layout->cell_count; cell++)
        carve_hollow(&relief, &layout->hollows[cell], at);

    /* The lamp is above the far left corner. */
    struct point lean = relief.lean;
    double facing = (1 - 0.3 * lean.x - 0.7 * lean.y) / sqrt(1 + lean.x * lean.x + lean.y * lean.y);
    double across = at.x / layout->half_width + 0.2;
    double light = (0.3 + 0.7 * facing) * relief.shade *
                   (1.03 - 0.1 * across * across - 0.05 * at.y / layout->half_height);
    double gloss = 0.1 * ramp(1.08, 1.26, facing) * relief.shade;
    /* Shadows in wood are redder than its lit parts. */
    double warmth = blend(0.68, 1, clamp(light));
    double dark = grain(at, relief.depth);
    double red = blend(0.93, 0.62, dark) * light + gloss;
    double green = blend(0.69, 0.35, dark) * light * warmth + gloss;
    double blue = blend(0.41, 0.14, dark) * light * warmth * warmth + 0.8 * gloss;
    return to_byte(cover) << 24U | to_byte(clamp(red) * cover) << 16U |
           to_byte(clamp(green) * cover) << 8U | to_byte(clamp(blue) * cover);
}

cairo_surface_t *wood_render(const struct layout *layout, double scale)
{
    int width = (int)ceil(2 * layout->half_width * scale);
    int height = (int)ceil(2 * layout->half_height * scale);
    cairo_surface_t *top = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(top);
    if (!pixels)
        return top;
    size_t stride = (size_t)cairo_image_surface_get_stride(top) / sizeof *pixels;
    for (int y = 0; y < height; y++, pixels += stride) {
        for (int x = 0; x < width; x++) {
            struct point at = {(x + 0.5) / scale - layout->half_width,
                               (y + 0.5) / scale - layout->half_height};
            pixels[x] = wood_pixel(layout, at, scale);
        }
    }
    cairo_surface_mark_dirty(top);
    cairo_surface_set_device_scale(top, scale, scale);
    return top;
}

void wood_paint(cairo_t *cr, const struct layout *layout, cairo_surface_t *top)
{
    brush_colour(cr, COLOUR_BLACK, 0.045);
    for (int step = 0; step < 12; step++) {
        double spread = 0.016 * step - 0.03;
        brush_box(cr, (struct point){0.02, 0.16}, layout->half_width + spread,
                  layout->half_height + spread, corner_radius + spread);
        cairo_fill(cr);
    }
    brush_box(cr, (struct point){0, 0.09}, layout->half_width - 0.01, layout->half_height,
              corner_radius);
    brush_colour(cr, 0x40200b, 1);
    cairo_fill(cr);
    cairo_set_source_surface(cr, top, -layout->half_width, -layout->half_height);
    cairo_paint(cr);
}
