/* INI text as people really save it, read from memory into a list of lines: a byte order mark, any
 * line ending, indents, long lines, any letter case in keys, quotes round a value, and UTF-16 or
 * Windows-1252 make no difference. Maps, personalities, settings and every other INI file go
 * through here.
 *
 *     IniText ini = ini_text_read(text, size);
 *     for (int i = 0; i < ini.count; i++) { ... ini.lines[i] ... }
 *     ini_text_free(&ini);
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum IniKind {
    INI_SECTION, /* a [heading], listed even if no key follows */
    INI_KEY,     /* key = value */
    INI_COMMENT, /* a line that starts with # or ; */
    INI_BAD,     /* anything else: `text` says what is wrong and how to mend it */
} IniKind;

/* No string is NULL, all are trimmed, and all but comments are valid UTF-8. */
typedef struct IniLine {
    IniKind kind;
    int number;          /* counts from 1 */
    const char *section; /* the first word of the heading in force, in lower case, or "" */
    const char *label;   /* the rest of that heading as written: "home" in [star home] */
    const char *key;     /* in lower case */
    const char *value;   /* up to a space and a ; */
    const char *text;    /* the whole value, for free text in which ; is no comment */
    const char *comment; /* a comment line, or what follows a value or heading, with its mark */
    const char *word;    /* the value as a number or keyword: up to any ; or #, out of any quotes */
    const char *aside;   /* the comment that follows `word` */
    bool guessed;        /* the line was not UTF-8, and was read as Windows-1252 */
} IniLine;

typedef struct IniText {
    IniLine *lines; /* blank lines are left out */
    int count;
    char *storage;
    bool mended; /* the first release would have read the text otherwise, or not at all */
} IniText;

/* Never fails: what cannot be read becomes INI_BAD lines. `text` needs no zero byte after it. */
IniText ini_text_read(const char *text, size_t size);

/* The same, but double quotes are part of a `label`, `value` or `text`, as in the first release. */
IniText ini_text_read_literal(const char *text, size_t size);

void ini_text_free(IniText *ini);

/* The `section` of the first heading, which says what kind of file it is, or "". */
const char *ini_text_first_section(const IniText *ini);

/* Reads yes or no (or true, false, on, off, 1, 0) in any letter case. On false `flag` is unchanged.
 */
bool ini_text_flag(const char *value, bool *flag);
