#include "command/player_input.h"

#include "base/memory.h"
#include "command/order_words.h"
#include "command/planner.h"
#include "render/stars.h"

enum { UPGRADES_A_FRAME = 12 };

static const float LEAST_REACH = 16; /* points around a star that count as it, however far off */

PlayerInput player_input_make(App *app, Match *match, CameraControl *control, int32_t faction) {
    PlayerInput player = {.app = app,
                          .match = match,
                          .camera_control = control,
                          .selection.faction = faction,
                          .cursor = {app->mouse_x, app->mouse_y},
                          .reminded = -INFINITY,
                          .share = HALF_SHARE,
                          .last_group = CONTROL_GROUPS - 1};
    if (app->device == DEVICE_PAD) {
        player_input_point_home(&player);
    }
    return player;
}

void player_input_point_home(PlayerInput *player) {
    const Sim *sim = match_sim(player->match);
    for (int32_t i = sim->star_count - 1; i >= 0; i--) {
        if (sim->stars[i].owner == player->selection.faction) {
            player->cursor = camera_project(&player->camera_control->camera, sim->stars[i].at);
        }
    }
}

static void tell(const PlayerInput *player, const char *news, const char *reason) {
    const char *name = look_faction_name(player->app->settings.look, player->selection.faction);
    bool named = player_input_has_company(player);
    app_toast(player->app, "%s%s%s: %s", named ? name : "", named ? " · " : "", news, reason);
}

void player_input_free(PlayerInput *player) {
    selection_free(&player->selection);
    selection_free(&player->set_aside);
    order_preview_free(&player->preview);
    rehearsal_stop(&player->rehearsal);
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
    const char *stopped = planner_run(player->match, player->selection.faction);
    player->interrupted = stopped != NULL;
    if (stopped) {
        tell(player, "A plan has stopped", stopped);
        app_trace(player->app, "plan stopped: %s", stopped);
    }
}

bool player_input_has_selection(const PlayerInput *player) {
    return !selection_empty(&player->selection, match_sim(player->match));
}

int32_t player_input_star_at(const PlayerInput *player, Vec at) {
    const Sim *sim = match_sim(player->match);
    const Camera *camera = &player->camera_control->camera;
    int32_t nearest = NO_STAR;
    float least =
        float_max(star_ring_radius(camera), float_max(LEAST_REACH, app_target(player->app, 0) / 2));
    for (int32_t i = 0; i < sim->star_count; i++) {
        float distance = vec_distance(camera_project(camera, sim->stars[i].at), at);
        if (distance <= least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

SendOptions player_input_send_options(const PlayerInput *player) {
    SendOptions options = player->latched;
    bool part = options.percent || player_input_key(player, ACTION_HALF) ||
                player_input_button(player, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    options.enough |= player_input_key(player, ACTION_ADD) ||
                      player_input_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    options.percent = part && !options.enough ? player->share : 0;
    options.mode = player_input_key(player, ACTION_RALLY)   ? SEND_RALLY
                   : player_input_key(player, ACTION_GUARD) ? SEND_GUARD
                                                            : options.mode;
    return options;
}

void player_input_set_share(PlayerInput *player, int32_t percent) {
    player->share = clamp_i32(percent, SHARE_STEP, 100 - SHARE_STEP);
    player->latched.percent = player->latched.percent ? player->share : 0;
}

static Place place_under_cursor(const PlayerInput *player) {
    return (Place){
        player_input_star_at(player, player->cursor),
        point_from_vec(camera_to_world(&player->camera_control->camera, player->cursor))};
}

/* A line that starts on a star only says where the troops are, or where they were first sent. */
static Path drawn_path(const PlayerInput *player) {
    const Camera *camera = &player->camera_control->camera;
    if (player->gesture != GESTURE_SEND && player->gesture != GESTURE_DRAG) {
        return (Path){0};
    }
    bool in_the_open =
        player_input_star_at(player, camera_to_screen(camera, player->anchor)) == NO_STAR;
    return stroke_path(&player->stroke, match_sim(player->match), in_the_open, camera->zoom);
}

static void make_preview(PlayerInput *player, const Selection *selection, Place to,
                         SendOptions options, const Path *path) {
    /* A survey reads every troop, and the open sky needs none. */
    order_preview_make(&player->preview, match_sim(player->match),
                       to.star == NO_STAR ? &(GroupList){0} : match_groups(player->match),
                       match_plans(player->match, selection->faction), selection, to, options,
                       path);
    player->previewed_on = 0;
}

/* Of all that the player has chosen. */
static uint64_t digest_of(const PlayerInput *player, Place to, SendOptions options,
                          const Path *path) {
    const Sim *sim = match_sim(player->match);
    const Selection *selection = &player->selection;
    Point at = to.star == NO_STAR ? to.at : (Point){0};
    const int32_t facts[] = {to.star,
                             at.x,
                             at.y,
                             options.mode,
                             options.percent,
                             options.enough,
                             match_plans(player->match, selection->faction)->count,
                             selection->group_count};
    uint64_t digest = 0;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        digest = hash_mix(digest, (uint64_t)facts[i]);
    }
    for (int32_t i = 0; i < path->count; i++) {
        digest = hash_mix(hash_mix(digest, (uint64_t)path->turns[i].x), (uint64_t)path->turns[i].y);
    }
    for (int32_t i = 0; i < sim->star_count; i++) {
        digest = selection->stars[i] ? hash_mix(digest, (uint64_t)i) : digest;
    }
    for (int i = 0; i < selection->group_count; i++) {
        digest = hash_mix(digest, (uint64_t)selection->groups[i].count);
    }
    return digest;
}

void player_input_preview(PlayerInput *player) {
    if (!player_input_has_selection(player)) {
        player->preview.verb = VERB_NONE;
        player->preview.refusal = NULL;
        player->previewed_on = 0;
        rehearsal_stop(&player->rehearsal);
        return;
    }
    Place to = place_under_cursor(player);
    SendOptions options = player_input_send_options(player);
    Path path = drawn_path(player);
    const Sim *sim = match_sim(player->match);
    uint64_t choice = digest_of(player, to, options, &path);
    uint64_t moment =
        player->paused ? (uint64_t)-sim->tick : (uint64_t)(sim->tick / TICKS_PER_BEAT);
    uint64_t digest = hash_mix(hash_mix(choice, moment),
                               (uint64_t)sim->factions[player->selection.faction].orders_this_beat);
    if (digest != player->previewed_on) {
        if (to.star != NO_STAR) {
            follow_groups(player);
        }
        make_preview(player, &player->selection, to, options, &path);
        rehearsal_begin(&player->rehearsal, player->match, &player->preview,
                        choice == player->choice);
        player->previewed_on = digest;
        player->choice = choice;
    } else {
        rehearsal_continue(&player->rehearsal, &player->preview);
    }
}

void player_input_begin(PlayerInput *player, Gesture gesture) {
    player->gesture = gesture;
    player->anchor = camera_to_world(&player->camera_control->camera, player->cursor);
    player->began = player->app->now;
    player->stroke = (Stroke){.points = {player->anchor}, .count = 1};
    player->set_aside.faction = 0;
}

static void swap_selections(PlayerInput *player) {
    Selection selection = player->selection;
    player->selection = player->set_aside;
    player->set_aside = selection;
}

void player_input_drag_from(PlayerInput *player, int32_t star) {
    player->set_aside.faction = player->selection.faction;
    swap_selections(player);
    selection_clear(&player->selection);
    player->selection.stars[star] = true;
}

void player_input_call_off(PlayerInput *player) {
    if (player->gesture != GESTURE_NONE && player->set_aside.faction) {
        swap_selections(player);
        selection_prune(&player->selection, match_sim(player->match));
        follow_groups(player);
    }
    player->gesture = GESTURE_NONE;
}

bool player_input_touches_target(const PlayerInput *player) {
    int32_t star = player_input_star_at(player, player->cursor);
    const Star *stars = match_sim(player->match)->stars;
    return player_input_has_selection(player) &&
           (player->latched.mode != SEND_PLAIN ||
            (star != NO_STAR &&
             (player->latched.enough || !selection_allows(&player->selection, &stars[star]))));
}

static void cue(const PlayerInput *player, Cue sound) {
    App *app = player->app;
    audio_cue(app->audio, sound, 2 * player->cursor.x / app->width - 1);
}

void player_input_announce(PlayerInput *player, bool had_any) {
    if (player_input_has_selection(player)) {
        cue(player, CUE_SELECT);
    } else if (had_any) {
        cue(player, CUE_DESELECT);
        player->latched = (SendOptions){0};
    }
    app_trace(player->app, "selected %d",
              selection_troops(&player->selection, match_sim(player->match)));
}

void player_input_select(PlayerInput *player, bool add) {
    Selection *selection = &player->selection;
    const Sim *sim = match_sim(player->match);
    const Camera *camera = &player->camera_control->camera;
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
    player_input_announce(player, had_any);
}

void player_input_select_all(PlayerInput *player) {
    selection_add_all(&player->selection, match_sim(player->match), match_groups(player->match));
    player_input_announce(player, false);
}

void player_input_deselect(PlayerInput *player) {
    bool had_any = player_input_has_selection(player);
    selection_clear(&player->selection);
    player_input_announce(player, had_any);
}

/* Carries out the preview. */
static void give(PlayerInput *player, const Selection *selection) {
    const OrderPreview *preview = &player->preview;
    const char *fault = planner_accept(player->match, preview, selection);
    if (fault) {
        tell(player, "Not every order went", fault);
    }
    if (player->paused || player_input_has_company(player) || preview->waits ||
        match_has_peers(player->match) || verb_is_rally(preview->verb)) {
        cue(player, CUE_ORDER);
    }
    player->last_order.verb = preview->verb;
    player->last_order.to = preview->to;
    player->last_order.beat = player->app->beat;
    OrderWords words = order_words(preview);
    app_trace(player->app, "order %s: %s; %s", words.action.text, words.detail.text,
              words.verdict.text);
}

/* The selection is used up, so that a stray click cannot send the next troops after these. */
static void finish_order(PlayerInput *player) {
    selection_clear(&player->selection);
    player->latched = (SendOptions){0};
}

/* The troops that did not go stay selected, for another target. */
static void keep_the_rest(PlayerInput *player) {
    const OrderPreview *preview = &player->preview;
    Selection *selection = &player->selection;
    for (int i = 0; i < preview->sender_count && !preview->waits; i++) {
        const Sender *sender = &preview->senders[i];
        for (int j = 0; j < selection->group_count && sender->sortie.star == NO_STAR; j++) {
            Group *group = &selection->groups[j];
            if (point_distance_squared(group->at, sender->sortie.group.at) == 0) {
                group->count = max_i32(group->count - sender->troops, 0);
            }
        }
    }
    follow_groups(player);
    player->latched = (SendOptions){.enough = player->latched.enough};
}

void player_input_send(PlayerInput *player) {
    follow_groups(player);
    SendOptions options = player_input_send_options(player);
    Path path = drawn_path(player);
    make_preview(player, &player->selection, place_under_cursor(player), options, &path);
    Verb verb = player->preview.verb;
    rehearsal_stop(&player->rehearsal);
    if (verb == VERB_NONE) {
        cue(player, CUE_REFUSE);
        return;
    }
    give(player, &player->selection);
    if ((options.percent || options.enough) && !verb_is_rally(verb)) {
        keep_the_rest(player);
    } else {
        finish_order(player);
    }
}

void player_input_cancel_plan(PlayerInput *player, int32_t index) {
    Plans *plans = match_plans(player->match, player->selection.faction);
    if (index == LIKELIEST_PLAN) {
        int32_t star = player_input_star_at(player, player->cursor);
        index = plans->count - 1;
        for (int32_t i = 0; i < plans->count && star != NO_STAR; i++) {
            index = plans->plans[i].to.star == star ? i : index;
        }
    }
    cue(player, index < 0 ? CUE_REFUSE : CUE_DESELECT);
    if (index >= 0) {
        plans_remove(plans, index);
        app_trace(player->app, "plan cancelled");
    }
}

static bool upgradable(const PlayerInput *player, int32_t index) {
    const Star *star = &match_sim(player->match)->stars[index];
    return player->selection.stars[index] && star->owner == player->selection.faction &&
           star->level < star->max_level;
}

bool player_input_can_upgrade(const PlayerInput *player) {
    for (int32_t i = 0; i < match_sim(player->match)->star_count; i++) {
        if (upgradable(player, i)) {
            return true;
        }
    }
    return false;
}

bool player_input_upgrade_more(PlayerInput *player) {
    bool any = false;
    for (int32_t i = 0, tried = 0;
         i < match_sim(player->match)->star_count && tried < UPGRADES_A_FRAME; i++) {
        if (!player->upgrading[i]) {
            continue;
        }
        player->upgrading[i] = false;
        if (match_sim(player->match)->stars[i].owner != player->selection.faction) {
            continue;
        }
        tried++;
        Selection alone = {.faction = player->selection.faction};
        alone.stars[i] = true;
        make_preview(player, &alone, place_star(i), (SendOptions){.enough = true}, &(Path){0});
        if (player->preview.verb == VERB_UPGRADE) {
            give(player, &alone);
            any = true;
        }
    }
    return any;
}

void player_input_upgrade(PlayerInput *player) {
    int32_t pointed = player_input_star_at(player, player->cursor), count = 0;
    if (!player_input_has_selection(player) && pointed != NO_STAR) {
        player->selection.stars[pointed] = true;
    }
    for (int32_t i = 0; i < match_sim(player->match)->star_count; i++) {
        player->upgrading[i] |= upgradable(player, i);
        count += player->upgrading[i];
    }
    if (!player_input_upgrade_more(player) && count <= UPGRADES_A_FRAME) {
        cue(player, CUE_REFUSE);
    }
    finish_order(player);
}
