/* The shell runs in a process group of its own, beside a watchman that ends the whole group if the
 * game vanishes without doing so. */
#include "platform/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

enum { READ_END, WRITE_END };

/* Its input is a pipe that only the game holds open, and never writes to. */
static const char WATCHMAN[] = "trap '' HUP INT TERM; read -r _; kill -s KILL 0";

struct Shell {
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

static int launch(Shell *shell, const char *command) {
    if (pipe2(shell->input, O_CLOEXEC) != 0 || pipe2(shell->output, O_CLOEXEC) != 0 ||
        pipe2(shell->lifeline, O_CLOEXEC) != 0) {
        return errno;
    }
    fcntl(shell->input[WRITE_END], F_SETFL, O_NONBLOCK);
    fcntl(shell->output[READ_END], F_SETFL, O_NONBLOCK);
    int cause =
        spawn(&shell->process, command, shell->input[READ_END], shell->output[WRITE_END], 0);
    if (!cause) {
        cause = spawn(&shell->watchman, WATCHMAN, shell->lifeline[READ_END], STDERR_FILENO,
                      shell->process);
    }
    close_end(&shell->output[WRITE_END]);
    close_end(&shell->lifeline[READ_END]);
    return cause;
}

Shell *shell_start(const char *command) {
    Shell *shell = memory_new(1, sizeof *shell);
    *shell = (Shell){.input = {-1, -1}, .output = {-1, -1}, .lifeline = {-1, -1}};
    int cause = launch(shell, command);
    if (cause) {
        shell_end(shell);
        errno = cause;
        return NULL;
    }
    return shell;
}

size_t shell_write(Shell *shell, const void *bytes, size_t size) {
    ssize_t written = write(shell->input[WRITE_END], bytes, size);
    return written > 0 ? (size_t)written : 0;
}

size_t shell_read(Shell *shell, void *bytes, size_t room, bool *closed) {
    ssize_t size = read(shell->output[READ_END], bytes, room);
    *closed = size == 0;
    return size > 0 ? (size_t)size : 0;
}

void shell_await(Shell *shell, bool to_write, bool to_read, int milliseconds) {
    struct pollfd ends[] = {{to_write ? shell->input[WRITE_END] : -1, POLLOUT, 0},
                            {to_read ? shell->output[READ_END] : -1, POLLIN, 0}};
    poll(ends, 2, milliseconds);
}

void shell_close_input(Shell *shell) {
    close_end(&shell->input[WRITE_END]);
}

static int reap(pid_t pid) {
    int status = 0;
    while (pid > 0 && waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

int shell_end(Shell *shell) {
    if (shell->process > 0) {
        /* The shell is not yet reaped, so its number cannot have passed to anyone else. */
        kill(-shell->process, SIGKILL);
        kill(shell->process, SIGKILL);
    }
    for (int end = READ_END; end <= WRITE_END; end++) {
        close_end(&shell->input[end]);
        close_end(&shell->output[end]);
        close_end(&shell->lifeline[end]);
    }
    int status = reap(shell->process);
    reap(shell->watchman);
    free(shell);
    return status;
}

void shell_describe_end(int status, Error *cause) {
    if (WIFEXITED(status)) {
        error_set(cause, NULL, 0, "it exited with status %d", WEXITSTATUS(status));
    } else if (WTERMSIG(status) != SIGKILL) {
        error_set(cause, NULL, 0, "it died of signal %d", WTERMSIG(status));
    } else {
        error_set(cause, NULL, 0, "it closed its output or was killed");
    }
}
