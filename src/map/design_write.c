/* From a Design to text. The same design always gives the same bytes, so an edit shows in a diff as
 * the lines that it changed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/design.h"

static void end_line(FILE *out, const Remark *remark) {
    fprintf(out, "%s%s\n", remark->beside ? " " : "", remark->beside ? remark->beside : "");
}

static void write_heading(FILE *out, const char *word, const char *label, const Remark *remark) {
    fprintf(out, "%s[%s%s%s]", remark->above ? remark->above : "", word, *label ? " " : "", label);
    end_line(out, remark);
}

/* A key at its default is left out, unless a comment hangs on it. */
static void write_key(FILE *out, const char *key, const char *value, bool needed,
                      const Remark *remark) {
    if (needed || remark->above || remark->beside) {
        fprintf(out, "%s%s =%s%s", remark->above ? remark->above : "", key, *value ? " " : "",
                value);
        end_line(out, remark);
    }
}

static bool is_written(const KeyRule *rule, int32_t value, const Remark *remark) {
    return rule->name &&
           (rule->form == KEY_REQUIRED || value != rule->usual || remark->above || remark->beside);
}

static void write_by_rules(FILE *out, const KeyRule *rules, int count, const int32_t *values,
                           const Remark *remarks) {
    for (int key = 0; key < count; key++) {
        char number[16];
        snprintf(number, sizeof number, "%d", values[key]);
        const char *value = rules[key].form == KEY_FLAG ? (values[key] ? "yes" : "no")
                            : rules[key].form == KEY_OPTIONAL && !values[key] ? "none"
                                                                              : number;
        if (is_written(&rules[key], values[key], &remarks[key])) {
            write_key(out, rules[key].name, value, true, &remarks[key]);
        }
    }
}

static void end_section(FILE *out, const Remark *heading) {
    fputs(heading->below ? heading->below : "", out);
}

static bool is_polar(const DesignStar *star) {
    Point at = design_polar_place(star);
    return star->polar_remarks[POLAR_RADIUS].line && at.x == star->x && at.y == star->y;
}

static void write_star(FILE *out, const DesignStar *star) {
    const int32_t values[STAR_LINES] = {0,           star->x,         star->y,     star->owner,
                                        star->level, star->max_level, star->troops};
    const int32_t defaults[STAR_LINES] = {
        0, INT32_MAX, INT32_MAX, 0, star->owner != 0, DEFAULT_MAX_LEVEL, 0};
    fputc('\n', out);
    write_heading(out, "star", star->name, &star->remarks[STAR_HEADING]);
    bool polar = is_polar(star);
    write_by_rules(out, polar_rules, polar ? POLAR_KEYS : 0, star->polar, star->polar_remarks);
    for (int key = polar ? STAR_OWNER : STAR_X; key < STAR_COPY; key++) {
        char number[16];
        snprintf(number, sizeof number, "%d", values[key]);
        bool was_polar = key <= STAR_Y && star->polar_remarks[key - STAR_X].line;
        const Remark *remark = was_polar ? &star->polar_remarks[key - STAR_X] : &star->remarks[key];
        write_key(out, star_keys[key], number, values[key] != defaults[key], remark);
    }
    write_by_rules(out, extra_rules, EXTRA_KEYS, star->extras, star->extra_remarks);
    write_key(out, star_keys[STAR_COPY], star->copy ? "yes" : "no", !star->copy,
              &star->remarks[STAR_COPY]);
    end_section(out, &star->remarks[STAR_HEADING]);
}

static void write_piece(FILE *out, const DesignPiece *piece) {
    const PieceRules *rules = &piece_rules[piece->kind];
    fputc('\n', out);
    write_heading(out, rules->word, piece->name, &piece->heading);
    write_by_rules(out, rules->keys, PIECE_KEYS, piece->values, piece->remarks);
    end_section(out, &piece->heading);
}

int design_format(const Design *design) {
    bool newer =
        design->piece_count > 0 || is_written(&points_rule, design->points, &design->points_remark);
    for (int key = 0; key < SCENARIO_KEYS; key++) {
        newer |= *scenario_value(&design->scenario, key).text != 0;
    }
    for (const DesignStar *star = design->stars; star && star < design->stars + design->count;
         star++) {
        newer |= is_polar(star);
        for (int key = 0; key < EXTRA_KEYS; key++) {
            newer |= is_written(&extra_rules[key], star->extras[key], &star->extra_remarks[key]);
        }
    }
    return newer ? 2 : 1;
}

char *design_write(const Design *design) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    const char format[] = {(char)('0' + design_format(design)), '\0'};
    const char *values[MAP_LINES] = {
        "", format, design->name, design->author, design->about, symmetry_name(design->symmetry)};
    write_heading(out, "map", "", &design->remarks[MAP_HEADING]);
    for (int key = MAP_VERSION; key < MAP_LINES; key++) {
        write_key(out, map_keys[key], values[key], *values[key], &design->remarks[key]);
    }
    write_by_rules(out, &points_rule, 1, &design->points, &design->points_remark);
    for (int key = 0; key < SCENARIO_KEYS; key++) {
        ScenarioValue value = scenario_value(&design->scenario, key);
        if (*value.text) {
            write_key(out, scenario_keys[key], value.text, true, &design->scenario_remarks[key]);
        }
    }
    end_section(out, &design->remarks[MAP_HEADING]);
    for (int i = 0; i < design->count; i++) {
        write_star(out, &design->stars[i]);
    }
    for (int i = 0; i < design->piece_count; i++) {
        write_piece(out, &design->pieces[i]);
    }
    if (design->last_comments) {
        /* Those that a deleted star left behind end in a blank line. */
        size_t length = strlen(design->last_comments);
        fprintf(out, "\n%.*s", (int)length - (design->last_comments[length - 2] == '\n'),
                design->last_comments);
    }
    return text_stream_end(&stream);
}
