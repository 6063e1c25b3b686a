#include "base/typed_number.h"

#include <string.h>

#include "base/text.h"

#define DIGITS "0123456789"

enum { MOST_DIGITS = 64 };

/* The digits without their marks, and how many of them come before the point. */
typedef struct Decimal {
    char digits[MOST_DIGITS];
    int count, point;
} Decimal;

static const char *const minuses[] = {"-", "\u2212", "\u2010", "\u2011", "\u2013", "\u2014", NULL};
static const char *const group_marks[] = {",",      ".",      " ",      "_",      "'",
                                          "\u2019", "\u00A0", "\u2009", "\u202F", NULL};

static const char *take_digits(Decimal *decimal, const char *text) {
    while (*text >= '0' && *text <= '9' && decimal->count < MOST_DIGITS) {
        decimal->digits[decimal->count++] = *text++;
    }
    return text;
}

/* The mark between thousands that follows the first digits, or "". */
static const char *group_mark(const char *text) {
    size_t lead = strspn(text, DIGITS);
    const char *mark = text_mark_at(text + lead, group_marks);
    bool groups = lead >= 1 && lead <= 3 && *text != '0';
    return groups && strspn(text + lead + strlen(mark), DIGITS) == 3 ? mark : "";
}

static bool read_decimal(const char *text, const char *mark, Decimal *decimal) {
    size_t width = strlen(mark);
    text = take_digits(decimal, text);
    while (width && strncmp(text, mark, width) == 0 && strspn(text + width, DIGITS) == 3) {
        text = take_digits(decimal, text + width);
    }
    decimal->point = decimal->count;
    if ((*text == '.' || *text == ',') && *text != *mark) {
        text = take_digits(decimal, text + 1);
    }
    int64_t power = 0;
    if (*text && !((*text == 'e' || *text == 'E') && text_number(text + 1, -999, 999, &power))) {
        return false;
    }
    decimal->point += (int)power;
    return decimal->count > 0;
}

static TypedNumber read_size(const char *text, const char *mark, int64_t *size) {
    Decimal decimal = {0};
    if (!read_decimal(text, mark, &decimal)) {
        return TYPED_BAD;
    }
    bool fraction = false;
    *size = 0;
    for (int i = 0; i < decimal.count || i < decimal.point; i++) {
        int digit = i < decimal.count ? decimal.digits[i] - '0' : 0;
        if (i >= decimal.point) {
            *size += i == decimal.point && digit >= 5;
            fraction |= digit != 0;
        } else if (*size >= INT64_MAX / 10) {
            return TYPED_BAD;
        } else {
            *size = *size * 10 + digit;
        }
    }
    return fraction ? TYPED_ROUNDED : TYPED_WHOLE;
}

TypedNumber typed_number(const char *text, int64_t low, int64_t high, int64_t *number) {
    const char *minus = text_mark_at(text, minuses);
    int sign = *minus ? -1 : 1;
    text += *text == '+' ? 1 : strlen(minus);
    text += strspn(text, " ");
    const char *mark = group_mark(text);
    int64_t size = 0;
    TypedNumber kind = read_size(text, mark, &size);
    if (*mark == '.' && strchr(text, '.') == strrchr(text, '.') && !strchr(text, ',')) {
        /* A lone dot is a point, unless it might as well mark thousands. */
        if (kind != TYPED_BAD && !strpbrk(text, "eE") && sign * size >= low &&
            sign * size <= high) {
            return TYPED_AMBIGUOUS;
        }
        kind = read_size(text, "", &size);
    }
    if (kind == TYPED_BAD || sign * size < low || sign * size > high) {
        return TYPED_BAD;
    }
    *number = sign * size;
    return kind;
}

bool typed_whole(const char *text, int64_t low, int64_t high, int64_t *number) {
    int64_t read = 0;
    bool whole = typed_number(text, low, high, &read) == TYPED_WHOLE;
    *number = whole ? read : *number;
    return whole;
}
