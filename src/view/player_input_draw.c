#include "view/player_input_draw.h"

#include "base/memory.h"
#include "command/order_words.h"
#include "render/stars.h"
#include "view/journey_draw.h"
#include "view/swarm_outlines.h"

enum { MOST_JOURNEYS = 48, BRACKETS = 4 };

static const float LABEL_WIDTHS[] = {420, 250, 160}; /* of its words, at most */
static const double REMINDER_SECONDS = 1.6;

static Colour own_colour(const PlayerInput *player) {
    return look_colour(player->app->settings.look, player->selection.faction);
}

static Vec on_screen(const PlayerInput *player, Point at) {
    return camera_project(&player->camera_control->camera, at);
}

static float mark_radius(const PlayerInput *player) {
    return float_max(star_ring_radius(&player->camera_control->camera), 7) + 5;
}

static void draw_way(const PlayerInput *player, Point from, float from_gap, Place to, float to_gap,
                     Colour colour) {
    const Sim *sim = match_sim(player->match);
    Journey journey = journey_in(sim, from, to, sim->tick);
    journey_draw(player->app, &player->camera_control->camera, &journey, from_gap, to_gap, colour);
}

static void draw_rallies(const PlayerInput *player) {
    const Sim *sim = match_sim(player->match);
    const Camera *camera = &player->camera_control->camera;
    float gap = star_ring_radius(camera) + 2;
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        if (star->owner == player->selection.faction && star->rally != NO_STAR) {
            draw_way(player, star->at, gap, place_star(star->rally), gap,
                     colour_fade(own_colour(player), 0.4f));
        }
    }
}

static void draw_brackets(Canvas *canvas, Vec at, float radius, float turn, Colour colour) {
    for (int i = 0; i < BRACKETS; i++) {
        canvas_arc(canvas, at, radius, 2.2f, turn + ((float)i + 0.3f) / BRACKETS, 0.4f / BRACKETS,
                   colour);
    }
}

static float group_radius(const PlayerInput *player, const Group *group) {
    return (float)group->radius / UNIT * 0.8f * player->camera_control->camera.zoom + 5;
}

static void draw_selection(const PlayerInput *player, float tick) {
    const App *app = player->app;
    const Sim *sim = match_sim(player->match);
    const Selection *selection = &player->selection;
    Colour colour = colour_fade(COLOUR_WHITE, 0.75f + 0.25f * app->pulse);
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (selection->stars[i]) {
            Vec at = on_screen(player, sim->stars[i].at);
            canvas_glow(app->canvas, at, mark_radius(player) * 2.2f,
                        colour_fade(own_colour(player), 0.35f));
            draw_brackets(app->canvas, at, mark_radius(player) + app->pulse, 0, colour);
        }
    }
    swarm_outlines_draw(app->canvas, &player->camera_control->camera, sim, selection, tick,
                        colour_fade(colour, 0.7f));
}

/* In company the colour has to say whose order it is. */
static Colour verb_colour(const PlayerInput *player, Verb verb) {
    bool warns = verb == VERB_ATTACK && !player_input_has_company(player);
    return warns ? COLOUR_WARNING : colour_mix(own_colour(player), COLOUR_WHITE, 0.45f);
}

static void draw_preview(const PlayerInput *player) {
    const App *app = player->app;
    const Sim *sim = match_sim(player->match);
    const OrderPreview *preview = &player->preview;
    const Camera *camera = &player->camera_control->camera;
    bool sky = preview->to.star == NO_STAR;
    Vec to = camera_project(camera, sky ? preview->to.at : sim->stars[preview->to.star].at);
    float gap = sky ? 6 : mark_radius(player) + 3;
    Colour colour =
        colour_fade(verb_colour(player, preview->verb), sky || preview->waits ? 0.45f : 0.85f);
    star_draw_outline(app->canvas, to, gap, 1.5f, colour);
    for (int32_t i = 0; i < sim->star_count && preview->verb == VERB_RALLY; i++) {
        if (order_preview_rallies(preview, &player->selection, sim, i)) {
            draw_way(player, sim->stars[i].at, gap, preview->to, gap + 2, colour);
        }
    }
    for (int i = 0; i < preview->sender_count && i < MOST_JOURNEYS; i++) {
        const Sender *sender = &preview->senders[i];
        journey_draw(app, camera, &sender->flight.journey,
                     sender->sortie.star == NO_STAR ? group_radius(player, &sender->sortie.group)
                                                    : mark_radius(player) + 3,
                     gap + 2, colour);
        journey_draw_hazards(app, camera, sim, &sender->flight);
    }
}

/* From each star that has yet to send, and along the path. */
static void draw_plan(const PlayerInput *player, const Plan *plan) {
    const Sim *sim = match_sim(player->match);
    const Camera *camera = &player->camera_control->camera;
    Colour colour = colour_fade(colour_mix(own_colour(player), COLOUR_WHITE, 0.3f), 0.4f);
    float gap = star_ring_radius(camera) + 2;
    const Path *path = &plan->path;
    for (int32_t i = 0; i < plan->launch_count && i < (plan->waiting ? 1 : MOST_JOURNEYS); i++) {
        draw_way(player, sim->stars[plan->launches[i].star].at, gap,
                 path->count ? place_point(path->turns[0]) : plan->to, path->count ? 0 : gap,
                 colour);
    }
    for (int32_t i = 0; i < path->count; i++) {
        bool last = i == path->count - 1;
        draw_way(player, path->turns[i], 0, last ? plan->to : place_point(path->turns[i + 1]),
                 last ? gap : 0, colour);
    }
}

/* Which button sends: a mouse with its right button lit, or the controller's X. */
static void draw_button_sign(const PlayerInput *player, Vec at, Colour colour) {
    const App *app = player->app;
    if (player_input_device(player) == DEVICE_PAD) {
        canvas_ring(app->canvas, at, 9, 1.2f, colour);
        canvas_text(app->canvas, at, (TextStyle){12, colour, ALIGN_CENTRE, true, 0, 0}, "X");
    } else if (player_input_device(player) != DEVICE_TOUCH) {
        Box mouse = {at.x - 7, at.y - 10, 14, 20};
        canvas_frame(app->canvas, mouse, 7, 1.2f, COLOUR_TEXT_DIM);
        PixelBox clip = canvas_clip(app->canvas, (Box){at.x, mouse.y, 7, 10});
        canvas_rect(app->canvas, mouse, 7, colour);
        app->canvas->clip = clip;
    }
}

/* The side of `at` that the troops do not come from, or else the side away from the middle. */
static bool left_is_freer(const PlayerInput *player, Vec at) {
    const OrderPreview *preview = &player->preview;
    const Sim *sim = match_sim(player->match);
    float lean = 0;
    for (int i = 0; i < preview->sender_count; i++) {
        const Sender *sender = &preview->senders[i];
        Point from = sender->sortie.star == NO_STAR ? sender->sortie.group.at
                                                    : sim->stars[sender->sortie.star].at;
        lean += on_screen(player, from).x - at.x;
    }
    for (int32_t i = 0; i < sim->star_count && preview->verb == VERB_RALLY; i++) {
        if (player->selection.stars[i]) {
            lean += on_screen(player, sim->stars[i].at).x - at.x;
        }
    }
    return fabsf(lean) > mark_radius(player) ? lean > 0 : at.x < player->app->width * 0.48f;
}

/* What the label speaks of: the star under the cursor, or the cursor, or all that a finger hides.
 */
static Box label_subject(const PlayerInput *player) {
    const OrderPreview *preview = &player->preview;
    bool star = preview->to.star != NO_STAR && mark_radius(player) < 90;
    Vec at = star ? on_screen(player, preview->to.at) : player->cursor;
    Box box = box_inset((Box){at.x, at.y, 0, 0}, star ? -mark_radius(player) - 10 : -16);
    box.h += player_input_device(player) == DEVICE_TOUCH ? 60 : 0;
    return box;
}

/* It would like the side of its subject that the troops do not come from. */
static Berth place_label(const PlayerInput *player, Box subject, Vec size) {
    const App *app = player->app;
    Vec at = {box_centre(subject).x, subject.y + subject.w / 2};
    Box box = {subject.x + subject.w + 1, at.y - size.y / 2, size.x, size.y};
    bool outward =
        player->preview.to.star != NO_STAR && left_is_freer(player, at) && subject.x > size.x;
    box.x = outward || box.x + size.x > app->width - 6 ? subject.x - 1 - size.x : box.x;
    Box within = box_inset(canvas_box(app->canvas), 4);
    if (player_input_device(player) == DEVICE_TOUCH) {
        box = box.x < 0 ? (Box){at.x - size.x / 2, subject.y - size.y - 1, size.x, size.y}
                        : (Box){box.x, box.y - 44, box.w, box.h};
        /* On an upright phone the hand hides all that is below the finger. */
        if (app_is_narrow(app) && subject.y > player->camera_control->margins.top + size.y) {
            within.h = at.y + 20;
        }
    }
    return footprints_find_berth(app->canvas->footprints, within, box, true);
}

typedef struct LabelLine {
    const char *text;
    TextStyle style;
} LabelLine;

/* The size of the words, when they are wrapped to `most` points. */
static Vec measure_label(Canvas *canvas, const LabelLine *lines, int count, float most) {
    Vec size = {0};
    for (int i = 0; i < count; i++) {
        size.x =
            float_clamp(canvas_text_width(canvas, lines[i].style, lines[i].text) + 1, size.x, most);
        size.y += canvas_paragraph_height(canvas, most, lines[i].style, lines[i].text);
    }
    return size;
}

/* A label that had to go far from its subject is tied to it. */
static void draw_tether(Canvas *canvas, Box label, Box subject, Colour colour) {
    Vec from = {box_centre(subject).x, subject.y + subject.w / 2};
    Vec to = {float_clamp(from.x, label.x, label.x + label.w),
              float_clamp(from.y, label.y, label.y + label.h)};
    if (vec_distance(from, to) > subject.w / 2 + 30) {
        canvas_line(canvas, vec_add(from, vec_scale(vec_toward(from, to), subject.w / 2)), to, 1,
                    colour);
    }
}

static Colour verdict_colour(Verdict verdict) {
    return verdict == VERDICT_TOO_FEW ? COLOUR_WARNING
           : verdict == VERDICT_CLOSE ? colour_mix(COLOUR_WARNING, COLOUR_WHITE, 0.5f)
                                      : COLOUR_WHITE;
}

static void draw_label(const PlayerInput *player) {
    const App *app = player->app;
    Canvas *canvas = app->canvas;
    const OrderPreview *preview = &player->preview;
    OrderWords words = order_words(preview);
    bool reminding = app->now - player->reminded < REMINDER_SECONDS;
    Colour colour =
        preview->verb == VERB_NONE ? COLOUR_TEXT_DIM : verb_colour(player, preview->verb);
    const LabelLine lines[] = {
        {words.action.text, {.size = 16, .colour = colour, .bold = true}},
        {!reminding                                  ? words.detail.text
         : player_input_device(player) == DEVICE_PAD ? "Press X to send"
                                                     : "Right-click to send",
         {.size = 13, .colour = COLOUR_TEXT, .bold = reminding}},
        {words.verdict.text, {.size = 13, .colour = verdict_colour(words.tone), .bold = true}},
        {words.warning.text, {.size = 13, .colour = COLOUR_WARNING}},
        {player->gesture == GESTURE_AIM ? "Lift, then tap to send" : "",
         {.size = 13, .colour = COLOUR_TEXT_DIM}},
    };
    float indent = player_input_device(player) == DEVICE_TOUCH ? 12 : 36;
    Box subject = label_subject(player);
    footprints_add(canvas->footprints, subject, FOOTPRINT_STAR);
    Berth best = {0};
    for (int i = 0; i < COUNT_OF(LABEL_WIDTHS) && (i == 0 || best.cost > 0); i++) {
        Vec size = measure_label(canvas, lines, COUNT_OF(lines), LABEL_WIDTHS[i]);
        Berth berth = place_label(player, subject, vec_add(size, (Vec){indent + 12, 10}));
        best = i == 0 || berth.cost < best.cost / 2 ? berth : best;
    }
    Box box = best.box;
    footprints_add(canvas->footprints, box, FOOTPRINT_SHEET);
    draw_tether(canvas, box, subject, colour_fade(colour, 0.35f));
    canvas_rect(canvas, box, 9, COLOUR_PANEL);
    canvas_frame(canvas, box, 9, 1, reminding ? COLOUR_WHITE : colour_fade(colour, 0.35f));
    draw_button_sign(player, (Vec){box.x + 19, box_centre(box).y}, colour);
    Box room = {box.x + indent, box.y + 5, box.w - indent - 12, 0};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        room.y += canvas_paragraph(canvas, room, lines[i].style, lines[i].text);
    }
}

static void draw_ripple(const PlayerInput *player) {
    Verb verb = player->last_order.verb;
    Place to = player->last_order.to;
    float left = 1 - (float)(player->app->beat - player->last_order.beat);
    if (verb != VERB_NONE && left > 0) {
        float radius = (to.star == NO_STAR ? 18 : mark_radius(player)) * (0.3f + left * left);
        draw_brackets(player->app->canvas, on_screen(player, to.at), radius, left * left / 4,
                      colour_fade(verb_colour(player, verb), left));
    }
}

static void draw_box(const PlayerInput *player) {
    Canvas *canvas = player->app->canvas;
    Box box =
        box_inset(box_between(camera_to_screen(&player->camera_control->camera, player->anchor),
                              player->cursor),
                  player_input_device(player) == DEVICE_TOUCH ? -10 : 0);
    canvas_rect(canvas, box, 3, colour_fade(own_colour(player), 0.09f));
    canvas_frame(canvas, box, 3, 1, colour_fade(own_colour(player), 0.8f));
}

void player_input_draw_mark(const PlayerInput *player) {
    const App *app = player->app;
    Vec at = player->cursor;
    Device device = player_input_device(player);
    if (player_input_has_company(player) && device != DEVICE_TOUCH) {
        canvas_disc(app->canvas, at, 15, colour_fade(COLOUR_SKY, 0.75f));
        canvas_ring(app->canvas, at, 12, 3, own_colour(player));
        faction_mark_draw(app->canvas, at, 4.5f, player->selection.faction, COLOUR_WHITE);
    } else if (device == DEVICE_PAD) {
        canvas_disc(app->canvas, at, 8, colour_fade(COLOUR_SKY, 0.55f));
        canvas_ring(app->canvas, at, 8, 1.6f, COLOUR_WHITE);
        canvas_disc(app->canvas, at, 2, COLOUR_WHITE);
    }
}

static void draw_hover(const PlayerInput *player) {
    const Sim *sim = match_sim(player->match);
    int32_t star = player_input_star_at(player, player->cursor);
    if (star != NO_STAR && selection_allows(&player->selection, &sim->stars[star])) {
        draw_brackets(player->app->canvas, on_screen(player, sim->stars[star].at),
                      mark_radius(player), 0, colour_fade(COLOUR_WHITE, 0.3f));
    }
}

static bool is_pointing(const PlayerInput *player) {
    if (player_input_device(player) == DEVICE_TOUCH) {
        return player->gesture == GESTURE_SEND || player->gesture == GESTURE_AIM ||
               (player->gesture == GESTURE_TOUCH && player_input_touches_target(player));
    }
    return player->hand.kind == HAND_PAD || (!player->camera_control->dragging && !player->covered);
}

void player_input_draw(const PlayerInput *player, float tick) {
    draw_rallies(player);
    const Plans *plans = match_plans(player->match, player->selection.faction);
    for (int32_t i = 0; i < plans->count; i++) {
        draw_plan(player, &plans->plans[i]);
    }
    draw_selection(player, tick);
    draw_ripple(player);
    if (player->gesture == GESTURE_BOX) {
        draw_box(player);
    } else if (is_pointing(player)) {
        if (player->preview.verb == VERB_NONE) {
            draw_hover(player);
        } else {
            draw_preview(player);
        }
    }
}

void player_input_draw_label(const PlayerInput *player) {
    const OrderPreview *preview = &player->preview;
    if (player->gesture != GESTURE_BOX && is_pointing(player) &&
        (preview->verb != VERB_NONE || preview->refusal)) {
        draw_label(player);
    }
    if (!player_input_has_company(player)) {
        player_input_draw_mark(player);
    }
}
