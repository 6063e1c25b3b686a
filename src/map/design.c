#include "map/design.h"

#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/memory.h"

const char *const map_keys[MAP_LINES] = {"", "format", "name", "author", "about", "symmetry"};
const char *const star_keys[STAR_LINES] = {"",      "x",         "y",      "owner",
                                           "level", "max_level", "troops", "copy"};

Design design_new(void) {
    return (Design){.name = text_copy(""), .author = text_copy(""), .about = text_copy("")};
}

static void free_remarks(Remark *remarks, int count) {
    for (int i = 0; i < count; i++) {
        free(remarks[i].above);
        free(remarks[i].beside);
    }
}

void design_free(Design *design) {
    while (design->count > 0) {
        design_remove(design, design->count - 1);
    }
    free_remarks(design->remarks, MAP_LINES);
    free(design->stars);
    free(design->name);
    free(design->author);
    free(design->about);
    free(design->last_comments);
    *design = (Design){0};
}

int design_find(const Design *design, const char *name) {
    for (int i = 0; i < design->count; i++) {
        if (strcmp(design->stars[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

/* "outpost 2" is followed by "outpost 3", not by "outpost 2 2". */
static char *unused_name(const Design *design, const char *name) {
    if (design_find(design, name) < 0) {
        return text_copy(name);
    }
    const char *space = strrchr(name, ' ');
    int64_t number = 1;
    size_t stem = space && ini_text_number(space + 1, 1, 9999, &number) ? (size_t)(space - name)
                                                                        : strlen(name);
    for (int i = 0; i < design->count; i++) {
        const char *other = design->stars[i].name;
        if (strncmp(other, name, stem) == 0 && other[stem] == ' ') {
            ini_text_number(other + stem + 1, number, 999999, &number);
        }
    }
    for (;;) {
        char *candidate = text_format("%.*s %d", (int)stem, name, (int)++number);
        if (design_find(design, candidate) < 0) {
            return candidate;
        }
        free(candidate);
    }
}

DesignStar *design_add(Design *design, const char *name, int32_t x, int32_t y) {
    DesignStar star = {unused_name(design, name), x, y, .max_level = DEFAULT_MAX_LEVEL,
                       .copy = true};
    design->stars =
        memory_reserve(design->stars, &design->capacity, design->count + 1, sizeof star);
    design->stars[design->count] = star;
    return &design->stars[design->count++];
}

void design_remove(Design *design, int index) {
    DesignStar *star = &design->stars[index];
    free(star->name);
    free_remarks(star->remarks, STAR_LINES);
    design->count--;
    memmove(star, star + 1, (size_t)(design->count - index) * sizeof *star);
}

/* The text goes through the reader, so that what is kept is just what a saved file gives back. */
void design_set_text(char **field, const char *text) {
    char *line = text_format("text = %.*s", (int)utf8_prefix(text, SIZE_MAX), text);
    for (char *c = line; *c; c++) {
        *c = (char)((unsigned char)*c < ' ' || *c == 0x7F ? ' ' : *c);
    }
    IniText ini = ini_text_read(line, strlen(line));
    free(*field);
    *field = text_copy(ini.lines[0].text);
    ini_text_free(&ini);
    free(line);
}
