/* Keeps rooms, and passes messages between each room's host and its guests. It knows nothing of the
 * game, of sockets or of clocks: bytes and the time go in, and bytes come out. It drops a peer that
 * passes a limit of wire.h. */
#pragma once

#include "net/wire.h"

typedef struct Hub Hub;

/* Neither may call back into the hub. */
typedef struct HubOutput {
    void *context;
    void (*send)(void *context, int peer, const uint8_t *data, size_t size);
    void (*close)(void *context, int peer); /* after what was sent; the hub has forgotten it */
} HubOutput;

/* A peer is any number from 0 to MOST_PEERS that is not in use. If `own` is a peer, it is this
 * program's own host: it alone may open a room, and it has no limits. Otherwise it is -1. */
Hub *hub_create(HubOutput output, int own);
void hub_destroy(Hub *hub);

void hub_connect(Hub *hub, int peer, double now);
void hub_receive(Hub *hub, int peer, const uint8_t *data, size_t size, double now);
void hub_disconnect(Hub *hub, int peer, double now);

/* Sends pulses and drops the silent. Call it at least twenty times a second. */
void hub_update(Hub *hub, double now);

int hub_room_count(const Hub *hub);
