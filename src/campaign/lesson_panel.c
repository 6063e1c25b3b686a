#include "campaign/lesson_panel.h"

#include <string.h>

#include "render/stars.h"
#include "ui/page.h"
#include "view/bands.h"
#include "view/order_bar.h"

ShortText to_deselect(const Learner *learner) {
    Device device = learner->app->device;
    SendOptions lit = learner->latched;
    if (device != DEVICE_TOUCH) {
        return format_text(device == DEVICE_PAD ? "Press B to deselect" : "Click Deselect, below");
    }
    return format_text("Tap %s, below, to turn it off", lit.mode == SEND_GUARD   ? "Guard"
                                                        : lit.mode == SEND_RALLY ? "Rally"
                                                        : lit.enough             ? "Enough"
                                                                                 : "Half");
}

ShortText to_select(const Learner *learner, const char *what) {
    const App *app = learner->app;
    /* With these lit, a tap would name a target. */
    if (app->device == DEVICE_TOUCH && learner->has_selection &&
        (learner->latched.enough || learner->latched.mode != SEND_PLAIN)) {
        return to_deselect(learner);
    }
    return format_text(app->device == DEVICE_PAD     ? "Steer to %s and press A"
                       : app->device == DEVICE_TOUCH ? "Tap %s"
                                                     : "Click %s",
                       what);
}

ShortText to_send(const App *app, const char *what) {
    return format_text(app->device == DEVICE_PAD     ? "Steer to %s and press X"
                       : app->device == DEVICE_TOUCH ? "Tap %s"
                                                     : "Right-click %s",
                       what);
}

ShortText to_send_to(const Learner *learner, int32_t star, const char *what) {
    if (learner->latched.enough || learner->latched.mode != SEND_PLAIN) {
        return to_deselect(learner);
    }
    bool guarded = learner->sim->stars[star].garrison[match_human(learner->match)] > 0;
    return guarded && learner->app->device == DEVICE_TOUCH
               ? format_text("Drag from your first star to %s", what)
               : to_send(learner->app, what);
}

ShortText to_give_job(const Learner *learner, const char *what) {
    const App *app = learner->app;
    if (learner->latched.mode != SEND_PLAIN) {
        return to_deselect(learner);
    }
    if (app->device == DEVICE_TOUCH) {
        return format_text(learner->options.enough ? "Tap %s" : "Tap Enough, below, and then %s",
                           what);
    }
    return app->device == DEVICE_PAD
               ? format_text("Hold RB, and press X on %s", what)
               : format_text("Hold %s, and right-click %s",
                             bindings_label(&app->settings.bindings, ACTION_ADD).text, what);
}

ShortText to_run_ahead(const Learner *learner) {
    const App *app = learner->app;
    return learner->running_ahead        ? format_text("Running ahead")
           : app->device == DEVICE_TOUCH ? format_text("Tap », above, to run ahead")
           : app->device == DEVICE_PAD
               ? format_text("Hold RB, and press Right to run ahead")
               : format_text("Press %s to run ahead",
                             bindings_label(&app->settings.bindings, ACTION_RUN_AHEAD).text);
}

ShortText to_rally(const Learner *learner, const char *what) {
    const App *app = learner->app;
    if (app->device != DEVICE_TOUCH && app->device != DEVICE_PAD) {
        return format_text("Hold %s, and right-click %s",
                           bindings_label(&app->settings.bindings, ACTION_RALLY).text, what);
    }
    return learner->options.mode == SEND_RALLY ? to_send(app, what)
           : app->device == DEVICE_TOUCH
               ? format_text(learner->shows_more ? "Tap Rally, below, and then %s"
                                                 : "Tap More, below, to find Rally",
                             what)
               : format_text("Press Up until Rally is lit");
}

Prompt lesson_mind_rallies(const Learner *learner, Prompt prompt) {
    for (int32_t i = 0; i < learner->sim->star_count; i++) {
        const Star *star = &learner->sim->stars[i];
        if (star->owner == match_human(learner->match) && star->rally != NO_STAR) {
            return (Prompt){prompt.step,
                            learner->selected[i] ? to_rally(learner, "the same star")
                                                 : to_select(learner, "the marked star"),
                            "A rally takes its new troops away. Rally it to itself to end that.", i,
                            false};
        }
    }
    return prompt;
}

const Group *lesson_strays(Match *match) {
    int32_t faction = match_human(match);
    const Plans *plans = match_plans(match, faction);
    for (int32_t i = 0; i < plans->count; i++) {
        if (plans->plans[i].path.count > 0) {
            return NULL; /* they are only making for its next turn */
        }
    }
    const GroupList *groups = match_groups(match);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        if (group->owner == faction && group->to.star == NO_STAR &&
            group->count > match_sim(match)->factions[faction].alive / 3) {
            return group;
        }
    }
    return NULL;
}

Learner learner_of(const MatchView *view) {
    const Sim *sim = match_sim(view->display.match);
    const PlayerInput *player = &view->people.players[0];
    return (Learner){.app = view->display.app,
                     .match = view->display.match,
                     .sim = sim,
                     .camera = &view->display.camera_control.camera,
                     .selected = player->selection.stars,
                     .selected_troops = selection_troops(&player->selection, sim),
                     .swarm_selected = player->selection.group_count > 0,
                     .running_ahead = view->display.ahead.running,
                     .shows_more = order_bar_shows_more(player),
                     .has_selection = player_input_has_selection(player),
                     .latched = player->latched,
                     .options = player_input_send_options(player),
                     .bar_height = order_bar_height(player)};
}

void lesson_point_at(const Learner *learner, Point place) {
    const App *app = learner->app;
    Vec at = camera_project(learner->camera, place);
    float left = 1 - (float)fmod(app->beat / 2, 1);
    star_draw_outline(app->canvas, at,
                      GARRISON_RADIUS * learner->camera->zoom + 4 + 30 * left * left, 2,
                      colour_fade(COLOUR_WHITE, 3 * left * (1 - left)));
}

static ShortText to_resume(const App *app) {
    return app->device == DEVICE_TOUCH ? format_text("Tap 1×, above, to play on")
           : app->device == DEVICE_PAD
               ? format_text("Press Back to play on")
               : format_text("Press %s to play on",
                             bindings_label(&app->settings.bindings, ACTION_PAUSE).text);
}

static void draw_steps(App *app, Box row, const char *const *names, int count, int step) {
    /* On a phone each has room by the length of its name. */
    bool tight = app_is_phone(app);
    float whole = row.w, letters = 0;
    for (int i = 0; i < count; i++) {
        letters += (float)strlen(names[i]) + 2;
    }
    for (int i = 0; i < count; i++) {
        float width =
            tight ? whole * ((float)strlen(names[i]) + 2) / letters : whole / (float)count;
        Box cell = cut_left(&row, width, 0);
        Colour colour = i == step  ? COLOUR_ACCENT
                        : i < step ? COLOUR_TEXT_DIM
                                   : colour_fade(COLOUR_TEXT_DIM, 0.45f);
        page_text(app->canvas, cell, 12, colour, ALIGN_CENTRE, names[i]);
        canvas_rect(app->canvas, (Box){cell.x + 6, cell.y + cell.h, width - 12, 2}, 1,
                    i <= step ? COLOUR_ACCENT : COLOUR_EDGE);
    }
}

static void go_to_step(LessonPanel *panel, App *app, int step, const char *name) {
    if (panel->begun && step > panel->furthest) {
        audio_cue(app->audio, CUE_PRAISE, 0);
    }
    *panel = (LessonPanel){true, .furthest = max_i32(step, panel->furthest), .since = app->beat};
    app_trace(app, "lesson %s", name);
}

void lesson_panel_draw(LessonPanel *panel, const Learner *learner, const char *const *steps,
                       int step_count, Prompt prompt, bool fades) {
    App *app = learner->app;
    if (!panel->begun || prompt.step != panel->prompt.step) {
        go_to_step(panel, app, prompt.step, steps[prompt.step]);
    }
    if (prompt.waits && match_clock(learner->match).paused) {
        prompt.deed = to_resume(app);
    }
    panel->prompt = prompt;
    if (prompt.star != NO_STAR) {
        lesson_point_at(learner, learner->sim->stars[prompt.star].at);
    }
    float width = float_min(510, app->width - 12), floor = app->height - learner->bar_height - 4;
    float band = bands_teaching_height(app);
    bool beside = app_is_low(app);
    Box room = beside ? (Box){6, floor - 160, TEACHING_COLUMN - 12, 160}
                      : (Box){(app->width - width) / 2, floor - band + 8, width, band - 8};
    footprints_add(app->canvas->footprints, room, FOOTPRINT_SHEET);
    canvas_rect(app->canvas, room, 12, colour_fade(COLOUR_PANEL, 0.9f));
    canvas_frame(app->canvas, room, 12, 1, COLOUR_EDGE);
    room = box_inset(room, 9);
    draw_steps(app, cut_top(&room, 18, 6), steps, step_count, prompt.step);
    app->canvas->opacity = fades ? float_clamp((float)(app->beat - panel->since) * 2, 0, 1) : 1;
    page_text(app->canvas, cut_top(&room, beside ? 56 : 30, 0), beside ? 20 : 22, COLOUR_WHITE,
              ALIGN_CENTRE, prompt.deed.text);
    page_text(app->canvas, room, 15, COLOUR_TEXT_DIM, ALIGN_CENTRE, prompt.reason);
    app->canvas->opacity = 1;
}
