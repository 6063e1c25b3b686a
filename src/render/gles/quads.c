#include "render/gles/quads.h"

#include "base/memory.h"

_Static_assert(SHAPE_STREAK == 6, "the shaders number the kinds");

// clang-format off
static const char VERTEX[] = GLSL(
    layout(location = 0) in vec4 ends;
    layout(location = 1) in vec4 style;
    layout(location = 2) in vec4 tint;
    layout(location = 3) in vec4 bounds;
    uniform vec4 canvas;
    out vec4 place, form, colour, clip, tips;

    vec2 around(float turns) {
        return style.x * vec2(sin(turns * 6.28318531), -cos(turns * 6.28318531));
    }

    void main() {
        vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
        vec2 side = 2.0 * corner - 1.0;
        vec2 at = ends.xy, to = ends.zw, size = style.xy;
        int kind = int(style.z);
        vec2 p;
        tips = vec4(0.0);
        if (kind == 1 || kind == 6) {
            float span = distance(at, to);
            vec2 way = span > 0.0 ? (to - at) / span : vec2(1.0, 0.0);
            tips = vec4(way, span, 0.0);
            p = mix(at, to, corner.x) + (way * side.x + vec2(-way.y, way.x) * side.y) * (size.x + 1.0);
        } else {
            vec2 reach = kind == 0 ? to
                       : kind == 2 ? vec2(size.x + size.y)
                       : kind == 3 ? max(abs(to), abs(size))
                       : kind == 4 ? size : size.yy;
            p = kind > 7 ? mix(bounds.xy, bounds.zw, corner)
              : kind == 7 ? at + to * corner : at + side * (reach + 1.0);
            p = clamp(p, bounds.xy, bounds.zw);
            if (kind == 2) {
                tips = vec4(around(fract(to.x)), around(fract(to.x + to.y)));
            }
        }
        gl_Position = vec4(p / canvas.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
        place = ends;
        form = style;
        colour = tint;
        clip = bounds;
    }
);

/* The same sums as in soft/. */
static const char FRAGMENT[] = GLSL(
    uniform vec4 canvas;
    uniform sampler2D letters, wide, counts, tones;
    in vec4 place, form, colour, clip, tips;
    out vec4 result;

    float inside(float depth) {
        return clamp(depth + 0.5, 0.0, 1.0);
    }

    float cover(int kind, vec2 p, vec2 to, vec2 size) {
        if (kind == 0) {
            vec2 q = abs(p) - to + size.x;
            float depth = size.x - length(max(q, 0.0)) - min(max(q.x, q.y), 0.0);
            return inside(depth) - inside(depth - size.y);
        } else if (kind == 1) {
            return inside(size.x - distance(p, tips.xy * clamp(dot(p, tips.xy), 0.0, tips.z)));
        } else if (kind == 2) {
            bool after = tips.x * p.y >= tips.y * p.x, before = p.x * tips.w >= p.y * tips.z;
            bool within = to.y >= 0.99999 || (to.y <= 0.5 ? after && before : after || before);
            return inside(size.y - (within ? abs(length(p) - size.x)
                                           : min(distance(p, tips.xy), distance(p, tips.zw))));
        } else if (kind == 3) {
            vec2 side = normalize(size - to);
            bool within = to.x * p.y >= to.y * p.x && size.x * p.y < size.y * p.x;
            return within ? inside(side.x * (p.y - to.y) - side.y * (p.x - to.x)) : 0.0;
        }
        float ink = texelFetch(letters, ivec2(p + size), 0).r;
        return ink + ink * (1.0 - ink) / 2.0;
    }

    float light(int kind, vec2 p, vec2 size) {
        if (kind == 4) {
            float squared = dot(p / size, p / size), rest = max(1.0 - squared, 0.0);
            return rest * rest / (1.0 + 12.0 * squared);
        } else if (kind == 5) {
            vec2 squares = size * size;
            float off = (2.0 * dot(p, p) - squares.x - squares.y) / (squares.y - squares.x);
            float rest = max(1.0 - off * off, 0.0);
            return rest * rest * rest;
        }
        float along = dot(p, tips.xy) / tips.z, off = (p.y * tips.x - p.x * tips.y) / size.x;
        float rest = along >= 0.0 && along < 1.0 ? max(1.0 - off * off, 0.0) : 0.0;
        return rest * rest * mix(1.0, size.y, along);
    }

    vec3 dust(vec2 p, vec2 size) {
        vec3 count = texelFetch(counts, ivec2(p * size.x), 0).rgb;
        ivec3 level = ivec3(min(ceil(count * size.y), 255.0));
        return (texelFetch(tones, ivec2(level.r, 0), 0) + texelFetch(tones, ivec2(level.g, 1), 0) +
                texelFetch(tones, ivec2(level.b, 2), 0)).bgr;
    }

    void main() {
        vec2 p = vec2(gl_FragCoord.x, canvas.y - gl_FragCoord.y);
        if (any(lessThan(p, clip.xy)) || any(greaterThan(p, clip.zw))) {
            discard;
        }
        int kind = int(form.z + 0.5);
        float dither = (fract(dot(floor(p), vec2(0.75487767, 0.56984029)) + 7.3 * floor(place.x + 0.37)) - 0.5) / 256.0;
        if (kind == 9) {
            result = vec4(dust(p, form.xy), 0.0);
        } else if (kind == 8) {
            vec2 cell = ((p - 0.5) * form.x + 0.5) / vec2(textureSize(wide, 0));
            result = vec4(textureLod(wide, cell, 0.0).rgb + dither, form.y);
        } else if (kind >= 4 && kind <= 6) {
            result = vec4(colour.rgb * colour.a * light(kind, p - place.xy, form.xy) + dither, 0.0);
        } else {
            result = vec4(colour.rgb, 1.0) * colour.a * cover(kind, p - place.xy, place.zw, form.xy);
        }
    }
);
// clang-format on

bool quads_open(Quads *quads, const Gl *gl, Error *error) {
    static const char *const textures[] = {[UNIT_LETTERS] = "letters",
                                           [UNIT_WIDE_LIGHT] = "wide",
                                           [UNIT_COUNTS] = "counts",
                                           [UNIT_TONES] = "tones"};
    quads->program = gl_program(gl, VERTEX, FRAGMENT, error);
    if (!quads->program) {
        return false;
    }
    for (int unit = 0; unit < COUNT_OF(textures); unit++) {
        gl->Uniform1i(gl->GetUniformLocation(quads->program, textures[unit]), unit);
    }
    gl->GenVertexArrays(1, &quads->array);
    gl->GenBuffers(1, &quads->buffer);
    gl->BindVertexArray(quads->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, quads->buffer);
    for (GLuint i = 0; i < sizeof(Quad) / sizeof(Colour); i++) {
        gl->EnableVertexAttribArray(i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const void *start = (const void *)(i * sizeof(Colour));
        gl->VertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, sizeof(Quad), start);
        gl->VertexAttribDivisor(i, 1);
    }
    return true;
}

void quads_add(Quads *quads, const Canvas *canvas, Quad quad) {
    PixelBox clip = canvas->clip;
    quad.clip[0] = (float)clip.left;
    quad.clip[1] = (float)clip.top;
    quad.clip[2] = (float)clip.right;
    quad.clip[3] = (float)clip.bottom;
    quads->waiting =
        memory_reserve(quads->waiting, &quads->capacity, quads->count + 1, sizeof quad);
    quads->waiting[quads->count++] = quad;
}

void quads_flush(Quads *quads, const Gl *gl, const Canvas *canvas) {
    if (quads->count == 0) {
        return;
    }
    gl->Viewport(0, 0, canvas->width, canvas->height);
    gl->UseProgram(quads->program);
    gl_set(gl, quads->program, "canvas", (float)canvas->width, (float)canvas->height, 0, 0);
    gl->BindVertexArray(quads->array);
    gl->BindBuffer(GL_ARRAY_BUFFER, quads->buffer);
    gl->BufferData(GL_ARRAY_BUFFER, quads->count * (GLsizeiptr)sizeof(Quad), quads->waiting,
                   GL_STREAM_DRAW);
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, quads->count);
    quads->count = 0;
}
