#include "render/font.h"

#include <stb_truetype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "sim/fixed.h"

enum { CACHE_SLOTS = 8192, FONT_FILE_LIMIT = 16 << 20, SIZE_STEPS = 4 };

typedef struct Face {
    char *bytes;
    stbtt_fontinfo info;
} Face;

/* A letter that lands on a taken slot replaces what was there, so the cache cannot grow. */
typedef struct Slot {
    uint64_t key;
    Glyph glyph;
} Slot;

struct Font {
    Face faces[2]; /* regular, then bold */
    Slot cache[CACHE_SLOTS];
};

static bool face_load(Face *face, const char *name, Error *error) {
    char *path = path_shipped(name);
    size_t size = 0;
    face->bytes = file_read(path, FONT_FILE_LIMIT, &size, error);
    const unsigned char *bytes = (const unsigned char *)face->bytes;
    bool loaded = bytes != NULL;
    if (loaded && (size < 1024 || stbtt_GetFontOffsetForIndex(bytes, 0) != 0 ||
                   !stbtt_InitFont(&face->info, bytes, 0))) {
        loaded = error_set(error, path, 0, "this is not a TrueType font; install the game again");
    }
    free(path);
    return loaded;
}

Font *font_create(Error *error) {
    Font *font = memory_new(1, sizeof *font);
    if (!face_load(&font->faces[0], "fonts/Play-Regular.ttf", error) ||
        !face_load(&font->faces[1], "fonts/Play-Bold.ttf", error)) {
        font_destroy(font);
        return NULL;
    }
    return font;
}

void font_destroy(Font *font) {
    for (int i = 0; i < CACHE_SLOTS; i++) {
        stbtt_FreeBitmap(font->cache[i].glyph.cover, NULL);
    }
    free(font->faces[0].bytes);
    free(font->faces[1].bytes);
    free(font);
}

int font_letter(const Font *font, int letter) {
    return letter < 128 || stbtt_FindGlyphIndex(&font->faces[0].info, letter) ? letter : '?';
}

float font_advance(const Font *font, bool bold, int letter, int next) {
    const stbtt_fontinfo *info = &font->faces[bold].info;
    int advance = 0;
    stbtt_GetCodepointHMetrics(info, letter, &advance, NULL);
    if (next) {
        advance += stbtt_GetCodepointKernAdvance(info, letter, next);
    }
    return (float)advance * stbtt_ScaleForMappingEmToPixels(info, 1);
}

const Glyph *font_glyph(Font *font, bool bold, int letter, float size, int shift) {
    uint32_t steps = (uint32_t)(size * SIZE_STEPS + 0.5f);
    uint64_t key = (uint64_t)letter << 32 | steps << 3 | (uint32_t)shift << 1 | bold;
    Slot *slot = &font->cache[hash_mix(0, key) % CACHE_SLOTS];
    if (slot->key != key) {
        const stbtt_fontinfo *info = &font->faces[bold].info;
        float scale = stbtt_ScaleForMappingEmToPixels(info, (float)steps / SIZE_STEPS);
        Glyph *glyph = &slot->glyph;
        stbtt_FreeBitmap(glyph->cover, NULL);
        *slot = (Slot){.key = key};
        glyph->cover = stbtt_GetCodepointBitmapSubpixel(
            info, scale, scale, (float)shift / GLYPH_SHIFTS, 0, letter, &glyph->width,
            &glyph->height, &glyph->left, &glyph->top);
        if (!glyph->cover) {
            *glyph = (Glyph){0};
        }
    }
    return &slot->glyph;
}
