#include "editor/screen/form.h"

#include <string.h>
#include <strings.h>

#include "ai/personality.h"
#include "base/typed_number.h"
#include "render/camera.h"
#include "ui/format.h"
#include "ui/page.h"

static const float GAP = 5;

Box row_part(Box row, int index, int count) {
    float width = (row.w + GAP) / (float)count;
    return (Box){row.x + width * (float)index, row.y, width - GAP, row.h};
}

Box form_row(Form *form) {
    return cut_top(&form->room, form->row_height, GAP);
}

Box form_labelled(Form *form, const char *label, float width) {
    Box row = form_row(form);
    canvas_text(form->app->canvas, (Vec){row.x + 14, box_centre(row).y},
                (TextStyle){.size = 14, .colour = COLOUR_TEXT_DIM}, label);
    cut_left(&row, width, 0);
    return row;
}

void form_note(Form *form, const char *text) {
    Canvas *canvas = form->app->canvas;
    Box box = box_inset(form->room, 4);
    TextStyle style = {.size = 14, .colour = COLOUR_TEXT_DIM};
    canvas_text_in(canvas, box, 0, style, text);
    cut_top(&form->room, canvas_paragraph_height(canvas, box.w, style, text) + 6, GAP);
}

bool form_button(Form *form, Box box, const char *label, bool on) {
    return widget_button(form->app->widgets, box, label, on ? BUTTON_SELECTED : BUTTON_PLAIN);
}

bool form_toggle(Form *form, const char *label, bool on) {
    return widget_toggle(form->app->widgets, form_row(form), label, &on);
}

int form_stepper(Form *form, const char *label, const char *value) {
    return widget_stepper(form->app->widgets, form_row(form), label, value);
}

bool form_ai(Form *form, const char *label, const char *unset, char name[RIVAL_NAME_BYTES]) {
    int step = form_stepper(form, label, *name ? format_player(name).text : unset);
    if (!step) {
        return false;
    }
    PersonalityList list = personality_list();
    int at = 0;
    while (at < list.count && strcasecmp(list.names[at], name) != 0) {
        at++;
    }
    Scenario chosen = {0};
    do {
        at = (at + step + list.count + 1) % (list.count + 1);
    } while (at < list.count &&
             (!scenario_set(&chosen, SCENARIO_RIVALS, list.names[at]) || *chosen.rivals[1]));
    SDL_strlcpy(name, at < list.count ? chosen.rivals[0] : "", RIVAL_NAME_BYTES);
    personality_list_free(&list);
    return true;
}

const char *form_text(Form *form, Box box, const char *hint, const char *value) {
    Typing *typing = form->typing;
    char text[sizeof typing->text];
    SDL_utf8strlcpy(text, typing->field == interaction_id(box) ? typing->text : value, sizeof text);
    FieldResult result = widget_field(form->app->widgets, box, hint, text, sizeof text);
    if (result == FIELD_CHANGED) {
        typing->field = interaction_id(box);
        typing->refusal = NULL;
        return memcpy(typing->text, text, sizeof text);
    }
    if (result == FIELD_CANCELLED) {
        form_refuse(form, NULL);
    }
    typing->left |= result != FIELD_IDLE;
    return NULL;
}

bool form_number(Form *form, Box box, const char *hint, int32_t *number) {
    const char *text = *number == MIXED
                           ? form_text(form, box, "Mixed", "")
                           : form_text(form, box, hint, format_text("%d", *number).text);
    int64_t typed = *number;
    bool whole = text && typed_whole(text, -INT32_MAX, INT32_MAX, &typed);
    *number = (int32_t)typed;
    if (text && !whole) {
        form_refuse(form, "that takes a whole number");
    }
    return whole;
}

static bool is_typed_in(const Form *form, Box left, Box right) {
    return form->typing->field == interaction_id(left) ||
           form->typing->field == interaction_id(right);
}

/* The other number holds still, so that rounding a turned copy cannot creep as one types. */
bool form_point(Form *form, const char *label, const char *x_hint, const char *y_hint, Point *at) {
    Box row = form_labelled(form, label, 72), left = row_part(row, 0, 2),
        right = row_part(row, 1, 2);
    Point units = is_typed_in(form, left, right) ? form->typing->point : design_whole_units(*at);
    bool moved = form_number(form, left, x_hint, &units.x);
    moved |= form_number(form, right, y_hint, &units.y);
    if (is_typed_in(form, left, right)) {
        form->typing->point = units;
        *at = point_from_vec((Vec){(float)units.x, (float)units.y});
    }
    return moved;
}

void form_refuse(Form *form, const char *why) {
    draft_cancel(form->draft);
    form->typing->refusal = why;
}

void form_finish(Form *form) {
    Typing *typing = form->typing;
    if (typing->field && (typing->left || !widgets_typing(form->app->widgets))) {
        draft_commit(form->draft);
        if (typing->refusal) {
            app_toast(form->app, "Not changed: %s.", typing->refusal);
        }
        *typing = (Typing){0};
    }
    typing->left = false;
}
