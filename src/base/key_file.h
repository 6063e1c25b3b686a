/* Reads a whole INI file by the key tables of its sections, and stops at its first mistake. Only
 * maps, which keep their comments and list every mistake, walk their own lines. */
#pragma once

#include "base/key_table.h"

/* The struct that a section's keys fill, and where to note the line of each, or NULL. */
typedef struct KeyRecord {
    void *record;
    int *lines;
} KeyRecord;

typedef struct KeySection {
    KeyTable table;

    /* For a [heading NAME]: adds its record to the file, or an error to `problems`. Without this,
     * the keys fill the file's own struct. */
    KeyRecord (*add)(void *file, const IniLine *heading, Problems *problems);
} KeySection;

/* How much a kind of file lets pass. Each keeps what the releases have let pass in it. */
typedef enum Strictness {
    KEYS_STRICT,
    KEYS_LENIENT, /* a key may be given again, and the first heading left out */
    KEYS_LAX,     /* also, only a key opens a section, and an unknown heading is the first's */
} Strictness;

typedef struct KeyFile {
    const KeySection *sections; /* only the first may have keys that are required */
    int count;
    Strictness strictness;
} KeyFile;

enum { MOST_SECTIONS = 5 };

/* Reads text over the defaults in `file`; `name` is for messages. On true, `error` holds the
 * warning that the text was not UTF-8, or is empty. */
bool key_file_read(const KeyFile *keys, void *file, const char *name, const char *text, size_t size,
                   Error *error);
