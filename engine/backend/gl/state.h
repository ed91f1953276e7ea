/* The game's OpenGL state, saved while we change it. */
#ifndef ZOE_BACKEND_GL_STATE_H
#define ZOE_BACKEND_GL_STATE_H

#include "backend/gl/program.h"

typedef struct zoei_gl_state {
    GLint program, vertex_array, array_buffer, unpack_buffer, active_texture;
    GLint blend[6];
    GLint unpack[4];
    GLboolean enabled[3];
    unsigned saved_units; /* A bit for each. */
    GLint textures[ZOEI_GL_UNITS], samplers[ZOEI_GL_UNITS];
} zoei_gl_state;

/* Saves it, and sets what all of our calls assume. The scissor and stencil tests stay the game's.
 */
void zoei_gl_enter(const zoei_gl *gl, zoei_gl_state *state);

/* Makes the unit active and binds the texture. A unit is saved when it is first used. */
void zoei_gl_bind(const zoei_gl *gl, zoei_gl_state *state, int unit, GLuint texture);
void zoei_gl_leave(const zoei_gl *gl, const zoei_gl_state *state);

#endif
