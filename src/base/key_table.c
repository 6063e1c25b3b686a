#include "base/key_table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/spelling.h"
#include "base/typed_number.h"

static int32_t get_number(KeyField field) {
    return field.rule->size == sizeof(bool) ? *(bool *)field.at : *(int32_t *)field.at;
}

static bool set_number(KeyField field, int64_t number) {
    if (field.rule->size == sizeof(bool)) {
        *(bool *)field.at = number;
    } else {
        *(int32_t *)field.at = (int32_t)number;
    }
    return true;
}

static bool refuse_number(const KeyRule *rule, const IniLine *line, Problems *problems) {
    return rule->cure ? key_refuse(line, problems, "%s", rule->cure)
                      : key_refuse(line, problems, "make it a whole number from %d to %d",
                                   rule->low, rule->high);
}

static bool read_whole(KeyField field, const IniLine *line, Problems *problems) {
    int64_t number = 0;
    return typed_whole(line->word, field.rule->low, field.rule->high, &number)
               ? set_number(field, number)
               : refuse_number(field.rule, line, problems);
}

static bool read_rounded(KeyField field, const IniLine *line, Problems *problems) {
    int64_t number = 0;
    TypedNumber typed = typed_number(line->word, field.rule->low, field.rule->high, &number);
    if (typed == TYPED_BAD) {
        return refuse_number(field.rule, line, problems);
    }
    if (typed == TYPED_AMBIGUOUS) {
        return key_refuse(line, problems,
                          "the dot may be a decimal point or mark thousands, so write a whole "
                          "number without it");
    }
    if (typed == TYPED_ROUNDED) {
        problems_warn(problems, line->number,
                      "%s is `%.*s`, and is rounded to %d; write a whole number", line->key,
                      QUOTE(line->word), (int)number);
    }
    return set_number(field, number);
}

char *key_write_number(KeyField field) {
    const KeyRule *rule = field.rule;
    int32_t number = get_number(field);
    bool unset = number == rule->usual && number < rule->low && !rule->required;
    return unset ? NULL : text_format("%d", number);
}

static bool read_optional(KeyField field, const IniLine *line, Problems *problems) {
    int32_t number = 0;
    if (strcasecmp(line->word, "none") == 0) {
        return set_number(field, 0);
    }
    if (!read_rounded((KeyField){field.rule, &number, field.file}, line, problems)) {
        return false;
    }
    return number ? set_number(field, number)
                  : key_refuse(line, problems, "make it another number, or remove the line");
}

static char *write_optional(KeyField field) {
    return get_number(field) ? key_write_number(field) : text_copy("none");
}

static bool read_flag(KeyField field, const IniLine *line, Problems *problems) {
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(line->word, words[i]) == 0) {
            return set_number(field, i % 2);
        }
    }
    return key_refuse(line, problems, "make it yes or no");
}

static char *write_flag(KeyField field) {
    return text_copy(get_number(field) ? "yes" : "no");
}

static bool read_word(KeyField field, const IniLine *line, Problems *problems) {
    const KeyRule *rule = field.rule;
    const char *words[MOST_KEYS];
    int count = 0;
    for (int value = rule->low; value <= rule->high; value++) {
        if (strcasecmp(line->word, rule->word(value)) == 0) {
            return set_number(field, value);
        }
        words[count++] = rule->word(value);
    }
    char *list = text_list(words, count, "or");
    key_refuse(line, problems, "make it %s", list);
    free(list);
    return false;
}

static char *write_word(KeyField field) {
    return text_copy(field.rule->word(get_number(field)));
}

static bool read_text(KeyField field, const IniLine *line, Problems *problems) {
    if (strlen(line->text) >= field.rule->size) {
        return key_refuse(line, problems, "keep it under %d bytes", (int)field.rule->size);
    }
    strncpy(field.at, line->text, field.rule->size);
    return true;
}

char *key_write_text(KeyField field) {
    return ini_text_one_line(field.at);
}

static bool read_string(KeyField field, const IniLine *line, Problems *problems) {
    (void)problems;
    char **string = field.at;
    free(*string);
    *string = ini_text_one_line(line->text);
    return true;
}

static char *write_string(KeyField field) {
    const char *string = *(char **)field.at;
    return *string ? text_copy(string) : NULL;
}

static bool read_format(KeyField field, const IniLine *line, Problems *problems) {
    int64_t format = 0;
    if (!typed_whole(line->word, field.rule->low, INT64_MAX, &format)) {
        return key_refuse(line, problems, "make it %d", field.rule->high);
    }
    return format <= field.rule->high ||
           key_refuse(line, problems, "this file comes from a newer Starbeat, so update the game");
}

static char *write_format(KeyField field) {
    return text_format("%d", field.rule->high);
}

const KeyKind key_whole = {read_whole, key_write_number};
const KeyKind key_rounded = {read_rounded, key_write_number};
const KeyKind key_optional = {read_optional, write_optional};
const KeyKind key_flag = {read_flag, write_flag};
const KeyKind key_word = {read_word, write_word};
const KeyKind key_text = {read_text, key_write_text};
const KeyKind key_string = {read_string, write_string};
const KeyKind key_format = {read_format, write_format};

KeyField key_field(const KeyRule *rule, const void *record, const void *file) {
    return (KeyField){rule, (char *)record + rule->offset, (void *)file};
}

int key_find(const KeyTable *table, const char *name) {
    for (int key = 0; key < table->count; key++) {
        if (table->rules[key].name && strcmp(table->rules[key].name, name) == 0) {
            return key;
        }
    }
    return -1;
}

bool key_report_unknown(const KeyTable *table, const IniLine *line, Problems *problems) {
    SpellingGuess guess = {.typed = line->key};
    const char *names[MOST_KEYS];
    int count = 0;
    for (int key = 0; key < table->count; key++) {
        if (table->rules[key].name) {
            names[count++] = table->rules[key].name;
            spelling_offer(&guess, table->rules[key].name);
        }
    }
    if (*guess.best) {
        problems_error(problems, line->number, "unknown key `%.*s`; did you mean `%s`?",
                       QUOTE(line->key), guess.best);
        return true;
    }
    char *list = text_list(names, count, "and");
    problems_error(problems, line->number, "unknown key `%.*s`; [%s] takes %s", QUOTE(line->key),
                   table->heading, list);
    free(list);
    return false;
}

bool key_is_new(const IniLine *line, int earlier, Problems *problems) {
    if (earlier) {
        problems_error(problems, line->number,
                       "`%s` is given twice, here and on line %d; remove one", line->key, earlier);
    }
    return !earlier;
}

bool key_read(KeyField field, const IniLine *line, Problems *problems) {
    return field.rule->kind->read(field, line, problems);
}

bool key_refuse(const IniLine *line, Problems *problems, const char *cure, ...) {
    char advice[256];
    va_list values;
    va_start(values, cure);
    vsnprintf(advice, sizeof advice, cure, values);
    va_end(values);
    problems_error(problems, line->number, "%s is `%.*s`; %s", line->key, QUOTE(line->value),
                   advice);
    return false;
}

char *key_value(KeyField field) {
    return field.rule->name ? field.rule->kind->write(field) : NULL;
}

void key_table_reset(const KeyTable *table, void *record) {
    for (const KeyRule *rule = table->rules; rule < table->rules + table->count; rule++) {
        if (rule->usual) {
            set_number(key_field(rule, record, record), rule->usual);
        }
    }
}

void key_table_write(FILE *out, const KeyTable *table, const char *label, const void *record,
                     const void *file) {
    fprintf(out, "[%s%s%s]\n", table->heading, *label ? " " : "", label);
    for (const KeyRule *rule = table->rules; rule < table->rules + table->count; rule++) {
        char *value = key_value(key_field(rule, record, file));
        if (value) {
            fprintf(out, "%s = %s\n", rule->name, value);
        }
        free(value);
    }
}

void key_table_merge(const KeyTable *table, void *record, const void *before, const void *after) {
    for (const KeyRule *rule = table->rules; rule < table->rules + table->count; rule++) {
        KeyField changed = key_field(rule, after, after);
        char *was = key_value(key_field(rule, before, before)), *is = key_value(changed);
        if (was && is ? strcmp(was, is) != 0 : was != is) {
            memcpy(key_field(rule, record, record).at, changed.at, rule->size);
        }
        free(was);
        free(is);
    }
}
