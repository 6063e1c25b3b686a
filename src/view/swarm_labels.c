#include "view/swarm_labels.h"

#include <string.h>

#include "base/text.h"
#include "predict/journey.h"
#include "render/stars.h"
#include "ui/format.h"
#include "ui/page.h"

enum { TOGETHER = 170 * UNIT, FAR_OFF = 1000 * TICKS_PER_BEAT };

Vec group_place_after(const Group *group, float ticks) {
    Vec from = vec_from_point(group->at);
    Vec to = vec_from_point(group->to.at);
    return vec_add(from, vec_scale(vec_toward(from, to), float_min(ticks, vec_distance(from, to))));
}

static bool fly_together(const Group *a, const Group *b) {
    return a->owner == b->owner && point_distance_squared(a->to.at, b->to.at) == 0 &&
           point_distance_squared(a->at, b->at) < (int64_t)TOGETHER * TOGETHER;
}

/* When there is no room, the smallest gives way. */
static void add_group(SwarmLabels *signs, const Group *group) {
    Group *smallest = signs->swarms;
    for (Group *swarm = signs->swarms; swarm < signs->swarms + signs->count; swarm++) {
        if (fly_together(swarm, group)) {
            int32_t count = swarm->count + group->count;
            *swarm = group->count > swarm->count ? *group : *swarm;
            swarm->count = count;
            return;
        }
        smallest = swarm->count < smallest->count ? swarm : smallest;
    }
    if (signs->count < MOST_SWARM_SIGNS) {
        signs->swarms[signs->count++] = *group;
    } else if (group->count > smallest->count) {
        *smallest = *group;
    }
}

/* Each rival is weighed alone, since two would fight each other too. The star makes more until the
 * front of the first swarm is on it. */
void swarm_labels_warn(SwarmLabels *signs, const Sim *sim, const GroupList *groups,
                       int32_t faction) {
    int32_t coming[MAX_STARS][FACTION_SLOTS];
    memset(coming, 0, (size_t)sim->star_count * sizeof *coming);
    int32_t soonest[MAX_STARS];
    for (int32_t i = 0; i < sim->star_count; i++) {
        soonest[i] = FAR_OFF;
    }
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        if (group->to.star != NO_STAR && group->spends == (group->owner != faction)) {
            coming[group->to.star][group->owner] += group->count;
            if (group->owner != faction && sim->stars[group->to.star].owner == faction) {
                soonest[group->to.star] = min_i32(
                    soonest[group->to.star], travel_ticks(sim, group->at, group->to, sim->tick));
            }
        }
    }
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        int32_t beats = star->rally == NO_STAR ? max_i32(soonest[i] / TICKS_PER_BEAT - 4, 0) : 0;
        int32_t defence = star->garrison[faction] + star->level * sim->swarm * beats +
                          coming[i][faction] + sim->cost - star->damage;
        int32_t attack = max_i32(coming[i][faction % MAX_FACTIONS + 1],
                                 coming[i][(faction + 1) % MAX_FACTIONS + 1]);
        signs->lacking[i] = faction && star->owner == faction ? max_i32(attack - defence + 1, 0)
                                                              : signs->lacking[i];
    }
}

void swarm_labels_read(SwarmLabels *signs, const Sim *sim, const GroupList *groups,
                       int32_t faction) {
    signs->tick = sim->tick;
    signs->count = 0;
    for (int i = 0; i < groups->count; i++) {
        add_group(signs, &groups->groups[i]);
    }
    memset(signs->lacking, 0, sizeof signs->lacking);
    swarm_labels_warn(signs, sim, groups, faction);
}

void swarm_label_draw(const App *app, Vec at, int32_t count, int32_t faction) {
    Colour colour = colour_mix(look_colour(app->settings.look, faction), COLOUR_WHITE, 0.45f);
    page_tag(app->canvas, at, colour, text_count(count).text);
}

float swarm_labels_openness(const Sim *sim, Vec at) {
    float nearest = INFINITY;
    for (int32_t i = 0; i < sim->star_count; i++) {
        nearest = float_min(nearest, vec_distance(vec_from_point(sim->stars[i].at), at));
    }
    return float_clamp((nearest - GARRISON_RADIUS + 15) / 25, 0, 1);
}

static void draw_warning(const App *app, const Camera *camera, const Star *star, int32_t lacking) {
    Vec at = camera_project(camera, star->at);
    float radius = float_max(star_ring_radius(camera), 7) + 8;
    Colour colour = colour_fade(COLOUR_WARNING, 0.55f + 0.45f * app->pulse);
    star_draw_outline(app->canvas, at, radius, 2, colour);
    page_tag(app->canvas, (Vec){at.x, at.y - radius - 10}, COLOUR_WARNING,
             format_text("needs %s", text_count(lacking).text).text);
}

void swarm_labels_draw(const SwarmLabels *signs, const App *app, const Camera *camera,
                       const Sim *sim, float tick) {
    float opacity = app->canvas->opacity;
    for (const Group *swarm = signs->swarms; swarm < signs->swarms + signs->count; swarm++) {
        Vec at = group_place_after(swarm, tick - (float)signs->tick);
        if (swarm->count >= sim->cost * 2 / 5 && star_ring_radius(camera) > 7) {
            float below = float_min((float)swarm->radius / UNIT * 0.7f, 55) * camera->zoom + 9;
            app->canvas->opacity = opacity * swarm_labels_openness(sim, at);
            swarm_label_draw(app, vec_add(camera_to_screen(camera, at), (Vec){0, below}),
                             swarm->count, swarm->owner);
        }
    }
    app->canvas->opacity = opacity;
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (signs->lacking[i] > 0) {
            draw_warning(app, camera, &sim->stars[i], signs->lacking[i]);
        }
    }
}
