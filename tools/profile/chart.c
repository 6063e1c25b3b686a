/* Cost against troops, on logarithmic axes: our whole tick in each scene, and dashed, each peer's
 * collision pass alone in the front. */
#include "result.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/file.h"

enum {
    LEFT = 70,
    TOP = 50,
    DECADE_ACROSS = 140,
    DECADE_UP = 68,
    DECADES_ACROSS = 4,
    DECADES_UP = 6
};
enum { RIGHT = LEFT + DECADES_ACROSS * DECADE_ACROSS, BOTTOM = TOP + DECADES_UP * DECADE_UP };

static double across(double troops) {
    return LEFT + (log10(fmax(troops, 500)) - 3) * DECADE_ACROSS;
}

static double up(double cost) {
    return BOTTOM - (log10(fmin(fmax(cost, 0.01), 1e4)) + 2) * DECADE_UP;
}

static void draw_axes(FILE *svg) {
    static const char *const troops[] = {"1,000", "10,000", "100,000", "1,000,000", "10,000,000"};
    for (int i = 0; i <= DECADES_ACROSS; i++) {
        int x = LEFT + i * DECADE_ACROSS;
        fprintf(svg,
                "<path d='M%d %dV%d' stroke='#26304a'/><text x='%d' y='%d' "
                "text-anchor='middle'>%s</text>\n",
                x, TOP, BOTTOM, x, BOTTOM + 20, troops[i]);
    }
    for (int i = 0; i <= DECADES_UP; i++) {
        int y = BOTTOM - i * DECADE_UP;
        fprintf(svg,
                "<path d='M%d %dH%d' stroke='#26304a'/><text x='%d' y='%d' "
                "text-anchor='end'>%g</text>\n",
                LEFT, y, RIGHT, LEFT - 8, y + 4, pow(10, i - 2));
    }
    fprintf(svg,
            "<text x='%d' y='28' font-size='15'>Nanoseconds a troop on one thread, against "
            "troops</text>\n",
            LEFT);
}

/* With PEER_KINDS, our own line. Returns whether it had any points. */
static bool draw_line(FILE *svg, const Results *results, SceneKind scene, PeerKind peer,
                      const char *style) {
    double last[2] = {0};
    for (const Result *result = results->items; result < results->items + results->count;
         result++) {
        bool ours = peer == PEER_KINDS;
        if (result->which.scene != scene || result->which.threads != 1 ||
            (!ours && result->peers[peer].verdict != PEER_TIMED)) {
            continue;
        }
        double x = across(scene < SCENE_MATCH ? result->which.troops : result->mean_troops);
        double y = up(ours ? result->cost : result->peers[peer].nanoseconds);
        fprintf(svg, "<circle cx='%.1f' cy='%.1f' r='1.5' %s/>", x, y, style);
        if (last[0] > 0) {
            fprintf(svg, "<path d='M%.1f %.1fL%.1f %.1f' %s%s/>\n", last[0], last[1], x, y, style,
                    ours ? "" : " stroke-dasharray='5 4'");
        }
        last[0] = x;
        last[1] = y;
    }
    return last[0] > 0;
}

static void draw_series(FILE *svg, const Results *results) {
    static const char *const colours[SCENE_KINDS + PEER_KINDS] = {
        "#56b4e9", "#e69f00", "#2fc49a", "#e0603a", "#cc79a7", "#f0e442",
        "#8fd14f", "#4f9d69", "#b5835a", "#ffffff", "#ff9ec4", "#3fd8e0",
        "#9f8fff", "#7d879c", "#e69f00", "#a9c8e8", "#d8b0c8"};
    int y = TOP + 6;
    for (int series = 0; series < COUNT_OF(colours); series++) {
        bool ours = series < SCENE_KINDS;
        PeerKind peer = ours ? PEER_KINDS : (PeerKind)(series - SCENE_KINDS);
        if (series == 0 || series == SCENE_KINDS) {
            fprintf(svg, "<text x='%d' y='%d' font-weight='bold'>%s</text>\n", RIGHT + 30, y + 14,
                    ours ? "Our whole tick" : "One pass in front");
            y += 34;
        }
        char style[64];
        snprintf(style, sizeof style, "stroke='%s' stroke-width='2'", colours[series]);
        if (draw_line(svg, results, ours ? (SceneKind)series : SCENE_FRONT, peer, style)) {
            fprintf(svg, "<path d='M%d %dh24' %s%s/><text x='%d' y='%d'>%s</text>\n", RIGHT + 30, y,
                    style, ours ? "" : " stroke-dasharray='5 4'", RIGHT + 62, y + 4,
                    ours ? scene_name((SceneKind)series) : peer_name(peer));
            y += 22;
        }
    }
}

bool chart_write(const Results *results, const char *path, Error *error) {
    TextStream stream;
    FILE *svg = text_stream_begin(&stream);
    fprintf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' "
        "font-size='13' fill='#dfe6f8'>\n<rect width='100%%' height='100%%' fill='#0a0e1c'/>\n",
        RIGHT + 180, BOTTOM + 40);
    draw_axes(svg);
    draw_series(svg, results);
    fputs("</svg>\n", svg);
    char *text = text_stream_end(&stream);
    bool written = file_write(path, text, stream.size, error);
    free(text);
    return written;
}
