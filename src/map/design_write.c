/* From a Design to text. The same design always gives the same bytes, so an edit shows in a diff as
 * the lines that it changed. */
#include <stdlib.h>
#include <string.h>

#include "map/design.h"
#include "map/design_keys.h"

static void write_line(FILE *out, const char *line, Remark remark) {
    fprintf(out, "%s%s%s%s\n", remark.above ? remark.above : "", line, remark.beside ? " " : "",
            remark.beside ? remark.beside : "");
}

/* A key that is as in `usual` is left out, unless a comment hangs on it. */
static void write_key(FILE *out, const KeyRule *rule, const void *record, const void *usual,
                      Remark remark) {
    KeyField field = key_field(rule, record, record);
    char *value = key_value(field);
    bool differs = memcmp(field.at, key_field(rule, usual, usual).at, rule->size) != 0;
    bool remarked = remark.above || remark.beside;
    if (value ? rule->required || differs || remarked : remarked && rule->kind == &key_string) {
        char *line = text_format("%s =%s%s", rule->name, value ? " " : "", value ? value : "");
        write_line(out, line, remark);
        free(line);
    }
    free(value);
}

static void write_section(FILE *out, KeyTable table, const char *label, const void *record,
                          const void *usual, const Remarks *remarks) {
    char *heading = text_format("[%s%s%s]", table.heading, *label ? " " : "", label);
    write_line(out, heading, remarks->heading);
    free(heading);
    for (int key = 0; key < table.count; key++) {
        write_key(out, &table.rules[key], record, usual, remarks->keys[key]);
    }
    fputs(remarks->below ? remarks->below : "", out);
}

/* A star that was placed by angle stays so until it is moved. Its comments then pass to x and y. */
static void write_star(FILE *out, const DesignStar *star) {
    Point at = design_polar_place(star);
    Remarks remarks = star->remarks;
    bool polar = remarks.lines[STAR_RADIUS] && at.x == star->x && at.y == star->y;
    KeyRule rules[STAR_KEYS];
    memcpy(rules, star_table.rules, sizeof rules);
    for (int i = 0; i < 2; i++) {
        rules[(polar ? STAR_X : STAR_RADIUS) + i].name = NULL;
        if (remarks.lines[STAR_RADIUS + i]) {
            remarks.keys[STAR_X + i] = remarks.keys[STAR_RADIUS + i];
        }
    }
    DesignStar usual = {.level = star->owner != 0, .max_level = DEFAULT_MAX_LEVEL, .copy = true};
    fputc('\n', out);
    write_section(out, (KeyTable){star_table.heading, rules, STAR_KEYS}, star->name, star, &usual,
                  &remarks);
}

static void write_piece(FILE *out, const DesignPiece *piece) {
    KeyTable table = piece_table(piece->kind);
    int32_t usual[PIECE_KEYS] = {0};
    key_table_reset(&table, usual);
    fputc('\n', out);
    write_section(out, table, piece->name, piece->values, usual, &piece->remarks);
}

char *design_write(const Design *design) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    Design usual = {.symmetry = SYMMETRY_COUNT}; /* every symmetry is worth stating */
    write_section(out, map_table, "", design, &usual, &design->remarks);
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
