/* The OpenGL functions that we use. They are loaded through SDL, so no library is linked. */
#ifndef ZOE_BACKEND_GL_FUNCTIONS_H
#define ZOE_BACKEND_GL_FUNCTIONS_H

#include "base/fail.h"
#include "platform/sdl.h"

#include SDL_OPENGL_HEADER

/* clang-format off */
#define ZOEI_GL_FUNCTIONS(F) \
    F(void, ActiveTexture, (GLenum)) \
    F(void, AttachShader, (GLuint, GLuint)) \
    F(void, BindBuffer, (GLenum, GLuint)) \
    F(void, BindSampler, (GLuint, GLuint)) \
    F(void, BindTexture, (GLenum, GLuint)) \
    F(void, BindVertexArray, (GLuint)) \
    F(void, BlendEquationSeparate, (GLenum, GLenum)) \
    F(void, BlendFuncSeparate, (GLenum, GLenum, GLenum, GLenum)) \
    F(void, BufferData, (GLenum, GLsizeiptr, const void *, GLenum)) \
    F(void, CompileShader, (GLuint)) \
    F(GLuint, CreateProgram, (void)) \
    F(GLuint, CreateShader, (GLenum)) \
    F(void, DeleteBuffers, (GLsizei, const GLuint *)) \
    F(void, DeleteProgram, (GLuint)) \
    F(void, DeleteShader, (GLuint)) \
    F(void, DeleteTextures, (GLsizei, const GLuint *)) \
    F(void, DeleteVertexArrays, (GLsizei, const GLuint *)) \
    F(void, Disable, (GLenum)) \
    F(void, DrawArraysInstanced, (GLenum, GLint, GLsizei, GLsizei)) \
    F(void, Enable, (GLenum)) \
    F(void, EnableVertexAttribArray, (GLuint)) \
    F(void, GenBuffers, (GLsizei, GLuint *)) \
    F(void, GenTextures, (GLsizei, GLuint *)) \
    F(void, GenVertexArrays, (GLsizei, GLuint *)) \
    F(void, GetIntegerv, (GLenum, GLint *)) \
    F(void, GetProgramInfoLog, (GLuint, GLsizei, GLsizei *, GLchar *)) \
    F(void, GetProgramiv, (GLuint, GLenum, GLint *)) \
    F(const GLubyte *, GetString, (GLenum)) \
    F(GLint, GetUniformLocation, (GLuint, const GLchar *)) \
    F(GLboolean, IsEnabled, (GLenum)) \
    F(void, LinkProgram, (GLuint)) \
    F(void, PixelStorei, (GLenum, GLint)) \
    F(void, ShaderSource, (GLuint, GLsizei, const GLchar *const *, const GLint *)) \
    F(void, TexImage2D, (GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *)) \
    F(void, TexParameteri, (GLenum, GLenum, GLint)) \
    F(void, TexSubImage2D, (GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void *)) \
    F(void, Uniform1iv, (GLint, GLsizei, const GLint *)) \
    F(void, Uniform2f, (GLint, GLfloat, GLfloat)) \
    F(void, UseProgram, (GLuint)) \
    F(void, VertexAttribDivisor, (GLuint, GLuint)) \
    F(void, VertexAttribIPointer, (GLuint, GLint, GLenum, GLsizei, const void *)) \
    F(void, VertexAttribPointer, (GLuint, GLint, GLenum, GLboolean, GLsizei, const void *))
/* clang-format on */

typedef struct zoei_gl {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): they are a name and a list of types. */
#define ZOEI_GL_MEMBER(result, name, parameters) result(APIENTRY *name) parameters;
    ZOEI_GL_FUNCTIONS(ZOEI_GL_MEMBER)
    /* NULL on WebGL. */
    void *(APIENTRY *MapBufferRange)(GLenum, GLintptr, GLsizeiptr, GLbitfield);
    GLboolean(APIENTRY *UnmapBuffer)(GLenum);
    bool is_embedded; /* OpenGL ES. */
} zoei_gl;

/* From the current context. Fails if there is none, or it is too old. */
bool zoei_gl_load(zoei_gl *gl, zoe_error *error);

#endif
