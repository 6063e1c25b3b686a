#include "base/ini_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct LineReader {
    IniText ini;
    int capacity;
    Quotes quotes;
    char *spare; /* room in the storage for the parts of lines */
    const char *section, *label;
} LineReader;

/* A line, its value and its word, each with its comment, and the zero bytes that end them. */
enum { STORAGE_PER_BYTE = 6 };

/* No-break spaces come with text pasted from web pages, and marks with files that were joined. */
static const char *const spaces[] = {" ", "\t", "\f", "\v", "\x1A", "\u00A0", "\uFEFF", NULL};
static const char *const odd_spaces[] = {"\u2009", "\u200B", "\u202F", "\u3000", NULL};
static const char *const quote_marks[] = {
    "\"", "'", "`", "\u2018", "\u2019", "\u201C", "\u201D", "\u201E", "\u00AB", "\u00BB", NULL};

/* The length of the mark that `text` ends with, or 0. */
static size_t ends_with(const char *text, size_t length, const char *const *marks) {
    for (; *marks; marks++) {
        size_t width = strlen(*marks);
        if (width <= length && memcmp(text + length - width, *marks, width) == 0) {
            return width;
        }
    }
    return 0;
}

static size_t space_at(const LineReader *reader, const char *text) {
    return strlen(text_mark_at(text, spaces)) +
           (reader->quotes == QUOTES_KEPT ? 0 : strlen(text_mark_at(text, odd_spaces)));
}

static char *trim(const LineReader *reader, char *text) {
    for (size_t width; (width = space_at(reader, text));) {
        text += width;
    }
    size_t length = strlen(text);
    for (size_t width = 1; width; length -= width) {
        width = ends_with(text, length, spaces) +
                (reader->quotes == QUOTES_KEPT ? 0 : ends_with(text, length, odd_spaces));
    }
    text[length] = '\0';
    return text;
}

/* A trimmed copy in the storage. */
static char *keep(LineReader *reader, const char *text, size_t length) {
    char *copy = memcpy(reader->spare, text, length);
    reader->spare += length + 1;
    return trim(reader, copy);
}

/* Drops double quotes round the whole of a text that has none inside. */
static char *unquote(LineReader *reader, char *text) {
    char *close = *text == '"' && reader->quotes == QUOTES_DROPPED ? strchr(text + 1, '"') : NULL;
    if (!close || close[1]) {
        return text;
    }
    *close = '\0';
    reader->ini.dropped_quotes = true;
    return trim(reader, text + 1);
}

/* Drops quotes of any kind, which can be no part of a key, a number or a keyword. */
static char *bare(const LineReader *reader, char *text) {
    size_t open = strlen(text_mark_at(text, quote_marks)), length = strlen(text + open);
    size_t close = ends_with(text + open, length, quote_marks);
    if (!open || !close) {
        return text;
    }
    text[open + length - close] = '\0';
    return trim(reader, text + open);
}

/* An input method types full-width letters and digits, and a keyword may end as a sentence does. */
static char *plain_word(char *text) {
    char *out = text;
    for (const unsigned char *in = (unsigned char *)text; *in; in++) {
        int letter =
            in[0] == 0xEF && (in[1] | 1) == 0xBD ? (in[1] & 1) * 64 + (in[2] & 63) + ' ' : 0;
        bool wide = letter > ' ' && letter <= '~';
        *out++ = (char)(wide ? letter : *in);
        in += wide ? 2 : 0;
    }
    *(out - (out - text > 1 && strchr(".,", out[-1]))) = '\0';
    return text;
}

static char *lower(char *text) {
    for (char *c = text; *c; c++) {
        *c = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    }
    return text;
}

static bool has_control(const char *text) {
    for (; *text; text++) {
        if (((unsigned char)*text < ' ' && *text != '\t') || *text == 0x7F) {
            return true;
        }
    }
    return false;
}

static const char *read_heading(LineReader *reader, char *text, IniLine *line) {
    char *close = strchr(text, ']');
    char *rest = close ? trim(reader, close + 1) : NULL;
    if (close) {
        *close = '\0';
    }
    char *word = trim(reader, text + 1), *gap = word;
    while (*gap && !space_at(reader, gap)) {
        gap++;
    }
    reader->label = *gap ? unquote(reader, trim(reader, gap + space_at(reader, gap))) : "";
    *gap = '\0';
    reader->section = lower(word);
    if (!rest) {
        return "this heading is not closed; end it with ]";
    }
    if (*rest && *rest != ';' && *rest != '#') {
        return "there is text after this heading; move it to a line of its own";
    }
    line->kind = INI_SECTION;
    line->comment = rest;
    return NULL;
}

/* Where a comment starts within a line, or else the line's end. */
static char *comment_in(char *text) {
    while (*text && !(*text == ';' && strchr(" \t", text[-1]))) {
        text++;
    }
    return text;
}

static const char *read_key(LineReader *reader, char *text, IniLine *line) {
    char *mark = strpbrk(text, "=:");
    if (!mark || mark == text || comment_in(text + 1) < mark) {
        return "this line is not `key = value`, a [heading] or a comment; to make it a comment, "
               "start it with #";
    }
    char *end = comment_in(mark + 1);
    *mark = '\0';
    line->kind = INI_KEY;
    char *word_end = mark + 1 + strcspn(mark + 1, ";#");
    line->key = lower(bare(reader, trim(reader, text)));
    line->word = plain_word(bare(reader, keep(reader, mark + 1, (size_t)(word_end - mark - 1))));
    line->value = unquote(reader, keep(reader, mark + 1, (size_t)(end - mark - 1)));
    line->comment = keep(reader, end, strlen(end));
    line->aside = keep(reader, word_end, strlen(word_end));
    line->text = unquote(reader, trim(reader, mark + 1));
    return NULL;
}

static void add_line(LineReader *reader, IniLine line) {
    IniText *ini = &reader->ini;
    ini->lines = memory_reserve(ini->lines, &reader->capacity, ini->count + 1, sizeof line);
    line.section = reader->section;
    line.label = reader->label;
    ini->lines[ini->count++] = line;
}

static IniLine bad_line(int number, const char *why) {
    return (IniLine){INI_BAD,     number,        .key = "",  .value = "",
                     .text = why, .comment = "", .word = "", .aside = ""};
}

static void read_line(LineReader *reader, const char *written, int number) {
    IniLine line = bad_line(number, "");
    char *text = keep(reader, written, strlen(written));
    const char *fault = NULL;
    if (*text == '#' || *text == ';') {
        line.kind = INI_COMMENT;
        line.comment = text;
    } else if (!*text) {
        return;
    } else if (!text_is_utf8(text)) {
        fault = "this line is not UTF-8; save the file as UTF-8";
    } else if (has_control(text)) {
        fault = "this line holds a control character; type it again";
    } else {
        fault = (*text == '[' ? read_heading : read_key)(reader, text, &line);
    }
    add_line(reader, fault ? bad_line(number, fault) : line);
}

IniText ini_text_read(const char *text, size_t size, Quotes quotes) {
    LineReader reader = {.quotes = quotes, .section = "", .label = ""};
    char *utf8 = encoding_migrate(text, size, &reader.ini.encoding), *next = utf8;
    if (!utf8) {
        add_line(&reader, bad_line(1, "this is not text, or is damaged UTF-16; save the file as "
                                      "UTF-8"));
        return reader.ini;
    }
    for (int i = 0; odd_spaces[i] && quotes == QUOTES_DROPPED; i++) {
        reader.ini.dropped_quotes |= strstr(utf8, odd_spaces[i]) != NULL;
    }
    reader.spare = reader.ini.storage = memory_new(strlen(utf8) + 1, STORAGE_PER_BYTE);
    for (int number = 1; *next; number++) {
        read_line(&reader, text_take_line(&next), number);
    }
    free(utf8);
    return reader.ini;
}

const char *ini_text_first_section(const IniText *ini) {
    for (int i = 0; i < ini->count; i++) {
        if (ini->lines[i].kind == INI_SECTION) {
            return ini->lines[i].section;
        }
    }
    return "";
}

void ini_text_free(IniText *ini) {
    free(ini->lines);
    free(ini->storage);
    *ini = (IniText){0};
}

char *ini_text_one_line(const char *text) {
    char *line = text_format("%.*s", (int)text_utf8_prefix(text, SIZE_MAX), text);
    for (char *c = line; *c; c++) {
        *c = (char)((unsigned char)*c < ' ' || *c == 0x7F ? ' ' : *c);
    }
    const char *trimmed = trim(&(LineReader){.quotes = QUOTES_KEPT}, line);
    return memmove(line, trimmed, strlen(trimmed) + 1);
}
