/* Usage: net-crowd PORT ROOMS SECONDS
 * Fills a `starbeat serve` on loopback with matches of three, who report twice a second and each
 * give an order every second. It prints how long their turns took to come, and fails unless every
 * order reaches everyone. */
#include <libwebsockets.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "by_hand.h"
#include "platform/clock.h"
#include "platform/network.h"

enum { PEOPLE = 3, ENTERING_AT_ONCE = 48, MAP_BYTES = 3000, LONGEST_SECONDS = 120 };

typedef struct Person {
    struct lws *wsi;
    int said; /* messages */
    bool inside;
    double due; /* their next message */
    int32_t faction;
    int32_t horizon; /* 0 before the match, and -1 until that has moved */
    uint64_t log;
} Person;

static Person people[PEOPLE * MOST_ROOMS];
static int rooms, inside;
static double stop = HUGE_VAL;
static bool begun, broken;
static uint64_t sent, arrived; /* bytes of the logs */
static long turns;
static double total, worst;

/* The hosts come first, and play faction 3 for the room. */
static bool hosts(const Person *person) {
    return person - people < rooms;
}

static void compose(Person *person, Bytes *bytes) {
    int number = (int)(person - people), step = person->said++;
    if (step == 0) {
        char code[16];
        snprintf(code, sizeof code, "crowd-%d", number % rooms);
        write_greeting(bytes, hosts(person) ? MESSAGE_OPEN : MESSAGE_ENTER, code, (uint64_t)number);
    } else if (step == 1 && hosts(person)) {
        write_map(bytes, MAP_BYTES);
    } else if (begun && hosts(person) && person->horizon == 0) {
        write_begin(bytes);
        person->horizon = -1;
    } else if (person->horizon > 0 && step % 3 == 0 && clock_seconds() < stop) {
        size_t before = bytes->size;
        write_orders(bytes, hosts(person) ? 3 : person->faction, 1);
        sent += PEOPLE * (bytes->size - before - 1);
    } else {
        write_report(bytes, begun && person->horizon, max_i32(person->horizon, 0), person->log);
    }
}

static int speak(Person *person) {
    Bytes bytes = {0};
    bytes_extend(&bytes, LWS_PRE);
    compose(person, &bytes);
    int written =
        lws_write(person->wsi, bytes.data + LWS_PRE, bytes.size - LWS_PRE, LWS_WRITE_BINARY);
    bytes_free(&bytes);
    if (person->said < 3) {
        lws_callback_on_writable(person->wsi);
    }
    return written < 0 ? -1 : 0;
}

static void hear(Person *person, Reader reader) {
    uint8_t kind = reader_u8(&reader);
    if (kind == MESSAGE_WELCOME) {
        person->faction = reader_u8(&reader);
    } else if (kind == MESSAGE_LOBBY) {
        inside += !person->inside;
        person->inside = true;
        reader_u32(&reader);
        person->horizon = reader_u8(&reader) && person->horizon == 0 ? -1 : person->horizon;
    } else if (kind == MESSAGE_TURN) {
        double late = (uint16_t)(stamp_of(clock_seconds()) - reader_u16(&reader));
        reader_take(&reader, sizeof(uint16_t) + sizeof(uint32_t));
        int32_t horizon = reader_i32(&reader);
        person->horizon = horizon > 0 ? horizon : person->horizon;
        person->log += reader.left;
        arrived += reader.left;
        turns += begun;
        total += begun * late;
        worst = fmax(worst, begun * late);
    }
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
    if (reason == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        ((Person *)user)->wsi = wsi;
        lws_callback_on_writable(wsi);
    } else if (reason == LWS_CALLBACK_CLIENT_WRITEABLE) {
        return speak(user);
    } else if (reason == LWS_CALLBACK_CLIENT_RECEIVE) {
        hear(user, reader_of(in, size));
    }
    broken |=
        reason == LWS_CALLBACK_CLIENT_CLOSED || reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR;
    return 0;
}

static void enter(struct lws_context *context, int port, Person *person) {
    person->due = clock_seconds() + 1 + fmod((double)(person - people) * 0.618, 1);
    broken |= !lws_client_connect_via_info(&(struct lws_client_connect_info){.context = context,
                                                                             .address = "127.0.0.1",
                                                                             .host = "127.0.0.1",
                                                                             .port = port,
                                                                             .path = "/",
                                                                             .userdata = person});
}

static void prompt(void) {
    double now = clock_seconds();
    for (Person *person = people; person < people + (ptrdiff_t)PEOPLE * rooms; person++) {
        if (person->said && now >= person->due) {
            person->due += 1.0 / 3;
            lws_callback_on_writable(person->wsi);
        }
    }
}

int main(int argc, char **argv) {
    int64_t port = 0, count = 0, seconds = 0;
    if (argc != 4 || !text_number(argv[1], 1, 65535, &port) ||
        !text_number(argv[2], 1, MOST_ROOMS, &count) || !text_number(argv[3], 1, 600, &seconds)) {
        return 2;
    }
    rooms = (int)count;
    alarm((unsigned)seconds + LONGEST_SECONDS);
    network_allow_connections(MOST_PEERS);
    lws_set_log_level(0, NULL);
    static const struct lws_protocols protocols[] = {
        {.name = "crowd", .callback = on_event, .rx_buffer_size = 8192}, {0}};
    struct lws_context *context = lws_create_context(
        &(struct lws_context_creation_info){.port = CONTEXT_PORT_NO_LISTEN,
                                            .protocols = protocols,
                                            .gid = -1,
                                            .uid = -1,
                                            .options = LWS_SERVER_OPTION_DISABLE_IPV6,
                                            .http_proxy_address = ""});
    for (int entering = 0; context && !broken && (clock_seconds() < stop || arrived < sent);) {
        /* A guest's room must be open by then. */
        while (entering < PEOPLE * rooms && entering < inside + ENTERING_AT_ONCE &&
               (entering < rooms || inside >= rooms)) {
            enter(context, (int)port, &people[entering++]);
        }
        if (!begun && inside == PEOPLE * rooms) {
            begun = true;
            stop = clock_seconds() + (double)seconds;
        }
        prompt();
        lws_service(context, -1);
        clock_sleep(0.002);
    }
    if (!context || broken || !arrived) {
        fprintf(stderr, "a connection was lost, with %d people inside\n", inside);
        return 1;
    }
    printf("%d rooms: %ld turns arrived, in %.0f ms on average and %.0f at worst\n", rooms, turns,
           total / (double)turns, worst);
    lws_context_destroy(context);
    return 0;
}
