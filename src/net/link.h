/* The link to a room: ws://HOST:PORT/CODE. Behind a proxy a path may come before the code. */
#pragma once

#include "base/error.h"
#include "net/wire.h"
#include "platform/socket.h"

enum { FRESH_CODE_LETTERS = 16 }; /* of five bits each */

typedef struct Link {
    SocketAddress address; /* its path ends with the code */
    char code[CODE_BYTES + 1];
    bool watches; /* it has #watch */
} Link;

typedef struct LinkText {
    char text[sizeof(SocketAddress) + 32];
} LinkText;

/* Whether it is 1 to 64 letters, digits, dashes and underscores. */
bool link_is_code(const char *code);

/* Writes a code that nobody can guess. */
void link_fresh_code(char code[CODE_BYTES + 1]);

/* Whether it starts with a code that link_fresh_code could have written. */
bool link_starts_fresh(const char *code);

/* Reads a bare link. Takes http and https too, and spaces around it. */
bool link_parse(Link *link, const char *text);

/* The link to a room on a server, whose address is a link without a code. */
bool link_on_server(Link *link, const char *server, const char *code, Error *error);

LinkText link_text(const Link *link);

/* The same room, for a browser. */
LinkText link_page_text(const Link *link);
