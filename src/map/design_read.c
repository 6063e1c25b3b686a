/* From text to a Design. After a mistake the reader goes on, and takes care that one mistake gives
 * one message. */
#include <stdlib.h>
#include <string.h>

#include "base/typed_number.h"
#include "map/design.h"
#include "map/design_keys.h"
#include "map/section_check.h"

typedef enum Within {
    WITHIN_NOTHING,
    WITHIN_MAP,
    WITHIN_STAR,
    WITHIN_PIECE,
    WITHIN_UNKNOWN
} Within;

/* The section in force. Only one that is known has a table, a record and remarks. */
typedef struct MapSection {
    Within within;
    KeyTable table;
    void *record;
    Remarks *remarks;
    bool garbled; /* a line was not understood, and may have been any key */
} MapSection;

typedef struct MapReader {
    Design design;
    Problems *problems;
    MapSection section;
    CommentRun comments;
    bool stopped;
    int64_t format;         /* as the file states it, or 0 */
    const IniLine *terrain; /* the first line that needs format 2, or NULL */
} MapReader;

static Remark take_remark(MapReader *reader, const IniLine *line, const char *beside) {
    return (Remark){comments_take_rest(&reader->comments, line->number),
                    *beside ? text_copy(beside) : NULL};
}

static DesignPiece *last_piece(MapReader *reader) {
    return &reader->design.pieces[reader->design.piece_count - 1];
}

static void note_terrain(MapReader *reader, const IniLine *line) {
    reader->terrain = reader->terrain ? reader->terrain : line;
}

static void after_map_key(MapReader *reader, const IniLine *line, int key, bool read) {
    if (key == MAP_VERSION && typed_whole(line->word, 1, INT64_MAX, &reader->format)) {
        reader->stopped = !read;
    } else if (key >= MAP_POINTS) {
        note_terrain(reader, line);
    }
    reader->design.unreadable |= !read && (key == MAP_SYMMETRY || key == MAP_POINTS);
}

static void after_star_key(MapReader *reader, const IniLine *line, int key, bool read) {
    DesignStar *star = reader->section.record;
    if (key >= STAR_ORBIT && key <= STAR_CROWN) {
        note_terrain(reader, line);
    }
    if (key >= STAR_OWNER && key <= STAR_MAX_LEVEL) {
        reader->section.garbled |= !read;
    } else if (key != STAR_TROOPS) {
        star->unreadable |= !read;
    }
}

static void read_key(MapReader *reader, const IniLine *line) {
    MapSection *section = &reader->section;
    int key = key_find(&section->table, line->key);
    if (key < 0) {
        section->garbled |= key_report_unknown(&section->table, line, reader->problems);
        return;
    }
    if (!key_is_new(line, section->remarks->lines[key], reader->problems)) {
        return;
    }
    const KeyRule *rule = &section->table.rules[key];
    section->remarks->lines[key] = line->number;
    section->remarks->keys[key] =
        take_remark(reader, line, rule->kind == &key_string ? "" : line->aside);
    bool read = key_read(key_field(rule, section->record, &reader->design), line, reader->problems);
    if (section->within == WITHIN_MAP) {
        after_map_key(reader, line, key, read);
    } else if (section->within == WITHIN_STAR) {
        after_star_key(reader, line, key, read);
    } else {
        last_piece(reader)->unreadable |= !read;
    }
}

static void end_section(MapReader *reader) {
    MapSection section = reader->section;
    bool may_be_terrain = reader->format > 1; /* a garbled line may be a crown or points */
    if (section.within == WITHIN_STAR) {
        DesignStar *star = section.record;
        section_finish_star(star, section.garbled, reader->problems);
        reader->design.unreadable |= section.garbled && (!star->owner || may_be_terrain);
    } else if (section.within == WITHIN_PIECE) {
        section_finish_piece(last_piece(reader), section.garbled, reader->problems);
    } else if (section.within == WITHIN_MAP) {
        reader->design.unreadable |=
            section.garbled && (!reader->design.remarks.lines[MAP_SYMMETRY] || may_be_terrain);
    }
    reader->section = (MapSection){.within = WITHIN_UNKNOWN};
}

static void enter(MapReader *reader, const IniLine *line, MapSection section) {
    reader->section = section;
    if (!section.remarks->line) {
        section.remarks->line = line->number;
        section.remarks->heading = take_remark(reader, line, line->comment);
    }
}

/* `twin` is the line of an earlier section with this name, or 0. False if the map is full. */
static bool check_name(MapReader *reader, const IniLine *line, int count, int most, int twin) {
    const char *word = line->section;
    if (count == most) {
        problems_error(reader->problems, line->number,
                       "a map holds at most %d %ss; remove this one and those after it", most,
                       word);
        reader->stopped = true;
    } else if (!*line->label) {
        problems_error(reader->problems, line->number,
                       "this %s has no name; write a heading such as [%s north]", word, word);
    } else if (twin) {
        problems_error(reader->problems, line->number,
                       "the %s name `%.*s` is given twice, here and on line %d; rename one", word,
                       QUOTE(line->label), twin);
    }
    return !reader->stopped;
}

static void begin_star(MapReader *reader, const IniLine *line) {
    Design *design = &reader->design;
    int twin = design_find(design, line->label);
    if (check_name(reader, line, design->count, MAX_STARS,
                   twin < 0 ? 0 : design->stars[twin].remarks.line)) {
        DesignStar *star = design_add(design, line->label, 0, 0);
        enter(reader, line, (MapSection){WITHIN_STAR, star_table, star, &star->remarks, false});
    }
}

static void begin_piece(MapReader *reader, const IniLine *line, PieceKind kind) {
    Design *design = &reader->design;
    int twin = design_find_piece(design, kind, line->label);
    note_terrain(reader, line);
    if (check_name(reader, line, design_count_pieces(design, kind), piece_rules[kind].most,
                   twin < 0 ? 0 : design->pieces[twin].remarks.line)) {
        DesignPiece *piece = design_add_piece(design, kind, line->label);
        enter(reader, line,
              (MapSection){WITHIN_PIECE, piece_table(kind), piece->values, &piece->remarks, false});
    }
}

static void begin_map(MapReader *reader, const IniLine *line) {
    Design *design = &reader->design;
    if (design->remarks.line) {
        problems_error(reader->problems, line->number,
                       "[map] is given twice, here and on line %d; join them",
                       design->remarks.line);
    }
    enter(reader, line, (MapSection){WITHIN_MAP, map_table, design, &design->remarks, false});
}

static void begin_section(MapReader *reader, const IniLine *line) {
    Remarks *last = reader->section.remarks;
    if (last && !last->below) {
        last->below = comments_take_ending(&reader->comments, line->number);
    }
    end_section(reader);
    PieceKind kind = 0;
    while (kind < PIECE_KINDS && strcmp(line->section, piece_rules[kind].word) != 0) {
        kind++;
    }
    if (strcmp(line->section, star_table.heading) == 0) {
        begin_star(reader, line);
    } else if (kind < PIECE_KINDS) {
        begin_piece(reader, line, kind);
    } else if (strcmp(line->section, map_table.heading) == 0 && !*line->label) {
        begin_map(reader, line);
    } else {
        problems_error(
            reader->problems, line->number, "unknown heading `%.*s%s%.*s`; %s",
            QUOTE(line->section), *line->label ? " " : "", QUOTE(line->label),
            strcmp(line->section, "gate") == 0
                ? "a gate is a [wall NAME] with open and shut"
                : "write [map], or star, wall, wormhole or nova and a name: [star home]");
        reader->design.unreadable |= !reader->design.remarks.line;
    }
}

static void read_line(MapReader *reader, const IniLine *line, const IniLine *before) {
    if (line->kind == INI_BAD) {
        problems_error(reader->problems, line->number, "%s", line->text);
        if (before && before->section != line->section) {
            end_section(reader); /* a broken heading: its keys are not the last star's */
        }
        reader->section.garbled = true;
    } else if (line->kind == INI_SECTION) {
        begin_section(reader, line);
    } else if (line->kind == INI_KEY && reader->section.record) {
        read_key(reader, line);
    } else if (line->kind == INI_KEY && reader->section.within == WITHIN_NOTHING &&
               !reader->section.garbled) {
        problems_error(reader->problems, line->number,
                       "`%.*s` comes before any heading; put [map] above it", QUOTE(line->key));
        reader->design.unreadable = true;
    }
}

static void check_map_section(MapReader *reader) {
    Design *design = &reader->design;
    int heading = design->remarks.line, format = design->remarks.lines[MAP_VERSION];
    if (!heading) {
        if (!design->unreadable && !reader->problems->errors) {
            problems_error(reader->problems, 1,
                           "there is no [map] section; start the file with [map] and format = %d",
                           MAP_FORMAT);
        }
        design->unreadable = true;
        return;
    }
    if (!format) {
        problems_warn(reader->problems, heading, "the map names no format; add `format = %d`",
                      MAP_FORMAT);
    } else if (reader->format == 1 && reader->terrain) {
        problems_error(
            reader->problems, format,
            "format 1 has no terrain or scenario, and line %d has `%s`; write `format = 2`",
            reader->terrain->number,
            *reader->terrain->key ? reader->terrain->key : reader->terrain->section);
    }
    if (!*design->name) {
        problems_warn(reader->problems, heading, "the map has no name; give it one");
    }
}

/* It has no heading, and a line that starts as a planet's does. */
static bool is_planet_wars(const char *text, size_t size) {
    bool planets = size > 2 && (memcmp(text, "P ", 2) == 0 || memmem(text, size, "\nP ", 3));
    return planets && !memchr(text, '[', size);
}

static Design read_design(const char *text, size_t size, size_t limit, Quotes quotes,
                          Problems *problems) {
    MapReader reader = {.design = design_new(), .problems = problems};
    IniText ini = ini_text_read(text, size > limit ? 0 : size, quotes);
    const char *refusal = NULL;
    if (size > limit) {
        refusal = "a map is at most 1 MiB; shorten its comments";
    } else if (is_planet_wars(text, size)) {
        refusal = "this is a Planet Wars map; convert it with `starbeat map import`";
    } else if (strcmp(ini_text_first_section(&ini), "pack") == 0) {
        refusal = "this is a pack, not a map; add it with `starbeat map install`";
    }
    if (refusal) {
        problems_error(problems, 1, "%s", refusal);
        reader.stopped = true;
    }
    for (int i = 0; i < ini.count && !reader.stopped; i++) {
        read_line(&reader, &ini.lines[i], i > 0 ? &ini.lines[i - 1] : NULL);
        comments_pass(&reader.comments, &ini.lines[i]);
    }
    reader.design.unreadable |= reader.stopped;
    if (!reader.stopped) {
        end_section(&reader);
        check_map_section(&reader);
        reader.design.last_comments = comments_take_rest(&reader.comments, 0);
    }
    reader.design.encoding = ini.encoding;
    reader.design.dropped_quotes = ini.dropped_quotes;
    ini_text_free(&ini);
    return reader.design;
}

/* The migration of quotes. In the first release they were part of a name, and so they still are in
 * two places: in a file where they are all that tells two names apart, and in a stored map. */
static void migrate_quotes(Design *design, const char *text, size_t size, Problems *problems) {
    Problems old_problems = {0};
    Design old = read_design(text, size, MAP_SIZE_LIMIT, QUOTES_KEPT, &old_problems);
    if (old_problems.errors) {
        design_free(&old);
        problems_free(&old_problems);
        return;
    }
    design_free(design);
    problems_free(problems);
    *design = old;
    *problems = old_problems;
}

/* Tidying may have made it longer than a file can be. */
Design design_read_stored(const char *text, size_t size, Problems *problems) {
    return read_design(text, size, (size_t)4 * MAP_SIZE_LIMIT, QUOTES_KEPT, problems);
}

Design design_read(const char *text, size_t size, Problems *problems) {
    Design design = read_design(text, size, MAP_SIZE_LIMIT, QUOTES_DROPPED, problems);
    if (problems->errors && design.dropped_quotes) {
        migrate_quotes(&design, text, size, problems);
    }
    return design;
}
