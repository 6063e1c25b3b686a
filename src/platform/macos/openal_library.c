#include "platform/openal_library.h"

#include <dlfcn.h>

/* OpenAL Soft, where the build found it. The system's own OpenAL takes no floats. */
OpenalLibrary *openal_library_load(void) {
    return dlopen(OPENAL_FOLDER "/libopenal.1.dylib", RTLD_NOW);
}

void openal_library_unload(OpenalLibrary *library) {
    dlclose(library);
}

OpenalFunction *openal_library_find(OpenalLibrary *library, const char *name) {
    return __extension__(OpenalFunction *) dlsym(library, name);
}
