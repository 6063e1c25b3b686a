/* A browser lets no page read the system's fonts. */
#include "platform/system_fonts.h"

#include <stdlib.h>

#include "base/memory.h"

struct SystemFonts {
    int count;
};

SystemFonts *system_fonts_create(void) {
    return memory_new(1, sizeof(SystemFonts));
}

void system_fonts_destroy(SystemFonts *fonts) {
    free(fonts);
}

int system_fonts_count(const SystemFonts *fonts) {
    return fonts->count;
}

bool system_fonts_has(const SystemFonts *fonts, int number, int letter) {
    (void)fonts, (void)number, (void)letter;
    return false;
}

SystemFont system_fonts_get(const SystemFonts *fonts, int number) {
    (void)fonts, (void)number;
    return (SystemFont){0};
}
