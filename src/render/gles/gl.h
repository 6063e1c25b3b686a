/* The part of OpenGL ES 3.0 that the game uses, which OpenGL 3.3 has too. It is found at run time
 * so that the program starts where there is none. Private to src/render/gles. */
#pragma once

#define GL_GLEXT_PROTOTYPES /* only for their types: none is linked */
#include <SDL_opengl.h>

#include "base/error.h"

// clang-format off
#define GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindTexture) \
    X(BindVertexArray) X(BlendFunc) X(BufferData) X(CheckFramebufferStatus) X(Clear) \
    X(CompileShader) X(CreateProgram) X(CreateShader) X(DeleteShader) X(Disable) X(DrawArrays) \
    X(DrawArraysInstanced) X(Enable) X(EnableVertexAttribArray) \
    X(FramebufferTexture2D) X(GenBuffers) X(GenFramebuffers) X(GenTextures) X(GenVertexArrays) \
    X(GetError) X(GetProgramInfoLog) X(GetProgramiv) X(GetString) X(GetUniformLocation) X(LinkProgram) \
    X(PixelStorei) X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) \
    X(Uniform1i) X(Uniform4f) X(UseProgram) X(VertexAttribDivisor) \
    X(VertexAttribIPointer) X(VertexAttribPointer) X(Viewport)
// clang-format on

#define GL_FIELD(name) __typeof__(gl##name) *(name);
typedef struct Gl {
    GL_FUNCTIONS(GL_FIELD)
    GLenum(APIENTRY *GetResetStatus)(void); /* or NULL */
} Gl;

enum { UNIT_LETTERS, UNIT_WIDE_LIGHT, UNIT_COUNTS, UNIT_TONES, UNIT_MIST }; /* of textures */

/* A shader's source, written as code, without its version. No shader has a `flat` output: for
 * those, ANGLE on Metal rewrites every draw. */
#define GLSL(...) #__VA_ARGS__

bool gl_load(Gl *gl, void *(*find)(const char *name), bool watches_resets, Error *error);

/* Returns 0 if the driver will not have it. */
GLuint gl_program(const Gl *gl, const char *vertex, const char *fragment, Error *error);

/* Makes a texture and leaves it bound to its unit for good, with that unit active. */
GLuint gl_texture(const Gl *gl, int unit, GLint filter);

/* Sets a `vec4` of the program in use. */
void gl_set(const Gl *gl, GLuint program, const char *name, float x, float y, float z, float w);
