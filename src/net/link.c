#include "net/link.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/entropy.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

static const char fresh_letters[] = "0123456789abcdefghjkmnpqrstvwxyz";

bool link_is_code(const char *code) {
    size_t length = strlen(code);
    return length > 0 && length <= CODE_BYTES && strspn(code, NAME_LETTERS) == length;
}

void link_set_code(Link *link, const char *code) {
    uint8_t noise[FRESH_CODE_LETTERS];
    char fresh[FRESH_CODE_LETTERS + 1] = "";
    do {
        entropy_fill(noise, sizeof noise);
        for (int i = 0; i < FRESH_CODE_LETTERS; i++) {
            fresh[i] = fresh_letters[noise[i] % 32];
        }
    } while (!link_code_in_fragment(fresh));
    snprintf(link->code, sizeof link->code, "%s", code ? code : fresh);
}

bool link_starts_fresh(const char *code) {
    return strspn(code, fresh_letters) >= FRESH_CODE_LETTERS;
}

/* Moves the start of `*text` that is made of `letters` to `out`. False if it is empty or long. */
static bool take(const char **text, const char *letters, char *out, size_t size) {
    size_t length = strspn(*text, letters);
    snprintf(out, size, "%.*s", (int)length, *text);
    *text += length;
    return length > 0 && length < size;
}

static bool skip(const char **text, const char *start) {
    bool found = strncmp(*text, start, strlen(start)) == 0;
    *text += found ? strlen(start) : 0;
    return found;
}

static bool parse_address(SocketAddress *address, const char *text) {
    *address = (SocketAddress){0};
    text += strspn(text, " \t\r\n");
    address->secure = skip(&text, "wss://") || skip(&text, "https://");
    if (!address->secure && !skip(&text, "ws://") && !skip(&text, "http://")) {
        return false;
    }
    bool bracketed = skip(&text, "[");
    if (!take(&text, bracketed ? "0123456789abcdefABCDEF:." : NAME_LETTERS ".", address->host,
              sizeof address->host) ||
        (bracketed && !skip(&text, "]"))) {
        return false;
    }
    int64_t port = address->secure ? 443 : 80;
    char digits[8];
    if (skip(&text, ":") && !(take(&text, "0123456789", digits, sizeof digits) &&
                              text_number(digits, 1, 65535, &port))) {
        return false;
    }
    address->port = (int)port;
    if (*text == '/' && !take(&text, NAME_LETTERS "./~%", address->path, sizeof address->path)) {
        return false;
    }
    for (size_t end = strlen(address->path); end > 0 && address->path[end - 1] == '/';) {
        address->path[--end] = '\0';
    }
    return !text[strspn(text, " \t\r\n")];
}

bool link_parse(Link *link, const char *text) {
    link->watches = false;
    char *slash = parse_address(&link->address, text) ? strrchr(link->address.path, '/') : NULL;
    if (!slash || !link_is_code(slash + 1)) {
        return false;
    }
    snprintf(link->code, sizeof link->code, "%s", slash + 1);
    *slash = '\0';
    return true;
}

bool link_read_server(Link *link, const char *server, Error *error) {
    return parse_address(&link->address, server) ||
           error_set(error, NULL, 0, "that is not a server; one looks like ws://HOST:PORT");
}

const char *link_code_in_fragment(const char *fragment) {
    bool marked = skip(&fragment, "room=");
    size_t length = strspn(fragment, NAME_LETTERS);
    bool other = fragment[length] == '=' ||
                 (strncmp(fragment, "watch", 5) == 0 && !isalnum((uint8_t)fragment[5])) ||
                 (strncmp(fragment, "sb", 2) == 0 && isdigit((uint8_t)fragment[2]));
    return length > 0 && (marked || !other) ? fragment : NULL;
}

static LinkText text_with(const Link *link, const char *scheme, const char *before_code) {
    const SocketAddress *address = &link->address;
    bool bracketed = strchr(address->host, ':') != NULL;
    char port[16] = "";
    if (address->port != (address->secure ? 443 : 80)) {
        snprintf(port, sizeof port, ":%d", address->port);
    }
    LinkText out;
    snprintf(out.text, sizeof out.text, "%s%s://%s%s%s%s%s%s%s", scheme, address->secure ? "s" : "",
             bracketed ? "[" : "", address->host, bracketed ? "]" : "", port, address->path,
             *link->code ? before_code : "", link->code);
    return out;
}

LinkText link_text(const Link *link) {
    return text_with(link, "ws", "/");
}

LinkText link_page_text(const Link *link) {
    return text_with(link, "http", link_code_in_fragment(link->code) ? "/#" : "/#room=");
}
