#include "ui/dialog.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/format.h"
#include "ui/page.h"

static const float WIDTH = 520, MARGIN = 28, NARrow_height_MARGIN = 18;

typedef struct DialogScreen {
    Screen screen;
    char *title, *text, *hint, *choices[DIALOG_CHOICES];
    int choice_count;
    bool has_entry, shown;
    char entry[1024];
    char *(*take_pasted)(App *app, const char *text);
    void (*answer)(App *app, void *context, int choice, const char *entry);
    void *context;
} DialogScreen;

static void finish(DialogScreen *dialog, App *app, int choice) {
    app_pop(app);
    if (dialog->answer) {
        dialog->answer(app, dialog->context, choice, dialog->entry);
    }
}

static void dialog_input(Screen *screen, App *app, const Input *input) {
    if (input_is_back(input)) {
        audio_cue(app->audio, CUE_BACK, 0);
        finish((DialogScreen *)screen, app, DIALOG_CANCELLED);
    }
}

static void draw_entry(DialogScreen *dialog, App *app, Box box) {
    if (!dialog->shown) {
        widgets_start_typing(app->widgets, box);
    }
    bool pasting = dialog->take_pasted && widgets_pasting(app->widgets);
    FieldResult result =
        widget_field(app->widgets, box, dialog->hint, dialog->entry, sizeof dialog->entry);
    char *pasted = pasting ? SDL_GetClipboardText() : NULL;
    char *taken = pasted ? dialog->take_pasted(app, pasted) : NULL;
    if (taken) {
        SDL_utf8strlcpy(dialog->entry, taken, sizeof dialog->entry);
        widgets_start_typing(app->widgets, box);
    }
    free(taken);
    SDL_free(pasted);
    if (result == FIELD_ENTERED || result == FIELD_CANCELLED) {
        finish(dialog, app, result == FIELD_ENTERED ? 0 : DIALOG_CANCELLED);
    }
}

static void dialog_draw(Screen *screen, App *app) {
    DialogScreen *dialog = (DialogScreen *)screen;
    Canvas *canvas = app->canvas;
    float margin = app_is_narrow(app) ? NARrow_height_MARGIN : MARGIN,
          row_height = app_target(app, 40);
    float inner = page_sheet(app, WIDTH, 0).w - 2 * margin;
    TextStyle body = {.size = 16, .colour = COLOUR_TEXT_DIM};
    float words = dialog->text[0] ? canvas_paragraph_height(canvas, inner, body, dialog->text) : 0;
    float rest = 2 * margin + 38 + (dialog->has_entry ? row_height + 12 : 0) + 20 + row_height;
    words = float_min(words, app->height - 16 - rest);
    float height = rest + words;
    Box panel = page_sheet(app, WIDTH, height);
    page_dim(app, 0.6f);
    canvas_rect(canvas, panel, 12, COLOUR_SKY);
    widget_panel(app->widgets, panel);

    Box row = {panel.x + margin, panel.y + margin + 38, inner, words};
    page_text(canvas, (Box){row.x, panel.y + margin - 10, inner, 40}, 22, COLOUR_TEXT, ALIGN_LEFT,
              dialog->title);
    canvas_text_in(canvas, row, 0, body, dialog->text);
    if (dialog->has_entry) {
        draw_entry(dialog, app, (Box){row.x, row.y + words + 8, inner, row_height});
    }
    dialog->shown = true;

    int places = max_i32(dialog->choice_count, 3);
    float width = (inner + 10) / (float)places - 10;
    for (int i = 0; i < dialog->choice_count; i++) {
        Box button = {row.x + (width + 10) * (float)(places - dialog->choice_count + i),
                      panel.y + height - margin - row_height, width, row_height};
        if (widget_button(app->widgets, button, dialog->choices[i],
                          i == 0 ? BUTTON_PRIMARY : BUTTON_PLAIN)) {
            finish(dialog, app, i);
        }
    }
}

static void dialog_destroy(Screen *screen, App *app) {
    (void)app;
    DialogScreen *dialog = (DialogScreen *)screen;
    for (int i = 0; i < dialog->choice_count; i++) {
        free(dialog->choices[i]);
    }
    free(dialog->title);
    free(dialog->text);
    free(dialog->hint);
    free(dialog);
}

static const ScreenType dialog_type = {.name = "dialog",
                                       .overlay = true,
                                       .menu = true,
                                       .input = dialog_input,
                                       .draw = dialog_draw,
                                       .destroy = dialog_destroy};

void dialog_open(App *app, const Dialog *dialog) {
    DialogScreen *screen = memory_new(1, sizeof *screen);
    *screen = (DialogScreen){.screen = {&dialog_type},
                             .title = text_copy(dialog->title),
                             .text = text_copy(dialog->text ? dialog->text : ""),
                             .hint = text_copy(dialog->hint ? dialog->hint : "Name"),
                             .has_entry = dialog->entry != NULL,
                             .take_pasted = dialog->take_pasted,
                             .answer = dialog->answer,
                             .context = dialog->context};
    format_hide_folders(screen->text);
    SDL_utf8strlcpy(screen->entry, dialog->entry ? dialog->entry : "", sizeof screen->entry);
    for (int i = 0; i < DIALOG_CHOICES && dialog->choices[i]; i++) {
        screen->choices[screen->choice_count++] = text_copy(dialog->choices[i]);
    }
    app_push(app, &screen->screen);
}
