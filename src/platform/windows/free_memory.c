#include "platform/free_memory.h"

#include <windows.h>

int64_t free_memory(int64_t wanted) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) ? (int64_t)status.ullAvailPageFile : wanted;
}
