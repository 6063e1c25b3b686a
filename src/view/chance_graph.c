#include "view/chance_graph.h"

#include "render/stars.h"
#include "ui/format.h"

static const float STEP = 3; /* points between the corners of a line */

static Vec place(Box box, const Findings *findings, float beat, float chance) {
    return (Vec){box.x + box.w * beat / (float)max_i32(findings->beats - 1, 1),
                 box.y + box.h * (1 - chance / CERTAIN)};
}

/* The mean of the beats about one, so that a long match does not show as a scribble. */
static float chance_near(const Findings *findings, int32_t faction, int32_t beat, int32_t reach) {
    reach = min_i32(reach, min_i32(beat, findings->chance_count - 1 - beat));
    float sum = 0;
    for (int32_t near = beat - reach; near <= beat + reach; near++) {
        sum += (float)findings->chances[near].of[faction];
    }
    return sum / (float)(2 * reach + 1);
}

static void draw_line(const App *app, Box box, const Findings *findings, int32_t faction) {
    Look look = app->settings.look;
    bool own = faction == findings->faction;
    Colour colour = colour_mix(COLOUR_SKY, look_colour(look, faction), own ? 1 : 0.7f);
    int32_t stride = max_i32(1, (int32_t)(STEP * (float)findings->beats / box.w));
    int32_t last = findings->chance_count - 1;
    Vec pen = place(box, findings, 0, (float)findings->chances[0].of[faction]);
    float next_mark = box.x + 30 * (float)faction;
    for (int32_t beat = 0; beat < last && findings->chances[beat].of[faction] + beat > 0;) {
        beat = min_i32(beat + stride, last);
        Vec at = place(box, findings, (float)beat, chance_near(findings, faction, beat, stride));
        if (own) {
            float left = roundf(pen.x * app->canvas->scale) / app->canvas->scale;
            float right = roundf(at.x * app->canvas->scale) / app->canvas->scale;
            canvas_rect(app->canvas, (Box){left, at.y, right - left, box.y + box.h - at.y}, 0,
                        colour_fade(colour, 0.13f));
        }
        canvas_line(app->canvas, pen, at, own ? 2 : 1.3f, colour);
        if (look.marks && at.x >= next_mark && box.h > 60) {
            faction_mark_draw(app->canvas, at, 5, faction, colour);
            next_mark = at.x + 90;
        }
        pen = at;
    }
}

void chance_graph_badge(Canvas *canvas, Vec at, int moment, bool lit) {
    Footprints *footprints = canvas->footprints;
    canvas->footprints = NULL; /* it is a sign, and may touch the next */
    canvas_disc(canvas, at, 9, lit ? COLOUR_WHITE : COLOUR_WARNING);
    canvas_text(canvas, at, (TextStyle){13, COLOUR_SKY, ALIGN_CENTRE, true, 0, 0},
                format_text("%d", moment + 1).text);
    canvas->footprints = footprints;
}

void chance_graph_draw(const App *app, Box box, const Findings *findings, int chosen) {
    int moments = findings->explained ? findings->moment_count : 0;
    for (int i = 0; i < moments; i++) {
        const TurningPoint *moment = &findings->moments[i];
        Box span =
            box_between(place(box, findings, (float)min_i32(moment->from, moment_time(moment)), 0),
                        place(box, findings, (float)moment->beat, CERTAIN));
        canvas_rect(app->canvas, span, 0, colour_fade(COLOUR_WARNING, i == chosen ? 0.24f : 0.12f));
    }
    for (int32_t turn = 1; turn <= MAX_FACTIONS && findings->chance_count > 0; turn++) {
        draw_line(app, box, findings, (findings->faction + turn - 1) % MAX_FACTIONS + 1);
    }
    for (int i = 0; i < moments; i++) {
        const TurningPoint *moment = &findings->moments[i];
        Vec top = place(box, findings, (float)moment_time(moment), CERTAIN);
        chance_graph_badge(app->canvas, (Vec){top.x, top.y + 9}, i, i == chosen);
    }
}
