#include "render/stars.h"

#include "base/text.h"
#include "render/wide_light.h"

enum { DAMAGE_TEETH = 40, CROWN_RAYS = 18, RING_RADIUS = GARRISON_RADIUS + 4, LIGHT_RADIUS = 170 };

/* A star as it lies on screen. */
typedef struct StarFigure {
    Vec at;
    float body, ring; /* radii */
    float stroke;     /* the weight of its lines */
    float pulse;
    Colour colour;
} StarFigure;

float beat_pulse(Look look, double beat) {
    if (look.reduced_flashing) {
        return 0.15f + 0.1f * cosf(TURN * (float)fmod(beat / 4, 1));
    }
    float rest = 1 - (float)(beat - floor(beat));
    return rest * rest * rest;
}

float star_ring_radius(const Camera *camera) {
    return RING_RADIUS * camera->zoom;
}

void star_draw_outline(Canvas *canvas, Vec at, float radius, float thickness, Colour colour) {
    canvas_arc(canvas, at, radius, thickness, 0.08f, 0.34f, colour);
    canvas_arc(canvas, at, radius, thickness, 0.58f, 0.34f, colour);
}

void faction_mark_draw(Canvas *canvas, Vec centre, float radius, int faction, Colour colour) {
    if (faction <= 1) {
        canvas_disc(canvas, centre, radius * 0.85f, colour);
        return;
    }
    int count = faction + 1;
    Vec corners[4];
    for (int i = 0; i < count; i++) {
        corners[i] =
            vec_around(centre, radius * (count == 3 ? 1.2f : 1.1f), (float)i / (float)count);
    }
    canvas_polygon(canvas, corners, count, colour);
}

void crown_draw(Canvas *canvas, Vec centre, float half, Colour colour) {
    float foot = centre.y + 0.65f * half;
    for (int i = -1; i <= 1; i++) {
        Vec tip = {centre.x + half * (float)i, centre.y - half * (i ? 0.5f : 0.85f)};
        Vec corners[] = {tip, {centre.x - 0.75f * half, foot}, {centre.x + 0.75f * half, foot}};
        canvas_polygon(canvas, corners, 3, colour);
        canvas_disc(canvas, tip, 0.15f * half, colour);
    }
}

static StarFigure figure_of(const Camera *camera, const StarStyle *style, const Star *star) {
    float level = (float)star->level;
    float room = (float)star->max_level;
    float ring = star_ring_radius(camera);
    return (StarFigure){
        .at = camera_project(camera, star->at),
        .body = float_max((star->owner ? 12 + 3.6f * level : 9 + 3 * room) * camera->zoom,
                          float_min(star->owner ? 1.6f + 0.7f * level : 0.4f + 0.9f * room, ring)),
        .ring = ring,
        .stroke = float_clamp(ring / 20, 1, 3.2f),
        .pulse = beat_pulse(style->look, style->beat),
        .colour = look_colour(style->look, star->owner)};
}

static bool in_sight(const Canvas *canvas, Vec at, float reach) {
    return box_contains(box_inset(canvas_box(canvas), -reach), at);
}

static float share_of_cost(const StarStyle *style, int32_t troops) {
    return style->cost > 0 ? float_min((float)troops / (float)style->cost, 1) : 0;
}

typedef struct StarLight {
    Vec at;
    float radius;
    Colour colour;
} StarLight;

static StarLight light_around(const Camera *camera, const StarStyle *style, const Star *star) {
    StarFigure figure = figure_of(camera, style, star);
    if (!star->owner) {
        float claim = share_of_cost(style, star->progress);
        Colour colour = colour_mix(figure.colour, look_colour(style->look, star->claimant),
                                   float_min(2 * claim, 1));
        return (StarLight){
            figure.at, figure.body * (6 + 2 * claim),
            colour_fade(colour, 0.1f + 0.08f * (float)star->max_level + 0.3f * claim)};
    }
    float level = (float)star->level;
    float vigour = 1 - 0.5f * share_of_cost(style, star->damage);
    float reach = (LIGHT_RADIUS - 18 * (MAX_LEVEL - level)) * camera->zoom;
    return (StarLight){figure.at, float_max(reach, 5 * figure.body),
                       colour_fade(colour_mix(figure.colour, colour_deepen(figure.colour), 0.7f),
                                   (0.17f + 0.02f * level + 0.14f * figure.pulse) * vigour)};
}

void star_draw_light(Canvas *canvas, const Camera *camera, const StarStyle *style,
                     const Star *star) {
    StarLight light = light_around(camera, style, star);
    canvas_glow(canvas, light.at, light.radius, light.colour);
}

void star_glow(WideLight *wide, const Camera *camera, const StarStyle *style, const Star *star) {
    StarLight light = light_around(camera, style, star);
    /* Any narrower, and it would show the cells. */
    float radius = float_max(light.radius, 4 / wide->per_point);
    wide_light_glow(wide, light.at, radius,
                    wide_light_light(light.colour) * (light.radius / radius));
}

/* The wave that carries this beat's troops out to the garrison. */
static void draw_ripple(Canvas *canvas, const StarFigure *figure, const StarStyle *style) {
    float left = 1 - (float)(style->beat - floor(style->beat));
    if (!style->look.reduced_flashing && figure->ring > 12 && left > 0.3f) {
        canvas_halo(canvas, figure->at, float_mix(figure->ring, figure->body, left * left),
                    figure->ring * 0.1f,
                    colour_fade(figure->colour, 0.22f * (left * left - 0.09f)));
    }
}

static void draw_sun(Canvas *canvas, const StarFigure *figure, const StarStyle *style,
                     const Star *star) {
    float vigour = 1 - 0.45f * share_of_cost(style, star->damage);
    float body = figure->body * (1 + 0.1f * figure->pulse);
    Colour pale = colour_mix(figure->colour, COLOUR_WHITE, 0.55f);
    canvas_glow(canvas, figure->at, body * 3.2f, colour_fade(figure->colour, 0.9f * vigour));
    float ray = body * (5.2f + 1.6f * figure->pulse) * vigour;
    canvas_flare(canvas, figure->at, (Vec){ray * 1.5f, body * 0.3f}, colour_fade(pale, 0.9f));
    canvas_flare(canvas, figure->at, (Vec){body * 0.26f, ray}, colour_fade(pale, 0.7f));
    canvas_disc(canvas, figure->at, body * 0.8f, colour_fade(pale, 0.7f * vigour));
    canvas_glow(canvas, figure->at, body * 1.8f,
                colour_fade(COLOUR_WHITE, (1.3f + 0.7f * figure->pulse) * vigour));
    if (style->look.marks) {
        float radius = float_max(figure->body * 0.62f, float_min(4, figure->ring * 0.6f));
        canvas_disc(canvas, figure->at, radius * 1.45f, pale);
        faction_mark_draw(canvas, figure->at, radius, star->owner, COLOUR_SKY);
    }
}

/* An empty star is a cold husk, larger and with one more shell for each level that it could hold.
 * From too far for shells, a rich one is lit within. */
static void draw_husk(Canvas *canvas, const StarFigure *figure, const StarStyle *style,
                      const Star *star) {
    canvas_disc(canvas, figure->at, figure->body, (Colour){0.06f, 0.075f, 0.13f, 0.9f});
    canvas_ring(canvas, figure->at, figure->body, figure->stroke * 0.7f,
                colour_fade(figure->colour, 0.85f + 0.15f * figure->pulse));
    for (int level = 1; level < star->max_level && figure->ring > 9; level++) {
        canvas_ring(canvas, figure->at, figure->body * (1 + 0.55f * (float)level),
                    figure->stroke * 0.45f, colour_fade(figure->colour, 0.4f));
    }
    if (figure->ring <= 9 && star->max_level > 2) {
        canvas_disc(canvas, figure->at, figure->body * 0.2f * (float)(star->max_level - 1),
                    colour_mix(figure->colour, COLOUR_WHITE, 0.5f));
    }
    float claim = share_of_cost(style, star->progress);
    if (claim > 0) {
        Colour colour = look_colour(style->look, star->claimant);
        float radius = figure->body * (0.3f + 0.45f * claim);
        faction_mark_draw(canvas, figure->at, radius, style->look.marks ? star->claimant : 1,
                          colour);
    }
}

/* Progress runs clockwise as a smooth arc, and damage the other way as teeth. */
static void draw_ring(Canvas *canvas, const StarFigure *figure, const StarStyle *style,
                      const Star *star) {
    float progress = share_of_cost(style, star->progress);
    float damage = share_of_cost(style, star->damage);
    float opacity = progress > 0 || damage > 0 ? 0.3f : 0.13f;
    canvas_ring(canvas, figure->at, figure->ring, 1, colour_fade(figure->colour, opacity));
    Colour builder = look_colour(style->look, star->owner ? star->owner : star->claimant);
    canvas_arc(canvas, figure->at, figure->ring, figure->stroke * 1.3f, 0, progress,
               colour_mix(builder, COLOUR_WHITE, 0.2f));
    int teeth = figure->ring > 20 ? DAMAGE_TEETH : DAMAGE_TEETH / 2;
    Colour hot = colour_mix(COLOUR_WARNING, COLOUR_WHITE, 0.25f + 0.4f * figure->pulse);
    for (int i = 0; (float)i < damage * (float)teeth; i++) {
        float angle = -((float)i + 0.5f) / (float)teeth;
        canvas_line(canvas, vec_around(figure->at, figure->ring - 3.6f * figure->stroke, angle),
                    vec_around(figure->at, figure->ring - figure->stroke, angle),
                    figure->stroke * 0.8f, hot);
    }
}

static float pip_radius(const StarFigure *figure) {
    return float_clamp(figure->ring / 14, 1.3f, 4.5f);
}

static void draw_pips(Canvas *canvas, const StarFigure *figure, const Star *star) {
    float radius = pip_radius(figure);
    float pitch = radius * 3.1f;
    Vec at = {figure->at.x - pitch * (float)(star->max_level - 1) / 2, figure->at.y - figure->ring};
    Box plate = {at.x, at.y, pitch * (float)(star->max_level - 1), 0};
    canvas_rect(canvas, box_inset(plate, -radius * 1.8f), radius * 1.8f,
                colour_fade(COLOUR_SKY, 0.6f));
    for (int level = 1; level <= star->max_level; level++, at.x += pitch) {
        if (level <= star->level) {
            canvas_disc(canvas, at, radius, colour_mix(figure->colour, COLOUR_WHITE, 0.45f));
        } else {
            canvas_ring(canvas, at, radius * 0.82f, radius * 0.36f,
                        colour_fade(figure->colour, 0.75f));
        }
    }
}

/* Rays turn about a star that scores, and reach out with each point that it gives. */
static void draw_crown(Canvas *canvas, const StarFigure *figure, const StarStyle *style,
                       const Star *star) {
    Colour colour = colour_mix(figure->colour, COLOUR_WHITE, star->owner ? 0.45f : 0.8f);
    float pulse = star->owner ? figure->pulse : 0;
    for (int i = 0; i < CROWN_RAYS && figure->ring > 7; i++) {
        float angle = (float)i / CROWN_RAYS + (float)fmod(style->beat / 128, 1);
        float reach = 1 + (i % 2 ? 0.2f : 0.36f) * (1 + 0.6f * pulse);
        canvas_streak(canvas, vec_around(figure->at, figure->ring, angle),
                      vec_around(figure->at, figure->ring * reach, angle), figure->stroke, 0,
                      colour_fade(colour, 0.55f + 0.45f * pulse));
    }
    float half = float_clamp(figure->ring / 4, 5, 16);
    Vec at = {figure->at.x, figure->at.y - figure->ring - 2 * pip_radius(figure) - 0.8f * half};
    canvas_glow(canvas, at, 3.5f * half, colour_fade(figure->colour, 0.5f + 0.5f * pulse));
    crown_draw(canvas, at, half, colour);
}

/* Rival garrisons last only a few beats, so the largest stands for the star. */
static void draw_garrison(Canvas *canvas, const StarFigure *figure, Look look, const Star *star) {
    int faction = 1;
    for (int rival = 2; rival <= MAX_FACTIONS; rival++) {
        faction = star->garrison[rival] > star->garrison[faction] ? rival : faction;
    }
    if (star->garrison[faction] == 0) {
        return;
    }
    CountText count = text_count(star->garrison[faction]);
    TextStyle style = {.size = float_clamp(7 + figure->ring / 6, 9.5f, 18),
                       .colour = colour_mix(look_colour(look, faction), COLOUR_WHITE, 0.6f),
                       .align = ALIGN_CENTRE,
                       .bold = true};
    float width = canvas_text_width(canvas, style, count.text) + style.size * 0.8f;
    float height = style.size * 1.2f;
    /* It keeps above the pips of the nearest star that there can be. */
    float lowest =
        figure->ring * (STAR_SPACING - RING_RADIUS) / RING_RADIUS - 1.8f * pip_radius(figure);
    Vec at = {figure->at.x, figure->at.y + float_min(figure->ring, lowest - height / 2)};
    if (at.y - height / 2 < figure->at.y + figure->body * 0.6f) {
        return;
    }
    canvas_rect(canvas, (Box){at.x - width / 2, at.y - height / 2, width, height}, height / 2,
                colour_fade(COLOUR_SKY, 0.88f));
    canvas_text(canvas, at, style, count.text);
}

void star_draw_signs(Canvas *canvas, const Camera *camera, const StarStyle *style,
                     const Star *star) {
    StarFigure figure = figure_of(camera, style, star);
    if (!in_sight(canvas, figure.at, 3 * figure.ring + 40)) {
        return;
    }
    if (star->owner) {
        draw_ripple(canvas, &figure, style);
        draw_sun(canvas, &figure, style, star);
    } else {
        draw_husk(canvas, &figure, style, star);
    }
    if (figure.ring > 7 || star->progress > 0 || star->damage > 0) {
        draw_ring(canvas, &figure, style, star);
    }
    if (star->crown) {
        draw_crown(canvas, &figure, style, star);
    }
    if (figure.ring > 7) {
        draw_pips(canvas, &figure, star);
    }
    if (style->numbers && figure.ring > 7) {
        draw_garrison(canvas, &figure, style->look, star);
    }
}
