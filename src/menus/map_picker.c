#include "menus/map_picker.h"

#include "base/memory.h"
#include "ui/map_thumbnail.h"
#include "ui/page.h"

typedef struct MapPicker {
    Screen screen;
    const App *app;
    const MapList *maps;
    List list;
    void (*pick)(void *context, App *app, int index);
    void *context;
} MapPicker;

void map_picker_draw_tile(const App *app, Box box, const MapListEntry *entry, bool chosen) {
    box = (Box){box.x + 8, box.y + 12, box.w - 16, box.h - 19};
    Colour colour = chosen ? COLOUR_TEXT : entry->own ? COLOUR_ACCENT : COLOUR_TEXT_DIM;
    page_text(app->canvas, cut_bottom(&box, 18, 4), 14, colour, ALIGN_CENTRE, entry->label);
    if (entry->map) {
        map_thumbnail_draw(app->canvas, box, entry->map, app->settings.look,
                           chosen ? app->pulse : 0);
    } else {
        page_text(app->canvas, box, 13, colour_fade(COLOUR_WARNING, 0.8f), ALIGN_CENTRE,
                  "Needs mending");
    }
}

void map_picker_fit(const App *app, List *list, Box room) {
    list->columns = (int)(room.w / (app->thumb ? 108 : 132));
    list->row_height = room.h / page_rows(room, app->thumb ? 96 : 122);
}

static void draw_item(void *context, Canvas *canvas, Box box, int index) {
    (void)canvas;
    const MapPicker *self = context;
    map_picker_draw_tile(self->app, box, &self->maps->entries[index], index == self->list.selected);
}

static void picker_draw(Screen *screen, App *app) {
    MapPicker *self = (MapPicker *)screen;
    self->app = app;
    canvas_clear(app->canvas, COLOUR_SKY);
    Box room = page_begin(app, "Choose a map");
    widget_panel(app->widgets, room);
    room = box_inset(room, 10);
    map_picker_fit(app, &self->list, room);
    widgets_prefer_next(app->widgets);
    bool picked = widget_list(app->widgets, room, &self->list) == LIST_CHOSEN || self->list.tapped;
    if (picked && self->maps->entries[self->list.selected].map) {
        app_pop(app);
        self->pick(self->context, app, self->list.selected);
    }
}

static const ScreenType picker_type = {.name = "maps",
                                       .menu = true,
                                       .input = page_input,
                                       .draw = picker_draw,
                                       .destroy = page_destroy};

Screen *map_picker_create(const MapList *maps, int chosen,
                          void (*pick)(void *context, App *app, int index), void *context) {
    MapPicker *self = memory_new(1, sizeof *self);
    *self = (MapPicker){.screen = {&picker_type},
                        .maps = maps,
                        .list = {.name = "map",
                                 .count = maps->count,
                                 .selected = chosen,
                                 .draw_item = draw_item,
                                 .context = self},
                        .pick = pick,
                        .context = context};
    return &self->screen;
}
