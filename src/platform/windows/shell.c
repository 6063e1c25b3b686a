/* cmd.exe runs in a job, which Windows ends when the game closes it or vanishes. Only a named pipe
 * can be used without waiting, so each has a transfer of its own going on in the background. */
#include "platform/shell.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/windows/handles.h"

enum { PIPE_SIZE = 65536, KILLED = 0x20000001, LAST_MOMENT = 50 /* milliseconds */ };

typedef struct Pipe {
    HANDLE end;
    OVERLAPPED transfer;
    bool busy;
    char bytes[PIPE_SIZE];
} Pipe;

struct Shell {
    HANDLE job, process;
    Pipe input, output;
    DWORD held, taken; /* of the output's bytes */
    bool closed;
};

/* Returns the shell's end, or NULL. */
static HANDLE open_pipe(Pipe *pipe, bool to_shell) {
    static _Atomic unsigned count;
    char *name = text_format("\\\\.\\pipe\\starbeat-%lu-%u", GetCurrentProcessId(), count++);
    DWORD mode = (to_shell ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED |
                 FILE_FLAG_FIRST_PIPE_INSTANCE;
    HANDLE ours =
        CreateNamedPipeA(name, mode, PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_SIZE, PIPE_SIZE, 0, NULL);
    HANDLE theirs = INVALID_HANDLE_VALUE;
    if (handle_check(ours != INVALID_HANDLE_VALUE)) {
        pipe->end = ours;
        pipe->transfer.hEvent = CreateEventA(NULL, TRUE, TRUE, NULL);
        theirs = handle_open(name,
                             to_shell ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                      : GENERIC_WRITE | FILE_READ_ATTRIBUTES,
                             OPEN_EXISTING, 0);
    }
    free(name);
    return theirs == INVALID_HANDLE_VALUE ? NULL : theirs;
}

static void close_pipe(Pipe *pipe) {
    if (pipe->end) {
        DWORD moved;
        if (pipe->busy) {
            CancelIoEx(pipe->end, &pipe->transfer);
            GetOverlappedResult(pipe->end, &pipe->transfer, &moved, TRUE);
        }
        CloseHandle(pipe->end);
        CloseHandle(pipe->transfer.hEvent);
        pipe->end = NULL;
    }
}

/* A copy of the game's standard error, or a sink where it has none. */
static HANDLE open_errors(void) {
    HANDLE game = GetCurrentProcess(), errors = NULL;
    return DuplicateHandle(game, GetStdHandle(STD_ERROR_HANDLE), game, &errors, 0, FALSE,
                           DUPLICATE_SAME_ACCESS)
               ? errors
               : handle_open("NUL", GENERIC_WRITE, OPEN_EXISTING, 0);
}

/* It inherits these three alone, and not those of a bot that another thread is starting. */
static bool spawn(Shell *shell, const char *command, HANDLE ends[3]) {
    for (int i = 0; i < 3; i++) {
        SetHandleInformation(ends[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXA start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = ends[0],
                             .hStdOutput = ends[1],
                             .hStdError = ends[2]},
                            memory_new(size, 1)};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, ends,
                              3 * sizeof *ends, NULL, NULL);
    char system[MAX_PATH] = "";
    GetSystemDirectoryA(system, sizeof system);
    char *line = text_format("\"%s\\cmd.exe\" /d /s /c \"%s\"", system, command);
    DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                  (GetConsoleCP() ? 0 : CREATE_NO_WINDOW);
    PROCESS_INFORMATION made;
    bool started = handle_check(
        CreateProcessA(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, &start.StartupInfo, &made));
    if (started) {
        shell->process = made.hProcess;
        started = handle_check(AssignProcessToJobObject(shell->job, made.hProcess) &&
                               ResumeThread(made.hThread) != (DWORD)-1);
        CloseHandle(made.hThread);
    }
    free(line);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return started;
}

/* A read is always under way, or done and not yet taken, so its event tells when to look. */
static void read_on(Shell *shell) {
    Pipe *pipe = &shell->output;
    shell->held = shell->taken = 0;
    pipe->busy = ReadFile(pipe->end, pipe->bytes, PIPE_SIZE, NULL, &pipe->transfer) ||
                 GetLastError() == ERROR_IO_PENDING;
    shell->closed = !pipe->busy;
}

Shell *shell_start(const char *command) {
    Shell *shell = memory_new(1, sizeof *shell);
    shell->job = CreateJobObjectA(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    SetInformationJobObject(shell->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    HANDLE ends[] = {open_pipe(&shell->input, true), open_pipe(&shell->output, false),
                     open_errors()};
    bool started = ends[0] && ends[1] && spawn(shell, command, ends);
    int cause = errno;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        CloseHandle(ends[i]);
    }
    if (!started) {
        shell_end(shell);
        errno = cause;
        return NULL;
    }
    read_on(shell);
    return shell;
}

/* What a shell that has closed its input would have been sent is dropped. */
size_t shell_write(Shell *shell, const void *bytes, size_t size) {
    Pipe *pipe = &shell->input;
    if (pipe->busy && !HasOverlappedIoCompleted(&pipe->transfer)) {
        return 0;
    }
    size = size < PIPE_SIZE ? size : PIPE_SIZE;
    memcpy(pipe->bytes, bytes, size);
    pipe->busy = !WriteFile(pipe->end, pipe->bytes, (DWORD)size, NULL, &pipe->transfer) &&
                 GetLastError() == ERROR_IO_PENDING;
    return size;
}

size_t shell_read(Shell *shell, void *bytes, size_t room, bool *closed) {
    Pipe *pipe = &shell->output;
    if (pipe->busy && WaitForSingleObject(pipe->transfer.hEvent, 0) == WAIT_OBJECT_0) {
        pipe->busy = false;
        shell->closed = !GetOverlappedResult(pipe->end, &pipe->transfer, &shell->held, FALSE);
    }
    *closed = shell->closed;
    if (pipe->busy || shell->closed) {
        return 0;
    }
    size_t size = shell->held - shell->taken < room ? shell->held - shell->taken : room;
    memcpy(bytes, pipe->bytes + shell->taken, size);
    shell->taken += (DWORD)size;
    if (shell->taken == shell->held) {
        read_on(shell);
    }
    return size;
}

void shell_await(Shell *shell, bool to_write, bool to_read, int milliseconds) {
    if ((to_write && !shell->input.busy) || (to_read && !shell->output.busy)) {
        return;
    }
    HANDLE events[] = {shell->input.transfer.hEvent, shell->output.transfer.hEvent};
    WaitForMultipleObjects((DWORD)to_write + to_read, events + !to_write, FALSE,
                           (DWORD)milliseconds);
}

void shell_close_input(Shell *shell) {
    close_pipe(&shell->input);
}

int shell_end(Shell *shell) {
    DWORD status = 0;
    if (shell->process) {
        WaitForSingleObject(shell->process, shell->closed ? LAST_MOMENT : 0);
        TerminateJobObject(shell->job, KILLED);
        TerminateProcess(shell->process, KILLED);
        WaitForSingleObject(shell->process, INFINITE);
        GetExitCodeProcess(shell->process, &status);
        CloseHandle(shell->process);
    }
    close_pipe(&shell->input);
    close_pipe(&shell->output);
    CloseHandle(shell->job);
    free(shell);
    return (int)status;
}

void shell_describe_end(int status, Error *cause) {
    if (status == KILLED) {
        error_set(cause, NULL, 0, "it closed its output or was killed");
    } else if ((unsigned)status >> 28 == 0xC) {
        error_set(cause, NULL, 0, "it crashed with code 0x%X", (unsigned)status);
    } else {
        error_set(cause, NULL, 0, "it exited with status %d", status);
    }
}
