/* The shaders. They read a quad as an instance, and its slot and part from two tables. */
#ifndef ZOE_BACKEND_GL_PROGRAM_H
#define ZOE_BACKEND_GL_PROGRAM_H

#include "backend/gl/functions.h"

enum {
    /* A page is bound to the texture unit of its index, modulo 1, 2, 4 or 8. */
    ZOEI_GL_PAGE_UNITS = 8,
    ZOEI_GL_PROGRAMS = 4,
    ZOEI_GL_SLOTS_UNIT = ZOEI_GL_PAGE_UNITS,
    ZOEI_GL_PARTS_UNIT,
    ZOEI_GL_UNITS,
    /* A table is a texture with this many records to a row, each two texels. */
    ZOEI_GL_TABLE_ROW = 1024
};

/* The locations of the attributes. */
enum {
    ZOEI_GL_ORIGIN,
    ZOEI_GL_TINT,
    ZOEI_GL_SOURCE,
    ZOEI_GL_AXES,
    ZOEI_GL_ATTRIBUTES
};

typedef struct zoei_gl_program {
    GLuint name;
    GLint pixel_size; /* A uniform: one pixel in clip space. */
} zoei_gl_program;

/* For that many texture units. It leaves the program in use. */
bool zoei_gl_program_build(zoei_gl_program *program, const zoei_gl *gl, int units,
                           zoe_error *error);

#endif
