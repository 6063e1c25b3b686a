#include "platform/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/clock.h"

enum { READ_END, WRITE_END, READ_SIZE = 65536 };

/* Its input is a pipe that only the game holds open, and never writes to. */
static const char WATCHMAN[] = "trap '' HUP INT TERM; read -r _; kill -s KILL 0";

struct Subprocess {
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

static int launch(Subprocess *process, const char *command) {
    if (pipe2(process->input, O_CLOEXEC) != 0 || pipe2(process->output, O_CLOEXEC) != 0 ||
        pipe2(process->lifeline, O_CLOEXEC) != 0) {
        return errno;
    }
    fcntl(process->input[WRITE_END], F_SETFL, O_NONBLOCK);
    fcntl(process->output[READ_END], F_SETFL, O_NONBLOCK);
    int cause =
        spawn(&process->shell, command, process->input[READ_END], process->output[WRITE_END], 0);
    if (!cause) {
        cause = spawn(&process->watchman, WATCHMAN, process->lifeline[READ_END], STDERR_FILENO,
                      process->shell);
    }
    close_end(&process->output[WRITE_END]);
    close_end(&process->lifeline[READ_END]);
    return cause;
}

Subprocess *subprocess_start(const char *command, Error *error) {
    Subprocess *process = memory_new(1, sizeof *process);
    *process = (Subprocess){.input = {-1, -1}, .output = {-1, -1}, .lifeline = {-1, -1}};
    int cause = launch(process, command);
    if (cause) {
        error_set(error, NULL, 0, "cannot start the bot \"%s\": %s", command, strerror(cause));
        subprocess_stop(process, 0);
        return NULL;
    }
    return process;
}

/* Waits for the pipes until `deadline`. False if it has passed. */
static bool await(const Subprocess *process, bool to_write, bool to_read, double deadline) {
    double left = deadline - clock_seconds();
    struct pollfd ends[] = {{to_write ? process->input[WRITE_END] : -1, POLLOUT, 0},
                            {to_read ? process->output[READ_END] : -1, POLLIN, 0}};
    if (left > 0) {
        poll(ends, 2, (int)(left * 1000) + 1);
    }
    return left > 0;
}

static void send_some(Subprocess *process) {
    if (process->sent < process->sending.size) {
        ssize_t size = write(process->input[WRITE_END], process->sending.data + process->sent,
                             process->sending.size - process->sent);
        process->sent += size > 0 ? (size_t)size : 0;
    }
}

/* False if there was nothing to read. */
static bool receive_some(Subprocess *process) {
    uint8_t *room = bytes_extend(&process->received, READ_SIZE);
    ssize_t size = read(process->output[READ_END], room, READ_SIZE);
    process->closed = size == 0;
    process->received.size -= READ_SIZE - (size > 0 ? (size_t)size : 0);
    return size > 0;
}

static int reap(pid_t pid) {
    int status = 0;
    while (pid > 0 && waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

int subprocess_stop(Subprocess *process, double grace) {
    close_end(&process->input[WRITE_END]);
    double deadline = clock_seconds() + grace;
    while (!process->closed && await(process, false, true, deadline)) {
        process->received.size = 0;
        receive_some(process);
    }
    if (process->shell > 0) {
        /* The shell is not yet reaped, so its number cannot have passed to anyone else. */
        kill(-process->shell, SIGKILL);
        kill(process->shell, SIGKILL);
    }
    for (int end = READ_END; end <= WRITE_END; end++) {
        close_end(&process->input[end]);
        close_end(&process->output[end]);
        close_end(&process->lifeline[end]);
    }
    int status = reap(process->shell);
    reap(process->watchman);
    bytes_free(&process->sending);
    bytes_free(&process->received);
    free(process);
    return status;
}

void subprocess_describe_end(int status, Error *cause) {
    if (WIFEXITED(status)) {
        error_set(cause, NULL, 0, "it exited with status %d", WEXITSTATUS(status));
    } else if (WTERMSIG(status) != SIGKILL) {
        error_set(cause, NULL, 0, "it died of signal %d", WTERMSIG(status));
    } else {
        error_set(cause, NULL, 0, "it closed its output or was killed");
    }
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
