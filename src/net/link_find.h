/* Finds the link to a room in a message, among words, marks and other addresses. */
#pragma once

#include "net/link.h"

typedef enum LinkFound {
    LINK_NONE,
    LINK_POSSIBLE, /* it could as well be any page's address */
    LINK_LIKELY,
} LinkFound;

/* Fills `link` with the likeliest, or `error` if there is none. It may be wrapped over lines, lack
 * its scheme, or lie inside a redirector's address. */
LinkFound link_find(Link *link, const void *message, size_t size, Error *error);
