#include "editor/filing.h"

#include <stdlib.h>
#include <string.h>

#include "base/paths.h"
#include "base/text.h"
#include "editor/board.h"
#include "editor/open_screen.h"
#include "map/generate.h"
#include "match/match.h"
#include "ui/dialog.h"

static void show_fresh(Studio *studio) {
    trial_destroy(studio->trial);
    studio->trial = NULL;
    studio->tab = TAB_MAP;
    board_fit(studio);
}

static void show_error(App *app, const char *title, const Error *error) {
    error_print(error);
    app_trace(app, "report %s", error->text);
    dialog_open(app, &(Dialog){.title = title, .text = error->text, .choices = {"OK"}});
}

static void answer_new(App *app, void *context, int choice, const char *entry) {
    (void)app;
    (void)entry;
    Studio *studio = context;
    Recipe recipe = {.seed = match_fresh_seed(),
                     .symmetry = studio->document.draft->design.symmetry};
    if (choice == 0) {
        document_start_blank(&studio->document, NULL);
    } else if (choice == 1) {
        document_start(&studio->document, generate_design(recipe));
    } else {
        return;
    }
    show_fresh(studio);
}

static void open_chosen(App *app, void *context, const char *path) {
    Studio *studio = context;
    Error error;
    if (document_open(&studio->document, path, &error)) {
        show_fresh(studio);
    } else {
        app_push(app, open_screen_create(open_chosen, studio));
        show_error(app, "That map cannot be opened", &error);
    }
}

static void take_exit(Studio *studio, App *app) {
    Exit way_out = studio->way_out;
    studio->way_out = EXIT_NONE;
    if (way_out == EXIT_LEAVE) {
        app_pop(app);
    } else if (way_out == EXIT_QUIT) {
        studio->may_quit = true;
        app_quit(app);
        studio->may_quit = false;
    } else if (way_out == EXIT_TO_OPEN) {
        app_push(app, open_screen_create(open_chosen, studio));
    } else if (way_out == EXIT_TO_NEW) {
        dialog_open(app, &(Dialog){.title = "New map",
                                   .text = "Start from an empty sky, or from a random map with the "
                                           "present symmetry.",
                                   .choices = {"Empty", "Random", "Cancel"},
                                   .answer = answer_new,
                                   .context = studio});
    }
}

static void write_file(Studio *studio, App *app) {
    Error error;
    if (!document_save(&studio->document, studio->save_path, &error)) {
        show_error(app, "Not saved. Your work is still here", &error);
        return;
    }
    char *name = path_stem(studio->save_path);
    app_toast(app, "Saved %s.%s", name,
              studio->document.draft->problems.errors ? " It cannot be played until it is mended."
                                                      : "");
    free(name);
    take_exit(studio, app);
}

static void ask_name(Studio *studio, App *app, const char *offer);

static void answer_overwrite(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    if (choice == 0) {
        ask_name(context, app, NULL);
    } else if (choice == 1) {
        write_file(context, app);
    }
}

/* Takes over `path`. */
static void save_to(Studio *studio, App *app, char *path) {
    free(studio->save_path);
    studio->save_path = path;
    if (!document_would_overwrite(&studio->document, path)) {
        write_file(studio, app);
        return;
    }
    const char *own = studio->document.path;
    char *text = text_format("%s %s. Replacing it cannot be undone.", path,
                             own && strcmp(own, path) == 0 ? "is not as you last opened or saved it"
                                                           : "already exists");
    dialog_open(app, &(Dialog){.title = "Replace that file?",
                               .text = text,
                               .choices = {"Another name", "Replace", "Cancel"},
                               .answer = answer_overwrite,
                               .context = studio});
    free(text);
}

static void answer_name(App *app, void *context, int choice, const char *entry) {
    Studio *studio = context;
    Draft *draft = studio->document.draft;
    Error error;
    if (choice != 0) {
        return;
    }
    char *path = document_path_for(entry, &error);
    if (!path) {
        app_report(app, &error);
        ask_name(studio, app, entry);
        return;
    }
    if (!*draft->design.name) {
        char *stem = path_stem(path);
        design_set_text(&draft->design.name, stem);
        draft_touch(draft);
        free(stem);
    }
    document_make_own(&studio->document);
    save_to(studio, app, path);
}

static void ask_name(Studio *studio, App *app, const char *offer) {
    char *name = offer ? text_copy(offer) : document_suggest_name(&studio->document);
    dialog_open(app, &(Dialog){.title = "Save as",
                               .text = "A name puts it among your maps, where the game finds it. A "
                                       "path with a / puts it there instead.",
                               .choices = {"Save", "Cancel"},
                               .entry = name,
                               .answer = answer_name,
                               .context = studio});
    free(name);
}

static void save(Studio *studio, App *app, bool ask) {
    if (ask || !studio->document.path) {
        ask_name(studio, app, NULL);
    } else {
        save_to(studio, app, text_copy(studio->document.path));
    }
}

void filing_save(Studio *studio, App *app, bool ask) {
    studio->way_out = EXIT_NONE;
    save(studio, app, ask);
}

static void answer_unsaved(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    if (choice == 0) {
        save(context, app, false);
    } else if (choice == 1) {
        take_exit(context, app);
    }
}

void filing_set_out(Studio *studio, App *app, Exit way_out) {
    studio->way_out = way_out;
    if (!document_unsaved(&studio->document)) {
        take_exit(studio, app);
        return;
    }
    filing_protect(studio, app);
    dialog_open(app, &(Dialog){.title = "Save your changes?",
                               .text = "This map has changes that are not saved.",
                               .choices = {"Save", "Discard", "Cancel"},
                               .answer = answer_unsaved,
                               .context = studio});
}

static void answer_recovery(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    Studio *studio = context;
    Error error;
    if (choice == 0 && document_recover(&studio->document, &studio->found, &error)) {
        show_fresh(studio);
    } else if (choice == 0) {
        show_error(app, "That work cannot be opened", &error);
    } else if (choice == 1) {
        lifeboat_scuttle(&studio->found);
    }
    lifeboat_release(&studio->found);
}

void filing_offer_recovery(Studio *studio, App *app) {
    if (!lifeboat_find(&studio->found)) {
        return;
    }
    char *text = text_format("The editor did not close properly, and left unsaved work on %s.",
                             studio->found.origin ? studio->found.origin : "a new map");
    dialog_open(app, &(Dialog){.title = "Recover unsaved work?",
                               .text = text,
                               .choices = {"Recover", "Discard", "Later"},
                               .answer = answer_recovery,
                               .context = studio});
    free(text);
}

void filing_protect(Studio *studio, App *app) {
    Error error;
    if (!document_protect(&studio->document, &error)) {
        app_report(app, &error);
    }
}

static void answer_reload(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    Studio *studio = context;
    Error error;
    if (choice == 0 && document_reload(&studio->document, &error)) {
        app_toast(app, "Reloaded from the file. Undo brings back what was here.");
    } else if (choice == 0) {
        app_report(app, &error);
    }
}

void filing_watch(Studio *studio, App *app) {
    if (!document_changed_outside(&studio->document)) {
        return;
    }
    if (!document_unsaved(&studio->document)) {
        answer_reload(app, studio, 0, NULL);
        return;
    }
    dialog_open(app, &(Dialog){.title = "The file has changed",
                               .text = "Another program changed this map's file, and you have "
                                       "unsaved changes here. A reload can be undone.",
                               .choices = {"Reload", "Keep mine"},
                               .answer = answer_reload,
                               .context = studio});
}
