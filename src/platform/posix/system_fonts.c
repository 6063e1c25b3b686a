#include "platform/system_fonts.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

#include "base/memory.h"

typedef struct Entry {
    SystemFont font;
    FcCharSet *letters;
} Entry;

struct SystemFonts {
    FcConfig *config;
    FcFontSet *sorted;
    Entry *entries;
    int count;
};

static FcFontSet *sort_fonts(FcConfig *config) {
    FcPattern *wish = FcNameParse((const FcChar8 *)"sans-serif");
    if (!wish) {
        memory_exhausted();
    }
    FcConfigSubstitute(config, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcResult result = FcResultMatch;
    FcFontSet *sorted = FcFontSort(config, wish, FcFalse, NULL, &result);
    FcPatternDestroy(wish);
    return sorted;
}

/* Only plain outlines serve: a font in colour keeps its pictures elsewhere. */
static void add_font(SystemFonts *fonts, const FcPattern *pattern) {
    Entry entry = {0};
    FcChar8 *path = NULL;
    FcBool outline = FcFalse, colour = FcFalse;
    FcPatternGetString(pattern, FC_FILE, 0, &path);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &entry.font.index);
    FcPatternGetCharSet(pattern, FC_CHARSET, 0, &entry.letters);
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(pattern, FC_COLOR, 0, &colour);
    if (path && entry.letters && outline && !colour) {
        entry.font.path = (const char *)path;
        entry.font.index &= 0xFFFF; /* the rest names a weight of a variable font */
        fonts->entries[fonts->count++] = entry;
    }
}

SystemFonts *system_fonts_create(void) {
    SystemFonts *fonts = memory_new(1, sizeof *fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    fonts->sorted = fonts->config ? sort_fonts(fonts->config) : NULL;
    int count = fonts->sorted ? fonts->sorted->nfont : 0;
    fonts->entries = memory_new((size_t)count, sizeof *fonts->entries);
    for (int i = 0; i < count; i++) {
        add_font(fonts, fonts->sorted->fonts[i]);
    }
    return fonts;
}

void system_fonts_destroy(SystemFonts *fonts) {
    if (fonts->sorted) {
        FcFontSetDestroy(fonts->sorted);
    }
    if (fonts->config) {
        FcConfigDestroy(fonts->config);
    }
    free(fonts->entries);
    free(fonts);
}

int system_fonts_count(const SystemFonts *fonts) {
    return fonts->count;
}

bool system_fonts_has(const SystemFonts *fonts, int number, int letter) {
    return FcCharSetHasChar(fonts->entries[number].letters, (FcChar32)letter);
}

SystemFont system_fonts_get(const SystemFonts *fonts, int number) {
    return fonts->entries[number].font;
}
