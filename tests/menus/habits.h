/* What a visitor does in many tests. */
#pragma once

#include "flow/match_flow.h"
#include "menus/visitor.h"

#define assert_screen(app, name) assert_string_equal(visitor_screen(app), name)

/* A match must be on top. */
Match *top_match(const App *app);
void resign(App *app, int32_t faction);
void skip_to_results(App *app);

/* Frees the path. */
void write_in(char *path, const char *text);
