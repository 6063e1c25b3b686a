#include "compat/audio/output.h"

#include <stddef.h>

#include "platform/openal.h"
#include "sim/fixed.h"

uint64_t output_roster(void) {
    Openal openal;
    if (!openal_load(&openal)) {
        return 0;
    }
    LPALCGETSTRING get_string = (LPALCGETSTRING)openal_library_find(openal.library, "alcGetString");
    /* The names lie end to end, and an empty one closes the list. */
    const char *names = get_string(NULL, ALC_ALL_DEVICES_SPECIFIER);
    uint64_t digest = 0;
    for (; names && (names[0] || (digest && names[1])); names++) {
        digest = hash_mix(digest, (uint8_t)*names);
    }
    openal_library_unload(openal.library);
    return digest;
}
