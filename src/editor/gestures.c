#include "editor/gestures.h"

#include "editor/board.h"
#include "editor/commands.h"
#include "editor/edits.h"

static const float DRAG_THRESHOLD = 5; /* points */

static void press(Studio *studio, int button) {
    Draft *draft = studio->document.draft;
    if (studio->handling != HANDLING_NONE) {
        return;
    }
    draft_commit(draft);
    studio->pressed = studio->pointer;
    studio->adding = (SDL_GetModState() & KMOD_SHIFT) != 0;
    int id = board_star_at(studio, studio->pointer);
    if (studio->show_help) {
        studio->show_help = false;
    } else if (button != SDL_BUTTON_LEFT) {
        studio->handling = HANDLING_PAN;
    } else if (id == NO_STAR) {
        studio->handling = HANDLING_PRESS_SKY;
    } else {
        studio->held = draft->layout.origins[id].star;
        studio->tab = TAB_STAR;
        bool selected = draft->grips[studio->held] != UNSELECTED;
        if (studio->adding && selected) {
            draft->grips[studio->held] = UNSELECTED;
            return;
        }
        if (!studio->adding && !selected) {
            draft_deselect(draft);
        }
        draft_select(draft, id);
        studio->handling = HANDLING_PRESS_STAR;
    }
}

/* The star in the hand snaps, and the rest of the selection keeps its distance from it. */
static void drag_selection(Studio *studio) {
    Draft *draft = studio->document.draft;
    Point from = studio->move_from[studio->held];
    Vec way = vec_sub(camera_to_world(&studio->camera, studio->pointer),
                      camera_to_world(&studio->camera, studio->pressed));
    Symmetry symmetry =
        draft->design.stars[studio->held].copy ? draft->design.symmetry : SYMMETRY_NONE;
    Point to =
        point_from_vec(snap_place(studio->snap, symmetry, vec_add(vec_from_point(from), way)));
    edit_move_from(draft, studio->move_from, (Point){to.x - from.x, to.y - from.y});
}

static void move(Studio *studio, Vec by) {
    Draft *draft = studio->document.draft;
    bool far = vec_distance(studio->pointer, studio->pressed) > DRAG_THRESHOLD;
    if (studio->handling == HANDLING_PRESS_SKY && far) {
        studio->handling = HANDLING_BOX;
    } else if (studio->handling == HANDLING_PRESS_STAR && far) {
        studio->handling = HANDLING_MOVE;
        for (int i = 0; i < draft->design.count; i++) {
            studio->move_from[i] =
                draft->grips[i] == UNSELECTED ? (Point){0} : draft_grabbed(draft, i).at;
        }
    }
    if (studio->handling == HANDLING_MOVE) {
        drag_selection(studio);
    } else if (studio->handling == HANDLING_PAN) {
        camera_pan(&studio->camera, by);
    }
}

static void select_box(Studio *studio) {
    Draft *draft = studio->document.draft;
    Box box = box_between(studio->pressed, studio->pointer);
    if (!studio->adding) {
        draft_deselect(draft);
    }
    for (int id = draft->layout.count - 1; id >= 0; id--) {
        if (box_contains(box, camera_project(&studio->camera, draft->layout.stars[id].at))) {
            draft_select(draft, id);
            studio->tab = TAB_STAR;
        }
    }
}

static void release(Studio *studio, App *app) {
    Draft *draft = studio->document.draft;
    if (studio->handling == HANDLING_PRESS_SKY && draft_selected_count(draft) > 1) {
        draft_deselect(draft);
    } else if (studio->handling == HANDLING_PRESS_SKY) {
        studio_check_room(app, edit_place(draft, board_landing(studio, studio->pressed)));
        studio->tab = TAB_STAR;
    } else if (studio->handling == HANDLING_PRESS_STAR && !studio->adding) {
        int grip = draft->grips[studio->held];
        draft_deselect(draft);
        draft->grips[studio->held] = grip;
    } else if (studio->handling == HANDLING_BOX) {
        select_box(studio);
    } else if (studio->handling == HANDLING_MOVE) {
        edit_settle(draft);
    }
    studio->handling = HANDLING_NONE;
    draft_commit(draft);
}

static void cancel(Studio *studio) {
    if (studio->handling == HANDLING_MOVE) {
        draft_cancel(studio->document.draft);
    }
    studio->handling = HANDLING_NONE;
    draft_commit(studio->document.draft);
}

/* The keys that turn and stretch the selection, by their place. */
static bool is_swing(SDL_Scancode key) {
    return key == SDL_SCANCODE_LEFTBRACKET || key == SDL_SCANCODE_RIGHTBRACKET ||
           key == SDL_SCANCODE_COMMA || key == SDL_SCANCODE_PERIOD;
}

static void swing(Studio *studio, const Input *input) {
    bool fine = input->modifiers & KMOD_SHIFT;
    int turn = (input->scancode == SDL_SCANCODE_LEFTBRACKET) -
               (input->scancode == SDL_SCANCODE_RIGHTBRACKET);
    int stretch =
        (input->scancode == SDL_SCANCODE_PERIOD) - (input->scancode == SDL_SCANCODE_COMMA);
    studio->handling = HANDLING_NUDGE;
    edit_swing(studio->document.draft, turn * (fine ? 1 : SNAP_DEGREES),
               pow(fine ? 1.01 : 1.05, stretch));
    board_show_selection(studio);
}

static bool is_arrow(SDL_Keycode key) {
    return key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_UP || key == SDLK_DOWN;
}

static void nudge(Studio *studio, const Input *input) {
    Draft *draft = studio->document.draft;
    int x = (input->key == SDLK_RIGHT) - (input->key == SDLK_LEFT);
    int y = (input->key == SDLK_UP) - (input->key == SDLK_DOWN);
    int step = UNIT * (input->modifiers & KMOD_SHIFT ? 1 : studio->snap.grid ? SNAP_GRID : 10);
    if (draft_selected_count(draft) == 0) {
        camera_pan(&studio->camera, (Vec){-40.0f * (float)x, 40.0f * (float)y});
    } else {
        studio->handling = HANDLING_NUDGE;
        edit_move(draft, (Point){x * step, y * step});
    }
}

static void go_back(Studio *studio, App *app) {
    if (studio->handling != HANDLING_NONE) {
        cancel(studio);
    } else if (studio->show_help) {
        studio->show_help = false;
    } else if (draft_selected_count(studio->document.draft) > 0) {
        draft_deselect(studio->document.draft);
    } else {
        studio_do(studio, app, DO_LEAVE);
    }
}

static void use_shortcut(Studio *studio, App *app, const Input *input) {
    enum { PLAIN, CONTROL, CONTROL_SHIFT };
    static const struct {
        SDL_Keycode key;
        int chord;
        StudioCommand command;
    } shortcuts[] = {
        {SDLK_n, CONTROL, DO_NEW},
        {SDLK_o, CONTROL, DO_OPEN},
        {SDLK_s, CONTROL, DO_SAVE},
        {SDLK_s, CONTROL_SHIFT, DO_SAVE_AS},
        {SDLK_z, CONTROL, DO_UNDO},
        {SDLK_z, CONTROL_SHIFT, DO_REDO},
        {SDLK_y, CONTROL, DO_REDO},
        {SDLK_a, CONTROL, DO_SELECT_ALL},
        {SDLK_d, CONTROL, DO_DUPLICATE},
        {SDLK_DELETE, PLAIN, DO_DELETE},
        {SDLK_BACKSPACE, PLAIN, DO_DELETE},
        {SDLK_g, PLAIN, DO_GRID},
        {SDLK_a, PLAIN, DO_ANGLE},
        {SDLK_r, PLAIN, DO_REACH},
        {SDLK_t, PLAIN, DO_TIMES},
        {SDLK_s, PLAIN, DO_FREE},
        {SDLK_l, PLAIN, DO_NEXT_LEVEL},
        {SDLK_m, PLAIN, DO_NEXT_MAX_LEVEL},
        {SDLK_f, PLAIN, DO_FIT},
        {SDLK_HOME, PLAIN, DO_FIT},
        {SDLK_F1, PLAIN, DO_HELP},
        {SDLK_F5, PLAIN, DO_PLAY},
        {SDLK_F6, PLAIN, DO_ANALYZE},
    };
    int chord = !(input->modifiers & (KMOD_CTRL | KMOD_GUI)) ? PLAIN
                : input->modifiers & KMOD_SHIFT              ? CONTROL_SHIFT
                                                             : CONTROL;
    SDL_Keycode key = input_shortcut(input);
    for (size_t i = 0; i < SDL_arraysize(shortcuts); i++) {
        StudioCommand command = shortcuts[i].command;
        if (shortcuts[i].key == key && shortcuts[i].chord == chord &&
            (!input->repeat || command == DO_UNDO || command == DO_REDO)) {
            studio_do(studio, app, command);
        }
    }
}

static void key_down(Studio *studio, App *app, const Input *input) {
    Draft *draft = studio->document.draft;
    bool idle = studio->handling == HANDLING_NONE;
    if (is_arrow(input->key) && (idle || studio->handling == HANDLING_NUDGE)) {
        nudge(studio, input);
    } else if (is_swing(input->scancode) && (idle || studio->handling == HANDLING_NUDGE)) {
        swing(studio, input);
    } else if (!idle) {
        return;
    } else if (input->scancode == SDL_SCANCODE_0 ||
               (input->scancode >= SDL_SCANCODE_1 && input->scancode <= SDL_SCANCODE_3)) {
        edit_set_owner(draft, (int)(input->scancode - SDL_SCANCODE_1 + 1) % 10);
        draft_commit(draft);
    } else if (input->scancode == SDL_SCANCODE_EQUALS || input->scancode == SDL_SCANCODE_MINUS) {
        camera_zoom_at(&studio->camera, box_centre(studio->camera.view),
                       input->scancode == SDL_SCANCODE_MINUS ? 0.8f : 1.25f);
    } else {
        use_shortcut(studio, app, input);
    }
}

void gestures_input(Studio *studio, App *app, const Input *input) {
    Vec at = {input->x, input->y}, by = vec_sub(at, studio->pointer);
    if (input_is_back(input) && !input->repeat) {
        go_back(studio, app);
        return;
    }
    switch (input->kind) {
    case INPUT_PRESS:
    case INPUT_FINGER_DOWN:
        studio->pointer = at;
        press(studio, input->kind == INPUT_PRESS ? input->button : SDL_BUTTON_LEFT);
        break;
    case INPUT_MOVE:
    case INPUT_FINGER_MOVE:
        studio->pointer = at;
        move(studio, by);
        break;
    case INPUT_RELEASE:
    case INPUT_FINGER_UP:
        release(studio, app);
        break;
    case INPUT_WHEEL:
        if (studio->handling == HANDLING_NONE) {
            camera_zoom_at(&studio->camera, at, powf(1.15f, input->dy));
        }
        break;
    case INPUT_KEY_DOWN:
        key_down(studio, app, input);
        break;
    case INPUT_KEY_UP:
        if (studio->handling == HANDLING_NUDGE &&
            (is_arrow(input->key) || is_swing(input->scancode))) {
            release(studio, app);
        }
        break;
    case INPUT_CANCEL:
        cancel(studio);
        break;
    default:
        break;
    }
}
