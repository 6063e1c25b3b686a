/* The link to a room: ws://HOST:PORT/CODE. Behind a proxy a path may come before the code. For a
 * browser it is http://HOST:PORT/#CODE. The code is never part of an address that is asked for. */
#pragma once

#include "base/error.h"
#include "net/wire.h"
#include "platform/socket.h"

enum { FRESH_CODE_LETTERS = 16 }; /* of five bits each */

typedef struct Link {
    SocketAddress address; /* the server's: its path has no slash at its end */
    char code[CODE_BYTES + 1];
    bool watches; /* it has #watch */
} Link;

typedef struct LinkText {
    char text[sizeof(SocketAddress) + CODE_BYTES + 32];
} LinkText;

/* Whether it is 1 to 64 letters, digits, dashes and underscores. */
bool link_is_code(const char *code);

/* Given NULL, it makes up one that nobody can guess. */
void link_set_code(Link *link, const char *code);

/* Whether it starts with a code that link_set_code could have made up. */
bool link_starts_fresh(const char *code);

/* Reads a bare link. Takes http and https too, and spaces around it. */
bool link_parse(Link *link, const char *text);

/* Fills in its address from a link without a code. */
bool link_read_server(Link *link, const char *server, Error *error);

/* Whether the part of a page's address after its # is a room's code, and nothing else that a page
 * may be asked for. Returns where that code starts, or NULL. */
const char *link_code_in_fragment(const char *fragment);

LinkText link_text(const Link *link);

/* The same room, for a browser. */
LinkText link_page_text(const Link *link);
