#include "editor/screen/pack_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/screen/share_buttons.h"
#include "map/code.h"
#include "platform/paths.h"
#include "share/pack.h"
#include "ui/format.h"
#include "ui/map_thumbnail.h"
#include "ui/page.h"

typedef struct Choice {
    Map *map;
    char *stem;
    int place; /* in the pack, from 1, or 0 */
} Choice;

typedef struct PackScreen {
    Screen screen;
    Choice *choices;
    int capacity, chosen;
    List list;
    Look look;
    char name[128], author[128];
} PackScreen;

static void offer(PackScreen *self, FileList files) {
    for (int i = 0; i < files.count; i++) {
        Error error;
        Map *map = map_load(files.paths[i], &error);
        if (map) {
            self->choices = memory_reserve(self->choices, &self->capacity, self->list.count + 1,
                                           sizeof(Choice));
            self->choices[self->list.count++] = (Choice){map, path_stem(files.paths[i]), 0};
        }
    }
    file_list_free(&files);
}

static void toggle(PackScreen *self, Choice *choice) {
    int place = choice->place;
    for (int i = 0; place && i < self->list.count; i++) {
        self->choices[i].place -= self->choices[i].place > place;
    }
    self->chosen -= place > 0;
    choice->place = place || self->chosen == MAX_PACK_LEVELS ? 0 : ++self->chosen;
}

/* A level is named after its map's file where it can be. */
static char *pack_text(const PackScreen *self) {
    Pack *pack = pack_create(*self->name ? self->name : "My pack", "");
    design_set_text(&pack->author, self->author);
    for (int place = 1; place <= self->chosen; place++) {
        const Choice *choice = self->choices;
        while (choice->place != place) {
            choice++;
        }
        PackLevel *level = pack_add_level(pack, choice->stem);
        for (int number = place; !level; number++) {
            level = pack_add_level(pack, format_text("level-%d", number).text);
        }
        level->code = code_make(choice->map->text, choice->map->size);
    }
    char *text = pack_write(pack);
    pack_destroy(pack);
    return text;
}

static void draw_choice(void *context, Canvas *canvas, Box box, int index) {
    const PackScreen *self = context;
    const Choice *choice = &self->choices[index];
    bool small = box.w < 130; /* a name may then need a third line */
    box = box_inset(box, small ? 4 : 8);
    page_text(canvas, cut_bottom(&box, small ? 35 : 26, 0), 14,
              choice->place ? COLOUR_TEXT : COLOUR_TEXT_DIM, ALIGN_CENTRE, choice->map->name);
    map_thumbnail_draw(canvas, box, choice->map, self->look, 0);
    if (choice->place) {
        canvas_disc(canvas, (Vec){box.x + 12, box.y + 12}, 13, COLOUR_ACCENT);
        page_text(canvas, (Box){box.x - 1, box.y, 26, 24}, 14, COLOUR_SKY, ALIGN_CENTRE,
                  format_text("%d", choice->place).text);
    }
}

static void pack_draw(Screen *screen, App *app) {
    PackScreen *self = (PackScreen *)screen;
    self->look = app->settings.look;
    canvas_clear(app->canvas, COLOUR_SKY);
    Box room = page_begin(app, "Make a pack");
    Box fields = cut_top(&room, app_target(app, 36), 6),
        buttons = cut_bottom(&room, app_target(app, 40), 10);
    widget_field(app->widgets, cut_left(&fields, fields.w / 2 - 4, 8), "The pack's name",
                 self->name, sizeof self->name);
    widget_field(app->widgets, fields, "Your name", self->author, sizeof self->author);
    page_text(app->canvas, cut_top(&room, 22, 6), 14, COLOUR_TEXT_DIM, ALIGN_LEFT,
              app->thumb ? "Tap maps in the order of play."
                         : "Click maps in the order of play. Each brings its own rivals and par.");
    self->list.columns = max_i32((int)(room.w / (app->thumb ? 116 : 140)), 1);
    self->list.row_height = app->thumb ? room.h / page_rows(room, 96) : 130;
    if (widget_list(app->widgets, room, &self->list) == LIST_CHOSEN || self->list.tapped) {
        Choice *choice = &self->choices[self->list.selected];
        toggle(self, choice);
        if (choice->place && *choice->map->warning.text) {
            app_report(app, &choice->map->warning);
        }
    }
    bool keep = widget_button(app->widgets, cut_right(&buttons, float_min(buttons.w / 3, 180), 8),
                              "Save pack", self->chosen ? BUTTON_PRIMARY : BUTTON_DISABLED);
    ShareWay way =
        share_buttons_draw(app, cut_right(&buttons, float_min(buttons.w, 300), 0), self->chosen);
    char *text = keep || way ? pack_text(self) : NULL;
    if (way) {
        share_text(app, way, text);
    } else if (keep && app->receive) {
        app->receive(app, text, false);
    }
    free(text);
}

static void pack_screen_destroy(Screen *screen, App *app) {
    (void)app;
    PackScreen *self = (PackScreen *)screen;
    for (int i = 0; i < self->list.count; i++) {
        map_destroy(self->choices[i].map);
        free(self->choices[i].stem);
    }
    free(self->choices);
    free(self);
}

Screen *pack_screen_create(const char *author) {
    static const ScreenType type = {.name = "pack",
                                    .menu = true,
                                    .input = page_input,
                                    .draw = pack_draw,
                                    .destroy = pack_screen_destroy};
    PackScreen *self = memory_new(1, sizeof *self);
    self->screen.type = &type;
    self->list = (List){.name = "map", .draw_item = draw_choice, .context = self};
    SDL_utf8strlcpy(self->author, author, sizeof self->author);
    offer(self, map_list_saved());
    offer(self, map_list_shipped());
    return &self->screen;
}
