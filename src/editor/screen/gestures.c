#include "editor/screen/gestures.h"

#include <string.h>

#include "editor/model/edits.h"
#include "editor/model/moves.h"
#include "editor/screen/commands.h"
#include "editor/screen/handles.h"
#include "editor/screen/timeline.h"

static const float DRAG_THRESHOLD = 5, FINGER_DRAG_THRESHOLD = 9; /* points */

static void take_hold(EditorState *editor, Handle handle) {
    Draft *draft = editor->document.draft;
    draft->grips.image[handle.index] = handle.image;
    editor->press.handle = handle;
    memcpy(editor->press.ends, draft_held(draft, handle.index).ends, sizeof editor->press.ends);
    editor->handling = HANDLING_PRESS_THING;
}

static void press(EditorState *editor, App *app, const Input *input) {
    Draft *draft = editor->document.draft;
    Vec at = camera_to_world(&editor->view.camera, editor->pointer);
    bool adding = input->modifiers & KMOD_SHIFT, making = editor->tool != TOOL_STAR;
    draft_commit(draft);
    editor->finger_reach = input->kind == INPUT_FINGER_DOWN ? app_target(app, 0) / 2 : 0;
    editor->press = (Press){at, input->finger, adding, .before = draft->grips, .tab = editor->tab};
    Handle handle = making ? handles_place(editor, at) : handles_at(editor, at);
    if (handle.part == PART_NONE) {
        editor_check_room(app, !making);
        editor->handling = making ? HANDLING_NONE : HANDLING_PRESS_SKY;
        return;
    }
    bool selected = editor->press.before.image[handle.index] != UNSELECTED;
    editor->tab = TAB_SELECTION;
    if (adding && selected) {
        draft->grips.image[handle.index] = UNSELECTED;
        return;
    }
    if (!adding && !selected) {
        draft_deselect(draft);
    }
    take_hold(editor, handle);
}

static void move(EditorState *editor) {
    const Camera *camera = &editor->view.camera;
    Vec at = camera_to_world(camera, editor->pointer);
    bool far = vec_distance(at, editor->press.at) * camera->zoom >
               (editor->finger_reach > 0 ? FINGER_DRAG_THRESHOLD : DRAG_THRESHOLD);
    if (editor->handling == HANDLING_PRESS_SKY && far) {
        editor->handling = HANDLING_BOX;
    } else if (editor->handling == HANDLING_MOVE ||
               (editor->handling == HANDLING_PRESS_THING && far)) {
        editor->handling = HANDLING_MOVE;
        handles_drag(editor, at);
    }
}

/* A piece is taken if both its ends are in the box, and a nova if all of it is. */
static void select_box(EditorState *editor) {
    Draft *draft = editor->document.draft;
    Box box = box_between(editor->press.at, camera_to_world(&editor->view.camera, editor->pointer));
    if (!editor->press.adding) {
        draft_deselect(draft);
    }
    for (int id = draft->placed_count - 1; id >= 0; id--) {
        const Thing *thing = &draft->placed[id];
        Box inner = box_inset(box, (float)thing->values[PIECE_RADIUS]);
        if (box_contains(inner, vec_from_point(timeline_end(editor, thing, 0))) &&
            box_contains(inner, vec_from_point(timeline_end(editor, thing, 1)))) {
            draft_select(draft, thing);
        }
    }
    editor->tab = draft_selection_size(draft) > 0 ? TAB_SELECTION : editor->tab;
}

/* Selects what was clicked, alone. A click on a selected centre goes through to a star there. */
static void select_alone(EditorState *editor) {
    Draft *draft = editor->document.draft;
    Handle handle = editor->press.handle;
    Thing clicked = draft_held(draft, handle.index);
    const Thing *star = handles_star_at(editor, editor->press.at);
    bool centre =
        handle.part == PART_PIVOT || (handle.part == PART_WHOLE && clicked.kind == PIECE_NOVA);
    draft_deselect(draft);
    draft_select(draft, centre && star ? star : &clicked);
}

static void release(EditorState *editor, App *app) {
    Draft *draft = editor->document.draft;
    if (editor->handling == HANDLING_PRESS_SKY && draft_selection_size(draft) > 1) {
        draft_deselect(draft);
    } else if (editor->handling == HANDLING_PRESS_SKY) {
        editor_check_room(app, edit_place(draft, handles_landing(editor, editor->press.at)));
        editor->tab = TAB_SELECTION;
    } else if (editor->handling == HANDLING_PRESS_THING && !editor->press.adding) {
        select_alone(editor);
    } else if (editor->handling == HANDLING_BOX) {
        select_box(editor);
    } else if (editor->handling == HANDLING_MOVE) {
        edit_settle(draft);
    }
    editor->tool = editor->press.adding ? editor->tool : TOOL_STAR;
    editor->handling = HANDLING_NONE;
    draft_commit(draft);
}

static bool holds_thing(const EditorState *editor) {
    return editor->handling == HANDLING_MOVE || editor->handling == HANDLING_PRESS_THING;
}

void gestures_call_off(EditorState *editor) {
    Draft *draft = editor->document.draft;
    if (holds_thing(editor)) {
        draft_cancel(draft);
        draft->grips = editor->press.before;
        editor->tab = editor->press.tab;
    }
    editor->handling = HANDLING_NONE;
    draft_commit(draft);
}

void gestures_input(EditorState *editor, App *app, const Input *input) {
    /* A field that refuses its text as it is left takes back a piece that the press has just made.
     */
    if (holds_thing(editor) &&
        editor->document.draft->grips.image[editor->press.handle.index] == UNSELECTED) {
        editor->handling = HANDLING_NONE;
    }
    InputKind kind = input->kind;
    bool idle = editor->handling == HANDLING_NONE, left = input->button == SDL_BUTTON_LEFT;
    bool pinch = kind == INPUT_FINGER_DOWN && editor->view.finger_count > 0;
    bool down = kind == INPUT_FINGER_DOWN || (kind == INPUT_PRESS && left);
    bool own = !idle && editor->handling != HANDLING_NUDGE && input->finger == editor->press.finger;
    camera_control_input(&editor->view, input, idle && !left);
    if (pinch || kind == INPUT_CANCEL) {
        gestures_call_off(editor);
        editor->pointer = (Vec){-1, -1}; /* it points at nothing */
    } else if (editor->show_help && idle) {
        editor->show_help = !input_is_click(input);
    } else if (down && idle) {
        editor->pointer = (Vec){input->x, input->y};
        press(editor, app, input);
    } else if (kind == INPUT_MOVE ? idle || own : kind == INPUT_FINGER_MOVE && own) {
        editor->pointer = (Vec){input->x, input->y};
        move(editor);
    } else if (own && (kind == INPUT_FINGER_UP || (kind == INPUT_RELEASE && left))) {
        release(editor, app);
    }
}
