#include "flow/results_review.h"

#include "base/text.h"
#include "render/stars.h"
#include "ui/page.h"
#include "view/chance_graph.h"
#include "view/ending_words.h"
#include "view/moment_card.h"

static const float GAP = 10;

/* The heights of the parts on a phone, where they scroll. */
static const float PHONE_GRAPH = 116, PHONE_LEGEND = 114, PHONE_CARD = 156;

/* "You" if the review is the one person's, and else the faction's name. */
static const char *subject_of(const Results *results, Look look) {
    int32_t faction = review_findings(results->review)->faction;
    return faction == match_sole_person(results->match) ? NULL : look_faction_name(look, faction);
}

static void draw_graph(const Results *results, const App *app, Box box, int pointed) {
    Canvas *canvas = app->canvas;
    const Findings *findings = review_findings(results->review);
    page_text(canvas, cut_top(&box, 18, 6), 14, COLOUR_TEXT, ALIGN_LEFT, "Chance of winning");
    cut_left(&box, 40, 0);
    cut_right(&box, 14, 0);
    Box times = cut_bottom(&box, 16, 3);
    TextStyle label = {.size = 12, .colour = COLOUR_TEXT_DIM, .align = ALIGN_RIGHT};
    for (int i = 0; i <= 2; i++) {
        float y = box.y + box.h * (1 - (float)i / 2);
        canvas_rect(canvas, (Box){box.x, y, box.w, 1}, 0,
                    colour_fade(COLOUR_EDGE, i ? 0.5f : 1.4f));
        canvas_text(canvas, (Vec){box.x - 6, y}, label, format_text("%d%%", 50 * i).text);
    }
    int64_t last = (int64_t)(findings->beats - 1) * TICKS_PER_BEAT, step = 15 * TICKS_PER_SECOND;
    while (step * (app_is_narrow(app) ? 5 : 7) < last) {
        step *= 2;
    }
    label.align = ALIGN_CENTRE;
    for (int64_t tick = step; tick <= last; tick += step) {
        canvas_text(canvas, (Vec){box.x + box.w * (float)tick / (float)last, box_centre(times).y},
                    label, format_duration((int32_t)tick).text);
    }
    chance_graph_draw(app, box, findings, pointed);
}

static ShortText losses_of(int64_t troops, int32_t stars, bool counted) {
    return !counted ? format_text("%s troops", text_count(troops).text)
                    : format_text("%s troops, %d star%s", text_count(troops).text, stars,
                                  stars == 1 ? "" : "s");
}

/* What a rival cost the faction under review; or for that one, what it made. */
static ShortText account_of(const Results *results, int32_t faction, Look look) {
    const Sim *sim = match_sim(results->match);
    const Findings *findings = review_findings(results->review);
    const Faction *all = sim->factions;
    int32_t own = findings->faction;
    if (faction == own) {
        ShortText burned = format_text("; %s burned", text_count(all[own].burned).text);
        return format_text("Made %s troops%s", text_count(all[own].made).text,
                           all[own].burned ? burned.text : "");
    }
    const int64_t fought[] = {0, all[1].fought, all[2].fought, all[3].fought};
    const char *subject = subject_of(results, look);
    return format_text("Cost %s %s", subject ? subject : "you",
                       losses_of(fought_between(fought, own, faction),
                                 findings->razed[faction][own], findings->explained)
                           .text);
}

static void draw_legend(const Results *results, const App *app, Box box) {
    const Match *match = results->match;
    Look look = app->settings.look;
    float height = float_min(box.h / MAX_FACTIONS, 54);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        const Faction *tally = &match_sim(match)->factions[faction];
        if (!tally->present) {
            continue;
        }
        Box entry = cut_top(&box, height, 0);
        faction_mark_draw(app->canvas, (Vec){entry.x + 7, entry.y + 10}, 6,
                          look.marks ? faction : 1, look_colour(look, faction));
        cut_left(&entry, 22, 0);
        ShortText who = who_plays(match, faction, match_sole_person(match));
        page_text(app->canvas, cut_top(&entry, 20, 0), 16, look_colour(look, faction), ALIGN_LEFT,
                  format_text("%s%s%s%s", look_faction_name(look, faction), *who.text ? " · " : "",
                              who.text, tally->resigned ? " · resigned" : "")
                      .text);
        page_text(app->canvas, cut_top(&entry, 16, 0), 13, COLOUR_TEXT_DIM, ALIGN_LEFT,
                  account_of(results, faction, look).text);
    }
}

static MatchRequest run_card(const Results *results, App *app, Box card, int index, int *pointed) {
    const Findings *findings = review_findings(results->review);
    const TurningPoint *moment = &findings->moments[index];
    canvas_rect(app->canvas, card, 9, colour_fade(COLOUR_EDGE, index == *pointed ? 0.45f : 0.3f));
    if (box_contains(card, (Vec){app->mouse_x, app->mouse_y})) {
        *pointed = index;
    }
    card = box_inset(card, 8);
    Box buttons = cut_bottom(&card, app_target(app, 34), 6);
    Box picture = cut_left(&card, float_min(card.h, card.w * (app->thumb ? 0.3f : 0.42f)), 8);
    Spot spot = results->has_replay ? widget_spot(app->widgets, picture, "Watch") : (Spot){0};
    canvas_rect(app->canvas, picture, 6, COLOUR_SKY);
    canvas_frame(app->canvas, picture, 6, 1, spot.lit ? COLOUR_ACCENT : COLOUR_EDGE);
    moment_card_picture(app, box_inset(picture, 3), match_map(results->match), moment);
    moment_card_draw(app, card, findings, index);
    MatchRequest request = moment_card_buttons(app, buttons);
    return spot.clicked ? REQUEST_WATCH_MOMENT : request;
}

/* The lesson for the greatest fall that has one. */
static int moment_with_lesson(const Results *results) {
    const Findings *findings = review_findings(results->review);
    int best = NO_MOMENT, most = 0;
    for (int i = 0; i < findings->moment_count; i++) {
        const TurningPoint *moment = &findings->moments[i];
        if (results->lessons[moment->cause.kind] && moment->before - moment->after > most) {
            most = moment->before - moment->after;
            best = i;
        }
    }
    return best;
}

static MatchRequest run_heading(const Results *results, App *app, Box row) {
    int taught = moment_with_lesson(results);
    MatchRequest request = REQUEST_NOTHING;
    if (taught != NO_MOMENT) {
        CauseKind kind = review_findings(results->review)->moments[taught].cause.kind;
        if (widget_button(app->widgets, cut_right(&row, 190, GAP),
                          format_text("Lesson: %s", results->lessons[kind]).text, BUTTON_PLAIN)) {
            *results->moment = taught;
            request = REQUEST_LESSON;
        }
    }
    const char *subject = subject_of(results, app->settings.look);
    page_text(app->canvas, row, 14, COLOUR_TEXT, ALIGN_LEFT,
              format_text("Where %s%s chance fell%s", subject ? subject : "your",
                          subject ? "'s" : "",
                          results->has_medals ? "  ·  A retry earns no medal" : "")
                  .text);
    return request;
}

static MatchRequest run_moments(const Results *results, App *app, Box room, int *pointed) {
    const Findings *findings = review_findings(results->review);
    const char *fault = review_fault(results->review);
    if (!findings->explained || findings->moment_count == 0) {
        const char *subject = subject_of(results, app->settings.look);
        ShortText words = fault ? format_text("There is no review: %s.", fault)
                          : !findings->explained
                              ? format_text("Looking for the turning points…")
                              : format_text("%s%s chance never fell far.",
                                            subject ? subject : "Your", subject ? "'s" : "");
        canvas_text_in(app->canvas, room, 0.5f,
                       (TextStyle){.size = 15, .colour = COLOUR_TEXT_DIM, .align = ALIGN_CENTRE},
                       words.text);
        return REQUEST_NOTHING;
    }
    MatchRequest request = run_heading(results, app, cut_top(&room, app_target(app, 28), 6));
    bool upright = app_is_upright(app);
    float count = app_is_narrow(app) ? (float)findings->moment_count
                  : upright          ? MOST_MOMENTS
                                     : float_max((float)findings->moment_count, 2);
    float pitch = ((upright ? room.h : room.w) + GAP) / count - GAP;
    for (int i = 0; i < findings->moment_count; i++) {
        Box card = (upright ? cut_top : cut_left)(&room, pitch, GAP);
        MatchRequest chosen = run_card(results, app, card, i, pointed);
        if (chosen) {
            *results->moment = i;
            request = chosen;
        }
    }
    return request;
}

static MatchRequest run_on_phone(const Results *results, App *app, Box room, int *pointed) {
    const Findings *findings = review_findings(results->review);
    bool narrow = app_is_narrow(app);
    int cards = !findings->explained ? 0
                : narrow             ? findings->moment_count
                                     : findings->moment_count > 0;
    float height = cards ? THUMB_TARGET + (float)cards * (PHONE_CARD + GAP) : 40;
    room = widget_scroll_begin(app->widgets, room,
                               height + PHONE_GRAPH + 8 + (narrow ? PHONE_LEGEND : 0));
    Box moments = cut_bottom(&room, height, 4);
    draw_legend(results, app,
                narrow ? cut_bottom(&room, PHONE_LEGEND, 4) : cut_right(&room, 220, 12));
    room.h = float_min(room.h, room.w);
    draw_graph(results, app, room, *pointed);
    MatchRequest request = run_moments(results, app, moments, pointed);
    widget_scroll_end(app->widgets);
    return request;
}

MatchRequest results_review_run(const Results *results, App *app, Box room, int *pointed) {
    if (app_is_phone(app)) {
        return run_on_phone(results, app, room, pointed);
    }
    const Findings *findings = review_findings(results->review);
    bool bare = findings->explained && findings->moment_count == 0;
    float height = bare ? 30 : app_is_upright(app) ? room.h * 0.62f : room.h * 0.3f + 82;
    Box moments = cut_bottom(&room, height, 4);
    draw_legend(results, app, cut_right(&room, app_is_upright(app) ? 170 : 220, 12));
    draw_graph(results, app, room, *pointed);
    return run_moments(results, app, moments, pointed);
}
