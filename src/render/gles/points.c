#include "render/gles/points.h"

#include <string.h>

#include "base/memory.h"

enum {
    MOST_MOTES = 1 << 20, /* in one upload */
    MOST_TILES = 2048,
    WEIGHT_BITS = 5,
    EXACT_COARSENESS = 3, /* a half float counts ones only up to 2048 */
    TILE_WORDS = MIST_CELLS + sizeof(MistPlace) / sizeof(uint32_t),
};

_Static_assert(MIST_TILE == 32 && MIST_FINE == 16 && DITHER_ACROSS == 49471 && DITHER_DOWN == 37345,
               "the shaders have these numbers");

/* A mote is its grain above its weight. One with no weight only lights an empty grain. */
// clang-format off
static const char MOTE_VERTEX[] = GLSL(
    layout(location = 0) in uint mote;
    uniform vec4 grains, channel;
    out vec4 count;

    void main() {
        uint grain = mote >> 5, width = uint(grains.x);
        vec2 at = vec2(grain % width, grain / width) + 0.5;
        gl_Position = vec4(at / grains.xy * 2.0 - 1.0, 0.0, 1.0);
        gl_PointSize = 1.0;
        count = channel * max(float(mote & 31u), 1.0 / 1024.0);
    }
);

static const char MOTE_FRAGMENT[] = GLSL(
    in vec4 count;
    out vec4 result;

    void main() {
        result = count;
    }
);

/* A tile is a row of the texture: its amounts, and then its place. */
static const char MIST_VERTEX[] = GLSL(
    uniform vec4 grains;
    uniform isampler2D tiles;
    out vec3 place;
    out vec3 whole; /* the tile, and its two numbers for rounding */

    int word(int index) {
        return texelFetch(tiles, ivec2(1024 + index, gl_InstanceID), 0).r;
    }

    void main() {
        place = intBitsToFloat(ivec3(word(0), word(1), word(2)));
        whole = vec3(gl_InstanceID, word(3) & 65535, word(4)) + 0.5;
        vec2 cells = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 33.0 - 0.5;
        vec2 at = place.xy + cells * vec2(place.z, -place.z);
        gl_Position = vec4(at / grains.xy * 2.0 - 1.0, 0.0, 1.0);
    }
);

/* The same sums as in soft/mist_spread.c. */
static const char MIST_FRAGMENT[] = GLSL(
    uniform vec4 channel;
    uniform isampler2D tiles;
    in vec3 place;
    in vec3 whole;
    out vec4 result;

    float amount(int x, int y) {
        return ((x | y) & -32) != 0 ? 0.0 : float(texelFetch(tiles, ivec2(32 * y + x, whole.x), 0).r);
    }

    void main() {
        vec2 at = (gl_FragCoord.xy - place.xy) / vec2(place.z, -place.z) - 0.5, on = fract(at);
        ivec2 cell = ivec2(floor(at)), grain = ivec2(gl_FragCoord.xy);
        float sum = mix(mix(amount(cell.x, cell.y), amount(cell.x + 1, cell.y), on.x),
                        mix(amount(cell.x, cell.y + 1), amount(cell.x + 1, cell.y + 1), on.x), on.y);
        int dither = ((int(whole.y) + grain.x * 49471 + grain.y * 37345) & 65535) ^ int(whole.z);
        result = channel * floor(sum / (16.0 * place.z * place.z) + float(dither) / 65536.0);
    }
);
// clang-format on

static void size_texture(Points *points, const Gl *gl, int width, int height) {
    if (width != points->width || height != points->height) {
        gl->ActiveTexture(GL_TEXTURE0 + UNIT_COUNTS);
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, width, height, 0, GL_RGBA, GL_HALF_FLOAT,
                       NULL);
        points->width = width;
        points->height = height;
    }
}

bool points_open(Points *points, const Gl *gl, Error *error) {
    points->mote_program = gl_program(gl, MOTE_VERTEX, MOTE_FRAGMENT, error);
    points->mist_program = gl_program(gl, MIST_VERTEX, MIST_FRAGMENT, error);
    if (!points->mote_program || !points->mist_program) {
        return false;
    }
    gl->Uniform1i(gl->GetUniformLocation(points->mist_program, "tiles"), UNIT_MIST);
    gl_texture(gl, UNIT_MIST, GL_NEAREST);
    gl->GenVertexArrays(1, &points->no_array);
    gl->GenVertexArrays(1, &points->array);
    gl->GenBuffers(1, &points->buffer);
    gl->BindVertexArray(points->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, points->buffer);
    gl->EnableVertexAttribArray(0);
    gl->VertexAttribIPointer(0, 1, GL_UNSIGNED_INT, 0, NULL);
    GLuint texture = gl_texture(gl, UNIT_COUNTS, GL_NEAREST);
    size_texture(points, gl, 1, 1);
    gl->GenFramebuffers(1, &points->target);
    gl->BindFramebuffer(GL_FRAMEBUFFER, points->target);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    bool complete = gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
    return complete || error_set(error, NULL, 0, "the driver cannot draw into half floats");
}

static uint32_t *room_for(Points *points, int first, int count) {
    points->words =
        memory_reserve(points->words, &points->capacity, first + count, sizeof(uint32_t));
    return points->words + first;
}

/* Where counts may be too high to take ones, a sample of the troops stands for the rest. */
static int pack_motes(const Dust *dust, const GrainGrid *grid, const Motes *motes,
                      uint32_t *restrict words) {
    int32_t places[SPAN_TROOPS];
    dust_place(dust, grid, motes, places);
    const TroopSpan span = motes->span;
    uint32_t heavy = 1U << max_i32(dust->coarseness - EXACT_COARSENESS, 0);
    int count = 0;
    for (int32_t i = 0; i < span.count; i++) {
        uint32_t weight = motes->weights ? motes->weights[i]
                          : span_trait(&span, i) * RANK_STIR <= UINT32_MAX / heavy ? heavy
                                                                                   : 0;
        words[count] = (uint32_t)places[i] << WEIGHT_BITS | weight;
        count += places[i] < grid->unseen;
    }
    return count;
}

static void count_motes(Points *points, const Gl *gl, const Dust *dust, const Census *census) {
    GrainGrid grid = {
        {0, 0, points->width, points->height}, points->width, points->width * points->height};
    gl->BindVertexArray(points->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, points->buffer);
    for (int i = 0, count = 0; i < census->count; i++) {
        count += pack_motes(dust, &grid, &census->list[i], room_for(points, count, SPAN_TROOPS));
        if (count >= MOST_MOTES || (i == census->count - 1 && count > 0)) {
            gl->BufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof(uint32_t), points->words,
                           GL_STREAM_DRAW);
            gl->DrawArrays(GL_POINTS, 0, count);
            count = 0;
        }
    }
}

static void count_mist(Points *points, const Gl *gl, const Dust *dust, const Mist *mist) {
    gl->BindVertexArray(points->no_array);
    gl->ActiveTexture(GL_TEXTURE0 + UNIT_MIST);
    for (int i = 0, count = 0; i < mist->count; i++) {
        const MistTile *tile = mist->tiles[i];
        if (tile->shows) {
            MistPlace place = dust_place_mist(dust, tile);
            uint32_t *row = room_for(points, count++ * TILE_WORDS, TILE_WORDS);
            mist_amounts(mist, tile, (int32_t *)row);
            memcpy(row + MIST_CELLS, &place, sizeof place);
        }
        if (count == MOST_TILES || (i == mist->count - 1 && count > 0)) {
            gl->TexImage2D(GL_TEXTURE_2D, 0, GL_R32I, TILE_WORDS, count, 0, GL_RED_INTEGER, GL_INT,
                           points->words);
            gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
            count = 0;
        }
    }
}

static void use(const Points *points, const Gl *gl, GLuint program, int side) {
    gl->UseProgram(program);
    gl_set(gl, program, "grains", (float)points->width, (float)points->height, 0, 0);
    gl_set(gl, program, "channel", side == 0, side == 1, side == 2, 0);
}

/* The mist goes last, since a mote would be lost in a large count. */
void points_count(Points *points, const Gl *gl, const Canvas *canvas, const Dust *dust) {
    size_texture(points, gl, (canvas->width >> dust->shift) + 1,
                 (canvas->height >> dust->shift) + 1);
    gl->BindFramebuffer(GL_FRAMEBUFFER, points->target);
    gl->Viewport(0, 0, points->width, points->height);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    for (int side = 0; side < MAX_FACTIONS; side++) {
        use(points, gl, points->mote_program, side);
        count_motes(points, gl, dust, &dust->censuses[side]);
        use(points, gl, points->mist_program, side);
        count_mist(points, gl, dust, &dust->censuses[side].mist);
    }
    gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
}
