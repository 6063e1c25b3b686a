/* The shell runs in a process group of its own, beside a watchman that ends the whole group if the
 * game vanishes without doing so. */
#include "platform/child_process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/subprocess.h"

enum { READ_END, WRITE_END };

/* Its input is a pipe that only the game holds open, and never writes to. */
static const char WATCHMAN[] = "trap '' HUP INT TERM; read -r _; kill -s KILL 0";

struct ChildProcess {
    pid_t process, watchman;
    /* The game keeps the read end of `input` too, so that writing never raises SIGPIPE. */
    int input[2], output[2], lifeline[2];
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

static int launch(ChildProcess *child, const char *command) {
    if (pipe2(child->input, O_CLOEXEC) != 0 || pipe2(child->output, O_CLOEXEC) != 0 ||
        pipe2(child->lifeline, O_CLOEXEC) != 0) {
        return errno;
    }
    fcntl(child->input[WRITE_END], F_SETFL, O_NONBLOCK);
    fcntl(child->output[READ_END], F_SETFL, O_NONBLOCK);
    int cause =
        spawn(&child->process, command, child->input[READ_END], child->output[WRITE_END], 0);
    if (!cause) {
        cause = spawn(&child->watchman, WATCHMAN, child->lifeline[READ_END], STDERR_FILENO,
                      child->process);
    }
    close_end(&child->output[WRITE_END]);
    close_end(&child->lifeline[READ_END]);
    return cause;
}

ChildProcess *child_process_start(const char *command) {
    ChildProcess *child = memory_new(1, sizeof *child);
    *child = (ChildProcess){.input = {-1, -1}, .output = {-1, -1}, .lifeline = {-1, -1}};
    int cause = launch(child, command);
    if (cause) {
        child_process_end(child);
        errno = cause;
        return NULL;
    }
    return child;
}

size_t child_process_write(ChildProcess *child, const void *bytes, size_t size) {
    ssize_t written = write(child->input[WRITE_END], bytes, size);
    return written > 0 ? (size_t)written : 0;
}

size_t child_process_read(ChildProcess *child, void *bytes, size_t room, bool *closed) {
    ssize_t size = read(child->output[READ_END], bytes, room);
    *closed = size == 0;
    return size > 0 ? (size_t)size : 0;
}

void child_process_await(ChildProcess *child, bool to_write, bool to_read, int milliseconds) {
    struct pollfd ends[] = {{to_write ? child->input[WRITE_END] : -1, POLLOUT, 0},
                            {to_read ? child->output[READ_END] : -1, POLLIN, 0}};
    poll(ends, 2, milliseconds);
}

void child_process_close_input(ChildProcess *child) {
    close_end(&child->input[WRITE_END]);
}

static int reap(pid_t pid) {
    int status = 0;
    while (pid > 0 && waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

int child_process_end(ChildProcess *child) {
    if (child->process > 0) {
        /* The shell is not yet reaped, so its number cannot have passed to anyone else. */
        kill(-child->process, SIGKILL);
        kill(child->process, SIGKILL);
    }
    for (int end = READ_END; end <= WRITE_END; end++) {
        close_end(&child->input[end]);
        close_end(&child->output[end]);
        close_end(&child->lifeline[end]);
    }
    int status = reap(child->process);
    reap(child->watchman);
    free(child);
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
