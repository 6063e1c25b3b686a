#include "editor/screen/open_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "map/map.h"
#include "platform/paths.h"
#include "render/terrain.h"
#include "ui/page.h"

typedef struct OpenScreen {
    Screen screen;
    FileList saved, shipped;
    List list;
    Map *preview; /* of the selection; NULL if it has errors */
    int previewed;
    char typed[1024];
    MapChosen *chosen;
    void *context;
} OpenScreen;

static const char *path_at(const OpenScreen *open, int index) {
    return index < open->saved.count ? open->saved.paths[index]
                                     : open->shipped.paths[index - open->saved.count];
}

static void draw_item(void *context, Canvas *canvas, Box box, int index) {
    const OpenScreen *open = context;
    char *name = path_stem(path_at(open, index));
    float middle = box_centre(box).y;
    canvas_text(canvas, (Vec){box.x + 12, middle},
                (TextStyle){.size = 15, .colour = COLOUR_TEXT, .max_width = box.w - 90}, name);
    canvas_text(canvas, (Vec){box.x + box.w - 12, middle},
                (TextStyle){.size = 13, .colour = COLOUR_TEXT_DIM, .align = ALIGN_RIGHT},
                index < open->saved.count ? "yours" : "shipped");
    free(name);
}

static void draw_preview(OpenScreen *open, App *app, Box box) {
    Error error;
    if (open->previewed != open->list.selected) {
        open->previewed = open->list.selected;
        map_destroy(open->preview);
        open->preview = map_load(path_at(open, open->previewed), &error);
    }
    const Map *map = open->preview;
    PixelBox clip = canvas_clip(app->canvas, box);
    if (map) {
        Camera camera = camera_fit(
            (Box){box.x, box.y, box.w, box.h - 66},
            bounds_with_terrain(bounds_of_setups(map->stars, map->star_count), &map->terrain));
        terrain_draw_map(app->canvas, &camera,
                         &(StarStyle){.look = app->settings.look, .beat = app->beat}, &map->terrain,
                         map->stars, map->star_count,
                         fmod(app->beat, LONGEST_PERIOD) * TICKS_PER_BEAT);
    }
    canvas_text_in(app->canvas, (Box){box.x, box.y + box.h - 60, box.w, 60}, 0,
                   (TextStyle){.size = 14, .colour = COLOUR_TEXT_DIM, .align = ALIGN_CENTRE},
                   !map                 ? "This map has errors to mend."
                   : *map->warning.text ? "This map is not UTF-8; save it as UTF-8."
                                        : map->about);
    app->canvas->clip = clip;
}

static void open_draw(Screen *screen, App *app) {
    OpenScreen *open = (OpenScreen *)screen;
    float height = float_min(app->height - 30, 560);
    float width = float_min(app->width - 20, 740);
    Box panel = {(app->width - width) / 2, (app->height - height) / 2, width, height};
    Box inside = page_inside(app, panel, 24);
    page_dim(app, 0.6f);
    canvas_rect(app->canvas, panel, 12, COLOUR_SKY);
    widget_panel(app->widgets, panel);
    canvas_text(app->canvas, (Vec){inside.x, inside.y + 10},
                (TextStyle){.size = 22, .colour = COLOUR_TEXT}, "Open a map");
    bool narrow = app_is_narrow(app);
    float row = app_target(app, 40);
    cut_top(&inside, 40, 0);
    Box buttons = cut_bottom(&inside, row, 14);
    Box cancel = cut_right(&buttons, 120, 10), confirm = cut_right(&buttons, 120, 10);
    Box field = narrow ? cut_bottom(&inside, row, 8) : buttons;
    Box list = narrow ? cut_bottom(&inside, 4 * row, 4)
                      : cut_left(&inside, float_min(300, inside.w / 2), 20);
    bool chosen = widget_list(app->widgets, list, &open->list) == LIST_CHOSEN;
    if (open->list.count > 0) {
        draw_preview(open, app, inside);
    }
    bool entered = widget_field(app->widgets, field, "Or type a path", open->typed,
                                sizeof open->typed) == FIELD_ENTERED;
    entered |= widget_button(app->widgets, confirm, "Open", BUTTON_PLAIN);
    bool typed = entered && *open->typed;
    if (widget_button(app->widgets, cancel, "Cancel", BUTTON_PLAIN)) {
        app_pop(app);
    } else if (typed || ((chosen || entered) && open->list.count > 0)) {
        app_pop(app);
        open->chosen(app, open->context, typed ? open->typed : path_at(open, open->list.selected));
    }
}

static void open_destroy(Screen *screen, App *app) {
    (void)app;
    OpenScreen *open = (OpenScreen *)screen;
    file_list_free(&open->saved);
    file_list_free(&open->shipped);
    map_destroy(open->preview);
    free(open);
}

Screen *open_screen_create(MapChosen *chosen, void *context) {
    static const ScreenType type = {.name = "open",
                                    .overlay = true,
                                    .menu = true,
                                    .input = page_input,
                                    .draw = open_draw,
                                    .destroy = open_destroy};
    OpenScreen *open = memory_new(1, sizeof *open);
    *open = (OpenScreen){.screen = {&type},
                         .saved = map_list_saved(),
                         .shipped = map_list_shipped(),
                         .previewed = -1,
                         .chosen = chosen,
                         .context = context};
    open->list = (List){.name = "maps",
                        .count = open->saved.count + open->shipped.count,
                        .row_height = 32,
                        .draw_item = draw_item,
                        .context = open};
    return &open->screen;
}
