#include "share/backup_dialogs.h"

#include <stdlib.h>

#include "base/text.h"
#include "platform/file.h"
#include "platform/runtime.h"
#include "share/backup.h"
#include "ui/dialog.h"
#include "ui/format.h"

#define USUAL_NAME "starbeat" BACKUP_SUFFIX

enum { BACK_UP, RESTORE };

typedef struct BackupJob {
    const char *path;
    Reader bytes;
    int result;
    Error error;
} BackupJob;

static void write_backup(void *context) {
    BackupJob *job = context;
    job->result = backup_write(job->path, &job->error) ? 0 : -1;
}

static void restore_backup(void *context) {
    BackupJob *job = context;
    job->result = backup_restore(job->bytes, &job->error);
}

static void back_up(App *app, const char *path) {
    BackupJob job = {.path = path};
    app_save_settings(app);
    app_await(app, "Backing up…", write_backup, &job);
    if (job.result < 0) {
        app_report(app, &job.error);
    } else if (runtime_is_browser()) {
        runtime_download(path);
        file_delete(path);
    } else {
        app_toast(app, "The backup is %s", path);
    }
}

void backup_receive(App *app, const Bytes *bytes) {
    BackupJob job = {.bytes = reader_of(bytes->data, bytes->size)};
    app_save_settings(app);
    app_await(app, "Restoring…", restore_backup, &job);
    Error told_at_the_start;
    bool fullscreen = app->settings.fullscreen;
    settings_load(&app->settings, &told_at_the_start);
    app->settings.fullscreen = fullscreen;
    app_apply_settings(app);
    app_save_settings(app);
    if (job.result < 0) {
        app_report(app, &job.error);
    } else {
        app_confirm_stored(app, format_text("Restored: your wins, your settings and %d new file%s",
                                            job.result, job.result == 1 ? "" : "s")
                                    .text);
    }
}

static void answer_where(App *app, void *restores, int choice, const char *path) {
    if (choice == 0 && restores && app->receive) {
        app->receive(app, path, true);
    } else if (choice == 0 && !restores) {
        back_up(app, path);
    }
}

static void answer_which(App *app, void *context, int choice, const char *entry) {
    (void)context, (void)entry;
    if (choice != BACK_UP && choice != RESTORE) {
        return;
    }
    if (runtime_is_browser()) {
        choice == BACK_UP ? back_up(app, USUAL_NAME) : runtime_pick_files();
        return;
    }
    const char *home = getenv("HOME");
    char *path = text_format("%s/" USUAL_NAME, home ? home : ".");
    dialog_open(app, &(Dialog){.title = choice == BACK_UP ? "Back up to" : "Restore from",
                               .choices = {choice == BACK_UP ? "Back up" : "Restore", "Cancel"},
                               .entry = path,
                               .answer = answer_where,
                               .context = choice == RESTORE ? app : NULL});
    free(path);
}

void backup_offer(App *app) {
    dialog_open(app, &(Dialog){.title = "Backup",
                               .text = "One file holds your progress, settings, maps, packs and "
                                       "saves, for any browser or desktop. Restoring it adds to "
                                       "what is there, and loses nothing.",
                               .choices = {[BACK_UP] = "Back up", [RESTORE] = "Restore", "Cancel"},
                               .answer = answer_which});
}
