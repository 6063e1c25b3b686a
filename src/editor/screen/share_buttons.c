#include "editor/screen/share_buttons.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/screen/form.h"
#include "platform/content.h"
#include "platform/runtime.h"
#include "share/card.h"
#include "ui/dialog.h"

typedef struct CardRequest {
    SharedFile *shared;
    char *path; /* waits for leave to replace it */
} CardRequest;

ShareWay share_buttons_draw(App *app, Box row, bool enabled) {
    ButtonStyle style = enabled ? BUTTON_PLAIN : BUTTON_DISABLED;
    bool code = widget_button(app->widgets, row_part(row, 0, 2),
                              runtime_is_browser() ? "Copy link" : "Copy code", style);
    bool card = widget_button(app->widgets, row_part(row, 1, 2), "Save card", style);
    return code ? SHARE_CODE : card ? SHARE_CARD : SHARE_NOT;
}

static void on_answer(App *app, void *context, int choice, const char *entry) {
    CardRequest *request = context;
    bool asked = request->path != NULL;
    request->path = asked ? request->path : text_copy(entry);
    if (choice == 0 && !asked && content_of(request->path) == CONTENT_CARD) {
        dialog_open(app, &(Dialog){.title = "Replace that file?",
                                   .text = request->path,
                                   .choices = {"Replace", "Cancel"},
                                   .answer = on_answer,
                                   .context = request});
        return;
    }
    Error error;
    if (choice == 0 && card_write(request->shared, request->path, &error)) {
        app_toast(app, "The card is %s", request->path);
    } else if (choice == 0) {
        app_report(app, &error);
    }
    shared_file_destroy(request->shared);
    free(request->path);
    free(request);
}

static void ask_for_path(App *app, SharedFile *shared) {
    const char *home = getenv("HOME");
    char *stem = shared_file_stem(shared),
         *path = text_format("%s/%s.png", home ? home : ".", stem);
    CardRequest *request = memory_new(1, sizeof *request);
    request->shared = shared;
    dialog_open(app, &(Dialog){.title = "Save a card",
                               .text = "Whoever drops this picture on Starbeat gets what it shows.",
                               .choices = {"Save", "Cancel"},
                               .entry = path,
                               .answer = on_answer,
                               .context = request});
    free(path);
    free(stem);
}

static void download_card(App *app, SharedFile *shared) {
    char *stem = shared_file_stem(shared), *path = text_format("%s.png", stem);
    Error error;
    if (card_write(shared, path, &error)) {
        runtime_download(path);
        file_delete(path);
    } else {
        app_report(app, &error);
    }
    free(path);
    free(stem);
    shared_file_destroy(shared);
}

void share_text(App *app, ShareWay way, const char *text) {
    Error error;
    SharedFile *shared = shared_file_parse(text, strlen(text), "not yet", &error);
    if (!shared) {
        app_report(app, &error);
    } else if (way == SHARE_CARD) {
        (runtime_is_browser() ? download_card : ask_for_path)(app, shared);
    } else {
        char *code = card_code(shared);
        char *link =
            runtime_is_browser() ? text_format("%s#map=%s", runtime_address(), code) : NULL;
        if (SDL_SetClipboardText(link ? link : code) == 0) {
            app_toast(app, link ? "The link is copied."
                                : "The code is copied. A friend pastes it into any menu.");
        } else {
            app_toast(app, "The code could not be copied: %s", SDL_GetError());
        }
        free(link);
        free(code);
        shared_file_destroy(shared);
    }
}
