#include "base/message.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/memory.h"

/* A link in a redirector's address in HTML in a quoted mail has four. */
enum { MOST_LAYERS = 6, LONGEST_TAG = 200 };

/* What may be in a code or a link, round one, or unseen in one. HTML's other names do no harm. */
static const char *const spellings[][2] = {
    {"&amp;", "&"},          {"&lt;", "<"},           {"&gt;", ">"},
    {"&quot;", "\""},        {"&apos;", "'"},         {"&nbsp;", " "},
    {"&lowbar;", "_"},       {"&UnderBar;", "_"},     {"&hyphen;", "-"},
    {"&dash;", "-"},         {"&minus;", "-"},        {"&num;", "#"},
    {"&equals;", "="},       {"&colon;", ":"},        {"&sol;", "/"},
    {"&period;", "."},       {"&quest;", "?"},        {"&percnt;", "%"},
    {"&shy;", MESSAGE_SEAM}, {"&zwj;", MESSAGE_SEAM}, {"&zwnj;", MESSAGE_SEAM},
    {"&lrm;", MESSAGE_SEAM}, {"&rlm;", MESSAGE_SEAM}, {"&ZeroWidthSpace;", MESSAGE_SEAM},
};

static const char *const tags[][2] = {{"wbr", MESSAGE_SEAM},
                                      {"span", MESSAGE_SEAM},
                                      {"font", MESSAGE_SEAM},
                                      {"b", MESSAGE_SEAM},
                                      {"i", MESSAGE_SEAM},
                                      {"u", MESSAGE_SEAM},
                                      {"em", MESSAGE_SEAM},
                                      {"strong", MESSAGE_SEAM},
                                      {"mark", MESSAGE_SEAM},
                                      {"code", MESSAGE_SEAM},
                                      {"tt", MESSAGE_SEAM},
                                      {"br", "\n"},
                                      {"p", "\n"},
                                      {"pre", "\n"},
                                      {"li", "\n"},
                                      {"tr", "\n"},
                                      {"td", "\n"},
                                      {"div", "\n"},
                                      {"blockquote", "\n"}};

/* A line may be broken anywhere, in an escape too. */
static const char *unbroken(const char *at) {
    while (*at == '\n' || *at == *MESSAGE_SEAM) {
        at++;
    }
    return at;
}

static bool skip(const char **text, const char *word) {
    const char *at = *text;
    for (; *word; word++, at++) {
        at = unbroken(at);
        if (tolower((uint8_t)*at) != tolower((uint8_t)*word)) {
            return false;
        }
    }
    *text = at;
    return true;
}

/* Reads from `least` to `most` digits, or gives -1. */
static int32_t take_number(const char **text, int base, int least, int most) {
    int32_t number = 0;
    int count = 0;
    for (; count < most; count++) {
        int letter = (uint8_t)*unbroken(*text);
        if (!(base == 16 ? isxdigit(letter) : isdigit(letter))) {
            break;
        }
        number = number * base + (isdigit(letter) ? letter - '0' : tolower(letter) - 'a' + 10);
        *text = unbroken(*text) + 1;
    }
    return count < least ? -1 : number;
}

/* The ASCII that a character stands for, or 0. */
static char plain_letter(int32_t point) {
    bool unseen = point == 0xAD || point == 0x34F || (point >= 0x200B && point <= 0x200F) ||
                  (point >= 0x202A && point <= 0x202E) || (point >= 0x2060 && point <= 0x2069) ||
                  point == 0xFE0F || point == 0xFEFF;
    bool blank = point == 0xA0 || (point >= 0x2000 && point <= 0x200A) || point == 0x202F;
    return (char)(unseen                                                  ? *MESSAGE_SEAM
                  : blank                                                 ? ' '
                  : point == 0x2028 || point == 0x2029                    ? '\n'
                  : point == 0x2010 || point == 0x2011 || point == 0x2212 ? '-'
                  : point > 0 && point < 0x80                             ? point
                                                                          : 0);
}

/* Each of these five reads what follows its opening mark, and gives the byte meant or else 0. */

static char read_utf8(const char **at, uint8_t lead) {
    int32_t point = lead & (lead < 0xE0 ? 0x1F : 0x0F);
    for (int i = 0; i < (lead < 0xE0 ? 1 : 2); i++) {
        uint8_t next = (uint8_t)*unbroken(*at);
        if ((next & 0xC0) != 0x80) {
            return 0;
        }
        point = point << 6 | (next & 0x3F);
        *at = unbroken(*at) + 1;
    }
    return plain_letter(point);
}

static char read_entity(const char **at) {
    if (skip(at, "#")) {
        int32_t point = take_number(at, skip(at, "x") ? 16 : 10, 1, 7);
        return skip(at, ";") ? plain_letter(point) : '\0';
    }
    for (int i = 0; isalpha((uint8_t)*unbroken(*at)) && i < COUNT_OF(spellings); i++) {
        if (skip(at, spellings[i][0] + 1)) {
            return *spellings[i][1];
        }
    }
    return 0;
}

static char read_tag(const char **at) {
    skip(at, "/");
    for (int i = 0; i < COUNT_OF(tags); i++) {
        const char *end = *at;
        if (!skip(&end, tags[i][0]) || !(strchr(" >", *unbroken(end)) || skip(&end, "/"))) {
            continue;
        }
        while (*end && *end != '>' && *end != '<' && end - *at < LONGEST_TAG) {
            end++;
        }
        *at = end + 1;
        return *end == '>' ? *tags[i][1] : '\0';
    }
    return 0;
}

/* Mail escapes no letter, digit or control, so `?to=10.0.0.1` holds no escape. */
static char read_quoted_printable(const char **at) {
    int32_t byte = take_number(at, 16, 2, 2);
    return (char)(byte >= 0x80 || (byte > 0 && (ispunct(byte) || isspace(byte))) ? byte : 0);
}

static char read_backslash(const char **at) {
    char next = *unbroken(*at);
    if (ispunct((uint8_t)next)) {
        *at = unbroken(*at) + 1;
        return next;
    }
    return skip(at, "u")                    ? plain_letter(take_number(at, 16, 4, 4))
           : **at == '\n'                   ? *MESSAGE_SEAM
           : skip(at, "n") || skip(at, "r") ? '\n'
           : skip(at, "t")                  ? ' '
                                            : '\0';
}

static char read_escape(const char **at, uint8_t mark) {
    switch (mark) {
    case '%': {
        int32_t byte = take_number(at, 16, 2, 2);
        return (char)(byte > 0 ? byte : 0);
    }
    case '=':
        return read_quoted_printable(at);
    case '&':
        return read_entity(at);
    case '<':
        return read_tag(at);
    case '\\':
        return read_backslash(at);
    default:
        return mark >= 0xC2 && mark < 0xF0 ? read_utf8(at, mark) : '\0';
    }
}

/* Undoes one layer of escapes in place. False if there were none. */
static bool undo_escapes(char *text) {
    char *out = text;
    const char *at = text;
    while (*at) {
        const char *after = at + 1;
        char meant = read_escape(&after, (uint8_t)*at);
        *out++ = meant ? meant : *at;
        at = meant ? after : at + 1;
    }
    *out = '\0';
    return out != at;
}

/* Also leaves one seam of many, so that no run of breaks is long. A line that ends with `=` goes on
 * in the next, unless that is quoted or blank. False if the text is no shorter. */
static bool tidy_spaces(char *text) {
    char *out = text;
    const char *at = text;
    while (*at) {
        char gap = 0;
        const char *start = at;
        for (; isspace((uint8_t)*at) || (gap == '\n' && (*at == '>' || *at == '|')); at++) {
            gap = (char)(*at == '\n' || *at == '\r' || gap == '\n' ? '\n'
                         : *at == *MESSAGE_SEAM && gap != ' '      ? *at
                                                                   : ' ');
        }
        if (gap == '\n' && out > text && out[-1] == '=') {
            out--;
            gap = at - start == (*start == '\r' ? 2 : 1) ? *MESSAGE_SEAM : '\n';
        }
        *out++ = gap ? gap : *at++;
    }
    *out = '\0';
    return out != at;
}

char *message_plain(const void *bytes, size_t size) {
    size = size > MESSAGE_SIZE_LIMIT ? 0 : size;
    char *text = memory_new(size + 1, 1), *end = text;
    /* Without its zero bytes, what Windows saves as "Unicode" is as good as any. */
    for (const char *at = bytes; size > 0; size--, at++) {
        *end = *at;
        end += *at != '\0';
    }
    bool changed = true;
    for (int layer = 0; changed && layer < MOST_LAYERS; layer++) {
        changed = tidy_spaces(text);
        changed |= undo_escapes(text);
    }
    tidy_spaces(text);
    return text;
}
