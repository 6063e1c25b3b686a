#include "editor/screen/panel.h"

#include "base/text.h"
#include "editor/model/edits.h"
#include "editor/screen/analysis_tab.h"
#include "editor/screen/commands.h"
#include "editor/screen/selection_tab.h"
#include "editor/screen/share_tab.h"
#include "render/stars.h"
#include "ui/page.h"

enum { TOTAL_STARS, TOTAL_LEVELS, TOTAL_TROOPS, TOTAL_NEAREST, TOTAL_COUNT };

static const float LINE_HEIGHT = 20, TOTALS_HEIGHT = FACTION_SLOTS * 20 + 6;
static const float ENDLESS = 4000; /* the room of a form that scrolls */

/* At the bottom of `box`, if they fit. Returns the height used. */
static float draw_totals(App *app, Box box, const Layout *layout, const Reach *reach) {
    static const char *const heads[] = {"Stars", "Levels", "Troops", "Nearest"};
    int64_t totals[FACTION_SLOTS][TOTAL_COUNT] = {0};
    for (int id = 0; id < layout->count; id++) {
        const StarSetup *star = &layout->stars[id];
        totals[star->owner][TOTAL_STARS]++;
        totals[star->owner][TOTAL_LEVELS] += star->level;
        totals[star->owner][TOTAL_TROOPS] += star->troops;
        if (!star->owner && id < MAX_STARS) {
            totals[reach_first_to(reach, id)][TOTAL_NEAREST]++;
        }
    }
    float height = TOTALS_HEIGHT, top = box.y + box.h - height;
    if (height > box.h) {
        return 0;
    }
    canvas_rect(app->canvas, (Box){box.x, top, box.w, 1}, 0, COLOUR_EDGE);
    for (int faction = 0; faction < FACTION_SLOTS; faction++) {
        float y = top + 16 + (float)faction * LINE_HEIGHT;
        Colour colour = faction ? look_colour(app->settings.look, faction) : COLOUR_TEXT_DIM;
        colour = colour_fade(colour, !faction || totals[faction][TOTAL_STARS] ? 1 : 0.35f);
        if (faction) {
            faction_mark_draw(app->canvas, (Vec){box.x + 12, y}, 5, faction, colour);
        }
        for (int i = 0; i < TOTAL_COUNT; i++) {
            Vec at = {box.x + box.w - 4 - (float)(TOTAL_COUNT - 1 - i) * (box.w - 20) / TOTAL_COUNT,
                      y};
            CountText count = text_count(totals[faction][i]);
            canvas_text(app->canvas, at,
                        (TextStyle){.size = 13,
                                    .colour = colour,
                                    .align = ALIGN_RIGHT,
                                    .max_width = (box.w - 20) / TOTAL_COUNT - 2},
                        faction ? count.text : heads[i]);
        }
    }
    return height;
}

static void draw_text(Form *form, const char *label, const char *hint, char **value) {
    const char *text = form_text(form, form_labelled(form, label, 72), hint, *value);
    if (text) {
        design_set_text(value, text);
        draft_touch(form->draft);
    }
}

static void draw_map_tab(Form *form) {
    static const char *const symmetries[] = {"None", "Mirror", "Rotate 2", "Rotate 3",
                                             "Kaleidoscope"};
    Draft *draft = form->draft;
    draw_text(form, "Name", "Untitled", &draft->design.name);
    draw_text(form, "Author", "Your name", &draft->design.author);
    draw_text(form, "About", "Its idea, in a line", &draft->design.about);
    form_labelled(form, "Symmetry", 0);
    Box first = form_row(form), second = form_row(form);
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Box box = symmetry < 3 ? row_part(first, symmetry, 3) : row_part(second, symmetry - 3, 2);
        if (form_button(form, box, symmetries[symmetry], symmetry == draft->design.symmetry)) {
            editor_check_room(form->app, edit_set_symmetry(draft, symmetry));
        }
    }
    int32_t points = draft->design.points;
    if ((points || draft_has_crown(draft)) &&
        form_number(form, form_labelled(form, "Points to win", 140), "Points", &points)) {
        draft->design.points = clamp_i32(points, draft_has_crown(draft), MOST_POINTS);
        draft_touch(draft);
    }
    form_note(form, draft->design.about);
}

static void draw_tabs(EditorState *editor, App *app, Box row) {
    static const float shares[TAB_COUNT] = {0.19f, 0.27f, 0.31f, 0.23f};
    bool terrain = draft_first_held(editor->document.draft).index >= FIRST_PIECE;
    const char *labels[TAB_COUNT] = {"Map", terrain ? "Terrain" : "Star", "Analysis", "Share"};
    float width = row.w;
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        if (widget_button(app->widgets,
                          cut_left(&row, (app->thumb ? 1.0f / TAB_COUNT : shares[tab]) * width, 0),
                          labels[tab], tab == editor->tab ? BUTTON_SELECTED : BUTTON_QUIET)) {
            editor->tab = tab;
        }
    }
}

static void draw_tab(EditorState *editor, Form *form) {
    if (editor->tab == TAB_MAP) {
        draw_map_tab(form);
    } else if (editor->tab == TAB_SELECTION) {
        selection_tab_draw(editor, form);
    } else if (editor->tab == TAB_ANALYSIS) {
        analysis_tab_draw(editor, form);
    } else {
        share_tab_draw(editor, form);
    }
}

/* A thumb's rows take what room they need, and scroll. */
static void draw_scrolling(EditorState *editor, Form *form) {
    Widgets *widgets = form->app->widgets;
    int subject = editor->tab == TAB_SELECTION && draft_selection_size(form->draft) > 0
                      ? TAB_COUNT + draft_first_held(form->draft).index
                      : (int)editor->tab;
    if (editor->form_subject != subject || editor->form_height == 0) {
        editor->form_subject = subject;
        editor->form_height = ENDLESS; /* so that nothing spills out before it is measured */
        widget_scroll_rewind(widgets);
    }
    form->room = widget_scroll_begin(widgets, form->room, editor->form_height);
    form->room.h = ENDLESS;
    draw_tab(editor, form);
    if (editor->tab == TAB_MAP || editor->tab == TAB_SELECTION) {
        draw_totals(form->app, cut_top(&form->room, TOTALS_HEIGHT, 0), &form->draft->layout,
                    editor->reach);
    }
    editor->form_height = ENDLESS - form->room.h;
    widget_scroll_end(widgets);
}

static void draw_fitted(EditorState *editor, Form *form, bool tall) {
    const Layout *layout = &form->draft->layout;
    if (editor->tab == TAB_MAP || (editor->tab == TAB_ANALYSIS && tall)) {
        form->room.h -= draw_totals(form->app, form->room, layout, editor->reach);
    }
    draw_tab(editor, form);
    if (editor->tab == TAB_SELECTION) {
        draw_totals(form->app, form->room, layout, editor->reach);
    }
}

void panel_draw(EditorState *editor, App *app, Box box) {
    float row = box.h < 520 ? 26 : 32;
    Form form = {app, editor->document.draft, &editor->typing, box_inset(box, 10),
                 app_target(app, row)};
    widget_panel(app->widgets, box);
    draw_tabs(editor, app, cut_top(&form.room, app_target(app, row + 2), app->thumb ? 6 : 10));
    if (app->thumb) {
        draw_scrolling(editor, &form);
    } else {
        draw_fitted(editor, &form, box.h > 620);
    }
    form_finish(&form);
}
