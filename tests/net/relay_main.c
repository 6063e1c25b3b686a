/* Usage: net-relay PORT MILLISECONDS
 * A slow line on loopback to the given port. It prints its own port, holds back each piece for half
 * to one and a half times so long, and stops by itself after two minutes. */
#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/clock.h"

enum { LIFE_SECONDS = 120 };

static struct sockaddr_in loopback(int64_t port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static void carry(int near, int far, double delay) {
    static char bytes[1 << 16];
    struct pollfd ends[2] = {{near, POLLIN, 0}, {far, POLLIN, 0}};
    for (int piece = 0; poll(ends, 2, -1) > 0; piece++) {
        clock_sleep(delay * (0.5 + piece * 7 % 11 / 10.0));
        for (int i = 0; i < 2; i++) {
            ssize_t size = ends[i].revents ? read(ends[i].fd, bytes, sizeof bytes) : 0;
            if (ends[i].revents && (size <= 0 || write(ends[!i].fd, bytes, (size_t)size) != size)) {
                return;
            }
        }
    }
}

int main(int argc, char **argv) {
    int64_t port = 0, milliseconds = 0;
    struct sockaddr_in own = loopback(0);
    socklen_t size = sizeof own;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (argc != 3 || !text_number(argv[1], 1, 65535, &port) ||
        !text_number(argv[2], 0, 1000, &milliseconds) ||
        bind(listener, (struct sockaddr *)&own, size) || listen(listener, 8) ||
        getsockname(listener, (struct sockaddr *)&own, &size)) {
        return 1;
    }
    printf("%d\n", ntohs(own.sin_port));
    fflush(stdout);
    alarm(LIFE_SECONDS);
    /* One connection at a time, so that killing it cuts the line. */
    for (int near; (near = accept(listener, NULL, NULL)) >= 0; close(near)) {
        struct sockaddr_in target = loopback(port);
        int far = socket(AF_INET, SOCK_STREAM, 0);
        if (connect(far, (struct sockaddr *)&target, sizeof target) == 0) {
            carry(near, far, (double)milliseconds / 1000);
        }
        close(far);
    }
    return 0;
}
