#include "net/link_find.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/message.h"
#include "base/text.h"

enum { SEARCHED_BYTES = 64 << 10, LONGEST_LINK = 400, MOST_GAPS = 12 };

/* What speaks for a reading. Each outweighs all that come before it. */
enum {
    SIGN_ADDRESS = 1,
    SIGN_ENCLOSED = 2,  /* brackets or quotes show where it ends */
    SIGN_INNERMOST = 4, /* it passes nobody on to another address */
    SIGN_SCHEME = 8,
    SIGN_OF_A_ROOM = 16, /* a port, ws:// or #watch */
    SIGN_FRESH = 32,     /* its code is of the kind that the game makes up */
};

static const char *const schemes[] = {"ws://", "wss://", "http://", "https://"};

static bool is_link_letter(char letter) {
    return isalnum((uint8_t)letter) || (letter && strchr("-_.~:/", letter));
}

/* Copies a link's letters from `at` to `word`, across that many `gaps` of white space, and returns
 * where they end. NULL if there are fewer gaps. */
static const char *gather(const char *at, int gaps, char word[LONGEST_LINK], bool *spaced) {
    size_t length = 0;
    for (bool bracketed = false; length < LONGEST_LINK - 1; at++) {
        if (*at == '[' && (length == 0 || word[length - 1] == '/')) {
            bracketed = true;
        } else if (*at == ']' && bracketed) {
            bracketed = false;
        } else if (*at == *MESSAGE_SEAM) {
            continue;
        } else if ((*at == ' ' || *at == '\n') && gaps > 0) {
            *spaced |= *at == ' ';
            gaps--;
            continue;
        } else if (!is_link_letter(*at)) {
            break;
        }
        word[length++] = *at;
    }
    word[length] = '\0';
    return gaps == 0 && length < LONGEST_LINK - 1 ? at : NULL;
}

/* Cuts off the marks of the sentence, and those of emphasis if it `opened` with some. */
static void cut_after_code(char *word, bool opened) {
    char *ellipsis = strstr(word, "..");
    size_t end = ellipsis ? (size_t)(ellipsis - word) : strlen(word);
    while (end > 0 && strchr(opened ? ".:~/_" : ".:~/", word[end - 1])) {
        end--;
    }
    word[end] = '\0';
    char *slash = strrchr(word, '/');
    if (slash && link_starts_fresh(slash + 1) && !isalnum((uint8_t)slash[FRESH_CODE_LETTERS + 1])) {
        slash[FRESH_CODE_LETTERS + 1] = '\0';
    }
}

static int count_dots(const char *host) {
    int dots = 0;
    for (; *host; host++) {
        dots += *host == '.';
    }
    return dots;
}

static bool is_numeric(const char *host) {
    return !host[strspn(host, "0123456789.")];
}

/* With no scheme, a bare name on the internet is taken to have a certificate, as in a browser. */
static int read_word(Link *link, const char *word) {
    int scheme = COUNT_OF(schemes) - 1;
    while (scheme >= 0 && strncasecmp(word, schemes[scheme], strlen(schemes[scheme])) != 0) {
        scheme--;
    }
    const char *rest = word + (scheme < 0 ? 0 : strlen(schemes[scheme]));
    char text[LONGEST_LINK + 8];
    snprintf(text, sizeof text, "%s%s", schemes[scheme < 0 ? 0 : scheme], rest);
    if (!link_parse(link, text)) {
        return 0;
    }
    SocketAddress *address = &link->address;
    bool ported = rest[strlen(address->host) + (*rest == '[' ? 2 : 0)] == ':';
    bool fresh = strlen(link->code) == FRESH_CODE_LETTERS && link_starts_fresh(link->code);
    bool numeric = is_numeric(address->host), named = !numeric && count_dots(address->host) > 0;
    if (scheme < 0) {
        bool believable = numeric ? count_dots(address->host) == 3
                                  : named || ported || fresh || *rest == '[' ||
                                        strcmp(address->host, "localhost") == 0;
        address->secure = ported ? address->port == 443 : named;
        address->port = address->secure ? 443 : address->port;
        if (!believable) {
            return 0;
        }
    }
    return SIGN_ADDRESS | (scheme >= 0 ? SIGN_SCHEME : 0) | (fresh ? SIGN_FRESH : 0) |
           (ported || scheme == 0 || scheme == 1 ? SIGN_OF_A_ROOM : 0);
}

/* Weighs what follows the path: the parameters, and a fragment. They may be wrapped too. */
static int read_tail(Link *link, const char *at, int signs) {
    char tail[LONGEST_LINK] = "";
    size_t length = 0, first_line = 0;
    at += *at == '\n';
    for (bool more = *at && strchr("?#&", *at); more && *at && *at != ' '; at++) {
        first_line = first_line || *at != '\n' ? first_line : length;
        if (!isspace((uint8_t)*at)) {
            tail[length++] = *at;
        }
        more = length < sizeof tail - 1;
    }
    char *fragment = tail + strcspn(tail, "#");
    bool watches = strncmp(fragment, "#watch", 6) == 0 || strstr(tail, "&watch");
    if (strncmp(fragment, "#map=", 5) == 0 || strncmp(fragment, "#play=", 6) == 0) {
        return 0;
    }
    *fragment = '\0';
    bool redirects =
        strstr(tail, "=http") || strstr(tail, "=ws") ||
        memchr(tail, '/', first_line && first_line < strlen(tail) ? first_line : strlen(tail));
    link->watches = watches;
    return redirects ? signs : signs | SIGN_INNERMOST | (watches ? SIGN_OF_A_ROOM : 0);
}

/* The signs of the link that starts at `start` and spans that many gaps: 0 if there is none, and -1
 * if more gaps would not help. */
static int read_at(Link *link, const char *plain, const char *start, int gaps) {
    char word[LONGEST_LINK];
    bool spaced = false;
    const char *end = gather(start, gaps, word, &spaced);
    if (!end) {
        return -1;
    }
    char before = start > plain ? start[-1] : ' ';
    const char *opening = start;
    while (opening > plain && start - opening < LONGEST_LINK && !strchr(" \n", opening[-1])) {
        opening--;
    }
    cut_after_code(word, *opening == '_');
    int signs = strchr(word, '/') ? read_word(link, word) : 0;
    if (!signs || (spaced && !(signs & SIGN_FRESH))) {
        return 0;
    }
    bool enclosed = (before == '<' && *end == '>') || (before == '"' && *end == '"') ||
                    (start > plain + 1 && strncmp(start - 2, "](", 2) == 0 && *end == ')');
    return read_tail(link, end, signs | (enclosed ? SIGN_ENCLOSED : 0));
}

static bool may_start(const char *plain, const char *at) {
    bool opens_word = at == plain || !(isalnum((uint8_t)at[-1]) || strchr("./", at[-1])) ||
                      (at > plain + 1 && strncmp(at - 2, "..", 2) == 0);
    return (opens_word && (isalnum((uint8_t)*at) || *at == '[')) || strncmp(at, "http", 4) == 0 ||
           strncmp(at, "ws", 2) == 0;
}

/* Of equals it takes the first, unless a later one is the same link without the words before it. */
static int find_likeliest(Link *link, const char *plain) {
    int best = 0;
    const char *second_word = NULL; /* of the best, if it spans a gap */
    for (const char *start = plain; *start; start++) {
        int signs = may_start(plain, start) ? 0 : -1;
        for (int gaps = 0; signs >= 0 && gaps <= MOST_GAPS; gaps++) {
            Link read;
            signs = read_at(&read, plain, start, gaps);
            bool shorter = signs == best && start == second_word && !(signs & SIGN_SCHEME) &&
                           strncmp(read.code, link->code, strlen(read.code)) == 0;
            if (signs > best || shorter) {
                const char *gap = start + strcspn(start, " \n");
                *link = read;
                best = signs;
                second_word = gaps > 0 ? gap + strspn(gap, " \n_" MESSAGE_SEAM) : NULL;
            }
        }
    }
    return best;
}

/* Copies the letters from `at` on to `out`, without the gaps that wrapping leaves. */
static void unwrap(char *out, size_t size, const char *at, const char *end) {
    for (; at != end && *at && size > 1; at++) {
        *out = *at;
        size -= *at != '\n' && *at != *MESSAGE_SEAM;
        out += *at != '\n' && *at != *MESSAGE_SEAM;
    }
    *out = '\0';
}

/* Whether an address is that of a page: no more than a folder, with any parameters. Cuts it to the
 * folder, without its last slash. */
static bool cut_to_folder(char *address) {
    char *start = address;
    for (char *next; (next = strstr(start, "://"));) {
        start = next + 3;
    }
    char *parameters = strrchr(start, '?');
    if (parameters && parameters[strlen(parameters) - 1] != '/') {
        *parameters = '\0';
    }
    char *slash = strrchr(start, '/');
    bool page = slash ? !slash[1] || strcmp(slash, "/index.html") == 0 : *start;
    *(slash ? slash : start + strlen(start)) = '\0';
    return page;
}

/* Rewrites each link for a browser with its code in the path, so that one reader serves both. */
static void move_codes_to_paths(char *plain) {
    for (char *mark = plain; (mark = strchr(mark, '#')); mark++) {
        char fragment[16], address[LONGEST_LINK], *start = mark;
        while (start > plain && !strchr(" #", start[-1]) && mark - start < LONGEST_LINK - 1) {
            start--;
        }
        unwrap(fragment, sizeof fragment, mark + 1, NULL);
        unwrap(address, sizeof address, start, mark);
        const char *code = link_code_in_fragment(fragment);
        if (code && cut_to_folder(address)) {
            for (size_t left = strlen(address); left > 0; start++) {
                left -= *start != '\n' && *start != *MESSAGE_SEAM;
            }
            const char *rest = code == fragment ? mark + 1 : strchr(mark, '=') + 1;
            *start = '/';
            memmove(start + 1, rest, strlen(rest) + 1);
            mark = start;
        }
    }
}

LinkFound link_find(Link *link, const void *message, size_t size, Error *error) {
    size = size < SEARCHED_BYTES ? size : SEARCHED_BYTES;
    char *whole = text_format("%.*s", (int)size, (const char *)message);
    char *plain = message_plain(message, size);
    move_codes_to_paths(whole);
    move_codes_to_paths(plain);
    /* A bare link is taken as it is, since a proxy's path may have escapes of its own. */
    int signs = link_parse(link, whole) ? SIGN_OF_A_ROOM : find_likeliest(link, plain);
    free(plain);
    free(whole);
    if (!signs) {
        error_set(error, NULL, 0, "that is not a link; one looks like ws://HOST:PORT/CODE");
    }
    return !signs ? LINK_NONE : signs >= SIGN_OF_A_ROOM ? LINK_LIKELY : LINK_POSSIBLE;
}
