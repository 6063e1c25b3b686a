/* From text to a Design. After a mistake the reader goes on, and takes care that one mistake gives
 * one message. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/typed_number.h"
#include "map/comments.h"
#include "map/design.h"
#include "map/value_read.h"
#include "sim/rules.h"

typedef enum Within {
    WITHIN_NOTHING,
    WITHIN_MAP,
    WITHIN_STAR,
    WITHIN_PIECE,
    WITHIN_UNKNOWN
} Within;

typedef struct Parser {
    Design design;
    Problems *problems;
    Within within;
    CommentRun comments;
    bool garbled; /* a line of this section was not understood, and may have been any key */
    bool stopped;
    int64_t format;         /* as the file states it, or 0 */
    const IniLine *terrain; /* the first line that needs format 2, or NULL */
} Parser;

/* A key that the section in force may have. Those of format 2 have a rule and a value. */
typedef struct Slot {
    const char *name;
    int key;
    Remark *remark;
    const KeyRule *rule;
    int32_t *value;
    bool of_scenario;
} Slot;

typedef struct Slots {
    Slot items[STAR_LINES + PIECE_KEYS];
    int count;
} Slots;

/* Whether the first release took a number or keyword as it is written. */
static bool is_plain(const IniLine *line) {
    size_t length = strlen(line->word);
    int64_t number;
    if (strncmp(line->value, line->word, length) != 0 || strspn(line->value + length, ";#.,") > 0) {
        return false;
    }
    bool flag = strcmp(line->key, "copy") == 0;
    return text_number(line->word, INT64_MIN, INT64_MAX, &number)
               ? !flag
               : flag || strcmp(line->key, "symmetry") == 0;
}

static void keep_remark(Parser *parser, Remark *remark, const IniLine *line, bool free_text) {
    const char *comment = line->kind == INI_KEY ? line->aside : line->comment;
    remark->line = line->number;
    remark->above = comments_take_rest(&parser->comments, line->number);
    remark->beside = *comment && !free_text ? text_copy(comment) : NULL;
}

static DesignStar *last_star(Parser *parser) {
    return &parser->design.stars[parser->design.count - 1];
}

static DesignPiece *last_piece(Parser *parser) {
    return &parser->design.pieces[parser->design.piece_count - 1];
}

static void add_keys(Slots *slots, const char *const *keys, int count, Remark *remarks) {
    for (int key = 1; key < count; key++) {
        slots->items[slots->count++] = (Slot){keys[key], key, &remarks[key], NULL, NULL, false};
    }
}

static void add_rules(Slots *slots, const KeyRule *rules, int count, int32_t *values,
                      Remark *remarks) {
    for (int key = 0; key < count; key++) {
        if (rules[key].name) {
            slots->items[slots->count] =
                (Slot){rules[key].name, key, &remarks[key], &rules[key], NULL, false};
            slots->items[slots->count++].value = values + key;
        }
    }
}

static Slots list_slots(Parser *parser) {
    Slots slots = {0};
    Design *design = &parser->design;
    if (parser->within == WITHIN_MAP) {
        add_keys(&slots, map_keys, MAP_LINES, design->remarks);
        add_rules(&slots, &points_rule, 1, &design->points, &design->points_remark);
        for (int key = 0; key < SCENARIO_KEYS; key++) {
            slots.items[slots.count++] = (Slot){
                scenario_keys[key], key, &design->scenario_remarks[key], .of_scenario = true};
        }
    } else if (parser->within == WITHIN_STAR) {
        DesignStar *star = last_star(parser);
        add_keys(&slots, star_keys, STAR_LINES, star->remarks);
        add_rules(&slots, extra_rules, EXTRA_KEYS, star->extras, star->extra_remarks);
        add_rules(&slots, polar_rules, POLAR_KEYS, star->polar, star->polar_remarks);
    } else {
        DesignPiece *piece = last_piece(parser);
        add_rules(&slots, piece_rules[piece->kind].keys, PIECE_KEYS, piece->values, piece->remarks);
    }
    return slots;
}

static void report_unknown_key(Parser *parser, const IniLine *line, const Slots *slots) {
    SpellingGuess guess = {.typed = line->key};
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    for (int i = 0; i < slots->count; i++) {
        spelling_offer(&guess, slots->items[i].name);
        fprintf(out, "%s%s",
                i == 0                 ? ""
                : i + 1 < slots->count ? ", "
                                       : " and ",
                slots->items[i].name);
    }
    char *names = text_stream_end(&stream);
    parser->garbled |= *guess.best != 0;
    if (*guess.best) {
        problems_error(parser->problems, line->number, "unknown key `%.*s`; did you mean `%s`?",
                       QUOTE(line->key), guess.best);
    } else {
        problems_error(parser->problems, line->number, "unknown key `%.*s`; a %s takes %s",
                       QUOTE(line->key), line->section, names);
    }
    free(names);
}

/* The slot of the line's key, or NULL after reporting that it is unknown or given twice. */
static const Slot *claim_key(Parser *parser, const IniLine *line, const Slots *slots) {
    for (const Slot *slot = slots->items; slot < slots->items + slots->count; slot++) {
        if (strcmp(line->key, slot->name) != 0) {
            continue;
        }
        if (slot->remark->line) {
            problems_error(parser->problems, line->number,
                           "`%s` is given twice, here and on line %d; remove one", slot->name,
                           slot->remark->line);
            return NULL;
        }
        return slot;
    }
    report_unknown_key(parser, line, slots);
    return NULL;
}

static void read_format(Parser *parser, const IniLine *line) {
    if (!typed_whole(line->word, 1, INT64_MAX, &parser->format)) {
        problems_error(parser->problems, line->number,
                       "format is `%.*s`; make it 1, or 2 for a map with terrain",
                       QUOTE(line->value));
    } else if (parser->format > MAP_FORMAT) {
        problems_error(parser->problems, line->number,
                       "this map has format %.*s and this Starbeat reads format %d; get a newer "
                       "Starbeat",
                       QUOTE(line->value), MAP_FORMAT);
        parser->stopped = true;
    }
}

static void read_map_key(Parser *parser, const IniLine *line, int key) {
    Design *design = &parser->design;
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

static void read_star_key(Parser *parser, const IniLine *line, int key) {
    DesignStar *star = last_star(parser);
    switch (key) {
    case STAR_X:
    case STAR_Y:
        star->unreadable |= !value_read_number(parser->problems, line, -WORLD_LIMIT, WORLD_LIMIT,
                                               key == STAR_X ? &star->x : &star->y);
        break;
    case STAR_OWNER:
        parser->garbled |=
            !value_read_number(parser->problems, line, 0, MAX_FACTIONS, &star->owner);
        break;
    case STAR_LEVEL:
        parser->garbled |= !value_read_number(parser->problems, line, 0, MAX_LEVEL, &star->level);
        break;
    case STAR_MAX_LEVEL:
        parser->garbled |=
            !value_read_number(parser->problems, line, 1, MAX_LEVEL, &star->max_level);
        break;
    case STAR_TROOPS:
        value_read_number(parser->problems, line, 0, TROOP_LIMIT, &star->troops);
        break;
    default:
        star->unreadable |= !value_read_flag(parser->problems, line, &star->copy);
    }
}

static void note_terrain(Parser *parser, const IniLine *line) {
    parser->terrain = parser->terrain ? parser->terrain : line;
}

static void read_key(Parser *parser, const IniLine *line) {
    Slots slots = list_slots(parser);
    const Slot *slot = claim_key(parser, line, &slots);
    if (!slot) {
        return;
    }
    bool in_map = parser->within == WITHIN_MAP;
    bool free_text =
        in_map && !slot->of_scenario && slot->key >= MAP_NAME && slot->key <= MAP_ABOUT;
    keep_remark(parser, slot->remark, line, free_text);
    if (slot->of_scenario) {
        note_terrain(parser, line);
        scenario_read(&parser->design.scenario, slot->key, line, parser->problems);
        return;
    }
    if (!slot->rule) {
        parser->design.mended |= !free_text && !is_plain(line);
        (in_map ? read_map_key : read_star_key)(parser, line, slot->key);
        return;
    }
    if (slot->rule != &polar_rules[POLAR_RADIUS] && slot->rule != &polar_rules[POLAR_ANGLE]) {
        note_terrain(parser, line);
    }
    if (!value_read(parser->problems, line, slot->rule, slot->value)) {
        *(in_map                          ? &parser->design.unreadable
          : parser->within == WITHIN_STAR ? &last_star(parser)->unreadable
                                          : &last_piece(parser)->unreadable) = true;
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

static void report_missing(Parser *parser, int line, const char *word, const char *name,
                           const char *key) {
    problems_error(parser->problems, line, "%s `%.*s` has no %s; add a line such as `%s = 300`",
                   word, QUOTE(name), key, key);
}

static void place_by_angle(Parser *parser, DesignStar *star) {
    const Remark *given = star->polar_remarks;
    int line = max_i32(given[POLAR_RADIUS].line, given[POLAR_ANGLE].line);
    Point at = design_polar_place(star);
    int errors = parser->problems->errors;
    if (star->remarks[STAR_X].line || star->remarks[STAR_Y].line) {
        problems_error(parser->problems, line,
                       "star `%.*s` is placed twice; give x and y, or radius and angle",
                       QUOTE(star->name));
    } else if (!given[POLAR_RADIUS].line || !given[POLAR_ANGLE].line) {
        report_missing(parser, star->remarks[STAR_HEADING].line, "star", star->name,
                       given[POLAR_RADIUS].line ? "angle" : "radius");
    } else if (abs(at.x) > WORLD_LIMIT || abs(at.y) > WORLD_LIMIT) {
        problems_error(parser->problems, given[POLAR_RADIUS].line,
                       "star `%.*s` lies at %d, %d; lower its radius until both are within %d",
                       QUOTE(star->name), at.x, at.y, WORLD_LIMIT);
    } else {
        star->x = at.x;
        star->y = at.y;
    }
    star->unreadable |= parser->problems->errors > errors;
}

static void end_star(Parser *parser, DesignStar *star) {
    if (!star->remarks[STAR_LEVEL].line) {
        star->level = star->owner != 0;
    }
    bool polar = star->polar_remarks[POLAR_RADIUS].line || star->polar_remarks[POLAR_ANGLE].line;
    if (polar) {
        place_by_angle(parser, star);
    }
    for (int key = STAR_X; key <= STAR_Y && !polar; key++) {
        if (!star->remarks[key].line) {
            report_missing(parser, star->remarks[STAR_HEADING].line, "star", star->name,
                           star_keys[key]);
            star->unreadable = true;
        }
    }
    parser->design.unreadable |= parser->garbled && (!star->owner || parser->format > 1);
    if (!parser->garbled) {
        check_values(parser->problems, star);
    }
}

static void end_piece(Parser *parser, DesignPiece *piece) {
    const PieceRules *rules = &piece_rules[piece->kind];
    piece->unreadable |= parser->garbled;
    for (int key = 0; key < PIECE_KEYS && !parser->garbled; key++) {
        if (rules->keys[key].form == KEY_REQUIRED && !piece->remarks[key].line) {
            report_missing(parser, piece->heading.line, rules->word, piece->name,
                           rules->keys[key].name);
            piece->unreadable = true;
        }
    }
    if (!piece->unreadable && !piece->values[PIECE_OPEN] != !piece->values[PIECE_SHUT]) {
        bool opens = piece->values[PIECE_OPEN];
        problems_error(parser->problems, piece->remarks[opens ? PIECE_OPEN : PIECE_SHUT].line,
                       "a gate needs both open and shut; add a line such as `%s = 16`",
                       opens ? "shut" : "open");
        piece->unreadable = true;
    }
}

static void end_section(Parser *parser) {
    if (parser->within == WITHIN_STAR) {
        end_star(parser, last_star(parser));
    } else if (parser->within == WITHIN_PIECE) {
        end_piece(parser, last_piece(parser));
    } else if (parser->within == WITHIN_MAP) {
        parser->design.unreadable |=
            parser->garbled && (!parser->design.remarks[MAP_SYMMETRY].line || parser->format > 1);
    }
    parser->within = WITHIN_UNKNOWN;
    parser->garbled = false;
}

static bool in_section(const Parser *parser) {
    return parser->within != WITHIN_NOTHING && parser->within != WITHIN_UNKNOWN;
}

static void keep_ending(Parser *parser, int next) {
    Remark *heading = parser->within == WITHIN_STAR    ? &last_star(parser)->remarks[STAR_HEADING]
                      : parser->within == WITHIN_PIECE ? &last_piece(parser)->heading
                                                       : &parser->design.remarks[MAP_HEADING];
    if (in_section(parser) && !heading->below) {
        heading->below = comments_take_ending(&parser->comments, next);
    }
}

/* `twin` is the heading of an earlier section with this name, or NULL. False if the map is full. */
static bool check_section(Parser *parser, const IniLine *line, int count, int most,
                          const Remark *twin) {
    const char *word = line->section;
    if (count == most) {
        problems_error(parser->problems, line->number,
                       "a map holds at most %d %ss; remove this one and those after it", most,
                       word);
        parser->stopped = true;
    } else if (!*line->label) {
        problems_error(parser->problems, line->number,
                       "this %s has no name; write a heading such as [%s north]", word, word);
    } else if (twin) {
        problems_error(parser->problems, line->number,
                       "the %s name `%.*s` is given twice, here and on line %d; rename one", word,
                       QUOTE(line->label), twin->line);
    }
    return !parser->stopped;
}

static void begin_star(Parser *parser, const IniLine *line) {
    Design *design = &parser->design;
    int twin = design_find(design, line->label);
    if (check_section(parser, line, design->count, MAX_STARS,
                      twin < 0 ? NULL : &design->stars[twin].remarks[STAR_HEADING])) {
        keep_remark(parser, &design_add(design, line->label, 0, 0)->remarks[STAR_HEADING], line,
                    false);
        parser->within = WITHIN_STAR;
    }
}

static void begin_piece(Parser *parser, const IniLine *line, PieceKind kind) {
    Design *design = &parser->design;
    int twin = design_find_piece(design, kind, line->label);
    note_terrain(parser, line);
    if (check_section(parser, line, design_count_pieces(design, kind), piece_rules[kind].most,
                      twin < 0 ? NULL : &design->pieces[twin].heading)) {
        keep_remark(parser, &design_add_piece(design, kind, line->label)->heading, line, false);
        parser->within = WITHIN_PIECE;
    }
}

static void begin_section(Parser *parser, const IniLine *line) {
    Remark *heading = &parser->design.remarks[MAP_HEADING];
    keep_ending(parser, line->number);
    end_section(parser);
    PieceKind kind = 0;
    while (kind < PIECE_KINDS && strcmp(line->section, piece_rules[kind].word) != 0) {
        kind++;
    }
    if (strcmp(line->section, "star") == 0) {
        begin_star(parser, line);
    } else if (kind < PIECE_KINDS) {
        begin_piece(parser, line, kind);
    } else if (strcmp(line->section, "map") != 0 || *line->label) {
        problems_error(
            parser->problems, line->number, "unknown heading `%.*s%s%.*s`; %s",
            QUOTE(line->section), *line->label ? " " : "", QUOTE(line->label),
            strcmp(line->section, "gate") == 0
                ? "a gate is a [wall NAME] with open and shut"
                : "write [map], or star, wall, wormhole or nova and a name: [star home]");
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
    } else if (in_section(parser)) {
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
        problems_warn(parser->problems, heading, "the map names no format; add `format = %d`",
                      parser->terrain ? 2 : 1);
    } else if (parser->format == 1 && parser->terrain) {
        problems_error(
            parser->problems, design->remarks[MAP_VERSION].line,
            "format 1 has no terrain or scenario, and line %d has `%s`; write `format = 2`",
            parser->terrain->number,
            *parser->terrain->key ? parser->terrain->key : parser->terrain->section);
    }
    design->mended |= max_i32((int32_t)parser->format, 1) != design_format(design);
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
    if (strcmp(ini_text_first_section(&ini), "pack") == 0) {
        problems_error(problems, 1,
                       "this is a pack, not a map; add it with `starbeat map install`");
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
