#include "flow/show_me.h"

static bool answer(void *context, App *app, Screen *flow, MatchRequest request) {
    (void)context, (void)flow;
    if (request == REQUEST_MENU || request == REQUEST_RESULTS) {
        app_pop(app);
    }
    return true;
}

static bool take_input(void *context, MatchView *view, const Input *input) {
    (void)context;
    if (input_is_back(input)) {
        app_pop(view->display.app);
    }
    return input_is_back(input);
}

static void draw(void *context, MatchView *view) {
    (void)context;
    App *app = view->display.app;
    if (widget_button(app->widgets, (Box){app->width / 2 - 100, app->height - 52, 200, 44},
                      "Back to the review", BUTTON_PLAIN)) {
        app_pop(app);
    }
}

const GameMode show_me_mode = {
    .practice = true, .answer = answer, .input = take_input, .draw = draw};
