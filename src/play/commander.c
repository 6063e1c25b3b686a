#include "play/commander.h"

#include "render/stars.h"

static const float LEAST_REACH = 16; /* points around a star that count as it, however far off */

Commander commander_make(App *app, Match *match, Lens *lens, int32_t faction) {
    Commander commander = {.app = app,
                           .match = match,
                           .lens = lens,
                           .selection.faction = faction,
                           .cursor = {app->mouse_x, app->mouse_y},
                           .reminded = -INFINITY};
    const Sim *sim = match_sim(match);
    for (int32_t i = sim->star_count - 1; i >= 0 && app->device == DEVICE_PAD; i--) {
        if (sim->stars[i].owner == faction) {
            commander.cursor = camera_project(&lens->camera, sim->stars[i].at);
        }
    }
    return commander;
}

void commander_free(Commander *commander) {
    selection_free(&commander->selection);
}

static void follow_groups(Commander *commander) {
    if (commander->selection.group_count > 0) {
        selection_follow(&commander->selection, match_sim(commander->match),
                         match_survey(commander->match));
    }
}

void commander_observe(Commander *commander) {
    const Sim *sim = match_sim(commander->match);
    selection_prune(&commander->selection, sim);
    /* The AIs take a survey now too, so this one costs nothing more. */
    if (sim->tick % TICKS_PER_BEAT == 0) {
        follow_groups(commander);
    }
}

bool commander_has_selection(const Commander *commander) {
    return !selection_empty(&commander->selection, match_sim(commander->match));
}

int32_t commander_star_at(const Commander *commander, Vec at) {
    const Sim *sim = match_sim(commander->match);
    const Camera *camera = &commander->lens->camera;
    int32_t nearest = NO_STAR;
    float least = float_max(star_ring_radius(camera), LEAST_REACH);
    for (int32_t i = 0; i < sim->star_count; i++) {
        float distance = vec_distance(camera_project(camera, sim->stars[i].at), at);
        if (distance <= least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

Manner commander_manner(const Commander *commander) {
    const App *app = commander->app;
    Manner manner = commander->latched;
    manner.half |=
        app_held(app, ACTION_HALF) || app_pad_held(app, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    manner.errand = app_held(app, ACTION_RALLY)   ? ERRAND_RALLY
                    : app_held(app, ACTION_GUARD) ? ERRAND_GUARD
                                                  : manner.errand;
    return manner;
}

Aim commander_aim(const Commander *commander) {
    Place to = {commander_star_at(commander, commander->cursor),
                point_from_vec(camera_to_world(&commander->lens->camera, commander->cursor))};
    return aim_at(&commander->selection, match_sim(commander->match), to,
                  commander_manner(commander));
}

void commander_begin(Commander *commander, Gesture gesture) {
    commander->gesture = gesture;
    commander->anchor = camera_to_world(&commander->lens->camera, commander->cursor);
    commander->began = commander->app->now;
}

static void cue(const Commander *commander, Cue sound) {
    App *app = commander->app;
    audio_cue(app->audio, sound, 2 * commander->cursor.x / app->width - 1);
}

static void announce_selection(Commander *commander, bool had_any) {
    if (commander_has_selection(commander)) {
        cue(commander, CUE_SELECT);
    } else if (had_any) {
        cue(commander, CUE_DESELECT);
        commander->latched = (Manner){0};
    }
    app_trace(commander->app, "selected %d",
              selection_troops(&commander->selection, match_sim(commander->match)));
}

void commander_select(Commander *commander, bool add) {
    Selection *selection = &commander->selection;
    const Sim *sim = match_sim(commander->match);
    const Camera *camera = &commander->lens->camera;
    Vec at = camera_to_world(camera, commander->cursor);
    bool box = commander->gesture == GESTURE_BOX;
    int32_t star = box ? NO_STAR : commander_star_at(commander, commander->cursor);
    bool had_any = commander_has_selection(commander);
    bool own = star != NO_STAR && selection_allows(selection, &sim->stars[star]);
    if (star != NO_STAR && !own && had_any) {
        /* They meant to send. Keep the selection, and show them how. */
        commander->reminded = commander->app->now;
        cue(commander, CUE_REFUSE);
        return;
    }
    if (!add) {
        selection_clear(selection);
    }
    if (box) {
        selection_add_box(selection, sim, match_survey(commander->match),
                          box_between(commander->anchor, at));
    } else if (own) {
        selection->stars[star] = !selection->stars[star];
    } else {
        selection_add_group_at(selection, sim, match_survey(commander->match), at,
                               8 / camera->zoom);
    }
    announce_selection(commander, had_any);
}

void commander_select_all(Commander *commander) {
    selection_add_all(&commander->selection, match_sim(commander->match),
                      match_survey(commander->match));
    announce_selection(commander, false);
}

void commander_deselect(Commander *commander) {
    bool had_any = commander_has_selection(commander);
    selection_clear(&commander->selection);
    announce_selection(commander, had_any);
}

static void give(Commander *commander, const Aim *aim, const Selection *selection) {
    const char *fault = aim_give(aim, selection, commander->match);
    if (fault) {
        app_toast(commander->app, "Not every order went: %s", fault);
    }
    if (commander->paused || aim->verb == VERB_RALLY || aim->verb == VERB_END_RALLY) {
        cue(commander, CUE_ORDER);
    }
    commander->last_order = *aim;
    commander->last_order_beat = commander->app->beat;
    AimWords words = aim_words(aim);
    app_trace(commander->app, "order %s: %s", words.action, words.detail);
}

/* The selection is used up, so that a stray click cannot send the next troops after these. */
static void finish_order(Commander *commander) {
    selection_clear(&commander->selection);
    commander->latched = (Manner){0};
}

void commander_send(Commander *commander) {
    follow_groups(commander);
    Aim aim = commander_aim(commander);
    if (aim.verb == VERB_NONE) {
        cue(commander, CUE_REFUSE);
        return;
    }
    give(commander, &aim, &commander->selection);
    if (aim.half && aim.verb != VERB_RALLY && aim.verb != VERB_END_RALLY) {
        /* The other half stays selected, for another target. */
        commander->latched = (Manner){0};
        for (int i = 0; i < commander->selection.group_count; i++) {
            commander->selection.groups[i].count /= 2;
        }
        follow_groups(commander);
    } else {
        finish_order(commander);
    }
}

static bool upgradable(const Commander *commander, int32_t index) {
    const Star *star = &match_sim(commander->match)->stars[index];
    return commander->selection.stars[index] && star->owner == commander->selection.faction &&
           star->level < star->max_level && star->garrison[star->owner] > 0;
}

bool commander_can_upgrade(const Commander *commander) {
    for (int32_t i = 0; i < match_sim(commander->match)->star_count; i++) {
        if (upgradable(commander, i)) {
            return true;
        }
    }
    return false;
}

void commander_upgrade(Commander *commander) {
    const Sim *sim = match_sim(commander->match);
    Manner manner = {ERRAND_SEND, commander_manner(commander).half};
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (upgradable(commander, i)) {
            Selection alone = {.faction = commander->selection.faction};
            alone.stars[i] = true;
            Aim aim = aim_at(&alone, sim, place_star(i), manner);
            give(commander, &aim, &alone);
        }
    }
    finish_order(commander);
}
