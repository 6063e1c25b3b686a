#include "platform/openal_library.h"

#include <dlfcn.h>
#include <pthread.h>

typedef void AlsaReport(const char *file, int line, const char *function, int cause,
                        const char *format, ...);

static void say_nothing(const char *file, int line, const char *function, int cause,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)cause, (void)format;
}

/* ALSA prints eight lines whenever it finds no card. It stays loaded, to remember not to. */
static void hush_alsa(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_NOW);
    OpenalFunction *set_report =
        alsa ? openal_library_find(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_report) {
        ((int (*)(AlsaReport *))set_report)(say_nothing);
    }
}

OpenalLibrary *openal_library_load(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, hush_alsa);
    return dlopen("libopenal.so.1", RTLD_NOW);
}

void openal_library_unload(OpenalLibrary *library) {
    dlclose(library);
}

OpenalFunction *openal_library_find(OpenalLibrary *library, const char *name) {
    return __extension__(OpenalFunction *) dlsym(library, name);
}
