/* Light falls off as a function of the squared distance, so that no pixel needs a square root. */
#include "render/canvas.h"
#include "render/soft/pixels.h"

static const Floats lane_centres = {0.5f, 1.5f, 2.5f, 3.5f};

/* A colour's channels from 0 to 255, times its strength. */
typedef struct Light {
    float r, g, b;
    bool visible;
    bool faint;       /* no channel is over 255, so 16 bits are enough: most large lights are */
    Shorts even, odd; /* its channels, as those bytes of a pixel */
} Light;

static Light light_of(const Canvas *canvas, Colour colour) {
    float strength = float_max(colour.a, 0) * canvas->opacity;
    colour = (Colour){colour.r * strength, colour.g * strength, colour.b * strength, 1};
    Shorts pixel = (Shorts)pixels_all(pixel_from_colour(colour));
    return (Light){colour.r * 255, colour.g * 255, colour.b * 255, strength * 255 >= 1,
                   strength <= 1,  pixel & 255,    pixel >> 8};
}

/* The light times shares from 0 to 1. `dither` is in 256ths, in both halves of each lane. */
static inline Pixels lit(const Light *light, Floats share, Shorts dither) {
    if (!light->faint) {
        return pixels_from_floats(share * light->r, share * light->g, share * light->b);
    }
    Ints whole = __builtin_convertvector(share * 256, Ints);
    Shorts both = (Shorts)(whole | whole << 16);
    return (Pixels)((both * light->even + dither) >> 8 | ((both * light->odd + dither) & 0xFF00));
}

static Shorts dither_shorts(int y) {
    Ints whole = __builtin_convertvector(dither_row(y) * 256, Ints);
    return (Shorts)(whole | whole << 16);
}

void canvas_flare(Canvas *canvas, Vec centre, Vec radii, Colour colour) {
    Light light = light_of(canvas, colour);
    if (!light.visible || radii.x <= 0 || radii.y <= 0) {
        return;
    }
    centre = vec_scale(centre, canvas->scale);
    radii = vec_scale(radii, canvas->scale);
    int edge = canvas->clip.right;
    PixelBox area = clip_around(canvas, centre, radii);
    float per_pixel = 1 / radii.x;
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        float down = ((float)y + 0.5f - centre.y) / radii.y;
        float half = half_chord(1, down) * radii.x;
        int left = clip_column(canvas, centre.x - half);
        int right = clip_column(canvas, centre.x + half + 1);
        uint32_t *row = canvas_row(canvas, y);
        Shorts dither = dither_shorts(y);
        Floats across = (lane_centres + ((float)left - centre.x)) * per_pixel;
        for (int x = left; x < right; x += LANES) {
            Floats squared = across * across + down * down;
            Floats rest = floats_positive(1 - squared);
            pixels_shine(row + x, edge - x, lit(&light, rest * rest / (1 + 12 * squared), dither));
            across += LANES * per_pixel;
        }
    }
}

void canvas_glow(Canvas *canvas, Vec centre, float radius, Colour colour) {
    canvas_flare(canvas, centre, (Vec){radius, radius}, colour);
}

void canvas_halo(Canvas *canvas, Vec centre, float radius, float spread, Colour colour) {
    Light light = light_of(canvas, colour);
    if (!light.visible || spread <= 0 || radius <= 0) {
        return;
    }
    centre = vec_scale(centre, canvas->scale);
    float outer = (radius + spread) * canvas->scale;
    float inner = float_max(radius - spread, 0) * canvas->scale;
    float middle = (outer * outer + inner * inner) / 2;
    float per_square = 2 / (outer * outer - inner * inner);
    int edge = canvas->clip.right;
    PixelBox area = clip_around(canvas, centre, (Vec){outer, outer});
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        float down = (float)y + 0.5f - centre.y;
        float half = half_chord(outer, down);
        float hole = half_chord(inner, down);
        int right = clip_column(canvas, centre.x + half + 1);
        int hole_from = clip_column(canvas, centre.x - hole + 1);
        int hole_to = clip_column(canvas, centre.x + hole);
        uint32_t *row = canvas_row(canvas, y);
        Shorts dither = dither_shorts(y);
        for (int x = clip_column(canvas, centre.x - half); x < right; x += LANES) {
            if (x >= hole_from && x < hole_to) {
                x = hole_to;
            }
            Floats across = lane_centres + ((float)x - centre.x);
            Floats off = (across * across + (down * down - middle)) * per_square;
            Floats rest = floats_positive(1 - off * off);
            pixels_shine(row + x, edge - x, lit(&light, rest * rest * rest, dither));
        }
    }
}
