/* cmd.exe runs in a job, which Windows ends when the game closes it or vanishes. Only a named pipe
 * can be used without waiting, so each has a transfer of its own going on in the background. */
#include "platform/child_process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/subprocess.h"
#include "platform/windows/handles.h"

enum { PIPE_SIZE = 65536, KILLED = 0x20000001, LAST_MOMENT = 50 /* milliseconds */ };

typedef struct Pipe {
    HANDLE end;
    OVERLAPPED transfer;
    bool busy;
    char bytes[PIPE_SIZE];
} Pipe;

struct ChildProcess {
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
static bool spawn(ChildProcess *child, const char *command, HANDLE ends[3]) {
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
        child->process = made.hProcess;
        started = handle_check(AssignProcessToJobObject(child->job, made.hProcess) &&
                               ResumeThread(made.hThread) != (DWORD)-1);
        CloseHandle(made.hThread);
    }
    free(line);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return started;
}

/* A read is always under way, or done and not yet taken, so its event tells when to look. */
static void read_on(ChildProcess *child) {
    Pipe *pipe = &child->output;
    child->held = child->taken = 0;
    pipe->busy = ReadFile(pipe->end, pipe->bytes, PIPE_SIZE, NULL, &pipe->transfer) ||
                 GetLastError() == ERROR_IO_PENDING;
    child->closed = !pipe->busy;
}

ChildProcess *child_process_start(const char *command) {
    ChildProcess *child = memory_new(1, sizeof *child);
    child->job = CreateJobObjectA(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    HANDLE ends[] = {open_pipe(&child->input, true), open_pipe(&child->output, false),
                     open_errors()};
    bool started = ends[0] && ends[1] && spawn(child, command, ends);
    int cause = errno;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        CloseHandle(ends[i]);
    }
    if (!started) {
        child_process_end(child);
        errno = cause;
        return NULL;
    }
    read_on(child);
    return child;
}

/* What a shell that has closed its input would have been sent is dropped. */
size_t child_process_write(ChildProcess *child, const void *bytes, size_t size) {
    Pipe *pipe = &child->input;
    if (pipe->busy && !HasOverlappedIoCompleted(&pipe->transfer)) {
        return 0;
    }
    size = size < PIPE_SIZE ? size : PIPE_SIZE;
    memcpy(pipe->bytes, bytes, size);
    pipe->busy = !WriteFile(pipe->end, pipe->bytes, (DWORD)size, NULL, &pipe->transfer) &&
                 GetLastError() == ERROR_IO_PENDING;
    return size;
}

size_t child_process_read(ChildProcess *child, void *bytes, size_t room, bool *closed) {
    Pipe *pipe = &child->output;
    if (pipe->busy && WaitForSingleObject(pipe->transfer.hEvent, 0) == WAIT_OBJECT_0) {
        pipe->busy = false;
        child->closed = !GetOverlappedResult(pipe->end, &pipe->transfer, &child->held, FALSE);
    }
    *closed = child->closed;
    if (pipe->busy || child->closed) {
        return 0;
    }
    size_t size = child->held - child->taken < room ? child->held - child->taken : room;
    memcpy(bytes, pipe->bytes + child->taken, size);
    child->taken += (DWORD)size;
    if (child->taken == child->held) {
        read_on(child);
    }
    return size;
}

void child_process_await(ChildProcess *child, bool to_write, bool to_read, int milliseconds) {
    if ((to_write && !child->input.busy) || (to_read && !child->output.busy)) {
        return;
    }
    HANDLE events[] = {child->input.transfer.hEvent, child->output.transfer.hEvent};
    WaitForMultipleObjects((DWORD)to_write + to_read, events + !to_write, FALSE,
                           (DWORD)milliseconds);
}

void child_process_close_input(ChildProcess *child) {
    close_pipe(&child->input);
}

int child_process_end(ChildProcess *child) {
    DWORD status = 0;
    if (child->process) {
        WaitForSingleObject(child->process, child->closed ? LAST_MOMENT : 0);
        TerminateJobObject(child->job, KILLED);
        TerminateProcess(child->process, KILLED);
        WaitForSingleObject(child->process, INFINITE);
        GetExitCodeProcess(child->process, &status);
        CloseHandle(child->process);
    }
    close_pipe(&child->input);
    close_pipe(&child->output);
    CloseHandle(child->job);
    free(child);
    return (int)status;
}

void subprocess_describe_end(int status, Error *cause) {
    if (status == KILLED) {
        error_set(cause, NULL, 0, "it closed its output or was killed");
    } else if ((unsigned)status >> 28 == 0xC) {
        error_set(cause, NULL, 0, "it crashed with code 0x%X", (unsigned)status);
    } else {
        error_set(cause, NULL, 0, "it exited with status %d", status);
    }
}
