/* The way from a room to the connections of its people. */
#pragma once

#include "net/wire.h"

typedef struct Room Room;

/* What a room needs of its hub. Neither may call back into the room. */
typedef struct RoomPost {
    void *context;
    void (*send)(void *context, int peer, const Bytes *message);
    void (*dismiss)(void *context, int peer, Refusal why); /* the room has forgotten that peer */
} RoomPost;
