#include "render/font.h"

#include <stb_truetype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "platform/system_fonts.h"
#include "sim/fixed.h"

enum { CACHE_SLOTS = 8192, FONT_FILE_LIMIT = 128 << 20, SIZE_STEPS = 4 };

typedef struct Face {
    char *bytes;
    stbtt_fontinfo info;
    bool tried;
} Face;

struct Font {
    Face faces[2]; /* regular, then bold */

    /* The system's fonts. They are listed when a letter is first missing, and each is read when it
     * is first the best for one. */
    SystemFonts *system;
    Face *spares;

    Glyph cache[CACHE_SLOTS]; /* a letter that lands on a taken slot replaces what was there */
};

static bool face_read(Face *face, const char *path, int index, Error *error) {
    size_t size = 0;
    face->tried = true;
    face->bytes = file_read(path, FONT_FILE_LIMIT, &size, error);
    if (!face->bytes) {
        return false;
    }
    const unsigned char *bytes = (const unsigned char *)face->bytes;
    int start = size < 1024 ? -1 : stbtt_GetFontOffsetForIndex(bytes, index);
    if (start < 0 || !stbtt_InitFont(&face->info, bytes, start)) {
        free(face->bytes);
        face->bytes = NULL;
        return error_set(error, path, 0, "this is not a TrueType font; install the game again");
    }
    return true;
}

static bool face_load(Face *face, const char *name, Error *error) {
    char *path = path_shipped(name);
    bool loaded = face_read(face, path, 0, error);
    free(path);
    return loaded;
}

static const Face *spare_face(Font *font, int letter) {
    if (!font->system) {
        font->system = system_fonts_create();
        font->spares = memory_new((size_t)system_fonts_count(font->system), sizeof(Face));
    }
    for (int i = 0; i < system_fonts_count(font->system); i++) {
        Face *face = &font->spares[i];
        if (!system_fonts_has(font->system, i, letter)) {
            continue;
        }
        if (!face->tried) {
            SystemFont file = system_fonts_get(font->system, i);
            Error passed_over;
            face_read(face, file.path, file.index, &passed_over);
        }
        if (face->bytes && stbtt_FindGlyphIndex(&face->info, letter)) {
            return face;
        }
    }
    return NULL;
}

static bool face_has(const Face *face, int letter) {
    return letter < 128 || stbtt_FindGlyphIndex(&face->info, letter);
}

static const Face *face_for(Font *font, bool bold, int letter) {
    const Face *own = &font->faces[bold];
    const Face *spare = face_has(own, letter) ? NULL : spare_face(font, letter);
    return spare ? spare : own;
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
        stbtt_FreeBitmap(font->cache[i].cover, NULL);
    }
    free(font->faces[0].bytes);
    free(font->faces[1].bytes);
    if (font->system) {
        for (int i = 0; i < system_fonts_count(font->system); i++) {
            free(font->spares[i].bytes);
        }
        system_fonts_destroy(font->system);
    }
    free(font->spares);
    free(font);
}

int font_letter(Font *font, int letter) {
    return face_has(face_for(font, false, letter), letter) ? letter : '?';
}

float font_advance(Font *font, bool bold, int letter, int next) {
    const stbtt_fontinfo *info = &face_for(font, bold, letter)->info;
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
    Glyph *glyph = &font->cache[hash_mix(0, key) % CACHE_SLOTS];
    if (glyph->key != key) {
        const stbtt_fontinfo *info = &face_for(font, bold, letter)->info;
        float scale = stbtt_ScaleForMappingEmToPixels(info, (float)steps / SIZE_STEPS);
        stbtt_FreeBitmap(glyph->cover, NULL);
        *glyph = (Glyph){.key = key};
        glyph->cover = stbtt_GetCodepointBitmapSubpixel(
            info, scale, scale, (float)shift / GLYPH_SHIFTS, 0, letter, &glyph->width,
            &glyph->height, &glyph->left, &glyph->top);
        if (!glyph->cover) {
            *glyph = (Glyph){.key = key};
        }
    }
    return glyph;
}
