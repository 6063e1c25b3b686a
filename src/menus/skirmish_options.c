#include "menus/skirmish_options.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "match/setup.h"
#include "ui/map_thumbnail.h"
#include "ui/page.h"

static const float ROW = 35;

typedef struct OptionsScreen {
    Screen screen;
    Skirmish *choice;
    MapList *maps;
    int chosen;
    char seed[20]; /* as it is being typed */
} OptionsScreen;

static void draw_troops(OptionsScreen *self, App *app, Box *room) {
    page_text(app->canvas, cut_top(room, 24, 2), 15, COLOUR_TEXT_DIM, ALIGN_LEFT,
              "Extra troops, for a quick start or a handicap");
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        Box row = cut_top(room, app_target(app, ROW), 1);
        if (self->maps->entries[self->chosen].map->present[faction]) {
            widget_slider(app->widgets, row, look_faction_name(app->settings.look, faction),
                          &self->choice->troops[faction], 0, MOST_EXTRA_TROOPS, 50, "");
        }
    }
}

static bool draw_size(Recipe *recipe, App *app, Box row) {
    static const char *const names[] = {"Any", "Small", "Medium", "Large", "Huge"};
    static const int sizes[] = {0, GENERATE_SMALL, GENERATE_MEDIUM, GENERATE_LARGE, GENERATE_HUGE};
    int at = COUNT_OF(sizes) - 1;
    while (sizes[at] > recipe->stars) {
        at--;
    }
    int way = widget_stepper(app->widgets, row, "Size", names[at]);
    recipe->stars = way ? sizes[(at + way + COUNT_OF(sizes)) % COUNT_OF(sizes)] : recipe->stars;
    return way != 0;
}

static bool draw_symmetry(Recipe *recipe, App *app, Box row) {
    static const char *const names[SYMMETRY_COUNT] = {"Any for 3", "Mirror, for 2", "Turned, for 2",
                                                      "Turned, for 3", "Mirrors, for 3"};
    int way = widget_stepper(app->widgets, row, "Symmetry", names[recipe->symmetry]);
    recipe->symmetry = (Symmetry)(((int)recipe->symmetry + way + SYMMETRY_COUNT) % SYMMETRY_COUNT);
    return way != 0;
}

/* The stepper is for a controller, which cannot type. */
static bool draw_seed(OptionsScreen *self, App *app, Box row) {
    Recipe *recipe = &self->choice->recipe;
    int64_t seed = (int64_t)recipe->seed;
    if (!widgets_typing(app->widgets)) {
        snprintf(self->seed, sizeof self->seed, "%" PRId64, seed);
    }
    Box field = cut_right(&row, 120, 4);
    seed += widget_stepper(app->widgets, row, "Seed", "");
    if (widget_field(app->widgets, field, "Seed number", self->seed, sizeof self->seed) ==
        FIELD_CHANGED) {
        text_number(self->seed, 0, INT64_MAX - 1, &seed);
    }
    bool changed = seed >= 0 && seed < INT64_MAX && (uint64_t)seed != recipe->seed;
    recipe->seed = changed ? (uint64_t)seed : recipe->seed;
    return changed;
}

static void draw_recipe(OptionsScreen *self, App *app, Box *room) {
    Recipe *recipe = &self->choice->recipe;
    cut_top(room, 8, 0);
    page_text(app->canvas, cut_top(room, 24, 2), 15, COLOUR_TEXT_DIM, ALIGN_LEFT, "The random map");
    bool changed = draw_size(recipe, app, cut_top(room, app_target(app, ROW), 1));
    changed |= draw_symmetry(recipe, app, cut_top(room, app_target(app, ROW), 1));
    changed |= widget_toggle(app->widgets, cut_top(room, app_target(app, ROW), 1), "Terrain",
                             &recipe->terrain);
    changed |= draw_seed(self, app, cut_top(room, app_target(app, ROW), 1));
    if (changed) {
        map_list_generate(self->maps, *recipe);
    }
}

static void options_draw(Screen *screen, App *app) {
    OptionsScreen *self = (OptionsScreen *)screen;
    bool random = self->chosen == MAP_LIST_RANDOM;
    bool upright = app_is_upright(app);
    float rows = (random ? 7 : 3) * (app_target(app, ROW) + 1) + (random ? 60 : 26);
    float picture = !random || !upright ? 0 : app_is_narrow(app) ? 200 : 320;
    Box room = page_sheet(app, random && !upright ? 760 : 440, rows + picture + 98);
    page_dim(app, 0.7f);
    canvas_rect(app->canvas, room, 12, COLOUR_SKY);
    widget_panel(app->widgets, room);
    room = page_inside(app, room, 20);
    Box beside = upright ? cut_top(&room, float_clamp(room.h - rows - 58, 0, picture), 0)
                         : cut_right(&room, random ? room.w - 400 : 0, 0);
    Box done = cut_bottom(&room, 44, 6);
    room = widget_scroll_begin(app->widgets, room, rows);
    draw_troops(self, app, &room);
    if (random) {
        draw_recipe(self, app, &room);
    }
    widget_scroll_end(app->widgets);
    if (random && beside.h > 64) {
        map_thumbnail_draw(app->canvas, box_inset(beside, 16),
                           self->maps->entries[self->chosen].map, app->settings.look, app->pulse);
    }
    if (widget_button(app->widgets, done, "Done", BUTTON_PLAIN)) {
        app_pop(app);
    }
}

static const ScreenType options_type = {.name = "options",
                                        .overlay = true,
                                        .menu = true,
                                        .input = page_input,
                                        .draw = options_draw,
                                        .destroy = page_destroy};

Screen *skirmish_options_create(Skirmish *choice, MapList *maps, int chosen) {
    OptionsScreen *self = memory_new(1, sizeof *self);
    *self = (OptionsScreen){{&options_type}, choice, maps, chosen, ""};
    return &self->screen;
}
