#include "platform/openal_library.h"

#include <dlfcn.h>
#include <string.h>

#include "platform/thread.h"

typedef void AlsaReport(const char *file, int line, const char *function, int cause,
                        const char *format, ...);

static OpenalFunction *find(void *library, const char *name) {
    void *address = dlsym(library, name);
    OpenalFunction *function = NULL;
    memcpy((void *)&function, (const void *)&address, sizeof function);
    return function;
}

static void say_nothing(const char *file, int line, const char *function, int cause,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)cause, (void)format;
}

/* ALSA prints eight lines whenever it finds no card. It stays loaded, to remember not to. */
static void hush_alsa(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_NOW);
    OpenalFunction *set_report = alsa ? find(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_report) {
        ((int (*)(AlsaReport *))set_report)(say_nothing);
    }
}

OpenalLibrary *openal_library_load(void) {
    static Once once = ONCE_UNDONE;
    thread_once(&once, hush_alsa);
    return dlopen("libopenal.so.1", RTLD_NOW);
}

void openal_library_unload(OpenalLibrary *library) {
    dlclose(library);
}

OpenalFunction *openal_library_find(OpenalLibrary *library, const char *name) {
    return find(library, name);
}
