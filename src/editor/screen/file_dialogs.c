#include "editor/screen/file_dialogs.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/screen/framing.h"
#include "editor/screen/open_screen.h"
#include "map/generate/generate.h"
#include "match/match.h"
#include "platform/content.h"
#include "platform/paths.h"
#include "platform/runtime.h"
#include "ui/dialog.h"

static void show_fresh(EditorState *editor) {
    analysis_job_destroy(editor->job);
    editor->job = NULL;
    editor->tab = TAB_MAP;
    editor->beat = 0;
    framing_fit(editor);
}

static void show_error(App *app, const char *title, const Error *error) {
    error_print(error);
    app_trace(app, "report %s", error->text);
    dialog_open(app, &(Dialog){.title = title, .text = error->text, .choices = {"OK"}});
}

static void answer_new(App *app, void *context, int choice, const char *entry) {
    (void)app;
    (void)entry;
    EditorState *editor = context;
    Recipe recipe = {.seed = match_fresh_seed(),
                     .symmetry = editor->document.draft->design.symmetry,
                     .terrain = choice == 2};
    if (choice == 0) {
        document_start_blank(&editor->document, NULL);
    } else if (choice == 1 || choice == 2) {
        document_start(&editor->document, generate_design(recipe));
    } else {
        return;
    }
    show_fresh(editor);
}

void file_dialogs_warn_of_encoding(const EditorState *editor, App *app) {
    const char *path = editor->document.path;
    Error warning =
        encoding_warning(editor->document.draft->design.encoding, path ? path_name(path) : NULL);
    if (*warning.text) {
        app_report(app, &warning);
    }
}

static void open_chosen(App *app, void *context, const char *path) {
    EditorState *editor = context;
    Error error;
    if (document_open(&editor->document, path, &error)) {
        show_fresh(editor);
        file_dialogs_warn_of_encoding(editor, app);
    } else {
        app_push(app, open_screen_create(open_chosen, editor));
        show_error(app, "That map cannot be opened", &error);
    }
}

static void take_exit(EditorState *editor, App *app) {
    Exit way_out = editor->way_out;
    editor->way_out = EXIT_NONE;
    if (way_out == EXIT_LEAVE) {
        app_pop(app);
    } else if (way_out == EXIT_QUIT) {
        editor->may_quit = true;
        app_quit(app);
        editor->may_quit = false;
    } else if (way_out == EXIT_TO_OPEN) {
        app_push(app, open_screen_create(open_chosen, editor));
    } else if (way_out == EXIT_TO_NEW) {
        dialog_open(app, &(Dialog){.title = "New map",
                                   .text = "Start from an empty sky, or from a random map with the "
                                           "present symmetry.",
                                   .choices = {"Empty", "Random", "With terrain", "Cancel"},
                                   .answer = answer_new,
                                   .context = editor});
    }
}

static const char NOT_SAVED[] = "Not saved. Your work is still here";

void file_dialogs_settle(EditorState *editor, App *app) {
    Document *document = &editor->document;
    Error error;
    if (!editor->storing || runtime_is_storing()) {
        return;
    }
    editor->storing = false;
    if (!runtime_has_stored(&error)) {
        Error cause = error;
        error_set(&error, NULL, 0,
                  "%s To keep the map, copy its link or save its card, under Share.", cause.text);
        document_unsave(document);
        show_error(app, NOT_SAVED, &error);
        return;
    }
    char *name = path_stem(document->path);
    app_toast(app, "Saved %s.%s", name,
              document->draft->problems.errors ? " It cannot be played until it is mended." : "");
    free(name);
    if (document->original) {
        app_toast(app, "The file was not UTF-8, and is kept as %s.", path_name(document->original));
    }
    if (!document_unsaved(document)) {
        take_exit(editor, app);
    }
}

static void write_file(EditorState *editor, App *app) {
    Error error;
    editor->storing = document_save(&editor->document, editor->save_path, &error);
    if (!editor->storing) {
        show_error(app, NOT_SAVED, &error);
    }
    file_dialogs_settle(editor, app);
}

static void ask_name(EditorState *editor, App *app, const char *offer);

static void answer_overwrite(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    if (choice == 0) {
        ask_name(context, app, NULL);
    } else if (choice == 1) {
        write_file(context, app);
    }
}

/* Takes over `path`. */
static void save_to(EditorState *editor, App *app, char *path) {
    free(editor->save_path);
    editor->save_path = path;
    Error error;
    if (!content_may_replace(CONTENT_MAP, path, &error)) {
        app_report(app, &error);
        ask_name(editor, app, NULL);
        return;
    }
    if (!document_would_overwrite(&editor->document, path)) {
        write_file(editor, app);
        return;
    }
    const char *own = editor->document.path;
    char *text = text_format("%s %s. Replacing it cannot be undone.", path,
                             own && strcmp(own, path) == 0 ? "is not as you last opened or saved it"
                                                           : "already exists");
    dialog_open(app, &(Dialog){.title = "Replace that file?",
                               .text = text,
                               .choices = {"Another name", "Replace", "Cancel"},
                               .answer = answer_overwrite,
                               .context = editor});
    free(text);
}

static void answer_name(App *app, void *context, int choice, const char *entry) {
    EditorState *editor = context;
    Draft *draft = editor->document.draft;
    Error error;
    if (choice != 0) {
        return;
    }
    char *path = document_path_for(entry, &error);
    if (!path) {
        app_report(app, &error);
        ask_name(editor, app, entry);
        return;
    }
    if (!*draft->design.name) {
        bool changed = strpbrk(entry, "/\\:") && !document_is_path(entry);
        char *stem = changed ? text_copy(entry) : path_stem(path);
        design_set_text(&draft->design.name, stem);
        draft_touch(draft);
        free(stem);
    }
    document_make_own(&editor->document);
    save_to(editor, app, path);
}

static void ask_name(EditorState *editor, App *app, const char *offer) {
    char *name = offer ? text_copy(offer) : document_suggest_name(&editor->document);
    dialog_open(
        app, &(Dialog){.title = "Save as",
                       .text = runtime_is_browser()
                                   ? "It goes among your maps, in this browser."
                                   : "A name puts it among your maps, where the game finds it. A "
                                     "path, such as ./duel, puts it there instead.",
                       .choices = {"Save", "Cancel"},
                       .entry = name,
                       .answer = answer_name,
                       .context = editor});
    free(name);
}

static void save(EditorState *editor, App *app, bool ask) {
    if (ask || !editor->document.path) {
        ask_name(editor, app, NULL);
    } else {
        save_to(editor, app, text_copy(editor->document.path));
    }
}

void file_dialogs_save(EditorState *editor, App *app, bool ask) {
    editor->way_out = EXIT_NONE;
    save(editor, app, ask);
}

static void answer_unsaved(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    if (choice == 0) {
        save(context, app, false);
    } else if (choice == 1) {
        take_exit(context, app);
    }
}

void file_dialogs_leave(EditorState *editor, App *app, Exit way_out) {
    editor->way_out = way_out;
    if (editor->storing) {
        return;
    }
    if (!document_unsaved(&editor->document)) {
        take_exit(editor, app);
        return;
    }
    file_dialogs_protect(editor, app);
    dialog_open(app, &(Dialog){.title = "Save your changes?",
                               .text = "This map has changes that are not saved.",
                               .choices = {"Save", "Discard", "Cancel"},
                               .answer = answer_unsaved,
                               .context = editor});
}

static void answer_recovery(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    EditorState *editor = context;
    Error error;
    if (choice == 0 && document_recover(&editor->document, &editor->found, &error)) {
        show_fresh(editor);
    } else if (choice == 0) {
        show_error(app, "That work cannot be opened", &error);
    } else if (choice == 1) {
        autosave_discard(&editor->found);
    }
    autosave_release(&editor->found);
}

void file_dialogs_offer_recovery(EditorState *editor, App *app) {
    if (!autosave_find(&editor->found)) {
        return;
    }
    char *text = text_format("The editor did not close properly, and left unsaved work on %s.",
                             editor->found.origin ? editor->found.origin : "a new map");
    dialog_open(app, &(Dialog){.title = "Recover unsaved work?",
                               .text = text,
                               .choices = {"Recover", "Discard", "Later"},
                               .answer = answer_recovery,
                               .context = editor});
    free(text);
}

void file_dialogs_protect(EditorState *editor, App *app) {
    Error error;
    if (!document_protect(&editor->document, &error)) {
        app_report(app, &error);
    }
}

static void answer_reload(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    EditorState *editor = context;
    Error error;
    if (choice == 0 && document_reload(&editor->document, &error)) {
        app_toast(app, "Reloaded from the file. Undo brings back what was here.");
        file_dialogs_warn_of_encoding(editor, app);
    } else if (choice == 0) {
        app_report(app, &error);
    }
}

void file_dialogs_watch(EditorState *editor, App *app) {
    if (!document_changed_outside(&editor->document)) {
        return;
    }
    if (!document_unsaved(&editor->document)) {
        answer_reload(app, editor, 0, NULL);
        return;
    }
    dialog_open(app, &(Dialog){.title = "The file has changed",
                               .text = "Another program changed this map's file, and you have "
                                       "unsaved changes here. A reload can be undone.",
                               .choices = {"Reload", "Keep mine"},
                               .answer = answer_reload,
                               .context = editor});
    app_interrupt(app);
}
