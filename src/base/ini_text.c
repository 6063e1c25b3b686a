#include "base/ini_text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct Parser {
    IniText ini;
    int capacity;
    char *spare; /* room in the storage for values cut short of their comments */
    const char *section, *label;
} Parser;

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1A';
}

/* No-break spaces come with text pasted from web pages, and marks with files that were joined. */
static char *trim(char *text) {
    for (;;) {
        if (is_space(*text)) {
            text++;
        } else if (strncmp(text, "\xC2\xA0", 2) == 0) {
            text += 2;
        } else if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
            text += 3;
        } else {
            break;
        }
    }
    char *end = text + strlen(text);
    while (end > text) {
        if (is_space(end[-1])) {
            end--;
        } else if (end - text >= 2 && memcmp(end - 2, "\xC2\xA0", 2) == 0) {
            end -= 2;
        } else {
            break;
        }
    }
    *end = '\0';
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
    char *rest = close ? trim(close + 1) : NULL;
    if (close) {
        *close = '\0';
    }
    char *word = trim(text + 1);
    char *gap = word + strcspn(word, " \t");
    parser->label = *gap ? trim(gap + 1) : "";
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
    while (*text && !(*text == ';' && is_space(text[-1]))) {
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
    line->key = lower(trim(text));
    line->value = line->text = trim(mark + 1);
    if (*end == ';') {
        size_t length = (size_t)(end - line->text);
        line->comment = end;
        line->value = trim(memcpy(parser->spare, line->text, length));
        parser->spare += length + 1;
    }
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
    return (IniLine){INI_BAD, number, .key = "", .value = "", .text = why, .comment = ""};
}

static void read_line(Parser *parser, char *text, int number) {
    IniLine line = bad_line(number, "");
    const char *fault = NULL;
    if (*text == '#' || *text == ';') {
        line.kind = INI_COMMENT;
        line.comment = text;
    } else if (text[text_utf8_prefix(text, SIZE_MAX)]) {
        fault = "this line is not UTF-8; save the file as UTF-8";
    } else if (has_control(text)) {
        fault = "this line holds a control character; type it again";
    } else if (*text == '[') {
        fault = read_heading(parser, text, &line);
    } else {
        fault = read_key(parser, text, &line);
    }
    add_line(parser, fault ? bad_line(number, fault) : line);
}

IniText ini_text_read(const char *text, size_t size) {
    Parser parser = {.ini.storage = memory_new(size + 1, 2), .section = "", .label = ""};
    if (size == 0) {
        return parser.ini;
    }
    if (memchr(text, 0, size)) {
        add_line(&parser, bad_line(1, "this is not UTF-8 text (it may be UTF-16, or not text at "
                                      "all); save the file as UTF-8"));
        return parser.ini;
    }
    char *next = memcpy(parser.ini.storage, text, size);
    parser.spare = next + size + 1;
    for (int number = 1; *next; number++) {
        char *line = trim(text_take_line(&next));
        if (*line) {
            read_line(&parser, line, number);
        }
    }
    return parser.ini;
}

void ini_text_free(IniText *ini) {
    free(ini->lines);
    free(ini->storage);
    *ini = (IniText){0};
}

bool ini_text_flag(const char *value, bool *flag) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(value, words[i]) == 0) {
            *flag = i % 2;
            return true;
        }
    }
    return false;
}
