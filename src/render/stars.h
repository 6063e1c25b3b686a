/* Stars as the player reads them. Colour is the owner. Size and the bright pips on the ring are the
 * level, and hollow pips are upgrades still to buy. The ring fills with progress toward a build or
 * an upgrade, teeth inside it are damage, and the number is the garrison. A star that scores wears
 * a crown. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

/* What all the stars of one picture share. */
typedef struct StarStyle {
    Look look;
    double beat;  /* the music's place, in beats: stars pulse on each */
    int32_t cost; /* of a build; 0 draws no progress or damage */
    bool numbers; /* show garrisons, where there is room */
} StarStyle;

/* Draws one star in two layers, so that troops can go between: its wide light, then the rest. The
 * canvas's opacity fades it. */
void star_draw_light(Canvas *canvas, const Camera *camera, const StarStyle *style,
                     const Star *star);
void star_draw_signs(Canvas *canvas, const Camera *camera, const StarStyle *style,
                     const Star *star);

/* The first layer, for a picture that gathers all its wide light before it draws. */
struct WideLight;
void star_glow(struct WideLight *wide, const Camera *camera, const StarStyle *style,
               const Star *star);

/* The radius of a star's ring on screen, in points. */
float star_ring_radius(const Camera *camera);

/* Two arcs around a star, which leave its pips and its number clear. */
void star_draw_outline(Canvas *canvas, Vec at, float radius, float thickness, Colour colour);

/* A faction's shape: a disc, a triangle or a diamond. */
void faction_mark_draw(Canvas *canvas, Vec centre, float radius, int faction, Colour colour);

/* A crown, twice `half` wide. */
void crown_draw(Canvas *canvas, Vec centre, float half, Colour colour);

/* 1 on each beat, falling to 0 before the next. With reduced flashing it is a slight slow swell. */
float beat_pulse(Look look, double beat);
