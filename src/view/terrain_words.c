#include "view/terrain_words.h"

#include <stdlib.h>

#include "base/text.h"
#include "sim/terrain/geometry.h"

/* Timetables are in beats, as the dials count them. */
static int32_t beats_to(const Sim *sim, int32_t tick) {
    return (tick - sim->tick + TICKS_PER_BEAT - 1) / TICKS_PER_BEAT;
}

static ShortText wall_words(const Sim *sim, const Wall *wall) {
    if (!wall_is_gate(wall)) {
        return format_text("Wall: troops fly round it");
    }
    return format_text("Gate: open for %d beats, then shut for %d. It %s in %d", wall->open,
                       wall->shut, wall_is_shut(wall, sim->tick) ? "opens" : "shuts",
                       beats_to(sim, gate_next_change(wall, sim->tick)));
}

static ShortText nova_words(const Sim *sim, const Nova *nova) {
    return format_text("Nova: every %d beats it burns %d%% of the troops inside%s. Next in %d",
                       nova->every, nova->kills, nova->empties ? ", and empties the stars" : "",
                       beats_to(sim, nova_next_firing(nova, sim->tick)));
}

static ShortText star_words(const Sim *sim, const Star *star, Point at, int32_t reach) {
    bool on_star = point_within(at, star->at, SPEND_RADIUS * UNIT + 2 * reach);
    if (star->crown && on_star) {
        return format_text("Crown: its owner scores a point a beat, and %s win",
                           text_count(sim->terrain.points).text);
    }
    int32_t off =
        point_distance(at, star->orbit.centre) - point_distance(star->at, star->orbit.centre);
    return star->orbit.beats && (on_star || abs(off) < reach)
               ? format_text("Orbit: once round %s in %d beats",
                             star->orbit.beats > 0 ? "anticlockwise" : "clockwise",
                             abs(star->orbit.beats))
               : (ShortText){""};
}

ShortText terrain_words(const Sim *sim, Point at, int32_t reach, bool asked) {
    const Terrain *terrain = &sim->terrain;
    for (int32_t i = 0; i < terrain->wall_count; i++) {
        const Wall *wall = &terrain->walls[i];
        Point nearest = segment_nearest((Segment){wall->ends[0], wall->ends[1]}, at);
        if (point_within(at, nearest, WALL_RADIUS * UNIT + reach)) {
            return wall_words(sim, wall);
        }
    }
    for (int32_t i = 0; i < 2 * terrain->wormhole_count; i++) {
        if (point_within(at, terrain->wormholes[i / 2].mouths[i % 2],
                         MOUTH_RADIUS * UNIT + reach)) {
            return format_text("Wormhole: troops jump to the mouth with the same letter, if that "
                               "is a shorter way");
        }
    }
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        ShortText words =
            star->crown || star->orbit.beats ? star_words(sim, star, at, reach) : (ShortText){""};
        if (words.text[0]) {
            return words;
        }
    }
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        const Nova *nova = &terrain->novas[i];
        int32_t distance = point_distance(at, nova->at);
        if (asked ? distance < nova->radius + reach : abs(distance - nova->radius) < reach) {
            return nova_words(sim, nova);
        }
    }
    return (ShortText){""};
}
