/* A draft and its file: opening, saving, noticing that another program changed it, and a copy of
 * unsaved work that outlives a crash. */
#pragma once

#include "base/error.h"
#include "editor/model/autosave.h"
#include "editor/model/draft.h"

typedef struct Document {
    Draft *draft;
    char *path;     /* NULL until it is saved; a shipped map opens without one */
    char *clean;    /* the draft's text when there was last nothing to lose */
    char *known;    /* the file as it was last read or written, or NULL */
    char *noticed;  /* the last change to the file that was reported, or NULL */
    char *original; /* where the last save kept a file that was not UTF-8, or NULL */
    Autosave autosave;
} Document;

/* Starts afresh with a design, which it takes over. A Document begins as `{0}`. */
void document_start(Document *document, Design design);

/* Opens a path or a map's name. Misplaced stars can be mended in the editor, but a line that cannot
 * be read would be lost, so such a file is refused and the document stays as it was. */
bool document_open(Document *document, const char *name_or_path, Error *error);

/* Starts on a blank map with three-way symmetry, to be saved at `path` unless that is NULL. */
void document_start_blank(Document *document, const char *path);

/* Opens the work in an autosave that autosave_find gave, and takes the autosave over. */
bool document_recover(Document *document, Autosave *found, Error *error);

/* Frees it all, and removes the copy of unsaved work. */
void document_close(Document *document);

bool document_unsaved(const Document *document);

/* Whether what was typed is a path: it starts as one does, or leads into a folder that exists.
 * "Duel 1/2" is a name, and so is anything in a browser. */
bool document_is_path(const char *typed);

/* The file that a typed path or name stands for. NULL if it is no good as a name. */
char *document_path_for(const char *name, Error *error);

/* A name to offer for the file, as a new string. */
char *document_suggest_name(const Document *document);

/* Gives a copy of a shipped map a name of its own and no author, unless those have been changed. */
void document_make_own(Document *document);

/* Whether saving there would replace anything but what this document last read or wrote. */
bool document_would_overwrite(const Document *document, const char *path);

/* Writes the draft there, over any map. */
bool document_save(Document *document, const char *path, Error *error);

/* Counts the work as unsaved again, when what was written did not last. */
void document_unsave(Document *document);

/* True once for each change that another program makes to the file. */
bool document_changed_outside(Document *document);

/* Reads the file again, as a step that can be undone. */
bool document_reload(Document *document, Error *error);

/* Brings the copy of unsaved work up to date. It fails at most once for each state of the draft. */
bool document_protect(Document *document, Error *error);
