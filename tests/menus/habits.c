#include "menus/habits.h"

#include <stdlib.h>

#include "platform/clock.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "support/check.h"

Match *top_match(const App *app) {
    assert_screen(app, "match");
    return match_flow_match(app_top(app));
}

void resign(App *app, int32_t faction) {
    match_order(top_match(app), &(Order){.kind = ORDER_RESIGN, .faction = faction});
}

void skip_to_results(App *app) {
    while (strcmp(visitor_screen(app), "match") == 0) {
        visitor_press(app, SDL_SCANCODE_F9);
        clock_sleep(0.1);
    }
    assert_screen(app, "results");
}

void write_in(char *path, const char *text) {
    Error error;
    char *folder = path_folder(path);
    assert_true(folder_create(folder, &error) && file_write(path, text, strlen(text), &error));
    free(folder);
    free(path);
}
