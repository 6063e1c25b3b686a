/* A hub and the machines of one room, on a made-up network and a made-up clock. Like the game, a
 * machine that is cut off connects again by itself. */
#pragma once

#include "audio/tick_pacer.h"
#include "net/hub.h"
#include "net/session.h"

enum { WORLD_MACHINES = 24 };

#define ROOM_CODE "test"

/* Messages on their way, in order: a time and a block for each. An empty one ends a connection. */
typedef struct Lane {
    Bytes bytes;
    size_t taken;
} Lane;

typedef struct Machine {
    SessionSetup setup;
    Session *session; /* NULL while it is dead */
    Match *match;
    Lane up, down;
    int peer;             /* its connection at the hub, or -1 */
    double attempted;     /* when it last connected */
    double delay, jitter; /* of each way */
    bool frozen;          /* it does nothing at all */
    bool unplugged;       /* all that it sends and is sent is lost, and neither end is told */
    bool spoiled;         /* so its connection is of no more use */
    bool hidden;          /* it runs only when a message comes */
    int slowness;         /* it runs ticks in only one frame of so many */
    Pacer pacer;
    int stutters; /* frames in which its match hardly moved */
    size_t traffic;
} Machine;

typedef struct World {
    Hub *hub;
    Machine machines[WORLD_MACHINES]; /* the host first */
    int count, frame, next_peer;
    double now, delay, jitter; /* the second and third are those of a machine that joins */
    uint64_t random;
} World;

/* Trefoil, with Normal in faction 1 and seats in the others. */
World *world_open(bool keeps_time, int32_t swarm);
void world_close(World *world);

/* From 0 to 1. */
double world_random(World *world);

/* It fills in a token, and the code if there is none. */
Machine *world_join(World *world, SessionSetup setup);

/* Both ends see the connection close. */
void world_cut(World *world, Machine *machine);

/* All is lost but its token. */
void world_kill(World *world, Machine *machine);
void world_restart(Machine *machine);

/* Runs everyone at sixty frames a second. */
void world_run(World *world, double seconds);

int32_t machine_tick(const Machine *machine);
