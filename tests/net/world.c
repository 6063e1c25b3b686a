#include "world.h"

#include <stdlib.h>

#include "base/memory.h"
#include "net/host.h"
#include "support/check.h"

enum { FRAMES_A_SECOND = 60, MOST_TICKS_A_FRAME = 96, FRAME_HEAD_BYTES = 8 };

double world_random(World *world) {
    world->random = world->random * 6364136223846793005U + 1442695040888963407U;
    return (double)(world->random >> 40) / (1 << 24);
}

static void put(World *world, Machine *machine, Lane *lane, const uint8_t *data, size_t size) {
    double delay = machine->delay + machine->jitter * (world_random(world) - 0.5);
    machine->spoiled |= machine->unplugged;
    if (!machine->spoiled) {
        bytes_put_u64(&lane->bytes, (uint64_t)((world->now + delay) * 1e6));
        bytes_put_block(&lane->bytes, data, size);
        machine->traffic += size + FRAME_HEAD_BYTES;
    }
}

static bool take(const World *world, Lane *lane, Reader *message) {
    if (lane->taken == lane->bytes.size) {
        return false;
    }
    Reader rest = reader_of(lane->bytes.data + lane->taken, lane->bytes.size - lane->taken);
    if ((double)reader_u64(&rest) > world->now * 1e6) {
        return false;
    }
    *message = reader_block(&rest);
    lane->taken = lane->bytes.size - rest.left;
    return true;
}

static void send_down(void *context, int peer, const uint8_t *data, size_t size) {
    World *world = context;
    for (Machine *machine = world->machines; machine < world->machines + world->count; machine++) {
        if (machine->peer == peer) {
            put(world, machine, &machine->down, data, size);
        }
    }
}

static void close_down(void *context, int peer) {
    send_down(context, peer, (const uint8_t *)"", 0);
}

static void hang_up(World *world, Machine *machine) {
    if (machine->peer >= 0 && !machine->spoiled && !machine->unplugged) {
        hub_disconnect(world->hub, machine->peer);
    }
    machine->peer = -1;
    machine->up.taken = machine->up.bytes.size;
    machine->down.taken = machine->down.bytes.size;
}

void world_cut(World *world, Machine *machine) {
    hang_up(world, machine);
    session_disconnected(machine->session, "cut");
}

void world_kill(World *world, Machine *machine) {
    hang_up(world, machine);
    if (machine->session) {
        session_destroy(machine->session);
    }
    match_destroy(machine->match);
    machine->session = NULL;
    machine->match = NULL;
}

void world_restart(Machine *machine) {
    machine->session = session_create(&machine->setup, NULL, &(Error){0});
    machine->attempted = 0;
}

static Machine *add(World *world, SessionSetup setup) {
    Machine *machine = &world->machines[world->count++];
    setup.code = setup.code ? setup.code : ROOM_CODE;
    setup.threads = setup.token_count = 1;
    setup.tokens[0].bytes[0] = (uint8_t)world->count;
    *machine =
        (Machine){.setup = setup, .peer = -1, .delay = world->delay, .jitter = world->jitter};
    return machine;
}

World *world_open(bool keeps_time, int32_t swarm) {
    World *world = memory_new(1, sizeof *world);
    scratch_folder();
    world->now = 100;
    world->hub = hub_create((HubOutput){world, send_down, close_down}, NULL);
    Error error;
    Map *map = map_load(SOURCE_DIR "/maps/trefoil.ini", &error);
    Machine *host = add(world, (SessionSetup){.keeps_time = keeps_time, .commands_allowed = true});
    host->session = session_create(&host->setup, map, &error);
    map_destroy(map);
    host_set_player(host->session, 1, 0, "normal");
    host_set_swarm(host->session, swarm);
    world_run(world, 0.5);
    return world;
}

void world_close(World *world) {
    hub_destroy(world->hub);
    for (Machine *machine = world->machines; machine < world->machines + world->count; machine++) {
        machine->peer = -1;
        world_kill(world, machine);
        bytes_free(&machine->up.bytes);
        bytes_free(&machine->down.bytes);
    }
    free(world);
}

Machine *world_join(World *world, SessionSetup setup) {
    Machine *machine = add(world, setup);
    world_restart(machine);
    world_run(world, 1);
    return machine;
}

int32_t machine_tick(const Machine *machine) {
    return match_sim(machine->match)->tick;
}

static int32_t ticks_due(const World *world, Machine *machine) {
    if (!machine->setup.keeps_time) {
        return MOST_TICKS_A_FRAME;
    }
    MatchClock clock = match_clock(machine->match);
    double was = machine->pacer.position;
    Pace pace = pacer_follow(&machine->pacer, world->now, machine_tick(machine), clock.speed,
                             clock.horizon, clock.halted || clock.paused);
    machine->stutters += machine->pacer.position - was < 0.3 * clock.speed;
    return machine->slowness ? world->frame % machine->slowness == 0
                             : min_i32(pace.ticks, MOST_TICKS_A_FRAME);
}

/* True if anything has come. */
static bool keep_connected(World *world, Machine *machine) {
    Session *session = machine->session;
    bool woken = false;
    for (Reader message; take(world, &machine->down, &message); woken = true) {
        if (message.left) {
            session_receive(session, message.data, message.left, world->now);
        } else {
            world_cut(world, machine);
        }
    }
    if (machine->peer >= 0 &&
        world->now > session->heard + (session->welcomed ? PATIENCE_SECONDS : SILENCE_SECONDS)) {
        world_cut(world, machine);
    }
    if (machine->peer < 0 && session->phase != SESSION_CLOSED && !machine->unplugged &&
        world->now > machine->attempted + 1) {
        machine->peer = world->next_peer++;
        machine->attempted = world->now;
        machine->spoiled = false;
        hub_connect(world->hub, machine->peer, world->now);
        session_connected(session, world->now);
    }
    return woken;
}

static void run_machine(World *world, Machine *machine) {
    Session *session = machine->session;
    if (!keep_connected(world, machine) && machine->hidden) {
        return;
    }
    if (session->match_due) {
        Error error;
        match_destroy(machine->match);
        machine->match = session_create_match(session, &error);
        machine->pacer = (Pacer){0};
        assert_non_null(machine->match);
    }
    for (int32_t due = session->match ? ticks_due(world, machine) : 0;
         due > 0 && match_tick(machine->match); due--) {
    }
    session_update(session, world->now);
    for (Reader all = reader_of(session->outbox.data, session->outbox.size);
         all.left && machine->peer >= 0;) {
        Reader one = reader_block(&all);
        put(world, machine, &machine->up, one.data, one.left);
    }
    session->outbox.size = 0;
}

/* The hub looks more often than a frame, as a real one does. */
void world_run(World *world, double seconds) {
    for (int end = world->frame + max_i32(1, (int)(seconds * FRAMES_A_SECOND)); world->frame < end;
         world->frame++) {
        for (int step = 0; step < 4; step++) {
            world->now += 0.25 / FRAMES_A_SECOND;
            for (int i = 0; i < world->count; i++) {
                Machine *machine = &world->machines[i];
                if (machine->session && !machine->frozen && step == i % 4) {
                    run_machine(world, machine);
                }
                for (Reader message; take(world, &machine->up, &message);) {
                    hub_receive(world->hub, machine->peer, message.data, message.left, world->now);
                }
            }
            hub_update(world->hub, world->now);
        }
    }
}
