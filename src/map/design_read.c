/* From text to a Design. After a mistake the reader goes on, and takes care that one mistake gives
 * one message. */
#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/typed_number.h"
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

/* Whether the first release took a number or keyword as it is written. */
static bool is_plain(const IniLine *line) {
    size_t length = strlen(line->word);
    int64_t number;
    if (strncmp(line->value, line->word, length) != 0 || strspn(line->value + length, ";#") > 0) {
        return false;
    }
    bool flag = strcmp(line->key, "copy") == 0;
    return text_number(line->word, INT64_MIN, INT64_MAX, &number)
               ? !flag
               : flag || strcmp(line->key, "symmetry") == 0;
}

static void keep_remark(Parser *parser, Remark *remark, const IniLine *line, bool free_text) {
    const char *comment = line->kind == INI_KEY ? line->aside : line->comment;
    parser->design.mended |= line->kind == INI_KEY && !free_text && !is_plain(line);
    remark->line = line->number;
    remark->above = comments_take_rest(&parser->comments, line->number);
    remark->beside = *comment && !free_text ? text_copy(comment) : NULL;
}

/* The index of the line's key, or 0 after reporting that it is unknown or given twice. */
static int claim_key(Parser *parser, const IniLine *line, const char *const *keys, int count,
                     const Remark *remarks) {
    SpellingGuess guess = {.typed = line->key};
    for (int i = 1; i < count; i++) {
        bool same = strcmp(line->key, keys[i]) == 0;
        if (same && remarks[i].line) {
            problems_error(parser->problems, line->number,
                           "`%s` is given twice, here and on line %d; remove one", keys[i],
                           remarks[i].line);
            return 0;
        }
        if (same) {
            return i;
        }
        spelling_offer(&guess, keys[i]);
    }
    parser->garbled |= *guess.best != 0;
    if (*guess.best) {
        problems_error(parser->problems, line->number, "unknown key `%.*s`; did you mean `%s`?",
                       QUOTE(line->key), guess.best);
    } else {
        problems_error(parser->problems, line->number, "unknown key `%.*s`; %s", QUOTE(line->key),
                       keys == map_keys
                           ? "[map] takes format, name, author, about and symmetry"
                           : "a star takes x, y, owner, level, max_level, troops and copy");
    }
    return 0;
}

static bool read_number(Parser *parser, const IniLine *line, int low, int high, int32_t *number) {
    int64_t read = 0;
    TypedNumber kind = typed_number(line->word, low, high, &read);
    if (kind == TYPED_ROUNDED) {
        problems_warn(parser->problems, line->number,
                      "%s is `%.*s`, and is rounded to %d; write a whole number", line->key,
                      QUOTE(line->word), (int)read);
    } else if (kind == TYPED_AMBIGUOUS) {
        problems_error(parser->problems, line->number,
                       "%s is `%.*s`, where the dot may be a decimal point or mark thousands; "
                       "write a whole number without it",
                       line->key, QUOTE(line->word));
    } else if (kind == TYPED_BAD && strcmp(line->key, "owner") == 0) {
        problems_error(parser->problems, line->number,
                       "owner is `%.*s`; write a faction's number: 1 for blue, 2 for gold, 3 for "
                       "rose, or 0 for an empty star",
                       QUOTE(line->value));
    } else if (kind == TYPED_BAD) {
        problems_error(parser->problems, line->number,
                       "%s is `%.*s`; make it a whole number from %d to %d", line->key,
                       QUOTE(line->value), low, high);
    }
    *number = kind >= TYPED_ROUNDED ? (int32_t)read : *number;
    return kind >= TYPED_ROUNDED;
}

static void read_format(Parser *parser, const IniLine *line) {
    int64_t format = 0;
    if (!typed_whole(line->word, 1, INT64_MAX, &format)) {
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
    } else if (!symmetry_from_name(line->word, &design->symmetry)) {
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
        if (!ini_text_flag(line->word, &star->copy)) {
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

static void read_line(Parser *parser, const IniLine *line, const IniLine *before) {
    if (line->kind == INI_COMMENT) {
        return;
    }
    if (line->guessed) {
        problems_warn(parser->problems, line->number,
                      "this line is not UTF-8, and is read as Windows-1252; if its letters look "
                      "wrong, save the file as UTF-8");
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
        (parser->within == WITHIN_MAP ? read_map_key : read_star_key)(parser, line);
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

static Design read_design(const char *text, size_t size, bool stored, Problems *problems) {
    Parser parser = {.design = design_new(), .problems = problems};
    if (size > (size_t)MAP_SIZE_LIMIT * (stored ? 4 : 1)) {
        problems_error(problems, 1, "a map is at most 1 MiB; shorten its comments");
        parser.design.unreadable = true;
        return parser.design;
    }
    IniText ini = (stored ? ini_text_read_literal : ini_text_read)(text, size);
    parser.design.mended = ini.mended;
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

static bool reads_whole(const char *text, size_t size, bool stored) {
    Problems problems = {0};
    Design design = read_design(text, size, stored, &problems);
    bool whole = !problems.errors;
    design_free(&design);
    problems_free(&problems);
    return whole;
}

/* Quotes stay where they are all that tells two stars apart, as the first release let them. */
Design design_read(const char *text, size_t size, Problems *problems) {
    bool literal =
        size <= MAP_SIZE_LIMIT && !reads_whole(text, size, false) && reads_whole(text, size, true);
    return read_design(text, size, literal, problems);
}

Design design_read_stored(const char *text, size_t size, Problems *problems) {
    return read_design(text, size, true, problems);
}
