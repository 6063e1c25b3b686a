#include "view/table.h"

#include <stdlib.h>

#include "base/memory.h"
#include "map/map.h"
#include "support/check.h"

static const char map_text[] = "[map]\nformat = 1\nname = Table\n"
                               "[star home]\nx = -400\ny = 0\nowner = 1\ntroops = 200\n"
                               "[star outpost]\nx = -200\ny = 250\nowner = 1\ntroops = 60\n"
                               "[star spare]\nx = 100\ny = 0\n"
                               "[star rival]\nx = 400\ny = 250\nowner = 2\ntroops = 30\n";

static void keep_view(void *context, MatchView *view) {
    ((Table *)context)->view = learner_of(view);
}

static bool count_requests(void *context, App *app, Screen *flow, MatchRequest request) {
    Table *table = context;
    table->decided += request == REQUEST_DECIDED;
    table->finished += request == REQUEST_RESULTS;
    if (request == REQUEST_MENU) {
        match_flow_answer(flow, app, REQUEST_LEAVE);
    }
    return request == REQUEST_RESULTS || request == REQUEST_MENU;
}

int table_open(void **state) {
    Table *table = memory_new(1, sizeof *table);
    Error error;
    Map *map = map_parse(map_text, sizeof map_text - 1, "table", &error);
    assert_non_null(map);
    table->app = visitor_open(false);
    table->match = match_create(
        &(MatchSetup){.map = map, .seed = 1, .players = {NULL, "human", "idle"}, .live = true},
        &error);
    map_destroy(map);
    assert_non_null(table->match);
    table->sim = match_sim(table->match);
    match_pause(table->match, true);
    GameMode mode = {.context = table, .answer = count_requests, .draw = keep_view};
    table->screen = match_flow_create(table->app, table->match, &mode);
    app_push(table->app, table->screen);
    visitor_settle(table->app);
    *state = table;
    return 0;
}

int table_close(void **state) {
    Table *table = *state;
    app_destroy(table->app);
    free(table);
    return 0;
}

SDL_Point table_place(const Table *table, float x, float y) {
    Vec at = camera_to_screen(table->view.camera, (Vec){x, y});
    return app_window_point(table->app, at.x, at.y);
}

SDL_Point table_star(const Table *table, int star) {
    Vec at = vec_from_point(table->sim->stars[star].at);
    return table_place(table, at.x, at.y);
}

void table_drag(Table *table, SDL_Point from, SDL_Point to, int button) {
    visitor_send_mouse(from, button, true);
    visitor_send_mouse(to, button, false);
    visitor_settle(table->app);
}

void table_click(Table *table, SDL_Point at, int button) {
    table_drag(table, at, at, button);
}

void table_click_with(Table *table, SDL_Scancode key, SDL_Point at, int button) {
    visitor_send_key(key, true, 0);
    table_click(table, at, button);
    visitor_send_key(key, false, 0);
    visitor_settle(table->app);
}

void table_run(Table *table, int ticks) {
    for (int i = 0; i < ticks; i++) {
        match_tick(table->match);
    }
    visitor_settle(table->app);
}

int32_t table_bound_for(Table *table, int star) {
    const GroupList *groups = match_groups(table->match);
    int32_t troops = 0;
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        troops += group->owner == 1 && group->to.star == star ? group->count : 0;
    }
    return troops;
}
