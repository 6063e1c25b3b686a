/* Usage: net-crowd PORT ROOMS SECONDS
 * Fills a `starbeat serve` on loopback with rooms of three, which send as often as players do: the
 * host eight times a second, and each guest twice. It prints how long the messages took, and fails
 * unless every one arrives. */
#include <libwebsockets.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "net/wire.h"
#include "platform/clock.h"
#include "platform/network.h"

enum { PEOPLE = 3, ENTERING_AT_ONCE = 48, MESSAGE_BYTES = 24, PATIENCE_SECONDS = 120 };

typedef struct Person {
    struct lws *wsi;
    bool greeted;
    double due; /* their next message */
} Person;

static Person people[PEOPLE * MOST_ROOMS];
static int rooms, inside;
static double stop = HUGE_VAL;
static bool begun, broken;
static long sent, arrived;
static double total, worst;

/* The hosts come first. */
static bool hosts(const Person *person) {
    return person - people < rooms;
}

static int speak(Person *person) {
    Bytes bytes = {0};
    bytes_extend(&bytes, LWS_PRE);
    if (!person->greeted) {
        char code[16];
        snprintf(code, sizeof code, "crowd-%d", (int)(person - people) % rooms);
        bytes_put_u8(&bytes, hosts(person) ? ENVELOPE_OPEN : ENVELOPE_ENTER);
        bytes_put_u16(&bytes, ENVELOPE_VERSION);
        bytes_put_text(&bytes, code);
        bytes_put_u8(&bytes, 0);
    } else if (!begun || clock_seconds() > stop) {
        bytes_put_u8(&bytes, ENVELOPE_PULSE);
    } else {
        uint8_t message[MESSAGE_BYTES] = {ENVELOPE_TO};
        memcpy(message + 3, &(double){clock_seconds()}, sizeof(double));
        bytes_put(&bytes, message, sizeof message);
        sent += hosts(person) ? PEOPLE - 1 : 1;
    }
    person->greeted = true;
    int written =
        lws_write(person->wsi, bytes.data + LWS_PRE, bytes.size - LWS_PRE, LWS_WRITE_BINARY);
    bytes_free(&bytes);
    return written < 0 ? -1 : 0;
}

static void hear(const uint8_t *data, size_t size) {
    if (data[0] == ENVELOPE_FROM && size == MESSAGE_BYTES) {
        double left = 0;
        memcpy(&left, data + 3, sizeof left);
        total += clock_seconds() - left;
        worst = fmax(worst, clock_seconds() - left);
        arrived++;
    } else {
        inside += data[0] == ENVELOPE_OPENED || data[0] == ENVELOPE_FROM;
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
        hear(in, size);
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
        if (person->greeted && now >= person->due) {
            person->due += !begun ? 1 : hosts(person) ? 0.125 : 0.5;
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
    alarm((unsigned)seconds + PATIENCE_SECONDS);
    network_allow_connections(MOST_PEERS);
    lws_set_log_level(0, NULL);
    static const struct lws_protocols protocols[] = {{.name = "crowd", .callback = on_event}, {0}};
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
    printf("%d rooms: %ld messages arrived, in %.0f ms on average and %.0f at worst\n", rooms,
           arrived, 1000 * total / (double)arrived, 1000 * worst);
    lws_context_destroy(context);
    return 0;
}
