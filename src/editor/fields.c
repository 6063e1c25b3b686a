#include "editor/fields.h"

#include "base/typed_number.h"
#include "ui/format.h"
#include "ui/page.h"

static const float GAP = 5;

Box column_take(Column *column, float height) {
    return cut_top(&column->room, height, GAP);
}

Box row_part(Box box, int index, int count) {
    float width = (box.w + GAP) / (float)count;
    return (Box){box.x + width * (float)index, box.y, width - GAP, box.h};
}

Box column_labelled(App *app, Column *column, const char *label, float width) {
    Box box = column_take(column, column->row);
    canvas_text(app->canvas, (Vec){box.x + 14, box_centre(box).y},
                (TextStyle){.size = 14, .colour = COLOUR_TEXT_DIM}, label);
    return (Box){box.x + width, box.y, box.w - width, box.h};
}

void column_note(App *app, Column *column, const char *text) {
    PixelBox clip = canvas_clip(app->canvas, column->room);
    column_take(column, canvas_paragraph(app->canvas, box_inset(column->room, 4),
                                         (TextStyle){.size = 14, .colour = COLOUR_TEXT_DIM}, text) +
                            6);
    app->canvas->clip = clip;
}

bool field_text(EditorState *editor, App *app, Box box, Field field, const char *hint,
                const char *value) {
    char *text = editor->fields[field];
    if (!editor->typed) {
        SDL_utf8strlcpy(text, value, sizeof editor->fields[field]);
    }
    FieldResult result = widget_field(app->widgets, box, hint, text, sizeof editor->fields[field]);
    if (result == FIELD_CHANGED) {
        editor->typed = true;
        editor->refusal = NULL;
    } else if (result == FIELD_CANCELLED) {
        draft_cancel(editor->document.draft);
        editor->refusal = NULL;
    }
    editor->field_left |= result != FIELD_CHANGED && result != FIELD_IDLE;
    return result == FIELD_CHANGED;
}

void field_refuse(EditorState *editor, const char *why) {
    draft_cancel(editor->document.draft);
    editor->refusal = why;
}

void fields_finish(EditorState *editor, App *app) {
    if (editor->typed && (editor->field_left || !widgets_typing(app->widgets))) {
        draft_commit(editor->document.draft);
        if (editor->refusal) {
            app_toast(app, "Not changed: %s.", editor->refusal);
        }
        editor->typed = false;
        editor->refusal = NULL;
    }
    editor->field_left = false;
}

bool field_number(EditorState *editor, App *app, Box box, Field field, const char *hint,
                  int32_t *number, bool mixed) {
    if (!field_text(editor, app, box, field, hint, mixed ? "" : format_text("%d", *number).text)) {
        return false;
    }
    int64_t typed = *number;
    bool whole = typed_whole(editor->fields[field], -INT32_MAX, INT32_MAX, &typed);
    *number = (int32_t)typed;
    if (!whole) {
        field_refuse(editor, "that takes a whole number");
    }
    return whole;
}

bool field_point(EditorState *editor, App *app, Box box, Field field, const char *x_hint,
                 const char *y_hint, Point *at) {
    int32_t x = (int32_t)lround((double)at->x / UNIT), y = (int32_t)lround((double)at->y / UNIT);
    bool moved = field_number(editor, app, row_part(box, 0, 2), field, x_hint, &x, false);
    moved |= field_number(editor, app, row_part(box, 1, 2), field + 1, y_hint, &y, false);
    if (moved) {
        /* Both come from the fields, so that rounding a turned copy cannot creep as one types. */
        int64_t typed[] = {x, y};
        typed_whole(editor->fields[field], -INT32_MAX, INT32_MAX, &typed[0]);
        typed_whole(editor->fields[field + 1], -INT32_MAX, INT32_MAX, &typed[1]);
        *at = point_from_vec((Vec){(float)typed[0], (float)typed[1]});
    }
    return moved;
}
