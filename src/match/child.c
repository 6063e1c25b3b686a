#include "match/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"

enum { READ_END, WRITE_END, READ_SIZE = 65536 };

/* Its input is a pipe that only the game holds open, and never writes to. */
static const char WATCHMAN[] = "trap '' HUP INT TERM; read -r _; kill -s KILL 0";

struct Child {
    pid_t shell, watchman;
    /* The game keeps the read end of `input` too, so that writing never raises SIGPIPE. */
    int input[2], output[2], lifeline[2];
    Bytes sending, received;
    size_t sent, consumed;
    bool closed;
};

static void close_end(int *end) {
    if (*end >= 0) {
        close(*end);
        *end = -1;
    }
}

/* Returns 0 or an errno. Group 0 is a new one. */
static int spawn(pid_t *pid, const char *command, int input, int output, pid_t group) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *arguments[] = {"sh", "-c", (char *)command, NULL};
    int cause = posix_spawn(pid, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static int launch(Child *child, const char *command) {
    if (pipe2(child->input, O_CLOEXEC) != 0 || pipe2(child->output, O_CLOEXEC) != 0 ||
        pipe2(child->lifeline, O_CLOEXEC) != 0) {
        return errno;
    }
    fcntl(child->input[WRITE_END], F_SETFL, O_NONBLOCK);
    fcntl(child->output[READ_END], F_SETFL, O_NONBLOCK);
    int cause = spawn(&child->shell, command, child->input[READ_END], child->output[WRITE_END], 0);
    if (!cause) {
        cause = spawn(&child->watchman, WATCHMAN, child->lifeline[READ_END], STDERR_FILENO,
                      child->shell);
    }
    close_end(&child->output[WRITE_END]);
    close_end(&child->lifeline[READ_END]);
    return cause;
}

Child *child_start(const char *command, Error *error) {
    Child *child = memory_new(1, sizeof *child);
    *child = (Child){.input = {-1, -1}, .output = {-1, -1}, .lifeline = {-1, -1}};
    int cause = launch(child, command);
    if (cause) {
        error_set(error, NULL, 0, "cannot start the bot \"%s\": %s", command, strerror(cause));
        child_stop(child, 0);
        return NULL;
    }
    return child;
}

/* Waits for the pipes until `deadline`. False if it has passed. */
static bool await(const Child *child, bool to_write, bool to_read, double deadline) {
    double left = deadline - clock_seconds();
    struct pollfd ends[] = {{to_write ? child->input[WRITE_END] : -1, POLLOUT, 0},
                            {to_read ? child->output[READ_END] : -1, POLLIN, 0}};
    if (left > 0) {
        poll(ends, 2, (int)(left * 1000) + 1);
    }
    return left > 0;
}

static void send_some(Child *child) {
    if (child->sent < child->sending.size) {
        ssize_t size = write(child->input[WRITE_END], child->sending.data + child->sent,
                             child->sending.size - child->sent);
        child->sent += size > 0 ? (size_t)size : 0;
    }
}

/* False if there was nothing to read. */
static bool receive_some(Child *child) {
    uint8_t *room = bytes_extend(&child->received, READ_SIZE);
    ssize_t size = read(child->output[READ_END], room, READ_SIZE);
    child->closed = size == 0;
    child->received.size -= READ_SIZE - (size > 0 ? (size_t)size : 0);
    return size > 0;
}

static int reap(pid_t pid) {
    int status = 0;
    while (pid > 0 && waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

int child_stop(Child *child, double grace) {
    close_end(&child->input[WRITE_END]);
    double deadline = clock_seconds() + grace;
    while (!child->closed && await(child, false, true, deadline)) {
        child->received.size = 0;
        receive_some(child);
    }
    if (child->shell > 0) {
        /* The shell is not yet reaped, so its number cannot have passed to anyone else. */
        kill(-child->shell, SIGKILL);
        kill(child->shell, SIGKILL);
    }
    for (int end = READ_END; end <= WRITE_END; end++) {
        close_end(&child->input[end]);
        close_end(&child->output[end]);
        close_end(&child->lifeline[end]);
    }
    int status = reap(child->shell);
    reap(child->watchman);
    bytes_free(&child->sending);
    bytes_free(&child->received);
    free(child);
    return status;
}

void child_send(Child *child, const char *line) {
    child->sending.size = child->sent = 0;
    bytes_put(&child->sending, line, strlen(line));
    bytes_put_u8(&child->sending, '\n');
    send_some(child);
}

/* Reads until it holds a line, too much, or all there is. Returns the length of the first line,
 * which is all that it holds if no line has ended. */
static size_t receive_line(Child *child) {
    Bytes *received = &child->received;
    for (size_t seen = 0;;) {
        const uint8_t *end = seen < received->size
                                 ? memchr(received->data + seen, '\n', received->size - seen)
                                 : NULL;
        if (end) {
            return (size_t)(end - received->data);
        }
        seen = received->size;
        if (seen > CHILD_LINE_LIMIT || !receive_some(child)) {
            return seen;
        }
    }
}

ChildNews child_receive(Child *child, double seconds, Reader *line) {
    Bytes *received = &child->received;
    if (child->consumed) {
        received->size -= child->consumed;
        memmove(received->data, received->data + child->consumed, received->size);
        child->consumed = 0;
    }
    for (double deadline = clock_seconds() + seconds;;) {
        send_some(child);
        bool unsent = child->sent < child->sending.size;
        size_t length = receive_line(child);
        bool ended = length < received->size;
        if (length > CHILD_LINE_LIMIT) {
            return CHILD_FLOODED;
        }
        if (!unsent && (ended || (child->closed && length > 0))) {
            *line = reader_of(received->data, length);
            child->consumed = length + ended;
            return CHILD_ANSWERED;
        }
        if (child->closed) {
            return CHILD_CLOSED;
        }
        if (!await(child, unsent, !ended, deadline)) {
            return unsent ? CHILD_NOT_READING : CHILD_THINKING;
        }
    }
}
