#include "editor/gestures.h"

#include "editor/commands.h"
#include "editor/edits.h"
#include "editor/handles.h"
#include "editor/map_view.h"
#include "editor/timeline.h"

static const float DRAG_THRESHOLD = 5; /* points */

static void press_with_tool(EditorState *editor, App *app) {
    editor->held = handles_place(editor, editor->pointer);
    editor->handling = editor->held.part == PART_NONE ? HANDLING_NONE : HANDLING_PRESS_THING;
    editor->tool = editor->adding ? editor->tool : TOOL_STAR;
    editor->tab = TAB_STAR;
    editor_check_room(app, editor->held.part != PART_NONE);
}

static void press_thing(EditorState *editor) {
    Draft *draft = editor->document.draft;
    int *grip = handles_grip(draft, editor->held);
    editor->tab = TAB_STAR;
    if (editor->adding && *grip != UNSELECTED) {
        *grip = UNSELECTED;
        return;
    }
    if (!editor->adding && *grip == UNSELECTED) {
        draft_deselect(draft);
    }
    *grip = editor->held.image;
    editor->handling = HANDLING_PRESS_THING;
}

static void press(EditorState *editor, App *app, const Input *input) {
    Draft *draft = editor->document.draft;
    if (editor->handling != HANDLING_NONE) {
        return;
    }
    draft_commit(draft);
    editor->pressed = editor->pointer;
    editor->adding = (input->modifiers & KMOD_SHIFT) != 0;
    editor->held = handles_at(editor, editor->pointer);
    if (editor->show_help) {
        editor->show_help = false;
    } else if (input->kind == INPUT_PRESS && input->button != SDL_BUTTON_LEFT) {
        editor->handling = HANDLING_PAN;
    } else if (editor->tool != TOOL_STAR) {
        press_with_tool(editor, app);
    } else if (editor->held.part == PART_NONE) {
        editor->handling = HANDLING_PRESS_SKY;
    } else {
        press_thing(editor);
    }
}

static void move(EditorState *editor, Vec by) {
    bool far = vec_distance(editor->pointer, editor->pressed) > DRAG_THRESHOLD;
    if (editor->handling == HANDLING_PRESS_SKY && far) {
        editor->handling = HANDLING_BOX;
    } else if (editor->handling == HANDLING_PRESS_THING && far) {
        editor->handling = HANDLING_MOVE;
        handles_begin_drag(editor);
    }
    if (editor->handling == HANDLING_MOVE) {
        handles_drag(editor);
    } else if (editor->handling == HANDLING_PAN) {
        camera_pan(&editor->camera, by);
    }
}

/* A piece is taken if both its ends are in the box, and a nova if all of it is. */
static void select_box(EditorState *editor) {
    Draft *draft = editor->document.draft;
    const Camera *camera = &editor->camera;
    Box box = box_between(editor->pressed, editor->pointer);
    if (!editor->adding) {
        draft_deselect(draft);
    }
    for (int id = draft->layout.count - 1; id >= 0; id--) {
        if (box_contains(
                box, camera_project(camera, timeline_place(editor, &draft->layout.stars[id])))) {
            draft_select(draft, id);
        }
    }
    for (int id = draft->layout.piece_count - 1; id >= 0; id--) {
        const PlacedPiece *placed = &draft->layout.pieces[id];
        Box inner = box_inset(box, (float)placed->values[PIECE_RADIUS] * camera->zoom);
        if (box_contains(inner, camera_project(camera, placed->ends[0])) &&
            box_contains(inner, camera_project(camera, placed->ends[1]))) {
            draft->piece_grips[placed->piece] = placed->image;
        }
    }
    editor->tab = draft_selection_size(draft) > 0 ? TAB_STAR : editor->tab;
}

/* Selects what was clicked, alone. A click on a selected centre goes through to a star there. */
static void select_alone(EditorState *editor) {
    Draft *draft = editor->document.draft;
    int star = handles_star_at(editor, editor->pressed);
    bool centre = editor->held.part == PART_PIVOT ||
                  (editor->held.part == PART_PIECE &&
                   draft->design.pieces[editor->held.index].kind == PIECE_NOVA);
    draft_deselect(draft);
    if (centre && star != NO_STAR) {
        draft_select(draft, star);
    } else {
        *handles_grip(draft, editor->held) = editor->held.image;
    }
}

static void release(EditorState *editor, App *app) {
    Draft *draft = editor->document.draft;
    if (editor->handling == HANDLING_PRESS_SKY && draft_selection_size(draft) > 1) {
        draft_deselect(draft);
    } else if (editor->handling == HANDLING_PRESS_SKY) {
        editor_check_room(app, edit_place(draft, handles_landing(editor, editor->pressed)));
        editor->tab = TAB_STAR;
    } else if (editor->handling == HANDLING_PRESS_THING && !editor->adding) {
        select_alone(editor);
    } else if (editor->handling == HANDLING_BOX) {
        select_box(editor);
    } else if (editor->handling == HANDLING_MOVE) {
        edit_settle(draft);
    }
    editor->handling = HANDLING_NONE;
    draft_commit(draft);
}

static void cancel(EditorState *editor) {
    if (editor->handling == HANDLING_MOVE || editor->handling == HANDLING_PRESS_THING) {
        draft_cancel(editor->document.draft);
    }
    editor->handling = HANDLING_NONE;
    draft_commit(editor->document.draft);
}

/* What a key asks of the selection: each is -1, 0 or 1. */
typedef struct Swing {
    int turn, stretch;
    bool fine;
} Swing;

/* Keys go by what is printed on them. Many layouts have no bracket keys, so letters turn as well.
 * On AZERTY the period takes Shift, so there the key alone makes the fine step. */
static Swing swing_of(const Input *input) {
    bool shift = input->modifiers & KMOD_SHIFT;
    if (input->key == SDLK_SEMICOLON && input->scancode == SDL_SCANCODE_COMMA) {
        return (Swing){.stretch = 1, .fine = !shift};
    }
    SDL_Keycode key = input_shortcut(input);
    return (Swing){.turn = (key == SDLK_c || key == SDLK_LEFTBRACKET) -
                           (key == SDLK_v || key == SDLK_RIGHTBRACKET),
                   .stretch = (key == SDLK_PERIOD) - (key == SDLK_COMMA),
                   .fine = shift};
}

static bool is_swing(const Input *input) {
    return swing_of(input).turn || swing_of(input).stretch;
}

static void swing(EditorState *editor, Swing by) {
    editor->handling = HANDLING_NUDGE;
    edit_swing(editor->document.draft, by.turn * (by.fine ? 1 : SNAP_DEGREES),
               pow(by.fine ? 1.01 : 1.05, by.stretch));
    map_view_show_selection(editor);
}

/* 1 to zoom in, -1 to zoom out or 0: by the sign on the key, or else by its place. */
static int zoom_of(const Input *input) {
    int sign = (input->key == SDLK_PLUS || input->key == SDLK_EQUALS) - (input->key == SDLK_MINUS);
    SDL_Scancode place = input->scancode;
    return sign ? sign : (place == SDL_SCANCODE_EQUALS) - (place == SDL_SCANCODE_MINUS);
}

static bool is_arrow(SDL_Keycode key) {
    return key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_UP || key == SDLK_DOWN;
}

static void nudge(EditorState *editor, const Input *input) {
    Draft *draft = editor->document.draft;
    int x = (input->key == SDLK_RIGHT) - (input->key == SDLK_LEFT);
    int y = (input->key == SDLK_UP) - (input->key == SDLK_DOWN);
    int step = UNIT * (input->modifiers & KMOD_SHIFT ? 1 : editor->snap.grid ? SNAP_GRID : 10);
    if (draft_selection_size(draft) == 0) {
        camera_pan(&editor->camera, (Vec){-40.0f * (float)x, 40.0f * (float)y});
    } else {
        editor->handling = HANDLING_NUDGE;
        edit_move(draft, (Point){x * step, y * step});
    }
}

static void go_back(EditorState *editor, App *app) {
    if (editor->handling != HANDLING_NONE) {
        cancel(editor);
    } else if (editor->show_help) {
        editor->show_help = false;
    } else if (editor->tool != TOOL_STAR) {
        editor->tool = TOOL_STAR;
    } else if (draft_selection_size(editor->document.draft) > 0) {
        draft_deselect(editor->document.draft);
    } else {
        editor_do(editor, app, DO_LEAVE);
    }
}

static void use_shortcut(EditorState *editor, App *app, const Input *input) {
    enum { PLAIN, CONTROL, CONTROL_SHIFT };
    static const struct {
        SDL_Keycode key;
        int chord;
        EditorCommand command;
    } shortcuts[] = {
        {SDLK_n, CONTROL, DO_NEW},          {SDLK_o, CONTROL, DO_OPEN},
        {SDLK_s, CONTROL, DO_SAVE},         {SDLK_s, CONTROL_SHIFT, DO_SAVE_AS},
        {SDLK_z, CONTROL, DO_UNDO},         {SDLK_z, CONTROL_SHIFT, DO_REDO},
        {SDLK_y, CONTROL, DO_REDO},         {SDLK_a, CONTROL, DO_SELECT_ALL},
        {SDLK_d, CONTROL, DO_DUPLICATE},    {SDLK_DELETE, PLAIN, DO_DELETE},
        {SDLK_BACKSPACE, PLAIN, DO_DELETE}, {SDLK_g, PLAIN, DO_GRID},
        {SDLK_a, PLAIN, DO_ANGLE},          {SDLK_r, PLAIN, DO_REACH},
        {SDLK_t, PLAIN, DO_TIMES},          {SDLK_s, PLAIN, DO_FREE},
        {SDLK_l, PLAIN, DO_NEXT_LEVEL},     {SDLK_m, PLAIN, DO_NEXT_MAX_LEVEL},
        {SDLK_o, PLAIN, DO_ORBIT},          {SDLK_k, PLAIN, DO_CROWN},
        {SDLK_w, PLAIN, DO_WALL},           {SDLK_d, PLAIN, DO_GATE},
        {SDLK_h, PLAIN, DO_WORMHOLE},       {SDLK_n, PLAIN, DO_NOVA},
        {SDLK_SPACE, PLAIN, DO_RUN},        {SDLK_f, PLAIN, DO_FIT},
        {SDLK_HOME, PLAIN, DO_FIT},         {SDLK_F1, PLAIN, DO_HELP},
        {SDLK_F5, PLAIN, DO_PLAY},          {SDLK_F6, PLAIN, DO_ANALYZE},
        {SDLK_c, CONTROL, DO_COPY},         {SDLK_x, CONTROL, DO_CUT},
        {SDLK_v, CONTROL, DO_PASTE},
    };
    int chord = !(input->modifiers & (KMOD_CTRL | KMOD_GUI)) ? PLAIN
                : input->modifiers & KMOD_SHIFT              ? CONTROL_SHIFT
                                                             : CONTROL;
    SDL_Keycode key = input_shortcut(input);
    for (size_t i = 0; i < SDL_arraysize(shortcuts); i++) {
        EditorCommand command = shortcuts[i].command;
        if (shortcuts[i].key == key && shortcuts[i].chord == chord &&
            (!input->repeat || command == DO_UNDO || command == DO_REDO)) {
            editor_do(editor, app, command);
        }
    }
}

static void key_down(EditorState *editor, App *app, const Input *input) {
    Draft *draft = editor->document.draft;
    bool idle = editor->handling == HANDLING_NONE;
    if (is_arrow(input->key) && (idle || editor->handling == HANDLING_NUDGE)) {
        nudge(editor, input);
    } else if (is_swing(input) && !(input->modifiers & (KMOD_CTRL | KMOD_GUI)) &&
               (idle || editor->handling == HANDLING_NUDGE)) {
        swing(editor, swing_of(input));
    } else if (!idle) {
        return;
    } else if (input->scancode == SDL_SCANCODE_0 ||
               (input->scancode >= SDL_SCANCODE_1 && input->scancode <= SDL_SCANCODE_3)) {
        edit_set_owner(draft, (int)(input->scancode - SDL_SCANCODE_1 + 1) % 10);
        draft_commit(draft);
    } else if (zoom_of(input)) {
        camera_zoom_at(&editor->camera, box_centre(editor->camera.view),
                       zoom_of(input) < 0 ? 0.8f : 1.25f);
    } else {
        use_shortcut(editor, app, input);
    }
}

void gestures_input(EditorState *editor, App *app, const Input *input) {
    Vec at = {input->x, input->y}, by = vec_sub(at, editor->pointer);
    if (input_is_back(input) && !input->repeat) {
        go_back(editor, app);
        return;
    }
    switch (input->kind) {
    case INPUT_PRESS:
    case INPUT_FINGER_DOWN:
        editor->pointer = at;
        press(editor, app, input);
        break;
    case INPUT_MOVE:
    case INPUT_FINGER_MOVE:
        editor->pointer = at;
        move(editor, by);
        break;
    case INPUT_RELEASE:
    case INPUT_FINGER_UP:
        release(editor, app);
        break;
    case INPUT_WHEEL:
        if (editor->handling == HANDLING_NONE) {
            camera_zoom_at(&editor->camera, at, powf(1.15f, input->dy));
        }
        break;
    case INPUT_KEY_DOWN:
        key_down(editor, app, input);
        break;
    case INPUT_KEY_UP:
        if (editor->handling == HANDLING_NUDGE && (is_arrow(input->key) || is_swing(input))) {
            release(editor, app);
        }
        break;
    case INPUT_CANCEL:
        cancel(editor);
        break;
    default:
        break;
    }
}
