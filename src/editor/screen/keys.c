#include "editor/screen/keys.h"

#include "base/memory.h"
#include "editor/model/moves.h"
#include "editor/model/value_edits.h"
#include "editor/screen/commands.h"
#include "editor/screen/framing.h"
#include "editor/screen/gestures.h"

typedef enum Chord { PLAIN, CONTROL, CONTROL_SHIFT } Chord;

static const struct {
    SDL_Keycode key;
    Chord chord;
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
    {SDLK_SPACE, PLAIN, DO_RUN},        {SDLK_F1, PLAIN, DO_HELP},
    {SDLK_F5, PLAIN, DO_PLAY},          {SDLK_F6, PLAIN, DO_ANALYZE},
    {SDLK_c, CONTROL, DO_COPY},         {SDLK_x, CONTROL, DO_CUT},
    {SDLK_v, CONTROL, DO_PASTE},        {SDLK_b, PLAIN, DO_NEW},
    {SDLK_i, PLAIN, DO_HELP},           {SDLK_p, PLAIN, DO_PLAY},
    {SDLK_y, PLAIN, DO_ANALYZE},
};

static Chord chord_of(const Input *input) {
    if (!(input->modifiers & (KMOD_CTRL | KMOD_GUI))) {
        return PLAIN;
    }
    return input->modifiers & KMOD_SHIFT ? CONTROL_SHIFT : CONTROL;
}

/* What a key asks of the selection: each number is -1, 0 or 1. */
typedef struct Nudge {
    int x, y, turn, stretch;
    bool fine;
} Nudge;

/* Many layouts have no bracket keys, so letters turn as well. On AZERTY the period takes Shift, so
 * there the key alone makes the fine step. */
static Nudge nudge_of(const Input *input) {
    bool shift = input->modifiers & KMOD_SHIFT;
    if (input->key == SDLK_SEMICOLON && input->scancode == SDL_SCANCODE_COMMA) {
        return (Nudge){.stretch = 1, .fine = !shift};
    }
    SDL_Keycode key = input_shortcut(input);
    return (Nudge){.x = (key == SDLK_RIGHT) - (key == SDLK_LEFT),
                   .y = (key == SDLK_UP) - (key == SDLK_DOWN),
                   .turn = (key == SDLK_c || key == SDLK_LEFTBRACKET) -
                           (key == SDLK_v || key == SDLK_RIGHTBRACKET),
                   .stretch = (key == SDLK_PERIOD) - (key == SDLK_COMMA),
                   .fine = shift};
}

/* The next three return whether the key is theirs. */
static bool use_nudge(EditorState *editor, const Input *input) {
    Draft *draft = editor->document.draft;
    Nudge by = nudge_of(input);
    if ((by.turn || by.stretch) && chord_of(input) == PLAIN) {
        edit_swing(draft, by.turn * (by.fine ? 1 : SNAP_DEGREES),
                   pow(by.fine ? 1.01 : 1.05, by.stretch));
        framing_show_selection(editor);
    } else if ((by.x || by.y) && draft_selection_size(draft) > 0) {
        int step = UNIT * (by.fine ? 1 : editor->snap.grid ? SNAP_GRID : 10);
        edit_move(draft, (Point){by.x * step, by.y * step});
    } else {
        return false;
    }
    editor->handling = HANDLING_NUDGE;
    return true;
}

static bool use_digit(Draft *draft, const Input *input) {
    int owner = input->scancode == SDL_SCANCODE_0 ? 0 : (int)input->scancode - SDL_SCANCODE_1 + 1;
    if (input->scancode < SDL_SCANCODE_1 || owner > MAX_FACTIONS) {
        return false;
    }
    edit_set_owner(draft, owner);
    draft_commit(draft);
    return true;
}

static bool use_shortcut(EditorState *editor, App *app, const Input *input) {
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        EditorCommand command = shortcuts[i].command;
        if (shortcuts[i].key == input_shortcut(input) && shortcuts[i].chord == chord_of(input)) {
            if (!input->repeat || command == DO_UNDO || command == DO_REDO) {
                editor_do(editor, app, command);
            }
            return true;
        }
    }
    return false;
}

/* A match knows its keys by their place. Here F, + and - also count wherever a layout has them. */
static void steer(EditorState *editor, App *app, Input input) {
    SDL_Keycode key = input_shortcut(&input);
    Action printed = key == SDLK_PLUS || key == SDLK_EQUALS ? ACTION_ZOOM_IN
                     : key == SDLK_MINUS                    ? ACTION_ZOOM_OUT
                     : key == SDLK_f                        ? ACTION_FIT
                                                            : input.action;
    if (printed != input.action) {
        app_claim_key(app, input.scancode);
        input.action = printed;
        input.repeat = false;
    }
    camera_control_input(&editor->view, &input, true);
}

void keys_input(EditorState *editor, App *app, const Input *input) {
    Draft *draft = editor->document.draft;
    bool idle = editor->handling == HANDLING_NONE, nudging = editor->handling == HANDLING_NUDGE;
    if (input->kind == INPUT_KEY_UP) {
        Nudge by = nudge_of(input);
        if (nudging && (by.x || by.y || by.turn || by.stretch)) {
            editor->handling = HANDLING_NONE;
            draft_commit(draft);
        }
    } else if (((idle || nudging) && use_nudge(editor, input)) || !idle ||
               use_digit(draft, input) || use_shortcut(editor, app, input) ||
               chord_of(input) != PLAIN) {
        app_claim_key(app, input->scancode);
    } else {
        steer(editor, app, *input);
    }
}

void keys_go_back(EditorState *editor, App *app) {
    if (editor->handling != HANDLING_NONE) {
        gestures_call_off(editor);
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
