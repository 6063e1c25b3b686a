#include "render/gles/points.h"

#include <string.h>

#include "base/memory.h"
#include "sim/troops.h"

enum {
    MOST_AT_ONCE = 1 << 20,
    MOST_IN_FLIGHT = 4 * MOST_AT_ONCE,
    EXACT_COARSENESS = 3, /* a half float counts to 2048; past that, a sample is counted */
};

_Static_assert(UNIT == 256 && STEP_SCALE == 4 && CURRENT_GRAIN == 8 && CURRENT_WAVES == 4 &&
                   CURRENT_LONG_WAVES == 2 && sizeof(Wave) == 5 * sizeof(int16_t),
               "the shader has these numbers");

/* The same sums as in soft/dust_count.c. */
// clang-format off
static const char VERTEX[] = GLSL(
    layout(location = 0) in int x;
    layout(location = 1) in int y;
    layout(location = 2) in int goal;
    layout(location = 3) in int trait;
    layout(location = 4) in ivec2 flown;
    uniform vec4 view; /* the origin, the scale and the lag */
    uniform vec4 grains;
    uniform vec4 channel;
    uniform int waves[20];
    uniform int stir, fallen, sampled;
    flat out vec4 count;

    int half_of(int value) {
        return value << 16 >> 16;
    }

    void main() {
        int bits = int(uint(trait) * uint(stir));
        ivec2 off = ivec2(bits >> 22, (bits << 8 >> 24) * 4) - (flown * int(view.w * 128.0) >> 5);
        ivec2 start = (ivec2(x, y) >> 5) + (off >> 5);
        ivec2 moved = ivec2(0);
        int sway = 0;
        for (int w = 0; w < 4; w++) {
            ivec2 way = (start + moved) * ivec2(waves[5 * w], waves[5 * w + 1]);
            int turn = half_of(way.x + way.y + waves[5 * w + 2] + (w < 2 ? 0 : sway));
            int swell = turn * ((turn >> 15 ^ turn) ^ 32767) >> 16;
            sway += swell * ((w & 1) == 1 ? 4 : -4);
            moved += swell * ivec2(waves[5 * w + 3], waves[5 * w + 4]) >> 16;
        }
        vec2 at = view.xy + vec2(ivec2(x, y) + off + moved * 32) * vec2(view.z, -view.z);
        gl_Position = goal == fallen ? vec4(9.0, 9.0, 0.0, 1.0)
                                     : vec4((floor(at) + 0.5) / grains.xy * 2.0 - 1.0, 0.0, 1.0);
        gl_PointSize = 1.0;
        count = channel * ((bits >> 10 & sampled) == 0 ? 1.0 : 1.0 / 1024.0);
    }
);

static const char FRAGMENT[] = GLSL(
    flat in vec4 count;
    out vec4 result;

    void main() {
        result = count;
    }
);
// clang-format on

enum { WORD_ARRAYS = 4, TROOP_BYTES = WORD_ARRAYS * sizeof(int32_t) + sizeof(Step) };

static void size_texture(Points *points, const Gl *gl, int width, int height) {
    if (width != points->width || height != points->height) {
        gl->ActiveTexture(GL_TEXTURE0 + UNIT_COUNTS);
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, width, height, 0, GL_RGBA, GL_HALF_FLOAT,
                       NULL);
        points->width = width;
        points->height = height;
    }
}

static void set_whole(const Points *points, const Gl *gl, const char *name, uint32_t value) {
    gl->Uniform1i(gl->GetUniformLocation(points->program, name), (GLint)value);
}

bool points_open(Points *points, const Gl *gl, Error *error) {
    points->program = gl_program(gl, VERTEX, FRAGMENT, error);
    if (!points->program) {
        return false;
    }
    set_whole(points, gl, "stir", TRAIT_STIR);
    set_whole(points, gl, "fallen", GOAL_FALLEN);
    gl->GenVertexArrays(1, &points->array);
    gl->GenBuffers(1, &points->buffer);
    gl->BindVertexArray(points->array);
    for (GLuint i = 0; i <= WORD_ARRAYS; i++) {
        gl->EnableVertexAttribArray(i);
    }
    GLuint texture = gl_texture(gl, UNIT_COUNTS, GL_NEAREST);
    size_texture(points, gl, 1, 1);
    gl->GenFramebuffers(1, &points->target);
    gl->BindFramebuffer(GL_FRAMEBUFFER, points->target);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    bool complete = gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
    return complete || error_set(error, NULL, 0, "the driver cannot draw into half floats");
}

/* Where an array starts, when each has room for so many troops. */
static size_t array_start(int array, int32_t room) {
    return (size_t)array * room * sizeof(int32_t);
}

static void draw_joined(const Points *points, const Gl *gl, int32_t room) {
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)room * TROOP_BYTES, points->arrays, GL_STREAM_DRAW);
    for (int i = 0; i <= WORD_ARRAYS; i++) {
        bool steps = i == WORD_ARRAYS;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const void *start = (const void *)array_start(i, room);
        gl->VertexAttribIPointer((GLuint)i, steps ? 2 : 1, steps ? GL_BYTE : GL_INT, 0, start);
    }
    gl->DrawArrays(GL_POINTS, 0, room);
}

static void count_faction(Points *points, const Gl *gl, const Sim *sim, int32_t faction) {
    int32_t blocks = troops_block_count(sim, faction);
    for (int32_t first = 0, end = 0; first < blocks; first = end) {
        int32_t room = 0;
        while (end < blocks && room < MOST_AT_ONCE) {
            room += troops_block(sim, faction, end++).count;
        }
        points->arrays = memory_reserve(points->arrays, &points->capacity, room + 1, TROOP_BYTES);
        int32_t count = 0;
        for (int32_t block = first; block < end; block++) {
            TroopSpan span = troops_block(sim, faction, block);
            const void *arrays[] = {span.x, span.y, span.goal, span.trait, span.step};
            for (int i = 0; i <= WORD_ARRAYS; i++) {
                size_t each = i == WORD_ARRAYS ? sizeof(Step) : sizeof(int32_t);
                memcpy(points->arrays + array_start(i, room) + count * each, arrays[i],
                       span.count * each);
            }
            count += span.count;
        }
        draw_joined(points, gl, room);
        /* A driver keeps each batch until it is drawn, and crashes if it has no room for them. */
        if (sim_troops_alive(sim) > MOST_IN_FLIGHT) {
            gl->Finish();
        }
    }
}

float points_count(Points *points, const Gl *gl, const Canvas *canvas, const Dust *dust) {
    size_texture(points, gl, (canvas->width >> dust->shift) + 1,
                 (canvas->height >> dust->shift) + 1);
    gl->BindFramebuffer(GL_FRAMEBUFFER, points->target);
    gl->Viewport(0, 0, points->width, points->height);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    gl->UseProgram(points->program);
    gl->BindVertexArray(points->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, points->buffer);

    GLint waves[CURRENT_WAVES][5];
    for (int i = 0; i < CURRENT_WAVES; i++) {
        Wave wave = dust->current.waves[i];
        memcpy(waves[i], (GLint[]){wave.across, wave.up, wave.phase, wave.push_x, wave.push_y},
               sizeof waves[i]);
    }
    gl->Uniform1iv(gl->GetUniformLocation(points->program, "waves"), CURRENT_WAVES * 5, waves[0]);
    int sampling = max_i32(dust->coarseness - EXACT_COARSENESS, 0);
    set_whole(points, gl, "sampled", (1U << sampling) - 1);
    gl_set(gl, points->program, "view", dust->origin.x, dust->origin.y, dust->scale / UNIT,
           dust->lag);
    gl_set(gl, points->program, "grains", (float)points->width, (float)points->height, 0, 0);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        gl_set(gl, points->program, "channel", faction == 1, faction == 2, faction == 3, 0);
        count_faction(points, gl, dust->sim, faction);
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
    return 1 / (float)(1 << (dust->coarseness - sampling));
}
