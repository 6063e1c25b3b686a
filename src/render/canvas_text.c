/* The text of canvas.h: measuring it and drawing it. */
#include <SDL_stdinc.h>
#include <string.h>

#include "base/memory.h"
#include "render/backend.h"
#include "render/canvas.h"
#include "sim/fixed.h"

enum { ELLIPSIS = 0x2026 };

static const float CAPITAL_HEIGHT = 0.65f; /* in ems */

/* A stretch of decoded text. */
typedef struct TextRun {
    int32_t *letters;
    int count;
} TextRun;

/* Release its letters with SDL_free. */
static TextRun decode(const Canvas *canvas, const char *text) {
    int32_t *letters = (int32_t *)SDL_iconv_string("UTF-32LE", "UTF-8", text, strlen(text) + 1);
    if (!letters) {
        memory_exhausted();
    }
    int32_t *letter = letters;
    for (; *letter; letter++) {
        /* Messages quote with backticks, which are mere specks in this typeface. */
        *letter = *letter == '`' && letters[1] ? '"' : font_letter(canvas->font, *letter);
    }
    return (TextRun){letters, (int)(letter - letters)};
}

static int letter_at(TextRun run, int index) {
    return index >= run.count ? 0 : max_i32(run.letters[index], ' ');
}

static float advance_at(const Canvas *canvas, const TextStyle *style, TextRun run, int index) {
    int next = letter_at(run, index + 1);
    return font_advance(canvas->font, style->bold, letter_at(run, index), next) * style->size +
           (next ? style->spacing : 0);
}

static float run_width(const Canvas *canvas, const TextStyle *style, TextRun run) {
    float width = 0;
    for (int i = 0; i < run.count; i++) {
        width += advance_at(canvas, style, run, i);
    }
    return width;
}

/* How many letters fit in `width`. */
static int run_fit(const Canvas *canvas, const TextStyle *style, TextRun run, float width) {
    int count = 0;
    for (; count < run.count; count++) {
        width -= advance_at(canvas, style, run, count);
        if (width < -0.01f) {
            break;
        }
    }
    return count;
}

static float draw_run(Canvas *canvas, Vec at, const TextStyle *style, TextRun run) {
    float width = run_width(canvas, style, run);
    float size = style->size * canvas->scale;
    float pen = (at.x - width * (float)style->align / 2) * canvas->scale;
    float baseline = roundf(at.y * canvas->scale + size * CAPITAL_HEIGHT / 2);
    if (size < 1 || baseline + size < (float)canvas->clip.top ||
        baseline - 2 * size > (float)canvas->clip.bottom) {
        return width;
    }
    Colour colour = style->colour;
    colour.a = float_clamp(colour.a * canvas->opacity, 0, 1);
    for (int i = 0; i < run.count && pen - size < (float)canvas->clip.right; i++) {
        if (pen + 2 * size > (float)canvas->clip.left) {
            float column = floorf(pen);
            int shift = min_i32((int)((pen - column) * GLYPH_SHIFTS), GLYPH_SHIFTS - 1);
            const Glyph *glyph =
                font_glyph(canvas->font, style->bold, letter_at(run, i), size, shift);
            canvas->backend->glyph(canvas, glyph, (int)column + glyph->left,
                                   (int)baseline + glyph->top, colour);
        }
        pen += advance_at(canvas, style, run, i) * canvas->scale;
    }
    return width;
}

/* The same as decode for one line, cut to the style's width. */
static TextRun decode_line(const Canvas *canvas, const TextStyle *style, const char *text) {
    TextRun run = decode(canvas, text);
    if (style->max_width > 0 && run_fit(canvas, style, run, style->max_width) < run.count) {
        float room = style->max_width - style->spacing -
                     font_advance(canvas->font, style->bold, ELLIPSIS, 0) * style->size;
        run.count = run_fit(canvas, style, run, room);
        run.letters[run.count++] = ELLIPSIS;
    }
    return run;
}

float canvas_text(Canvas *canvas, Vec at, TextStyle style, const char *text) {
    TextRun line = decode_line(canvas, &style, text);
    float width = draw_run(canvas, at, &style, line);
    SDL_free(line.letters);
    return width;
}

float canvas_text_width(Canvas *canvas, TextStyle style, const char *text) {
    TextRun line = decode_line(canvas, &style, text);
    float width = run_width(canvas, &style, line);
    SDL_free(line.letters);
    return width;
}

/* The first line of `rest`: whole words if any fit, and never nothing unless it is blank. */
static TextRun first_line(const Canvas *canvas, const TextStyle *style, TextRun rest, float width) {
    int fit = max_i32(run_fit(canvas, style, rest, width), 1);
    int space = 0;
    for (int i = 0; i <= fit && i < rest.count; i++) {
        if (rest.letters[i] == L'\n') {
            return (TextRun){rest.letters, i};
        }
        space = rest.letters[i] == L' ' ? i : space;
    }
    return (TextRun){rest.letters, fit < rest.count && space > 0 ? space : fit};
}

static float lay_out(Canvas *canvas, Box box, const TextStyle *style, const char *text, bool draw) {
    TextRun whole = decode(canvas, text);
    float line_height = style->size * TEXT_LINE_HEIGHT;
    float height = 0;
    for (TextRun rest = whole; rest.count > 0;) {
        TextRun line = first_line(canvas, style, rest, box.w);
        if (draw) {
            Vec at = {box.x + box.w * (float)style->align / 2, box.y + height + line_height / 2};
            draw_run(canvas, at, style, line);
        }
        height += line_height;
        int32_t after = line.letters[line.count];
        int used = line.count + (after == L' ' || after == L'\n');
        rest = (TextRun){rest.letters + used, rest.count - used};
    }
    SDL_free(whole.letters);
    return height;
}

float canvas_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text) {
    return lay_out(canvas, box, &style, text, true);
}

float canvas_paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text) {
    return lay_out(canvas, (Box){.w = width}, &style, text, false);
}
