#include "view/plan_tags.h"

#include "base/text.h"
#include "render/stars.h"
#include "ui/format.h"

static const float TAG_HEIGHT = 24;

static ShortText describe(const PlayerInput *player, const Plans *plans, int32_t index) {
    const Sim *sim = match_sim(player->match);
    const Plan *plan = &plans->plans[index];
    Verb verb = plan->level > 1 ? VERB_UPGRADE
                                : verb_for(sim, player->selection.faction, plan->to,
                                           plan->guard ? SEND_GUARD : SEND_PLAIN);
    if (!plan->waiting) {
        int32_t last = sim->tick;
        for (int32_t i = 0; i < plan->launch_count; i++) {
            last = max_i32(last, plan->launches[i].tick);
        }
        return plan->launch_count == 0 ? format_text("%s", verb_name(verb))
                                       : format_text("%s · last leave in %s", verb_name(verb),
                                                     format_duration(last - sim->tick).text);
    }
    int place = 0;
    for (int32_t i = 0; i <= index; i++) {
        place += plans->plans[i].waiting;
    }
    if (plan->besieged) {
        return format_text("%d. %s · waits out an attack", place, verb_name(verb));
    }
    if (plan->wanted > 0 && plan->ready >= plan->wanted && plan->leaves > sim->tick) {
        return format_text("%d. %s · leaves in %s", place, verb_name(verb),
                           format_duration(plan->leaves - sim->tick + TICKS_PER_SECOND - 1).text);
    }
    return plan->wanted == 0 || plan->wanted == TOO_MANY
               ? format_text("%d. %s", place, verb_name(verb))
               : format_text("%d. %s · %s of %s", place, verb_name(verb),
                             text_count(plan->ready).text, text_count(plan->wanted).text);
}

static Vec on_screen(const PlayerInput *player, Place to) {
    return camera_project(&player->camera_control->camera,
                          to.star == NO_STAR ? to.at : match_sim(player->match)->stars[to.star].at);
}

/* The tags of a star are a list under it, or over it where the bar would hide them. */
static Vec place_of(const PlayerInput *player, const Plans *plans, int32_t index, float bar_top) {
    const Camera *camera = &player->camera_control->camera;
    Place to = plans->plans[index].to;
    Vec at = on_screen(player, to);
    /* A garrison's number is there too, unless the star is empty. */
    bool empty = to.star == NO_STAR || match_sim(player->match)->stars[to.star].owner == 0;
    float ring = float_max(star_ring_radius(camera), 16), step = TAG_HEIGHT + 3;
    float before = 0, list = step;
    for (int32_t i = 0; i < plans->count && to.star != NO_STAR; i++) {
        if (i != index && plans->plans[i].to.star == to.star) {
            before += i < index ? step : 0;
            list += step;
        }
    }
    float top = at.y + ring + (empty ? 0 : 16);
    if (top + list > bar_top) {
        top = at.y - ring - 10 - list;
    }
    at.y = top + before + TAG_HEIGHT / 2;
    return at;
}

/* A thumb's cross is larger than it looks, so its tag moves to where that takes no tap from a star
 * or another cross, and a line leads back. */
static Box make_room(const PlayerInput *player, Box tag, Place to, float bar_top, Colour colour) {
    App *app = player->app;
    float top = player->camera_control->margins.top;
    float more = (THUMB_TARGET - TAG_HEIGHT) / 2;
    Box wanted = {tag.x, tag.y - more, tag.w + more, THUMB_TARGET};
    Box berth = footprints_find_berth(app->canvas->footprints,
                                      (Box){4, top, app->width - 8, bar_top - top}, wanted, false)
                    .box;
    Box moved = {berth.x, berth.y + more, tag.w, tag.h};
    canvas_line(app->canvas, on_screen(player, to), box_centre(moved), 1,
                colour_fade(colour, 0.35f));
    return moved;
}

void plan_tags_run(PlayerInput *player, float bar_top) {
    App *app = player->app;
    const Plans *plans = match_plans(player->match, player->selection.faction);
    Colour colour = look_colour(app->settings.look, player->selection.faction);
    TextStyle style = {.size = 12.5f, .colour = colour_mix(colour, COLOUR_WHITE, 0.6f)};
    float height = TAG_HEIGHT;
    int32_t cancelled = -1;
    for (int32_t i = 0; i < plans->count; i++) {
        ShortText words = describe(player, plans, i);
        Vec at = place_of(player, plans, i, bar_top);
        float width = canvas_text_width(app->canvas, style, words.text) + height + 10;
        Box box = {at.x - width / 2, at.y - height / 2, width, height};
        if (app->thumb && !box_contains(canvas_box(app->canvas), at)) {
            continue;
        }
        if (app->thumb) {
            box = make_room(player, box, plans->plans[i].to, bar_top, colour);
            at = box_centre(box);
        }
        Box cross = {box.x + box.w - height, box.y, height, height};
        Spot spot = widget_spot(app->widgets, cross, format_text("Cancel plan %d", i + 1).text);
        canvas_rect(app->canvas, box, height / 2, COLOUR_PANEL);
        canvas_frame(app->canvas, box, height / 2, 1, colour_fade(colour, 0.45f));
        canvas_text(app->canvas, (Vec){box.x + 9, at.y}, style, words.text);
        canvas_text(
            app->canvas, box_centre(cross),
            (TextStyle){15, spot.lit ? COLOUR_WARNING : COLOUR_TEXT_DIM, ALIGN_CENTRE, true, 0, 0},
            "×");
        cancelled = spot.clicked ? i : cancelled;
    }
    if (cancelled >= 0) {
        player_input_cancel_plan(player, cancelled);
    }
}
