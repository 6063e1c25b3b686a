#include "render/gles/gles.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/gles/points.h"
#include "render/gles/quads.h"
#include "render/wide_light.h"

enum { SHEET_SIZE = 2048, SHEET_SLOTS = 8192 };

/* The texture of letters, which is filled row by row and starts again when it is full. */
typedef struct Sheet {
    struct {
        uint64_t key;
        Vec at;
    } slots[SHEET_SLOTS];
    int count;
    int x, y, bottom;
} Sheet;

typedef struct Gles {
    Backend backend; /* first, so that the canvas's pointer leads here */
    Gl gl;
    Quads quads;
    Points points;
    Sheet sheet;
    int width, height; /* of the last frame */
} Gles;

static Gles *gles_of(const Canvas *canvas) {
    return (Gles *)canvas->backend;
}

static void draw_shape(Canvas *canvas, const Shape *shape) {
    quads_add(
        &gles_of(canvas)->quads, canvas,
        (Quad){shape->at, shape->to, shape->size, (float)shape->kind, .colour = shape->colour});
}

/* The slot that holds a letter, or else the free one where it belongs. */
static int slot_of(const Sheet *sheet, const Glyph *glyph) {
    int slot = (int)(hash_mix(0, glyph->key) % SHEET_SLOTS);
    while (sheet->slots[slot].key && sheet->slots[slot].key != glyph->key) {
        slot = (slot + 1) % SHEET_SLOTS;
    }
    return slot;
}

static int add_letter(Gles *gles, const Canvas *canvas, const Glyph *glyph) {
    Sheet *sheet = &gles->sheet;
    if (sheet->x + glyph->width > SHEET_SIZE) {
        sheet->x = 0;
        sheet->y = sheet->bottom;
    }
    if (sheet->y + glyph->height > SHEET_SIZE || sheet->count >= SHEET_SLOTS / 2) {
        quads_flush(&gles->quads, &gles->gl, canvas);
        memset(sheet, 0, sizeof *sheet);
    }
    gles->gl.ActiveTexture(GL_TEXTURE0 + UNIT_LETTERS);
    gles->gl.TexSubImage2D(GL_TEXTURE_2D, 0, sheet->x, sheet->y, glyph->width, glyph->height,
                           GL_RED, GL_UNSIGNED_BYTE, glyph->cover);
    int slot = slot_of(sheet, glyph);
    sheet->slots[slot].key = glyph->key;
    sheet->slots[slot].at = (Vec){(float)sheet->x, (float)sheet->y};
    sheet->count++;
    sheet->x += glyph->width;
    sheet->bottom = max_i32(sheet->bottom, sheet->y + glyph->height);
    return slot;
}

static void draw_glyph(Canvas *canvas, const Glyph *glyph, int left, int top, Colour colour) {
    Gles *gles = gles_of(canvas);
    if (!glyph->cover || glyph->width > SHEET_SIZE || glyph->height > SHEET_SIZE) {
        return;
    }
    int slot = slot_of(&gles->sheet, glyph);
    if (!gles->sheet.slots[slot].key) {
        slot = add_letter(gles, canvas, glyph);
    }
    quads_add(&gles->quads, canvas,
              (Quad){{(float)left, (float)top},
                     {(float)glyph->width, (float)glyph->height},
                     gles->sheet.slots[slot].at,
                     QUAD_LETTER,
                     .colour = colour});
}

/* This and the dust first draw what is waiting, which may need the texture as it was. */
static void draw_wide_light(Canvas *canvas, const WideLight *wide, bool cover) {
    Gles *gles = gles_of(canvas);
    quads_flush(&gles->quads, &gles->gl, canvas);
    gles->gl.ActiveTexture(GL_TEXTURE0 + UNIT_WIDE_LIGHT);
    gles->gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, wide->columns, wide->rows, 0, GL_RGBA,
                        GL_FLOAT, wide->cells);
    quads_add(&gles->quads, canvas,
              (Quad){.size = {1 / (float)(1 << wide->shift), cover}, .kind = QUAD_WIDE_LIGHT});
}

static void draw_dust(Canvas *canvas, Dust *dust) {
    Gles *gles = gles_of(canvas);
    quads_flush(&gles->quads, &gles->gl, canvas);
    points_count(&gles->points, &gles->gl, canvas, dust);
    gles->gl.ActiveTexture(GL_TEXTURE0 + UNIT_TONES);
    gles->gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, DUST_LEVELS, MAX_FACTIONS, 0, GL_RGBA,
                        GL_UNSIGNED_BYTE, dust->tones);
    quads_add(&gles->quads, canvas,
              (Quad){.size = {1 / (float)(1 << dust->shift), 1 / (float)(1 << dust->coarseness)},
                     .kind = QUAD_DUST});
}

static bool driver_is_well(const Gl *gl, Error *error) {
    GLenum trouble = gl->GetError();
    return trouble == GL_NO_ERROR ||
           error_set(error, NULL, 0, "the driver failed with error 0x%X", trouble);
}

static bool open_parts(Gles *gles, Error *error) {
    const Gl *gl = &gles->gl;
    if (!quads_open(&gles->quads, gl, error) || !points_open(&gles->points, gl, error)) {
        return false;
    }
    gl_texture(gl, UNIT_WIDE_LIGHT, GL_LINEAR);
    gl_texture(gl, UNIT_TONES, GL_NEAREST);
    gl_texture(gl, UNIT_LETTERS, GL_NEAREST);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_R8, SHEET_SIZE, SHEET_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                   NULL);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl->Disable(GL_DITHER);
    gl->Enable(GL_BLEND);
    gl->BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return driver_is_well(gl, error);
}

bool gles_attach(Canvas *canvas, void *(*find)(const char *name), bool watches_resets,
                 Error *error) {
    Gles *gles = memory_new(1, sizeof *gles);
    gles->backend =
        (Backend){draw_shape, draw_glyph, draw_wide_light, draw_dust, soft_backend.workers};
    if (!gl_load(&gles->gl, find, watches_resets, error) || !open_parts(gles, error)) {
        free(gles);
        return false;
    }
    canvas->backend = &gles->backend;
    return true;
}

void gles_detach(Canvas *canvas) {
    Gles *gles = gles_of(canvas);
    if (canvas->backend->shape == draw_shape) {
        free(gles->quads.waiting);
        free(gles->points.words);
        free(gles);
        canvas->backend = &soft_backend;
    }
}

bool gles_finish(Canvas *canvas, Error *error) {
    Gles *gles = gles_of(canvas);
    quads_flush(&gles->quads, &gles->gl, canvas);
    if (gles->gl.GetResetStatus && gles->gl.GetResetStatus() != GL_NO_ERROR) {
        return error_set(error, NULL, 0, "the graphics card was reset");
    }
    /* To ask for errors is to wait for the card. */
    bool resized = canvas->width != gles->width || canvas->height != gles->height;
    gles->width = canvas->width;
    gles->height = canvas->height;
    return !resized || driver_is_well(&gles->gl, error);
}

bool gles_is_emulated(void *(*find)(const char *name)) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    __typeof__(glGetString) *get_string = NULL;
    void *function = find("glGetString");
    memcpy(&get_string, &function, sizeof function);
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    for (int i = 0; name && i < COUNT_OF(names); i++) {
        if (strstr(name, names[i])) {
            return true;
        }
    }
    return false;
}
