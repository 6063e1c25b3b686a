#include "menus/own_file_menu.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/screen/share_buttons.h"
#include "platform/paths.h"
#include "platform/runtime.h"
#include "share/own_file.h"
#include "share/shared_file.h"
#include "ui/dialog.h"
#include "ui/format.h"

typedef enum OwnFileStep { STEP_SHARE, STEP_RENAME, STEP_DELETE, STEP_CHOOSE } OwnFileStep;

typedef struct OwnFileMenu {
    char *path, *name;
    OwnFileStep step;
    OwnFileChanged *changed;
    void *context;
} OwnFileMenu;

static void share(App *app, const char *path, ShareWay way) {
    Error error;
    SharedFile *shared = shared_file_load(path, &error);
    if (!shared) {
        app_report(app, &error);
        return;
    }
    char *text = text_format("%.*s", (int)shared->bytes.size, (const char *)shared->bytes.data);
    share_text(app, way, text);
    free(text);
    shared_file_destroy(shared);
}

static void change(const OwnFileMenu *menu, App *app, const char *name) {
    Error error;
    char *path = menu->step == STEP_RENAME ? own_file_rename(menu->path, name, &error) : NULL;
    if (path || (menu->step == STEP_DELETE && own_file_delete(menu->path, &error))) {
        app_confirm_stored(app, path ? "Renamed" : "Deleted");
        menu->changed(menu->context, app, path);
    } else {
        app_report(app, &error);
    }
    free(path);
}

static void answer(App *app, void *context, int choice, const char *entry) {
    OwnFileMenu *menu = context;
    if (menu->step == STEP_CHOOSE && choice >= 0 && choice < STEP_CHOOSE) {
        ShortText question = format_text("Delete %s?", format_cut(menu->name, 200).text);
        Dialog steps[] = {
            [STEP_SHARE] = {.title = "Share it",
                            .choices = {runtime_is_browser() ? "Copy link" : "Copy code",
                                        "Save card", "Cancel"}},
            [STEP_RENAME] = {.title = "Rename it",
                             .choices = {"Rename", "Cancel"},
                             .entry = menu->name},
            [STEP_DELETE] = {.title = question.text,
                             .text = "That cannot be undone. Your wins are kept.",
                             .choices = {"Keep it", "Delete"}}};
        menu->step = (OwnFileStep)choice;
        steps[choice].answer = answer;
        steps[choice].context = menu;
        dialog_open(app, &steps[choice]);
        return;
    }
    if (menu->step == STEP_SHARE && (choice == 0 || choice == 1)) {
        share(app, menu->path, choice == 0 ? SHARE_CODE : SHARE_CARD);
    } else if ((menu->step == STEP_RENAME && choice == 0) ||
               (menu->step == STEP_DELETE && choice == 1)) {
        change(menu, app, entry);
    }
    free(menu->path);
    free(menu->name);
    free(menu);
}

void own_file_menu_open(App *app, const char *path, OwnFileChanged *changed, void *context) {
    Error needs_mending;
    SharedFile *shared = shared_file_load(path, &needs_mending);
    OwnFileMenu *menu = memory_new(1, sizeof *menu);
    *menu = (OwnFileMenu){text_copy(path), shared ? text_copy(shared->name) : path_stem(path),
                          STEP_CHOOSE, changed, context};
    shared_file_destroy(shared);
    dialog_open(app, &(Dialog){.title = menu->name,
                               .choices = {"Share", "Rename", "Delete", "Cancel"},
                               .answer = answer,
                               .context = menu});
}
