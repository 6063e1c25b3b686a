#include "view/points_race.h"

#include "base/text.h"
#include "render/stars.h"

static const float WIDEST = 340, NUMBER_WIDTH = 56, FINISH_WIDTH = 60, LANE_PITCH = 12;

static bool is_scoring(const Sim *sim, int32_t faction) {
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (sim->stars[i].crown && sim->stars[i].owner == faction) {
            return true;
        }
    }
    return false;
}

void points_race_draw(Canvas *canvas, Box room, const Sim *sim, Look look, float pulse) {
    Vec middle = box_centre(room);
    float width = float_min(room.w, WIDEST);
    float start = middle.x - width / 2 + NUMBER_WIDTH;
    float finish = middle.x + width / 2 - FINISH_WIDTH;
    int lanes = sim->factions[1].present + sim->factions[2].present + sim->factions[3].present;
    float y = middle.y - LANE_PITCH * (float)(lanes - 1) / 2;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        const Faction *runner = &sim->factions[faction];
        if (!runner->present) {
            continue;
        }
        Colour colour = colour_fade(look_colour(look, faction), runner->out ? 0.35f : 1);
        Vec at = {float_mix(start, finish,
                            float_min((float)runner->points / (float)sim->terrain.points, 1)),
                  y};
        canvas_line(canvas, (Vec){start, y}, (Vec){finish, y}, 3, colour_fade(colour, 0.2f));
        canvas_line(canvas, (Vec){start, y}, at, 3, colour);
        if (is_scoring(sim, faction)) {
            canvas_glow(canvas, at, 20, colour_fade(colour, 0.7f + pulse));
        }
        faction_mark_draw(canvas, at, 4, look.marks ? faction : 1,
                          colour_mix(colour, COLOUR_WHITE, 0.3f));
        TextStyle number = {12, colour_mix(colour, COLOUR_TEXT, 0.4f), ALIGN_RIGHT, .bold = true,
                            .max_width = NUMBER_WIDTH};
        canvas_text(canvas, (Vec){start - 9, y}, number, text_count(runner->points).text);
        y += LANE_PITCH;
    }
    canvas_line(canvas, (Vec){finish + 4, middle.y - 16}, (Vec){finish + 4, middle.y + 16}, 1,
                COLOUR_TEXT_DIM);
    crown_draw(canvas, (Vec){finish + 32, middle.y - 7}, 9, COLOUR_TEXT);
    canvas_text(canvas, (Vec){finish + 32, middle.y + 10},
                (TextStyle){12, COLOUR_TEXT, ALIGN_CENTRE, .bold = true},
                text_count(sim->terrain.points).text);
}
