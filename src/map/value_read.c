#include "map/value_read.h"

#include <string.h>
#include <strings.h>

#include "base/typed_number.h"

bool value_read_number(Problems *problems, const IniLine *line, int low, int high,
                       int32_t *number) {
    int64_t read = 0;
    TypedNumber kind = typed_number(line->word, low, high, &read);
    if (kind == TYPED_ROUNDED) {
        problems_warn(problems, line->number,
                      "%s is `%.*s`, and is rounded to %d; write a whole number", line->key,
                      QUOTE(line->word), (int)read);
    } else if (kind == TYPED_AMBIGUOUS) {
        problems_error(problems, line->number,
                       "%s is `%.*s`, where the dot may be a decimal point or mark thousands; "
                       "write a whole number without it",
                       line->key, QUOTE(line->word));
    } else if (kind == TYPED_BAD && strcmp(line->key, "owner") == 0) {
        problems_error(problems, line->number,
                       "owner is `%.*s`; write a faction's number: 1 for blue, 2 for gold, 3 for "
                       "rose, or 0 for an empty star",
                       QUOTE(line->value));
    } else if (kind == TYPED_BAD) {
        problems_error(problems, line->number, "%s is `%.*s`; make it a whole number from %d to %d",
                       line->key, QUOTE(line->value), low, high);
    }
    *number = kind >= TYPED_ROUNDED ? (int32_t)read : *number;
    return kind >= TYPED_ROUNDED;
}

bool value_read_flag(Problems *problems, const IniLine *line, bool *flag) {
    bool read = ini_text_flag(line->word, flag);
    if (!read) {
        problems_error(problems, line->number, "%s is `%.*s`; make it yes or no", line->key,
                       QUOTE(line->value));
    }
    return read;
}

bool value_read(Problems *problems, const IniLine *line, const KeyRule *rule, int32_t *value) {
    bool flag = *value;
    if (rule->form == KEY_FLAG) {
        bool read = value_read_flag(problems, line, &flag);
        *value = flag;
        return read;
    }
    if (rule->form == KEY_OPTIONAL && strcasecmp(line->word, "none") == 0) {
        *value = 0;
        return true;
    }
    if (!value_read_number(problems, line, rule->low, rule->high, value)) {
        return false;
    }
    if (rule->form == KEY_OPTIONAL && *value == 0) {
        problems_error(problems, line->number,
                       "%s is 0; make it the beats that one turn takes, or remove the line",
                       line->key);
        return false;
    }
    return true;
}
