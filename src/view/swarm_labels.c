#include "view/swarm_labels.h"

#include <string.h>

#include "base/text.h"
#include "predict/group_place.h"
#include "predict/threats.h"
#include "render/stars.h"
#include "ui/format.h"
#include "ui/page.h"

enum { TOGETHER = 170 * UNIT };

static bool fly_together(const Group *a, const Group *b) {
    return a->owner == b->owner && point_distance_squared(a->to.at, b->to.at) == 0 &&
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
    for (int i = 0; i < groups->count; i++) {
        add_group(labels, &groups->groups[i]);
    }
    memset(labels->lacking, 0, sizeof labels->lacking);
    swarm_labels_warn(labels, sim, groups, faction);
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

void swarm_labels_draw(const SwarmLabels *labels, const App *app, const Camera *camera,
                       const Sim *sim, float tick) {
    float opacity = app->canvas->opacity;
    for (const Group *swarm = labels->swarms; swarm < labels->swarms + labels->count; swarm++) {
        Vec at = vec_from_point(group_place_after(swarm, tick - (float)labels->tick));
        if (swarm->count >= sim->cost * 2 / 5 && star_ring_radius(camera) > 7) {
            float below = float_min((float)swarm->radius / UNIT * 0.7f, 55) * camera->zoom + 9;
            app->canvas->opacity = opacity * swarm_labels_openness(sim, at);
            swarm_label_draw(app, vec_add(camera_to_screen(camera, at), (Vec){0, below}),
                             swarm->count, swarm->owner);
        }
    }
    app->canvas->opacity = opacity;
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (labels->lacking[i] > 0) {
            draw_warning(app, camera, &sim->stars[i], labels->lacking[i]);
        }
    }
}
