#include "view/swarm_labels.h"

#include <string.h>

#include "base/text.h"
#include "predict/group_place.h"
#include "predict/threats.h"
#include "render/stars.h"
#include "ui/floating.h"
#include "ui/format.h"
#include "ui/page.h"
#include "view/journey_draw.h"

enum { TOGETHER = 170 * UNIT };
enum { MOST_EXPLAINED = 12 }; /* swarms, in a pause: the largest */

static bool fly_together(const Group *a, const Group *b) {
    return a->owner == b->owner && a->spends == b->spends &&
           point_distance_squared(a->to.at, b->to.at) == 0 &&
           point_distance_squared(a->at, b->at) < (int64_t)TOGETHER * TOGETHER;
}

/* When there is no room, the smallest gives way. */
static void add_group(SwarmLabels *labels, const Group *group) {
    Group *smallest = labels->swarms;
    for (Group *swarm = labels->swarms; swarm < labels->swarms + labels->count; swarm++) {
        if (fly_together(swarm, group)) {
            int32_t count = swarm->count + group->count;
            *swarm = group->count > swarm->count ? *group : *swarm;
            swarm->count = count;
            return;
        }
        smallest = swarm->count < smallest->count ? swarm : smallest;
    }
    if (labels->count < MOST_SWARM_LABELS) {
        labels->swarms[labels->count++] = *group;
    } else if (group->count > smallest->count) {
        *smallest = *group;
    }
}

void swarm_labels_warn(SwarmLabels *labels, const Sim *sim, const GroupList *groups,
                       int32_t faction) {
    threats_find(labels->lacking, sim, groups, faction);
}

void swarm_labels_read(SwarmLabels *labels, const Sim *sim, const GroupList *groups,
                       int32_t faction) {
    labels->tick = sim->tick;
    labels->count = 0;
    labels->foreseen = 0;
    for (int i = 0; i < groups->count; i++) {
        add_group(labels, &groups->groups[i]);
    }
    memset(labels->lacking, 0, sizeof labels->lacking);
    swarm_labels_warn(labels, sim, groups, faction);
}

static Vec place_of(const SwarmLabels *labels, int index, float tick) {
    return vec_from_point(group_place_after(&labels->swarms[index], tick - (float)labels->tick));
}

static float radius_of(const Group *swarm, const Camera *camera) {
    return float_min((float)swarm->radius / UNIT * 0.7f, 55) * camera->zoom + 9;
}

int swarm_labels_find(const SwarmLabels *labels, const Camera *camera, float tick, Vec at) {
    int nearest = NO_SWARM;
    float least = INFINITY;
    for (int i = 0; i < labels->count; i++) {
        float distance = vec_distance(camera_to_screen(camera, place_of(labels, i, tick)), at);
        if (distance <
            float_min(least, (float)labels->swarms[i].radius / UNIT * camera->zoom + 12)) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* How well a label shows at a place: from 0 on a star, which has its own number, to 1 in the open.
 */
static float openness(const Sim *sim, Vec at) {
    float nearest = INFINITY;
    for (int32_t i = 0; i < sim->star_count; i++) {
        nearest = float_min(nearest, vec_distance(vec_from_point(sim->stars[i].at), at));
    }
    return float_clamp((nearest - GARRISON_RADIUS + 15) / 25, 0, 1);
}

static ShortText fate_words(const Group *swarm, Fate fate) {
    static const char *const deeds[] = {
        [FATE_WAITS] = "gather",     [FATE_GUARDS] = "guard",        [FATE_FIGHTS] = "fight",
        [FATE_PAYS] = "help build",  [FATE_BUILDS] = "build",        [FATE_UPGRADES] = "upgrade",
        [FATE_FAILS] = "fall short", [FATE_DESTROYS] = "destroy it", [FATE_TAKES] = "take it"};
    CountText count = text_count(swarm->count);
    if (fate.kind == FATE_STUCK || (fate.kind == FATE_WAITS && fate.beats < 2)) {
        return format_text("%s %s", count.text, fate.kind == FATE_STUCK ? "stuck" : "waiting");
    }
    return format_text("%s would %s in %s", count.text, deeds[fate.kind],
                       format_duration(max_i32(fate.beats, 2) * TICKS_PER_BEAT).text);
}

static void draw_course(const App *app, const Camera *camera, const Sim *sim, const Group *swarm,
                        Vec at) {
    Journey journey = journey_in(sim, point_from_vec(at), swarm->to, sim->tick);
    journey_draw(app, camera, &journey, 8,
                 swarm->to.star == NO_STAR ? 2 : star_ring_radius(camera) + 2,
                 colour_fade(look_colour(app->settings.look, swarm->owner), 0.8f));
}

/* Its words dodge one another, where a mere count dodges nothing. */
static void draw_fate(SwarmLabels *labels, const App *app, const Sim *sim, int index, Vec at) {
    const Group *swarm = &labels->swarms[index];
    if (!(labels->foreseen >> index & 1)) {
        labels->fates[index] = fate_of(sim, labels->swarms, labels->count, index);
        labels->foreseen |= 1ULL << index;
    }
    ShortText words = fate_words(swarm, labels->fates[index]);
    Colour colour = colour_mix(look_colour(app->settings.look, swarm->owner), COLOUR_WHITE, 0.45f);
    float width = canvas_text_width(app->canvas, (TextStyle){.size = 13, .bold = true}, words.text);
    Box box = floating_box(app->canvas, (Box){at.x - width / 2 - 6, at.y - 10, width + 12, 20});
    page_tag(app->canvas, box_centre(box), colour, words.text);
}

static bool is_explained(const SwarmLabels *labels, const Sim *sim, int index, int explained) {
    int larger = 0;
    for (int i = 0; i < labels->count; i++) {
        larger += labels->swarms[i].count > labels->swarms[index].count;
    }
    return index == explained || (explained == EVERY_SWARM && larger < MOST_EXPLAINED &&
                                  labels->swarms[index].count >= sim->cost / 5);
}

static void draw_warning(const App *app, const Camera *camera, const Star *star, int32_t lacking) {
    Vec at = camera_project(camera, star->at);
    float radius = float_max(star_ring_radius(camera), 7) + 8;
    Colour colour = colour_fade(COLOUR_WARNING, 0.55f + 0.45f * app->pulse);
    star_draw_outline(app->canvas, at, radius, 2, colour);
    page_tag(app->canvas, (Vec){at.x, at.y - radius - 10}, COLOUR_WARNING,
             format_text("needs %s", text_count(lacking).text).text);
}

void swarm_labels_draw(const SwarmLabels *labels, const App *app, const Camera *camera,
                       const Sim *sim, float tick, int explained) {
    Canvas *canvas = app->canvas;
    float opacity = canvas->opacity;
    for (int i = 0; i < labels->count; i++) {
        if (i == explained || explained == EVERY_SWARM) {
            draw_course(app, camera, sim, &labels->swarms[i], place_of(labels, i, tick));
        }
    }
    for (int i = 0; i < labels->count; i++) {
        const Group *swarm = &labels->swarms[i];
        Vec place = place_of(labels, i, tick);
        Vec at = vec_add(camera_to_screen(camera, place), (Vec){0, radius_of(swarm, camera)});
        if (!is_explained(labels, sim, i, explained) && swarm->count >= sim->cost * 2 / 5 &&
            star_ring_radius(camera) > 7) {
            canvas->opacity = opacity * openness(sim, place);
            page_tag(canvas, at,
                     colour_mix(look_colour(app->settings.look, swarm->owner), COLOUR_WHITE, 0.45f),
                     text_count(swarm->count).text);
            canvas->opacity = opacity;
        }
    }
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (labels->lacking[i] > 0) {
            draw_warning(app, camera, &sim->stars[i], labels->lacking[i]);
        }
    }
}

void swarm_labels_explain(SwarmLabels *labels, const App *app, const Camera *camera, const Sim *sim,
                          float tick, int explained) {
    for (int i = 0; i < labels->count; i++) {
        Vec at = vec_add(camera_to_screen(camera, place_of(labels, i, tick)),
                         (Vec){0, radius_of(&labels->swarms[i], camera)});
        if (is_explained(labels, sim, i, explained) && box_contains(canvas_box(app->canvas), at)) {
            draw_fate(labels, app, sim, i, at);
        }
    }
}
