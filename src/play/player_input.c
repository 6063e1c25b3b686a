#include "play/player_input.h"

#include "render/stars.h"

static const float LEAST_REACH = 16; /* points around a star that count as it, however far off */

PlayerInput player_input_make(App *app, Match *match, CameraControl *control, int32_t faction) {
    PlayerInput player = {.app = app,
                          .match = match,
                          .lens = control,
                          .selection.faction = faction,
                          .cursor = {app->mouse_x, app->mouse_y},
                          .reminded = -INFINITY};
    const Sim *sim = match_sim(match);
    for (int32_t i = sim->star_count - 1; i >= 0 && app->device == DEVICE_PAD; i--) {
        if (sim->stars[i].owner == faction) {
            player.cursor = camera_project(&control->camera, sim->stars[i].at);
        }
    }
    return player;
}

void player_input_free(PlayerInput *player) {
    selection_free(&player->selection);
}

static void follow_groups(PlayerInput *player) {
    if (player->selection.group_count > 0) {
        selection_follow(&player->selection, match_sim(player->match), match_groups(player->match));
    }
}

void player_input_observe(PlayerInput *player) {
    const Sim *sim = match_sim(player->match);
    selection_prune(&player->selection, sim);
    /* The AIs take a survey now too, so this one costs nothing more. */
    if (sim->tick % TICKS_PER_BEAT == 0) {
        follow_groups(player);
    }
}

bool player_input_has_selection(const PlayerInput *player) {
    return !selection_empty(&player->selection, match_sim(player->match));
}

int32_t player_input_star_at(const PlayerInput *player, Vec at) {
    const Sim *sim = match_sim(player->match);
    const Camera *camera = &player->lens->camera;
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

Manner player_input_manner(const PlayerInput *player) {
    const App *app = player->app;
    Manner manner = player->latched;
    manner.half |=
        app_held(app, ACTION_HALF) || app_pad_held(app, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    manner.errand = app_held(app, ACTION_RALLY)   ? ERRAND_RALLY
                    : app_held(app, ACTION_GUARD) ? ERRAND_GUARD
                                                  : manner.errand;
    return manner;
}

OrderPreview player_input_aim(const PlayerInput *player) {
    Place to = {player_input_star_at(player, player->cursor),
                point_from_vec(camera_to_world(&player->lens->camera, player->cursor))};
    return order_preview_at(&player->selection, match_sim(player->match), to,
                            player_input_manner(player));
}

void player_input_begin(PlayerInput *player, Gesture gesture) {
    player->gesture = gesture;
    player->anchor = camera_to_world(&player->lens->camera, player->cursor);
    player->began = player->app->now;
}

static void cue(const PlayerInput *player, Cue sound) {
    App *app = player->app;
    audio_cue(app->audio, sound, 2 * player->cursor.x / app->width - 1);
}

static void announce_selection(PlayerInput *player, bool had_any) {
    if (player_input_has_selection(player)) {
        cue(player, CUE_SELECT);
    } else if (had_any) {
        cue(player, CUE_DESELECT);
        player->latched = (Manner){0};
    }
    app_trace(player->app, "selected %d",
              selection_troops(&player->selection, match_sim(player->match)));
}

void player_input_select(PlayerInput *player, bool add) {
    Selection *selection = &player->selection;
    const Sim *sim = match_sim(player->match);
    const Camera *camera = &player->lens->camera;
    Vec at = camera_to_world(camera, player->cursor);
    bool box = player->gesture == GESTURE_BOX;
    int32_t star = box ? NO_STAR : player_input_star_at(player, player->cursor);
    bool had_any = player_input_has_selection(player);
    bool own = star != NO_STAR && selection_allows(selection, &sim->stars[star]);
    if (star != NO_STAR && !own && had_any) {
        /* They meant to send. Keep the selection, and show them how. */
        player->reminded = player->app->now;
        cue(player, CUE_REFUSE);
        return;
    }
    if (!add) {
        selection_clear(selection);
    }
    if (box) {
        selection_add_box(selection, sim, match_groups(player->match),
                          box_between(player->anchor, at));
    } else if (own) {
        selection->stars[star] = !selection->stars[star];
    } else {
        selection_add_group_at(selection, sim, match_groups(player->match), at, 8 / camera->zoom);
    }
    announce_selection(player, had_any);
}

void player_input_select_all(PlayerInput *player) {
    selection_add_all(&player->selection, match_sim(player->match), match_groups(player->match));
    announce_selection(player, false);
}

void player_input_deselect(PlayerInput *player) {
    bool had_any = player_input_has_selection(player);
    selection_clear(&player->selection);
    announce_selection(player, had_any);
}

static void give(PlayerInput *player, const OrderPreview *aim, const Selection *selection) {
    const char *fault = order_preview_give(aim, selection, player->match);
    if (fault) {
        app_toast(player->app, "Not every order went: %s", fault);
    }
    if (player->paused || aim->verb == VERB_RALLY || aim->verb == VERB_END_RALLY) {
        cue(player, CUE_ORDER);
    }
    player->last_order = *aim;
    player->last_order_beat = player->app->beat;
    OrderPreviewWords words = order_preview_words(aim);
    app_trace(player->app, "order %s: %s", words.action, words.detail);
}

/* The selection is used up, so that a stray click cannot send the next troops after these. */
static void finish_order(PlayerInput *player) {
    selection_clear(&player->selection);
    player->latched = (Manner){0};
}

void player_input_send(PlayerInput *player) {
    follow_groups(player);
    OrderPreview aim = player_input_aim(player);
    if (aim.verb == VERB_NONE) {
        cue(player, CUE_REFUSE);
        return;
    }
    give(player, &aim, &player->selection);
    if (aim.half && aim.verb != VERB_RALLY && aim.verb != VERB_END_RALLY) {
        /* The other half stays selected, for another target. */
        player->latched = (Manner){0};
        for (int i = 0; i < player->selection.group_count; i++) {
            player->selection.groups[i].count /= 2;
        }
        follow_groups(player);
    } else {
        finish_order(player);
    }
}

static bool upgradable(const PlayerInput *player, int32_t index) {
    const Star *star = &match_sim(player->match)->stars[index];
    return player->selection.stars[index] && star->owner == player->selection.faction &&
           star->level < star->max_level && star->garrison[star->owner] > 0;
}

bool player_input_can_upgrade(const PlayerInput *player) {
    for (int32_t i = 0; i < match_sim(player->match)->star_count; i++) {
        if (upgradable(player, i)) {
            return true;
        }
    }
    return false;
}

void player_input_upgrade(PlayerInput *player) {
    const Sim *sim = match_sim(player->match);
    Manner manner = {ERRAND_SEND, player_input_manner(player).half};
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (upgradable(player, i)) {
            Selection alone = {.faction = player->selection.faction};
            alone.stars[i] = true;
            OrderPreview aim = order_preview_at(&alone, sim, place_star(i), manner);
            give(player, &aim, &alone);
        }
    }
    finish_order(player);
}
