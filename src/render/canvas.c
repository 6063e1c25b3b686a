#include "render/canvas.h"

#include <stb_image_write.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/file.h"
#include "platform/pages.h"
#include "render/backend.h"
#include "sim/fixed.h"

Canvas *canvas_create(int width, int height, float scale, Error *error) {
    Font *font = font_create(error);
    if (!font) {
        return NULL;
    }
    Canvas *canvas = memory_new(1, sizeof *canvas);
    canvas->backend = &soft_backend;
    canvas->font = font;
    canvas->opacity = 1;
    canvas_resize(canvas, width, height, scale);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (canvas) {
        font_destroy(canvas->font);
        free(canvas->pixels);
        free(canvas);
    }
}

void canvas_resize(Canvas *canvas, int width, int height, float scale) {
    width = max_i32(width, 1);
    height = max_i32(height, 1);
    if (width != canvas->width || height != canvas->height) {
        free(canvas->pixels);
        canvas->pixels = memory_new((size_t)width * height, sizeof *canvas->pixels);
        pages_prefer_huge(canvas->pixels, (size_t)width * height * sizeof *canvas->pixels);
        canvas->width = width;
        canvas->height = height;
    }
    canvas->scale = scale;
    canvas->clip = (PixelBox){0, 0, width, height};
}

Box canvas_box(const Canvas *canvas) {
    return (Box){0, 0, (float)canvas->width / canvas->scale, (float)canvas->height / canvas->scale};
}

static void append(void *png, void *bytes, int size) {
    bytes_put(png, bytes, (size_t)size);
}

Bytes canvas_encode_png(const Canvas *canvas) {
    size_t count = (size_t)canvas->width * canvas->height;
    uint8_t *channels = memory_new(count, 3);
    for (size_t i = 0; i < count; i++) {
        channels[3 * i] = (uint8_t)(canvas->pixels[i] >> 16);
        channels[3 * i + 1] = (uint8_t)(canvas->pixels[i] >> 8);
        channels[3 * i + 2] = (uint8_t)canvas->pixels[i];
    }
    Bytes png = {0};
    if (!stbi_write_png_to_func(append, &png, canvas->width, canvas->height, 3, channels,
                                canvas->width * 3)) {
        memory_exhausted();
    }
    free(channels);
    return png;
}

bool canvas_write_png(const Canvas *canvas, const char *path, Error *error) {
    Bytes png = canvas_encode_png(canvas);
    bool written = file_write(path, png.data, png.size, error);
    bytes_free(&png);
    return written;
}
