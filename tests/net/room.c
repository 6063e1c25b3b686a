#include "room.h"

#include <stdlib.h>

#include "base/memory.h"
#include "net/host.h"
#include "support/check.h"

enum { FRAMES_A_SECOND = 60, HEADLESS_TICKS_A_FRAME = 96, FRAME_HEAD_BYTES = 8 };

static void put(Room *room, Machine *machine, Lane *lane, const uint8_t *data, size_t size) {
    room->random = room->random * 6364136223846793005U + 1442695040888963407U;
    double share = (double)(room->random >> 40) / (1 << 24);
    double delay = machine == room->machines ? 0 : room->delay + room->jitter * (share - 0.5);
    bytes_put_u64(&lane->bytes, (uint64_t)((room->now + delay) * 1e6));
    bytes_put_block(&lane->bytes, data, size);
    machine->traffic += size + FRAME_HEAD_BYTES;
}

static bool take(const Room *room, Lane *lane, Reader *message) {
    if (lane->taken == lane->bytes.size) {
        return false;
    }
    Reader rest = reader_of(lane->bytes.data + lane->taken, lane->bytes.size - lane->taken);
    if ((double)reader_u64(&rest) > room->now * 1e6) {
        return false;
    }
    *message = reader_block(&rest);
    lane->taken = lane->bytes.size - rest.left;
    return true;
}

static void send_down(void *context, int peer, const uint8_t *data, size_t size) {
    Room *room = context;
    put(room, &room->machines[peer], &room->machines[peer].down, data, size);
}

static void close_down(void *context, int peer) {
    ((Room *)context)->machines[peer].connected = false;
}

void room_reconnect(Room *room, Machine *machine) {
    machine->connected = true;
    machine->up.taken = machine->up.bytes.size;
    machine->down.taken = machine->down.bytes.size;
    hub_connect(room->hub, (int)(machine - room->machines), room->now);
    session_connected(machine->session, room->now);
}

static Machine *add(Room *room, Session *session) {
    Machine *machine = &room->machines[room->count++];
    machine->session = session;
    machine->music = 0.37 * room->count + room->delay;
    room_reconnect(room, machine);
    room_run(room, 1);
    return machine;
}

Room *room_open(bool keeps_time, int32_t swarm) {
    Room *room = memory_new(1, sizeof *room);
    scratch_folder();
    room->now = 100;
    room->hub = hub_create((HubOutput){room, send_down, close_down}, -1);
    Error error;
    Map *map = map_load(SOURCE_DIR "/maps/trefoil.ini", &error);
    SessionSetup setup = {
        .code = ROOM_CODE, .keeps_time = keeps_time, .needs_pulses = true, .threads = 1};
    Session *host = session_create_host(&setup, map, &error);
    map_destroy(map);
    host_set_player(host, 1, 0, SOURCE_DIR "/data/personalities/normal.ini");
    host_set_swarm(host, swarm);
    add(room, host);
    return room;
}

void room_close(Room *room) {
    for (Machine *machine = room->machines; machine < room->machines + room->count; machine++) {
        session_destroy(machine->session);
        match_destroy(machine->match);
        bytes_free(&machine->up.bytes);
        bytes_free(&machine->down.bytes);
    }
    hub_destroy(room->hub);
    free(room);
}

Machine *room_join(Room *room, SessionSetup setup) {
    setup.code = setup.code ? setup.code : ROOM_CODE;
    setup.threads = 1;
    return add(room, session_create_guest(&setup));
}

void room_cut(Room *room, Machine *machine) {
    machine->connected = false;
    machine->down.taken = machine->down.bytes.size;
    hub_disconnect(room->hub, (int)(machine - room->machines), room->now);
    session_disconnected(machine->session, "cut");
}

static int32_t ticks_due(const Room *room, Machine *machine) {
    const Session *session = machine->session;
    if (!session->setup.keeps_time) {
        return HEADLESS_TICKS_A_FRAME;
    }
    double beat = room->now * BEATS_PER_SECOND + machine->music, was = machine->pacer.position;
    int32_t tick = match_sim(machine->match)->tick, speed = session->lobby.speed;
    Pace pace = session->hosts ? pacer_step(&machine->pacer, beat, tick, speed)
                               : pacer_follow(&machine->pacer, beat, tick, speed,
                                              session->guest.log.ticks, session->guest.log.ended);
    machine->stutters += was > 0 && machine->pacer.position - was < 0.5 * speed;
    return !machine->slowness ? pace.ticks : room->frame % machine->slowness == 0;
}

static void run_machine(Room *room, Machine *machine) {
    Session *session = machine->session;
    bool woken = false;
    for (Reader message; take(room, &machine->down, &message); woken = true) {
        session_receive(session, message.data, message.left, room->now);
    }
    if (machine->hidden && !woken) {
        return;
    }
    if (session->match_due) {
        Error error;
        match_destroy(machine->match);
        machine->match = session_create_match(session, &error);
        assert_non_null(machine->match);
    }
    for (int32_t due = session->match ? ticks_due(room, machine) : 0;
         due > 0 && match_tick(machine->match); due--) {
    }
    session_update(session, room->now);
    for (Reader all = reader_of(session->outbox.data, session->outbox.size); all.left;) {
        Reader one = reader_block(&all);
        put(room, machine, &machine->up, one.data, one.left);
    }
    session->outbox.size = 0;
}

void room_run(Room *room, double seconds) {
    for (int end = room->frame + (int)(seconds * FRAMES_A_SECOND); room->frame < end;
         room->frame++) {
        room->now += 1.0 / FRAMES_A_SECOND;
        for (int i = 0; i < room->count; i++) {
            Machine *machine = &room->machines[i];
            if (!machine->frozen) {
                run_machine(room, machine);
            }
            for (Reader message; machine->connected && take(room, &machine->up, &message);) {
                hub_receive(room->hub, i, message.data, message.left, room->now);
            }
        }
        hub_update(room->hub, room->now);
    }
}
