/* The back end for a game's own OpenGL context. */
#ifndef ZOE_BACKEND_GL_CONTEXT_H
#define ZOE_BACKEND_GL_CONTEXT_H

#include "backend/gl/state.h"
#include "draw/backend.h"

typedef struct zoei_gl_table {
    GLuint texture;
    int rows;
} zoei_gl_table;

/* What is lost with the context. Zeroed is none of it. */
typedef struct zoei_gl_objects {
    zoei_gl_program programs[ZOEI_GL_PROGRAMS];
    GLuint vertex_array, buffer;
    GLsizeiptr buffer_size;
    zoei_gl_table slots, parts;
    unsigned slot_changes; /* The pages' count, when `slots` was filled. */
} zoei_gl_objects;

/* Quads that one draw call takes. */
typedef struct zoei_gl_call {
    int first;
    zoe_blend blend;               /* Alpha stands for all that share its blend function. */
    int pages[ZOEI_GL_PAGE_UNITS]; /* By unit: index + 1, or 0. */
} zoei_gl_call;

typedef struct zoei_context {
    zoei_backend base;
    zoei_gl gl;
    zoei_gl_objects objects;
    ZOEI_LIST(GLuint) textures; /* By page. */
    ZOEI_LIST(zoei_gl_call) calls;
    ZOEI_LIST(zoei_quad) staging; /* Where a buffer cannot be mapped. */
} zoei_context;

/* Makes a texture and leaves it bound to the unit. */
GLuint zoei_gl_make_texture(const zoei_gl *gl, zoei_gl_state *state, int unit, GLint filter);

/* Uses the program with enough units for the pages, or the most. Returns its units, or 0. */
int zoei_context_use_program(zoei_context *own, const zoei_gl_program **program, zoe_error *error);
int zoei_context_draw(zoei_backend *backend, const zoei_run *run, zoe_error *error);

#endif
