/* From text to a Design. After a mistake the reader goes on, and takes care that one mistake gives
 * one message. */
#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/text.h"
#include "map/comments.h"
#include "map/design.h"
#include "sim/rules.h"

typedef enum Within { WITHIN_NOTHING, WITHIN_MAP, WITHIN_STAR, WITHIN_UNKNOWN } Within;

typedef struct Parser {
    Design design;
    Problems *problems;
    Within within;
    CommentRun comments;
    bool garbled; /* a line of this star was not understood, and may have been any key */
    bool stopped;
} Parser;

/* For "%.*s": as much of the author's text as a message quotes. */
#define QUOTE(text) (int)text_utf8_prefix((text), 48), (text)

static void keep_remark(Parser *parser, Remark *remark, const IniLine *line, bool free_text) {
    remark->line = line->number;
    remark->above = comments_take_rest(&parser->comments, line->number);
    remark->beside = *line->comment && !free_text ? text_copy(line->comment) : NULL;
}

static int edit_distance(const char *a, const char *b, int budget) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    if (!*a && !*b) {
        return 0;
    }
    if (budget == 0) {
        return 1;
    }
    int best = edit_distance(a + (*a != 0), b + (*b != 0), budget - 1);
    best = *a ? min_i32(best, edit_distance(a + 1, b, budget - 1)) : best;
    best = *b ? min_i32(best, edit_distance(a, b + 1, budget - 1)) : best;
    return best + 1;
}

/* The index of the line's key, or 0 after reporting that it is unknown or given twice. */
static int claim_key(Parser *parser, const IniLine *line, const char *const *keys, int count,
                     const Remark *remarks) {
    int likely = 0;
    for (int i = 1; i < count; i++) {
        int slips = strlen(keys[i]) > 3 ? 2 : 0;
        int distance = edit_distance(line->key, keys[i], slips);
        if (distance == 0 && remarks[i].line) {
            problems_error(parser->problems, line->number,
                           "`%s` is given twice, here and on line %d; remove one", keys[i],
                           remarks[i].line);
            return 0;
        }
        if (distance == 0) {
            return i;
        }
        likely = distance <= slips ? i : likely;
    }
    parser->garbled |= likely != 0;
    if (likely) {
        problems_error(parser->problems, line->number, "unknown key `%.*s`; did you mean `%s`?",
                       QUOTE(line->key), keys[likely]);
    } else {
        problems_error(parser->problems, line->number, "unknown key `%.*s`; %s", QUOTE(line->key),
                       keys == map_keys
                           ? "[map] takes format, name, author, about and symmetry"
                           : "a star takes x, y, owner, level, max_level, troops and copy");
    }
    return 0;
}

static bool read_number(Parser *parser, const IniLine *line, int low, int high, int32_t *number) {
    int64_t read;
    if (text_number(line->value, low, high, &read)) {
        *number = (int32_t)read;
        return true;
    }
    problems_error(
        parser->problems, line->number, "%s is `%.*s`; make it a whole number from %d to %d%s",
        line->key, QUOTE(line->value), low, high,
        strpbrk(line->value, "#;") ? " (a comment after a value starts with a space and ;)" : "");
    return false;
}

static void read_format(Parser *parser, const IniLine *line) {
    int64_t format;
    if (!text_number(line->value, 1, INT64_MAX, &format)) {
        problems_error(parser->problems, line->number, "format is `%.*s`; make it %d",
                       QUOTE(line->value), MAP_FORMAT);
    } else if (format > MAP_FORMAT) {
        problems_error(parser->problems, line->number,
                       "this map has format %.*s and this Starbeat reads format %d; get a newer "
                       "Starbeat",
                       QUOTE(line->value), MAP_FORMAT);
        parser->stopped = true;
    }
}

static void read_map_key(Parser *parser, const IniLine *line) {
    Design *design = &parser->design;
    int key = claim_key(parser, line, map_keys, MAP_LINES, design->remarks);
    if (!key) {
        return;
    }
    keep_remark(parser, &design->remarks[key], line, key != MAP_VERSION && key != MAP_SYMMETRY);
    if (key == MAP_VERSION) {
        read_format(parser, line);
    } else if (key != MAP_SYMMETRY) {
        design_set_text(key == MAP_NAME     ? &design->name
                        : key == MAP_AUTHOR ? &design->author
                                            : &design->about,
                        line->text);
    } else if (!symmetry_from_name(line->value, &design->symmetry)) {
        problems_error(parser->problems, line->number,
                       "symmetry is `%.*s`; make it none, mirror, rotate2, rotate3 or kaleidoscope",
                       QUOTE(line->value));
        design->unreadable = true;
    }
}

static void read_star_key(Parser *parser, const IniLine *line) {
    DesignStar *star = &parser->design.stars[parser->design.count - 1];
    int key = claim_key(parser, line, star_keys, STAR_LINES, star->remarks);
    if (!key) {
        return;
    }
    keep_remark(parser, &star->remarks[key], line, false);
    switch (key) {
    case STAR_X:
    case STAR_Y:
        star->unreadable |= !read_number(parser, line, -WORLD_LIMIT, WORLD_LIMIT,
                                         key == STAR_X ? &star->x : &star->y);
        break;
    case STAR_OWNER:
        parser->garbled |= !read_number(parser, line, 0, MAX_FACTIONS, &star->owner);
        break;
    case STAR_LEVEL:
        parser->garbled |= !read_number(parser, line, 0, MAX_LEVEL, &star->level);
        break;
    case STAR_MAX_LEVEL:
        parser->garbled |= !read_number(parser, line, 1, MAX_LEVEL, &star->max_level);
        break;
    case STAR_TROOPS:
        read_number(parser, line, 0, TROOP_LIMIT, &star->troops);
        break;
    default:
        if (!ini_text_flag(line->value, &star->copy)) {
            problems_error(parser->problems, line->number, "copy is `%.*s`; make it yes or no",
                           QUOTE(line->value));
            star->unreadable = true;
        }
    }
}

static void check_values(Problems *problems, const DesignStar *star) {
    int level_line = star->remarks[STAR_LEVEL].line;
    if (star->owner && star->level == 0) {
        problems_error(problems, level_line, "an owned star has level 0; make it 1 or more");
    } else if (!star->owner && star->level > 0) {
        problems_error(problems, level_line,
                       "an empty star has level %d; give it an owner, or set max_level instead",
                       star->level);
    } else if (star->level > star->max_level) {
        problems_error(problems, level_line,
                       "level %d is above this star's max_level of %d; lower it or raise max_level",
                       star->level, star->max_level);
    }
    if (!star->owner && star->troops > 0) {
        problems_error(problems, star->remarks[STAR_TROOPS].line,
                       "an empty star has troops; give it an owner or remove them");
    }
}

static void end_section(Parser *parser) {
    if (parser->within == WITHIN_STAR) {
        DesignStar *star = &parser->design.stars[parser->design.count - 1];
        if (!star->remarks[STAR_LEVEL].line) {
            star->level = star->owner != 0;
        }
        for (int key = STAR_X; key <= STAR_Y; key++) {
            if (!star->remarks[key].line) {
                problems_error(parser->problems, star->remarks[STAR_HEADING].line,
                               "star `%.*s` has no %s; add a line such as `%s = 300`",
                               QUOTE(star->name), star_keys[key], star_keys[key]);
                star->unreadable = true;
            }
        }
        parser->design.unreadable |= parser->garbled && !star->owner;
        if (!parser->garbled) {
            check_values(parser->problems, star);
        }
    } else if (parser->within == WITHIN_MAP) {
        parser->design.unreadable |= parser->garbled && !parser->design.remarks[MAP_SYMMETRY].line;
    }
    parser->within = WITHIN_UNKNOWN;
    parser->garbled = false;
}

static void keep_ending(Parser *parser, int next) {
    Design *design = &parser->design;
    Remark *heading = parser->within == WITHIN_STAR
                          ? &design->stars[design->count - 1].remarks[STAR_HEADING]
                          : &design->remarks[MAP_HEADING];
    if ((parser->within == WITHIN_STAR || parser->within == WITHIN_MAP) && !heading->below) {
        heading->below = comments_take_ending(&parser->comments, next);
    }
}

static void begin_star(Parser *parser, const IniLine *line) {
    Design *design = &parser->design;
    if (design->count == MAX_STARS) {
        problems_error(parser->problems, line->number,
                       "a map holds at most %d stars; remove this one and those after it",
                       MAX_STARS);
        parser->stopped = true;
        return;
    }
    int twin = design_find(design, line->label);
    if (!*line->label) {
        problems_error(parser->problems, line->number,
                       "this star has no name; write a heading such as [star home]");
    } else if (twin >= 0) {
        problems_error(parser->problems, line->number,
                       "the star name `%.*s` is given twice, here and on line %d; rename one",
                       QUOTE(line->label), design->stars[twin].remarks[STAR_HEADING].line);
    }
    DesignStar *star = design_add(design, line->label, 0, 0);
    keep_remark(parser, &star->remarks[STAR_HEADING], line, false);
    parser->within = WITHIN_STAR;
}

static void begin_section(Parser *parser, const IniLine *line) {
    Remark *heading = &parser->design.remarks[MAP_HEADING];
    keep_ending(parser, line->number);
    end_section(parser);
    if (strcmp(line->section, "star") == 0) {
        begin_star(parser, line);
    } else if (strcmp(line->section, "map") != 0 || *line->label) {
        problems_error(parser->problems, line->number,
                       "unknown heading `%.*s%s%.*s`; write [map] or [star NAME]",
                       QUOTE(line->section), *line->label ? " " : "", QUOTE(line->label));
        parser->design.unreadable |= !heading->line;
    } else if (heading->line) {
        problems_error(parser->problems, line->number,
                       "[map] is given twice, here and on line %d; join them", heading->line);
        parser->within = WITHIN_MAP;
    } else {
        keep_remark(parser, heading, line, false);
        parser->within = WITHIN_MAP;
    }
}

/* No number or keyword holds a #, so after a space it starts a comment there just as ; does. */
static void read_key(Parser *parser, const IniLine *written) {
    IniLine line = *written;
    const char *mark = line.value + strcspn(line.value, "#"), *end = mark;
    while (end > line.value && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    char *value = end < mark ? text_format("%.*s", (int)(end - line.value), line.value) : NULL;
    if (value) {
        line.comment = line.text + (mark - line.value);
        line.value = value;
    }
    (parser->within == WITHIN_MAP ? read_map_key : read_star_key)(parser, &line);
    free(value);
}

static void read_line(Parser *parser, const IniLine *line, const IniLine *before) {
    if (line->kind == INI_COMMENT) {
        return;
    }
    if (line->kind == INI_BAD) {
        problems_error(parser->problems, line->number, "%s", line->text);
        if (before && before->section != line->section) {
            end_section(parser); /* a broken heading: its keys are not the last star's */
        }
        parser->garbled = true;
    } else if (line->kind == INI_SECTION) {
        begin_section(parser, line);
    } else if (parser->within == WITHIN_MAP || parser->within == WITHIN_STAR) {
        read_key(parser, line);
    } else if (parser->within == WITHIN_NOTHING && !parser->garbled) {
        problems_error(parser->problems, line->number,
                       "`%.*s` comes before any heading; put [map] above it", QUOTE(line->key));
        parser->design.unreadable = true;
    }
}

static void check_heading(Parser *parser) {
    Design *design = &parser->design;
    int heading = design->remarks[MAP_HEADING].line;
    if (!heading) {
        if (!design->unreadable && !parser->problems->errors) {
            problems_error(parser->problems, 1,
                           "there is no [map] section; start the file with [map] and format = 1");
        }
        design->unreadable = true;
        return;
    }
    if (!design->remarks[MAP_VERSION].line) {
        problems_warn(parser->problems, heading, "the map names no format; add `format = 1`");
    }
    if (!*design->name) {
        problems_warn(parser->problems, heading, "the map has no name; give it one");
    }
}

/* It has no heading, and a line that starts as a planet's does. */
static bool is_planet_wars(const char *text, size_t size) {
    bool planets = size > 2 && (memcmp(text, "P ", 2) == 0 || memmem(text, size, "\nP ", 3));
    return planets && !memchr(text, '[', size);
}

Design design_read(const char *text, size_t size, Problems *problems) {
    Parser parser = {.design = design_new(), .problems = problems};
    if (size > MAP_SIZE_LIMIT) {
        problems_error(problems, 1, "a map is at most 1 MiB; shorten its comments");
        parser.design.unreadable = true;
        return parser.design;
    }
    IniText ini = ini_text_read(text, size);
    if (is_planet_wars(text, size)) {
        problems_error(problems, 1,
                       "this is a Planet Wars map; convert it with `starbeat map import`");
        parser.stopped = true;
    }
    for (int i = 0; i < ini.count && !parser.stopped; i++) {
        read_line(&parser, &ini.lines[i], i > 0 ? &ini.lines[i - 1] : NULL);
        comments_pass(&parser.comments, &ini.lines[i]);
    }
    parser.design.unreadable |= parser.stopped;
    if (!parser.stopped) {

        end_section(&parser);
        check_heading(&parser);
        parser.design.last_comments = comments_take_rest(&parser.comments, 0);
    }
    ini_text_free(&ini);
    return parser.design;
}
