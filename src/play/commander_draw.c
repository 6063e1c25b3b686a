#include "play/commander_draw.h"

#include "render/stars.h"

enum { MOST_COURSES = 48, BRACKETS = 4 };

static const double REMINDER_SECONDS = 1.6;

static Colour own_colour(const Commander *commander) {
    return look_colour(commander->app->settings.look, commander->selection.faction);
}

static float mark_radius(const Commander *commander) {
    return float_max(star_ring_radius(&commander->lens->camera), 7) + 5;
}

static void draw_arrowhead(Canvas *canvas, Vec tip, Vec way, Colour colour) {
    Vec back = vec_sub(tip, vec_scale(way, 9));
    Vec side = {way.y * 4.5f, -way.x * 4.5f};
    canvas_polygon(canvas, (Vec[]){tip, vec_add(back, side), vec_sub(back, side)}, 3, colour);
}

/* A marching line with an arrowhead, which keeps clear of what is at each end. */
static void draw_course(const App *app, Vec from, float from_gap, Vec to, float to_gap,
                        Colour colour) {
    if (vec_distance(from, to) < from_gap + to_gap + 4) {
        return;
    }
    Vec way = vec_toward(from, to);
    Vec tip = vec_sub(to, vec_scale(way, to_gap));
    canvas_dashes(app->canvas, vec_add(from, vec_scale(way, from_gap)),
                  vec_sub(tip, vec_scale(way, 8)), 1.3f, 11, (float)fmod(app->beat, 1), colour);
    draw_arrowhead(app->canvas, tip, way, colour);
}

static void draw_rallies(const Commander *commander) {
    const Sim *sim = match_sim(commander->match);
    const Camera *camera = &commander->lens->camera;
    float gap = star_ring_radius(camera) + 2;
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        if (star->owner == commander->selection.faction && star->rally != NO_STAR) {
            draw_course(commander->app, camera_project(camera, star->at), gap,
                        camera_project(camera, sim->stars[star->rally].at), gap,
                        colour_fade(own_colour(commander), 0.4f));
        }
    }
}

/* Nothing moves in a pause, so the orders that stand are shown instead. */
static void draw_standing_orders(const Commander *commander, const SwarmSigns *signs) {
    const Camera *camera = &commander->lens->camera;
    const Sim *sim = match_sim(commander->match);
    for (const Group *swarm = signs->swarms; swarm < signs->swarms + signs->count; swarm++) {
        Vec from = camera_project(camera, swarm->at), to = camera_project(camera, swarm->to.at);
        float gap = star_ring_radius(camera) + 2;
        if (swarm->owner == commander->selection.faction && vec_distance(from, to) > 2 * gap) {
            draw_course(commander->app, from, gap, to, swarm->to.star == NO_STAR ? 2 : gap,
                        colour_fade(own_colour(commander), 0.7f));
            if (swarm_signs_openness(sim, vec_from_point(swarm->at)) < 0.5f) {
                swarm_sign_draw(commander->app, vec_mix(from, to, 0.5f), swarm->count,
                                swarm->owner);
            }
        }
    }
}

static void draw_brackets(Canvas *canvas, Vec at, float radius, float turn, Colour colour) {
    for (int i = 0; i < BRACKETS; i++) {
        canvas_arc(canvas, at, radius, 2.2f, turn + ((float)i + 0.3f) / BRACKETS, 0.4f / BRACKETS,
                   colour);
    }
}

static Vec group_on_screen(const Commander *commander, const Group *group, float tick) {
    return camera_to_screen(&commander->lens->camera,
                            selection_group_place(&commander->selection, group, tick));
}

static float group_radius(const Commander *commander, const Group *group) {
    return (float)group->radius / UNIT * 0.8f * commander->lens->camera.zoom + 5;
}

static void draw_selection(const Commander *commander, float tick) {
    const App *app = commander->app;
    const Sim *sim = match_sim(commander->match);
    const Selection *selection = &commander->selection;
    Colour colour = colour_fade(COLOUR_WHITE, 0.75f + 0.25f * app->pulse);
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (selection->stars[i]) {
            Vec at = camera_project(&commander->lens->camera, sim->stars[i].at);
            canvas_glow(app->canvas, at, mark_radius(commander) * 2.2f,
                        colour_fade(own_colour(commander), 0.35f));
            draw_brackets(app->canvas, at, mark_radius(commander) + app->pulse, 0, colour);
        }
    }
    for (int i = 0; i < selection->group_count; i++) {
        const Group *group = &selection->groups[i];
        draw_brackets(app->canvas, group_on_screen(commander, group, tick),
                      group_radius(commander, group), 0, colour_fade(colour, 0.7f));
    }
}

static Colour aim_colour(const Commander *commander, const Aim *aim) {
    return aim->verb == VERB_ATTACK ? COLOUR_WARNING
                                    : colour_mix(own_colour(commander), COLOUR_WHITE, 0.45f);
}

static void draw_aim(const Commander *commander, const Aim *aim, float tick) {
    const App *app = commander->app;
    const Sim *sim = match_sim(commander->match);
    const Selection *selection = &commander->selection;
    const Camera *camera = &commander->lens->camera;
    Vec to = camera_project(camera, aim->to.at);
    float gap = aim->to.star == NO_STAR ? 6 : mark_radius(commander) + 3;
    Colour colour =
        colour_fade(aim_colour(commander, aim), aim->to.star == NO_STAR ? 0.45f : 0.85f);
    star_draw_outline(app->canvas, to, gap, 1.5f, colour);
    int courses = 0;
    for (int32_t i = 0; i < sim->star_count && courses < MOST_COURSES; i++) {
        if (aim->verb != VERB_END_RALLY && aim_uses_star(aim, selection, sim, i)) {
            draw_course(app, camera_project(camera, sim->stars[i].at), mark_radius(commander) + 3,
                        to, gap + 2, colour);
            courses++;
        }
    }
    bool rally = aim->verb == VERB_RALLY || aim->verb == VERB_END_RALLY;
    for (int i = 0; i < selection->group_count && i < MOST_COURSES && !rally; i++) {
        const Group *group = &selection->groups[i];
        draw_course(app, group_on_screen(commander, group, tick), group_radius(commander, group),
                    to, gap + 2, colour);
    }
}

/* Which button sends: a mouse with its right button lit, or the controller's X. */
static void draw_button_sign(const App *app, Vec at, Colour colour) {
    if (app->device == DEVICE_PAD) {
        canvas_ring(app->canvas, at, 9, 1.2f, colour);
        canvas_text(app->canvas, at, (TextStyle){12, colour, ALIGN_CENTRE, true, 0, 0}, "X");
    } else if (app->device != DEVICE_TOUCH) {
        Box mouse = {at.x - 7, at.y - 10, 14, 20};
        canvas_frame(app->canvas, mouse, 7, 1.2f, COLOUR_TEXT_DIM);
        PixelBox clip = canvas_clip(app->canvas, (Box){at.x, mouse.y, 7, 10});
        canvas_rect(app->canvas, mouse, 7, colour);
        app->canvas->clip = clip;
    }
}

/* Clear of the finger, and on the side of a star where it is likely to hide the least. */
static Box place_label(const Commander *commander, const Aim *aim, float width, float height) {
    const App *app = commander->app;
    Vec at = commander->cursor;
    float gap = 18;
    if (aim->to.star != NO_STAR && mark_radius(commander) < 90) {
        at = camera_project(&commander->lens->camera, aim->to.at);
        gap = mark_radius(commander) + 12;
    }
    Box box = {at.x + gap, at.y - height / 2, width, height};
    bool outward = aim->to.star != NO_STAR && at.x < app->width * 0.48f && at.x > gap + width;
    box.x = outward || box.x + width > app->width - 6 ? at.x - gap - width : box.x;
    box.y =
        float_clamp(box.y - (app->device == DEVICE_TOUCH ? 44 : 0), 6, app->height - height - 6);
    return box;
}

static void draw_label(const Commander *commander, const Aim *aim) {
    const App *app = commander->app;
    Canvas *canvas = app->canvas;
    AimWords words = aim_words(aim);
    bool reminding = app->now - commander->reminded < REMINDER_SECONDS;
    const char *detail = !reminding                  ? words.detail
                         : app->device == DEVICE_PAD ? "Press X to send"
                                                     : "Right-click to send";
    TextStyle action = {.size = 16, .colour = aim_colour(commander, aim), .bold = true};
    TextStyle small = {.size = 13, .colour = COLOUR_TEXT, .bold = reminding};
    small.colour = aim->troops < aim->needed && !reminding ? COLOUR_WARNING : small.colour;
    float indent = app->device == DEVICE_TOUCH ? 12 : 36;
    float width = float_max(canvas_text_width(canvas, action, words.action),
                            canvas_text_width(canvas, small, detail));
    Box box = place_label(commander, aim, indent + width + 12, 46);
    canvas_rect(canvas, box, 9, COLOUR_PANEL);
    canvas_frame(canvas, box, 9, 1, reminding ? COLOUR_WHITE : colour_fade(action.colour, 0.35f));
    draw_button_sign(app, (Vec){box.x + 19, box_centre(box).y}, action.colour);
    canvas_text(canvas, (Vec){box.x + indent, box.y + 15}, action, words.action);
    canvas_text(canvas, (Vec){box.x + indent, box.y + 33}, small, detail);
}

static void draw_ripple(const Commander *commander) {
    const Aim *aim = &commander->last_order;
    float left = 1 - (float)(commander->app->beat - commander->last_order_beat);
    if (aim->verb != VERB_NONE && left > 0) {
        float radius =
            (aim->to.star == NO_STAR ? 18 : mark_radius(commander)) * (0.3f + left * left);
        draw_brackets(commander->app->canvas, camera_project(&commander->lens->camera, aim->to.at),
                      radius, left * left / 4, colour_fade(aim_colour(commander, aim), left));
    }
}

static void draw_box(const Commander *commander) {
    Canvas *canvas = commander->app->canvas;
    Box box = box_inset(box_between(camera_to_screen(&commander->lens->camera, commander->anchor),
                                    commander->cursor),
                        commander->app->device == DEVICE_TOUCH ? -10 : 0);
    canvas_rect(canvas, box, 3, colour_fade(own_colour(commander), 0.09f));
    canvas_frame(canvas, box, 3, 1, colour_fade(own_colour(commander), 0.8f));
}

static void draw_pad_mark(const App *app, Vec at) {
    canvas_disc(app->canvas, at, 8, colour_fade(COLOUR_SKY, 0.55f));
    canvas_ring(app->canvas, at, 8, 1.6f, COLOUR_WHITE);
    canvas_disc(app->canvas, at, 2, COLOUR_WHITE);
}

static void draw_hover(const Commander *commander) {
    const Sim *sim = match_sim(commander->match);
    int32_t star = commander_star_at(commander, commander->cursor);
    if (star != NO_STAR && selection_allows(&commander->selection, &sim->stars[star])) {
        draw_brackets(commander->app->canvas,
                      camera_project(&commander->lens->camera, sim->stars[star].at),
                      mark_radius(commander), 0, colour_fade(COLOUR_WHITE, 0.3f));
    }
}

static bool is_pointing(const Commander *commander) {
    const App *app = commander->app;
    if (app->device == DEVICE_TOUCH) {
        int32_t star = commander_star_at(commander, commander->cursor);
        const Star *stars = match_sim(commander->match)->stars;
        return commander->gesture == GESTURE_SEND ||
               (commander->gesture == GESTURE_TOUCH && star != NO_STAR &&
                !selection_allows(&commander->selection, &stars[star]));
    }
    return !commander->lens->dragging &&
           !widgets_cover(app->widgets, commander->cursor.x, commander->cursor.y);
}

void commander_draw(const Commander *commander, const SwarmSigns *signs, float tick) {
    if (commander->paused) {
        draw_standing_orders(commander, signs);
    }
    draw_rallies(commander);
    draw_selection(commander, tick);
    draw_ripple(commander);
    if (commander->gesture == GESTURE_BOX) {
        draw_box(commander);
    } else if (is_pointing(commander)) {
        Aim aim = commander_aim(commander);
        if (aim.verb == VERB_NONE) {
            draw_hover(commander);
        } else {
            draw_aim(commander, &aim, tick);
            draw_label(commander, &aim);
        }
    }
    if (commander->app->device == DEVICE_PAD) {
        draw_pad_mark(commander->app, commander->cursor);
    }
}
