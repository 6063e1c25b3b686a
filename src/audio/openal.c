#include "audio/openal.h"

bool openal_load(Openal *openal) {
    openal->library = openal_library_load();
    if (!openal->library) {
        return false;
    }
    int missing = 0;
#define FIND(name)                                                                                 \
    openal->name = (__typeof__(name) *)openal_library_find(openal->library, #name);                \
    missing += !openal->name;
    OPENAL_FUNCTIONS(FIND)
    if (missing) {
        openal_library_unload(openal->library);
    }
    return !missing;
}
