#include "audio/synth/terrain_summary.h"

#include <math.h>
#include <stdlib.h>

enum {
    SWELL_BEATS = 4,
    BAR = 4,
    WALL_BEATS = 16,
    ORBIT_CHIMES = 24, /* in a turn */
    LAST_POINTS = 16,  /* from this near the goal, a crown rings on every beat */
};

static const float RIVAL_GAIN = 0.7f;

/* One that kills few, or fires so often that it is more of a place than an event, is gentler. */
static void add_nova(TerrainSummary *summary, const Nova *nova, int32_t tick, Listener listener) {
    int32_t left = (nova_next_firing(nova, tick - 1) - tick) / TICKS_PER_BEAT;
    Mark mark = mark_locate(listener, nova->at);
    mark.gain *= (0.5f + 0.005f * (float)nova->kills) * fminf(sqrtf((float)nova->every / 16), 1);
    if (left == 0) {
        mark_keep_louder(&summary->marks[TERRAIN_FIRE], mark);
    } else if (left <= SWELL_BEATS) {
        mark.rise = (float)(SWELL_BEATS - left) / (SWELL_BEATS - 1);
        mark.gain *= 0.25f * powf(4, mark.rise);
        mark_keep_louder(&summary->marks[TERRAIN_SWELL], mark);
    }
}

static void add_wall(TerrainSummary *summary, const Wall *wall, int32_t tick, Listener listener) {
    Point middle = {(wall->ends[0].x + wall->ends[1].x) / 2,
                    (wall->ends[0].y + wall->ends[1].y) / 2};
    bool shut = wall_is_shut(wall, tick);
    if (shut != wall_is_shut(wall, tick - 1)) {
        mark_keep_louder(&summary->marks[shut ? TERRAIN_SHUT : TERRAIN_OPEN],
                         mark_locate(listener, middle));
    } else if (!wall_is_gate(wall) && tick / TICKS_PER_BEAT % WALL_BEATS == BAR) {
        mark_keep_louder(&summary->marks[TERRAIN_WALL], mark_locate(listener, middle));
    }
}

/* It rings as it passes each mark of its circle, the higher the further up the sky it is. */
static void add_orbit(TerrainSummary *summary, const Star *star, int32_t tick, Listener listener) {
    int32_t turn = abs(star->orbit.beats);
    if ((int64_t)(tick / TICKS_PER_BEAT) * ORBIT_CHIMES % turn < ORBIT_CHIMES) {
        Point at = orbit_place(star->orbit, star->home, tick);
        float x = (float)(at.x - star->orbit.centre.x), y = (float)(at.y - star->orbit.centre.y);
        Mark mark = mark_locate(listener, at);
        mark.rise = 0.5f + 0.5f * y / fmaxf(hypotf(x, y), 1);
        mark_keep_louder(&summary->marks[TERRAIN_ORBIT], mark);
    }
}

/* Only the leader among those who are scoring is heard, the higher the nearer the goal. */
static void add_crown(TerrainSummary *summary, const Sim *sim, const Star *star, int32_t tick,
                      Listener listener) {
    int32_t points = sim->factions[star->owner].points;
    Mark mark = mark_locate(listener, star->at), *kept = &summary->marks[TERRAIN_CROWN];
    mark.gain *= listener.faction == 0 || listener.faction == star->owner ? 1 : RIVAL_GAIN;
    mark.rise = fminf((float)points / (float)sim->terrain.points, 1);
    bool due = tick / TICKS_PER_BEAT % BAR == 0 || sim->terrain.points - points <= LAST_POINTS;
    if (due && (kept->gain == 0 || mark.rise > kept->rise)) {
        *kept = mark;
    }
}

void terrain_summary_foresee(TerrainSummary *summary, const Sim *sim, Listener listener) {
    int32_t tick = (sim->tick / TICKS_PER_BEAT + 1) * TICKS_PER_BEAT;
    for (int32_t i = 0; i < sim->terrain.nova_count; i++) {
        add_nova(summary, &sim->terrain.novas[i], tick, listener);
    }
    for (int32_t i = 0; i < sim->terrain.wall_count; i++) {
        add_wall(summary, &sim->terrain.walls[i], tick, listener);
    }
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        if (star->orbit.beats != 0) {
            add_orbit(summary, star, tick, listener);
        }
        if (star->crown && star->owner != 0) {
            add_crown(summary, sim, star, tick, listener);
        }
    }
}
