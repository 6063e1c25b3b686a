#include "platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include "platform/file_writer.h"

/* The terminal outlives the game, and gets its own settings back. */
static UINT old_page;
static DWORD old_mode;

static void restore_terminal(void) {
    fflush(NULL);
    SetConsoleOutputCP(old_page);
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), old_mode);
}

void process_prepare(void) {
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    old_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    HANDLE terminal = GetStdHandle(STD_ERROR_HANDLE);
    if (GetConsoleMode(terminal, &old_mode)) {
        SetConsoleMode(terminal, old_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    atexit(restore_terminal);
}

static BOOL WINAPI tidy_and_end(DWORD event) {
    (void)event;
    file_writer_tidy();
    return FALSE;
}

void process_tidy_when_ended(void) {
    SetConsoleCtrlHandler(tidy_and_end, TRUE);
}

bool process_has_terminal(void) {
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}
