/* Usage: net-relay PORT DELAY JITTER LOSS
 * A bad line on loopback to the given port, for one connection at a time. It prints its own port.
 * Each way, a packet takes DELAY milliseconds, give or take up to JITTER. LOSS in a hundred come
 * late and hold up those behind them, as when TCP sends a lost one again. For each second of a
 * connection it prints the bytes and the packets of both ways. It stops by itself after ten
 * minutes. */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/clock.h"

enum { LIFE_SECONDS = 600, PACKET_BYTES = 1448, PACKETS = 1024, RESEND_MILLISECONDS = 200 };

typedef struct Packet {
    double due;
    ssize_t size; /* 0 or less for the end */
    char bytes[PACKET_BYTES];
} Packet;

typedef struct Way {
    Packet packets[PACKETS];
    long taken, given;
    bool ended;
} Way;

static int64_t delay, jitter, loss;

static struct sockaddr_in loopback(int64_t port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static double chance(void) {
    static unsigned short state[3] = {1, 2, 3};
    return erand48(state);
}

static double travel_seconds(void) {
    double late = chance() * 100 < (double)loss ? (double)(RESEND_MILLISECONDS + 2 * delay) : 0;
    return ((double)delay + (double)jitter * (2 * chance() - 1) + late) / 1000;
}

/* Passes on what is due. False at the end. */
static bool deliver(Way *way, int to) {
    for (; way->given < way->taken; way->given++) {
        const Packet *packet = &way->packets[way->given % PACKETS];
        if (packet->due > clock_seconds()) {
            break;
        }
        if (packet->size <= 0) {
            return false;
        }
        send(to, packet->bytes, (size_t)packet->size, 0);
    }
    return true;
}

static void carry(const int ends[2]) {
    static Way ways[2];
    for (int i = 0; i < 2; i++) {
        ways[i].taken = ways[i].given = ways[i].ended = 0;
        setsockopt(ends[i], IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    }
    long bytes = 0, packets = 0;
    double second = clock_seconds();
    while (deliver(&ways[0], ends[1]) && deliver(&ways[1], ends[0])) {
        struct pollfd polled[2];
        for (int i = 0; i < 2; i++) {
            bool reads = !ways[i].ended && ways[i].taken - ways[i].given < PACKETS;
            polled[i] = (struct pollfd){reads ? ends[i] : -1, POLLIN, 0};
        }
        poll(polled, 2, 2);
        for (int i = 0; i < 2; i++) {
            if (polled[i].revents) {
                Packet *packet = &ways[i].packets[ways[i].taken++ % PACKETS];
                packet->due = clock_seconds() + travel_seconds();
                packet->size = read(ends[i], packet->bytes, PACKET_BYTES);
                ways[i].ended = packet->size <= 0;
                bytes += packet->size;
                packets++;
            }
        }
        if (clock_seconds() >= second + 1) {
            printf("%ld %ld\n", bytes, packets);
            bytes = packets = 0;
            second++;
        }
    }
}

int main(int argc, char **argv) {
    int64_t port = 0;
    struct sockaddr_in own = loopback(0);
    socklen_t size = sizeof own;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (argc != 5 || !text_number(argv[1], 1, 65535, &port) ||
        !text_number(argv[2], 0, 1000, &delay) || !text_number(argv[3], 0, delay, &jitter) ||
        !text_number(argv[4], 0, 100, &loss) || bind(listener, (struct sockaddr *)&own, size) ||
        listen(listener, 8) || getsockname(listener, (struct sockaddr *)&own, &size)) {
        return 1;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%d\n", ntohs(own.sin_port));
    signal(SIGPIPE, SIG_IGN);
    alarm(LIFE_SECONDS);
    for (int near; (near = accept(listener, NULL, NULL)) >= 0; close(near)) {
        struct sockaddr_in target = loopback(port);
        int far = socket(AF_INET, SOCK_STREAM, 0);
        if (connect(far, (struct sockaddr *)&target, sizeof target) == 0) {
            carry((int[]){near, far});
        }
        close(far);
    }
    return 0;
}
