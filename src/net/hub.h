/* Keeps rooms, finds one for each connection, and shares out traffic and memory. It knows nothing
 * of sockets or clocks: bytes and the time go in, and bytes come out. */
#pragma once

#include "net/wire.h"

enum {
    /* The logs of one room, and of all; past which each room keeps only its share. */
    ROOM_LOG_BYTES = 64 << 20,
    ALL_LOG_BYTES = 256 << 20,
    LOG_SHARE_BYTES = 512 << 10,
};

typedef struct Hub Hub;

/* Neither may call back into the hub. */
typedef struct HubOutput {
    void *context;
    void (*send)(void *context, int peer, const uint8_t *data, size_t size);
    void (*close)(void *context, int peer); /* after what was sent; the hub has forgotten it */
} HubOutput;

/* With a code, it is a desktop's own: it keeps that one room, for as long as it lasts itself. */
Hub *hub_create(HubOutput output, const char *only_code);

/* Tells everyone that their room is closed. */
void hub_destroy(Hub *hub);

/* A peer is any number under MOST_PEERS that is not in use. */
void hub_connect(Hub *hub, int peer, double now);
void hub_receive(Hub *hub, int peer, const uint8_t *data, size_t size, double now);
void hub_disconnect(Hub *hub, int peer);

/* Gives every room its turn if one is due, and returns when the next is. */
double hub_update(Hub *hub, double now);

int hub_room_count(const Hub *hub);
size_t hub_log_bytes(const Hub *hub);
