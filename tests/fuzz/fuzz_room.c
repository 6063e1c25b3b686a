/* A hub, a host and a guest are in a match. The input's first byte picks a way, and each block
 * after it is a message that goes that way. */
#include "fuzz.h"
#include "net/host.h"
#include "net/hub.h"
#include "net/session.h"
#include "platform/entropy.h"

enum { GUEST = HOST + 1, STRANGER, PEERS };
enum { FROM_GUEST, TO_GUEST, FROM_STRANGER, FROM_HOST, TO_HOST, TO_NEWCOMER, WAYS };

static const char map_text[] = "[map]\nformat = 1\nname = Duel\n"
                               "[star a]\nx = -100\ny = 0\nowner = 1\ntroops = 9\n"
                               "[star b]\nx = 100\ny = 0\nowner = 2\ntroops = 9\n";

typedef struct Bench {
    Hub *hub;
    Session *sessions[STRANGER];
    Match *matches[STRANGER];
    double now;
} Bench;

static void deliver(void *context, int peer, const uint8_t *data, size_t size) {
    Bench *bench = context;
    if (peer != STRANGER) {
        session_receive(bench->sessions[peer], data, size, bench->now);
    }
}

static void ignore(void *context, int peer) {
    (void)context;
    (void)peer;
}

static void step(Bench *bench) {
    bench->now += 0.2;
    for (int peer = HOST; peer < STRANGER; peer++) {
        Session *session = bench->sessions[peer];
        if (session->match_due && fuzz_is_small(session->map, session->lobby.swarm)) {
            Error error;
            match_destroy(bench->matches[peer]);
            bench->matches[peer] = session_create_match(session, &error);
        }
        for (int i = 0; i < TICKS_PER_SIXTEENTH && session->match && match_tick(session->match);
             i++) {
        }
        session_update(session, bench->now);
        Bytes outbox = session->outbox;
        session->outbox = (Bytes){0};
        for (Reader all = reader_of(outbox.data, outbox.size); all.left;) {
            Reader one = reader_block(&all);
            hub_receive(bench->hub, peer, one.data, one.left, bench->now);
        }
        bytes_free(&outbox);
    }
    hub_update(bench->hub, bench->now);
}

static void begin(Bench *bench) {
    Error error;
    SessionSetup setup = {.code = "test", .keeps_time = true, .threads = 1, .token_count = 1};
    entropy_fill(setup.tokens[0].bytes, TOKEN_BYTES);
    Map *map = map_parse(map_text, sizeof map_text - 1, "map", &error);
    bench->hub = hub_create((HubOutput){bench, deliver, ignore}, NULL);
    bench->sessions[HOST] = session_create(&setup, map, &error);
    entropy_fill(setup.tokens[0].bytes, TOKEN_BYTES);
    bench->sessions[GUEST] = session_create(&setup, NULL, &error);
    map_destroy(map);
    host_set_player(bench->sessions[HOST], 2, SEATS_A_FACTION, NULL);
    session_sit(bench->sessions[HOST], 1);
    for (int peer = HOST; peer < PEERS; peer++) {
        hub_connect(bench->hub, peer, 0);
        if (peer != STRANGER) {
            session_connected(bench->sessions[peer], 0);
            step(bench);
            step(bench);
        }
    }
    host_begin_round(bench->sessions[HOST], 1, 0);
    step(bench);
    step(bench);
    assert(bench->matches[HOST] && bench->matches[GUEST]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bench bench = {0};
    begin(&bench);
    Reader input = reader_of(data, size);
    int way = reader_u8(&input) % WAYS;
    if (way == TO_NEWCOMER) {
        hub_disconnect(bench.hub, GUEST);
        session_destroy(bench.sessions[GUEST]);
        bench.sessions[GUEST] = session_create(
            &(SessionSetup){.code = "test", .threads = 1, .token_count = 1}, NULL, &(Error){0});
        way = TO_GUEST;
    }
    for (int i = 0; i < 40 && input.left >= sizeof(uint32_t); i++) {
        size_t length = reader_u32(&input);
        length = length < input.left ? length : input.left;
        const uint8_t *message = reader_take(&input, length);
        if (way == TO_GUEST || way == TO_HOST) {
            deliver(&bench, way == TO_GUEST ? GUEST : HOST, message, length);
        } else {
            int peer = way == FROM_GUEST ? GUEST : way == FROM_HOST ? HOST : STRANGER;
            hub_receive(bench.hub, peer, message, length, bench.now);
        }
        step(&bench);
    }
    const Session *host = bench.sessions[HOST];
    if (way == FROM_GUEST || way == FROM_STRANGER) {
        assert(host->phase == SESSION_INSIDE && !match_sim(host->match)->factions[1].resigned);
    }
    if (bench.sessions[GUEST]->match) {
        session_carry_on(bench.sessions[GUEST], &(Error){0});
        match_tick(bench.matches[GUEST]);
    }
    hub_destroy(bench.hub);
    for (int peer = HOST; peer < STRANGER; peer++) {
        session_destroy(bench.sessions[peer]);
        match_destroy(bench.matches[peer]);
    }
    return 0;
}
