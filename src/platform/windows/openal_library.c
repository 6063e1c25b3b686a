#include "platform/openal_library.h"

#include <windows.h>

/* OpenAL Soft, which comes beside the program. */
OpenalLibrary *openal_library_load(void) {
    return (OpenalLibrary *)LoadLibraryExA(
        "soft_oal.dll", NULL, LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
}

/* It stays: there is one sound service, which loading anew would not change. */
void openal_library_unload(OpenalLibrary *library) {
    (void)library;
}

OpenalFunction *openal_library_find(OpenalLibrary *library, const char *name) {
    return (OpenalFunction *)GetProcAddress((HMODULE)library, name);
}
