/* The text of canvas.h: measuring it and drawing it. */
#include <SDL_stdinc.h>
#include <string.h>

#include "base/memory.h"
#include "render/backend.h"
#include "render/canvas.h"
#include "sim/fixed.h"

enum { ELLIPSIS = 0x2026 };

static const float CAPITAL_HEIGHT = 0.65f; /* in ems */
static const float LEAST_SIZE = 10, SIZE_STEP = 0.5f;
static const float TIGHT_LINE_HEIGHT = 1.15f;

/* A stretch of decoded text. */
typedef struct TextRun {
    int32_t *letters;
    int count;
    bool cut;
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
    return (TextRun){letters, (int)(letter - letters), false};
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

static void leave_footprint(Canvas *canvas, Box box, bool cut) {
    PixelBox clip = canvas->clip;
    Box core = box_inset(box, 1);
    cut |= core.x * canvas->scale < (float)clip.left || core.y * canvas->scale < (float)clip.top ||
           (core.x + core.w) * canvas->scale > (float)clip.right ||
           (core.y + core.h) * canvas->scale > (float)clip.bottom;
    footprints_add(canvas->footprints, box, cut ? FOOTPRINT_CUT_TEXT : FOOTPRINT_TEXT);
}

static float draw_run(Canvas *canvas, Vec at, const TextStyle *style, TextRun run) {
    float width = run_width(canvas, style, run);
    float size = style->size * canvas->scale;
    float pen = (at.x - width * (float)style->align / 2) * canvas->scale;
    float baseline = roundf(at.y * canvas->scale + size * CAPITAL_HEIGHT / 2);
    if (run.count > 0) {
        leave_footprint(
            canvas,
            (Box){pen / canvas->scale, at.y - style->size * 0.42f, width, style->size * 0.9f},
            run.cut);
    }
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

/* Ends a run with an ellipsis, within `width`. It writes over the letter that follows. */
static TextRun cut_short(const Canvas *canvas, const TextStyle *style, TextRun run, float width) {
    float room =
        width - style->spacing - font_advance(canvas->font, style->bold, ELLIPSIS, 0) * style->size;
    run.count = run_fit(canvas, style, run, room);
    run.letters[run.count++] = ELLIPSIS;
    run.cut = true;
    return run;
}

/* False if it is already as small as can be read. */
static bool shrink(TextStyle *style) {
    if (style->size - SIZE_STEP < LEAST_SIZE) {
        return false;
    }
    style->spacing *= 1 - SIZE_STEP / style->size;
    style->size -= SIZE_STEP;
    return true;
}

/* The same as decode for one line, with the style and then the line made to fit its width. */
static TextRun decode_line(const Canvas *canvas, TextStyle *style, const char *text) {
    TextRun run = decode(canvas, text);
    while (style->max_width > 0 && run_fit(canvas, style, run, style->max_width) < run.count) {
        if (!shrink(style)) {
            return cut_short(canvas, style, run, style->max_width);
        }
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
            return (TextRun){rest.letters, i, false};
        }
        space = rest.letters[i] == L' ' ? i : space;
    }
    return (TextRun){rest.letters, fit < rest.count && space > 0 ? space : fit, false};
}

static TextRun after_line(TextRun rest, TextRun line) {
    int32_t after = line.letters[line.count];
    int used = line.count + (after == L' ' || after == L'\n');
    return (TextRun){rest.letters + used, rest.count - used, false};
}

/* It stops counting once there are more than `most`. */
static int count_lines(const Canvas *canvas, const TextStyle *style, TextRun rest, float width,
                       int most) {
    int lines = 0;
    for (; rest.count > 0 && lines <= most; lines++) {
        rest = after_line(rest, first_line(canvas, style, rest, width));
    }
    return lines;
}

/* Draws so many lines to fill the box's height, and cuts the last one short if there is more. */
static void draw_lines(Canvas *canvas, Box box, const TextStyle *style, TextRun rest, int lines) {
    for (int i = 0; i < lines; i++) {
        TextRun line = first_line(canvas, style, rest, box.w);
        rest = after_line(rest, line);
        Vec at = {box.x + box.w * (float)style->align / 2,
                  box.y + box.h * ((float)i + 0.5f) / (float)lines};
        draw_run(canvas, at, style,
                 i == lines - 1 && rest.count > 0 ? cut_short(canvas, style, line, box.w) : line);
    }
}

void canvas_text_in(Canvas *canvas, Box box, float down, TextStyle style, const char *text) {
    TextRun whole = decode(canvas, text);
    int most = 0, lines = 0;
    do {
        most = max_i32((int)(box.h / (style.size * TIGHT_LINE_HEIGHT)), 1);
        lines = count_lines(canvas, &style, whole, box.w, most);
    } while (lines > most && shrink(&style));
    lines = min_i32(lines, most);
    float height = float_min((float)lines * style.size * TEXT_LINE_HEIGHT, box.h);
    draw_lines(canvas, (Box){box.x, box.y + (box.h - height) * down, box.w, height}, &style, whole,
               lines);
    SDL_free(whole.letters);
}

static float lay_out(Canvas *canvas, Box box, const TextStyle *style, const char *text, bool draw) {
    TextRun whole = decode(canvas, text);
    int lines = count_lines(canvas, style, whole, box.w, whole.count);
    box.h = (float)lines * style->size * TEXT_LINE_HEIGHT;
    draw_lines(canvas, box, style, whole, draw ? lines : 0);
    SDL_free(whole.letters);
    return box.h;
}

float canvas_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text) {
    return lay_out(canvas, box, &style, text, true);
}

float canvas_paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text) {
    return lay_out(canvas, (Box){.w = width}, &style, text, false);
}
