/* INI text as people really save it, read from memory into a list of lines: a byte order mark, any
 * line ending, indents, long lines, any letter case in keys and quotes round a value make no
 * difference. key_table.h gives the lines their meaning. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/encoding.h"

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
} IniLine;

typedef struct IniText {
    IniLine *lines; /* blank lines are left out */
    int count;
    char *storage;
    OldEncoding encoding;
    bool dropped_quotes; /* QUOTES_KEPT would have read it otherwise */
} IniText;

/* Whether double quotes round a `label`, `value` or `text` are part of it. Thin and wide spaces go
 * with them. map/design_read.c says where they are kept. */
typedef enum Quotes { QUOTES_DROPPED, QUOTES_KEPT } Quotes;

/* Never fails: what cannot be read becomes INI_BAD lines. `text` needs no zero byte after it. */
IniText ini_text_read(const char *text, size_t size, Quotes quotes);
void ini_text_free(IniText *ini);

/* The `section` of the first heading, which says what kind of file it is, or "". */
const char *ini_text_first_section(const IniText *ini);

/* As much of a text as a line can hold, as a new string: valid, trimmed and with no controls. */
char *ini_text_one_line(const char *text);
