#include "base/ini_text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct Parser {
    IniText ini;
    int capacity;
    bool literal;
    char *spare; /* room in the storage for the parts of lines */
    const char *section, *label;
} Parser;

/* A line, and its value and word with their comments: three copies, at up to three bytes a letter,
 * and the zero bytes that end them. */
enum { STORAGE_PER_BYTE = 12 };

/* No-break spaces come with text pasted from web pages, and marks with files that were joined. */
static const char *const spaces[] = {" ", "\t", "\f", "\v", "\x1A", "\u00A0", "\uFEFF", NULL};
static const char *const odd_spaces[] = {"\u2009", "\u200B", "\u202F", "\u3000", NULL};
static const char *const quotes[] = {"\"",     "'",      "`",      "\u2018", "\u2019", "\u201C",
                                     "\u201D", "\u201E", "\u00AB", "\u00BB", NULL};

/* The length of the mark that `text` starts with, or 0. */
static size_t starts_with(const char *text, const char *const *marks) {
    while (*marks && strncmp(text, *marks, strlen(*marks)) != 0) {
        marks++;
    }
    return *marks ? strlen(*marks) : 0;
}

static size_t ends_with(const char *text, size_t length, const char *const *marks) {
    for (; *marks; marks++) {
        size_t width = strlen(*marks);
        if (width <= length && memcmp(text + length - width, *marks, width) == 0) {
            return width;
        }
    }
    return 0;
}

static size_t space_at(const Parser *parser, const char *text) {
    return starts_with(text, spaces) + (parser->literal ? 0 : starts_with(text, odd_spaces));
}

static char *trim(const Parser *parser, char *text) {
    for (size_t width; (width = space_at(parser, text));) {
        text += width;
    }
    size_t length = strlen(text);
    for (size_t width = 1; width; length -= width) {
        width = ends_with(text, length, spaces) +
                (parser->literal ? 0 : ends_with(text, length, odd_spaces));
    }
    text[length] = '\0';
    return text;
}

/* A trimmed copy in the storage. */
static char *keep(Parser *parser, const char *text, size_t length) {
    char *copy = memcpy(parser->spare, text, length);
    parser->spare += length + 1;
    return trim(parser, copy);
}

/* Drops double quotes round the whole of a text that has none inside. */
static char *unquote(Parser *parser, char *text) {
    char *close = *text == '"' && !parser->literal ? strchr(text + 1, '"') : NULL;
    if (!close || close[1]) {
        return text;
    }
    *close = '\0';
    parser->ini.mended = true;
    return trim(parser, text + 1);
}

/* Drops quotes of any kind, which can be no part of a key, a number or a keyword. */
static char *bare(Parser *parser, char *text) {
    size_t open = starts_with(text, quotes), length = strlen(text + open);
    size_t close = ends_with(text + open, length, quotes);
    if (!open || !close) {
        return text;
    }
    text[open + length - close] = '\0';
    return trim(parser, text + open);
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

static const char *read_heading(Parser *parser, char *text, IniLine *line) {
    char *close = strchr(text, ']');
    char *rest = close ? trim(parser, close + 1) : NULL;
    if (close) {
        *close = '\0';
    }
    char *word = trim(parser, text + 1), *gap = word;
    while (*gap && !space_at(parser, gap)) {
        gap++;
    }
    parser->ini.mended |= *gap && *gap != ' ' && *gap != '\t';
    parser->label = *gap ? unquote(parser, trim(parser, gap + space_at(parser, gap))) : "";
    *gap = '\0';
    parser->section = lower(word);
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

static const char *read_key(Parser *parser, char *text, IniLine *line) {
    char *mark = strpbrk(text, "=:");
    if (!mark || mark == text || comment_in(text + 1) < mark) {
        return "this line is not `key = value`, a [heading] or a comment; to make it a comment, "
               "start it with #";
    }
    char *end = comment_in(mark + 1);
    *mark = '\0';
    line->kind = INI_KEY;
    char *key = trim(parser, text), *word_end = mark + 1 + strcspn(mark + 1, ";#");
    line->key = lower(bare(parser, key));
    line->word = plain_word(bare(parser, keep(parser, mark + 1, (size_t)(word_end - mark - 1))));
    line->value = unquote(parser, keep(parser, mark + 1, (size_t)(end - mark - 1)));
    line->comment = keep(parser, end, strlen(end));
    line->aside = keep(parser, word_end, strlen(word_end));
    parser->ini.mended |= line->key != key;
    line->text = unquote(parser, trim(parser, mark + 1));
    return NULL;
}

static void add_line(Parser *parser, IniLine line) {
    IniText *ini = &parser->ini;
    ini->lines = memory_reserve(ini->lines, &parser->capacity, ini->count + 1, sizeof line);
    line.section = parser->section;
    line.label = parser->label;
    ini->lines[ini->count++] = line;
}

static IniLine bad_line(int number, const char *why) {
    return (IniLine){INI_BAD,     number,        .key = "",  .value = "",
                     .text = why, .comment = "", .word = "", .aside = ""};
}

static bool is_utf8(const char *text) {
    return !text[text_utf8_prefix(text, SIZE_MAX)];
}

static void read_line(Parser *parser, const char *written, int number) {
    IniLine line = bad_line(number, "");
    char *guess = is_utf8(written) ? NULL : encoding_from_windows(written);
    char *text = keep(parser, guess ? guess : written, strlen(guess ? guess : written));
    const char *fault = NULL;
    line.guessed = guess != NULL;
    free(guess);
    for (int i = 0; odd_spaces[i]; i++) {
        parser->ini.mended |= strstr(written, odd_spaces[i]) != NULL;
    }
    if (*text == '#' || *text == ';') {
        line.kind = INI_COMMENT;
        line.comment = text;
    } else if (!*text) {
        return;
    } else if (!is_utf8(text)) {
        fault = "this line is not UTF-8; save the file as UTF-8";
    } else if (has_control(text)) {
        fault = "this line holds a control character; type it again";
    } else {
        fault = (*text == '[' ? read_heading : read_key)(parser, text, &line);
        parser->ini.mended |= line.guessed;
    }
    add_line(parser, fault ? bad_line(number, fault) : line);
}

static IniText read_text(const char *bytes, size_t size, bool literal) {
    Parser parser = {.literal = literal, .section = "", .label = ""};
    char *text = encoding_narrow(bytes, size), *next = text;
    if (!text) {
        add_line(&parser, bad_line(1, "this is not text, or is damaged UTF-16; save the file as "
                                      "UTF-8"));
        return parser.ini;
    }
    parser.ini.mended = size > 0 && memchr(bytes, 0, size);
    parser.spare = parser.ini.storage = memory_new(strlen(text) + 1, STORAGE_PER_BYTE);
    for (int number = 1; *next; number++) {
        const char *line = text_take_line(&next);
        read_line(&parser, line + (strncmp(line, "\uFEFF", 3) == 0 ? 3 : 0), number);
    }
    free(text);
    return parser.ini;
}

IniText ini_text_read(const char *text, size_t size) {
    return read_text(text, size, false);
}

IniText ini_text_read_literal(const char *text, size_t size) {
    return read_text(text, size, true);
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

bool ini_text_flag(const char *value, bool *flag) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(value, words[i]) == 0) {
            *flag = i % 2;
            return true;
        }
    }
    return false;
}
