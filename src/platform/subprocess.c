#include "platform/subprocess.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/child_process.h"
#include "platform/clock.h"

enum { READ_SIZE = 65536 };

struct Subprocess {
    ChildProcess *child;
    Bytes sending, received;
    size_t sent, consumed;
    bool closed;
};

Subprocess *subprocess_start(const char *command, Error *error) {
    ChildProcess *child = child_process_start(command);
    if (!child) {
        error_set(error, NULL, 0, "cannot start the bot \"%s\": %s", command, strerror(errno));
        return NULL;
    }
    Subprocess *process = memory_new(1, sizeof *process);
    process->child = child;
    return process;
}

/* Waits for the pipes until `deadline`. False if it has passed. */
static bool await(const Subprocess *process, bool to_write, bool to_read, double deadline) {
    double left = deadline - clock_seconds();
    if (left > 0) {
        child_process_await(process->child, to_write, to_read, (int)(left * 1000) + 1);
    }
    return left > 0;
}

static void send_some(Subprocess *process) {
    if (process->sent < process->sending.size) {
        process->sent += child_process_write(process->child, process->sending.data + process->sent,
                                             process->sending.size - process->sent);
    }
}

/* False if there was nothing to read. */
static bool receive_some(Subprocess *process) {
    uint8_t *room = bytes_extend(&process->received, READ_SIZE);
    size_t size = child_process_read(process->child, room, READ_SIZE, &process->closed);
    process->received.size -= READ_SIZE - size;
    return size > 0;
}

int subprocess_stop(Subprocess *process, double grace) {
    child_process_close_input(process->child);
    double deadline = clock_seconds() + grace;
    while (!process->closed && await(process, false, true, deadline)) {
        process->received.size = 0;
        receive_some(process);
    }
    int status = child_process_end(process->child);
    bytes_free(&process->sending);
    bytes_free(&process->received);
    free(process);
    return status;
}

void subprocess_send(Subprocess *process, const char *line) {
    process->sending.size = process->sent = 0;
    bytes_put(&process->sending, line, strlen(line));
    bytes_put_u8(&process->sending, '\n');
    send_some(process);
}

/* Reads until it holds a line, too much, or all there is. Returns the length of the first line,
 * which is all that it holds if no line has ended. */
static size_t receive_line(Subprocess *process) {
    Bytes *received = &process->received;
    for (size_t seen = 0;;) {
        const uint8_t *end = seen < received->size
                                 ? memchr(received->data + seen, '\n', received->size - seen)
                                 : NULL;
        if (end) {
            return (size_t)(end - received->data);
        }
        seen = received->size;
        if (seen > SUBPROCESS_LINE_LIMIT || !receive_some(process)) {
            return seen;
        }
    }
}

SubprocessState subprocess_receive(Subprocess *process, double seconds, Reader *line) {
    Bytes *received = &process->received;
    if (process->consumed) {
        received->size -= process->consumed;
        memmove(received->data, received->data + process->consumed, received->size);
        process->consumed = 0;
    }
    for (double deadline = clock_seconds() + seconds;;) {
        send_some(process);
        bool unsent = process->sent < process->sending.size;
        size_t length = receive_line(process);
        bool ended = length < received->size;
        if (length > SUBPROCESS_LINE_LIMIT) {
            return SUBPROCESS_FLOODED;
        }
        if (!unsent && (ended || (process->closed && length > 0))) {
            *line = reader_of(received->data, length);
            process->consumed = length + ended;
            return SUBPROCESS_ANSWERED;
        }
        if (process->closed) {
            return SUBPROCESS_CLOSED;
        }
        if (!await(process, unsent, !ended, deadline)) {
            return unsent ? SUBPROCESS_NOT_READING : SUBPROCESS_THINKING;
        }
    }
}
