#include "render/gles/gl.h"

#include <string.h>

#include "base/memory.h"

static bool load_one(void *field, void *function) {
    memcpy(field, &function, sizeof function);
    return function != NULL;
}

bool gl_load(Gl *gl, void *(*find)(const char *name), bool watches_resets, Error *error) {
    const char *missing = NULL;
#define LOAD(name) missing = load_one(&gl->name, find("gl" #name)) ? missing : "gl" #name;
    GL_FUNCTIONS(LOAD)
    static const char *const resets[] = {"glGetGraphicsResetStatus", "glGetGraphicsResetStatusEXT",
                                         "glGetGraphicsResetStatusARB"};
    for (int i = 0; watches_resets && i < COUNT_OF(resets) && !gl->GetResetStatus; i++) {
        load_one(&gl->GetResetStatus, find(resets[i]));
    }
    return !missing || error_set(error, NULL, 0, "the driver has no %s", missing);
}

static void attach(const Gl *gl, GLuint program, GLenum kind, const char *source) {
    GLuint shader = gl->CreateShader(kind);
    const char *parts[] = {strstr((const char *)gl->GetString(GL_VERSION), "OpenGL ES")
                               ? "#version 300 es\nprecision highp float; precision highp int;"
                                 "precision highp sampler2D; precision highp isampler2D;"
                               : "#version 330 core\n",
                           source};
    gl->ShaderSource(shader, COUNT_OF(parts), parts, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

GLuint gl_program(const Gl *gl, const char *vertex, const char *fragment, Error *error) {
    GLuint program = gl->CreateProgram();
    attach(gl, program, GL_VERTEX_SHADER, vertex);
    attach(gl, program, GL_FRAGMENT_SHADER, fragment);
    gl->LinkProgram(program);
    GLint linked = 0;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[200] = "";
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
        error_set(error, NULL, 0, "the driver refused a shader (%.*s)", (int)strcspn(log, "\n"),
                  log);
        return 0;
    }
    gl->UseProgram(program);
    return program;
}

GLuint gl_texture(const Gl *gl, int unit, GLint filter) {
    GLuint texture = 0;
    gl->GenTextures(1, &texture);
    gl->ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    gl->BindTexture(GL_TEXTURE_2D, texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void gl_set(const Gl *gl, GLuint program, const char *name, float x, float y, float z, float w) {
    gl->Uniform4f(gl->GetUniformLocation(program, name), x, y, z, w);
}
