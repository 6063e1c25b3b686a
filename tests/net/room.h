/* A hub, a host and guests on a made-up network and a made-up clock, with seeded delays. */
#pragma once

#include "audio/tick_pacer.h"
#include "net/hub.h"
#include "net/session.h"

enum { ROOM_MACHINES = 6 };

#define ROOM_CODE "test"

/* Messages on their way, in order: a time and a block for each. */
typedef struct Lane {
    Bytes bytes;
    size_t taken;
} Lane;

typedef struct Machine {
    Session *session;
    Match *match;
    Lane up, down;
    bool connected;
    bool frozen;  /* it does nothing at all */
    bool hidden;  /* it runs only when a message comes */
    int slowness; /* it runs ticks in only one frame of so many */
    Pacer pacer;
    double music; /* how far its music is ahead, in beats */
    int stutters; /* frames in which its match did not move, once it had begun to */
    size_t traffic;
} Machine;

typedef struct Room {
    Hub *hub;
    Machine machines[ROOM_MACHINES]; /* the host first */
    int count, frame;
    double now, delay, jitter; /* of each way between a guest and the hub */
    uint64_t random;
} Room;

/* Trefoil, with the AI in faction 1 and seats in the others. */
Room *room_open(bool keeps_time, int32_t swarm);
void room_close(Room *room);

/* It fills in the code, if there is none. */
Machine *room_join(Room *room, SessionSetup setup);

void room_cut(Room *room, Machine *machine);
void room_reconnect(Room *room, Machine *machine);

/* Runs everyone at sixty frames a second. */
void room_run(Room *room, double seconds);
