#include "backend/gl/state.h"

#include "base/memory.h"

static const GLenum BLEND[] = {GL_BLEND_SRC_RGB,   GL_BLEND_DST_RGB,      GL_BLEND_SRC_ALPHA,
                               GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};
static const GLenum UNPACK[] = {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                                GL_UNPACK_SKIP_PIXELS};
static const GLenum SWITCHES[] = {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE};

void zoei_gl_enter(const zoei_gl *gl, zoei_gl_state *state)
{
    *state = (zoei_gl_state){0};
    gl->GetIntegerv(GL_CURRENT_PROGRAM, &state->program);
    gl->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &state->vertex_array);
    gl->GetIntegerv(GL_ARRAY_BUFFER_BINDING, &state->array_buffer);
    gl->GetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &state->unpack_buffer);
    gl->GetIntegerv(GL_ACTIVE_TEXTURE, &state->active_texture);
    for (int i = 0; i < ZOEI_COUNT(BLEND); i++)
        gl->GetIntegerv(BLEND[i], &state->blend[i]);
    for (int i = 0; i < ZOEI_COUNT(UNPACK); i++) {
        gl->GetIntegerv(UNPACK[i], &state->unpack[i]);
        gl->PixelStorei(UNPACK[i], UNPACK[i] == GL_UNPACK_ALIGNMENT ? 4 : 0);
    }
    for (int i = 0; i < ZOEI_COUNT(SWITCHES); i++) {
        state->enabled[i] = gl->IsEnabled(SWITCHES[i]);
        gl->Disable(SWITCHES[i]);
    }
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl->BlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
}

void zoei_gl_bind(const zoei_gl *gl, zoei_gl_state *state, int unit, GLuint texture)
{
    gl->ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    if (!(state->saved_units >> unit & 1)) {
        state->saved_units |= 1U << unit;
        gl->GetIntegerv(GL_TEXTURE_BINDING_2D, &state->textures[unit]);
        gl->GetIntegerv(GL_SAMPLER_BINDING, &state->samplers[unit]);
        gl->BindSampler((GLuint)unit, 0);
    }
    gl->BindTexture(GL_TEXTURE_2D, texture);
}

void zoei_gl_leave(const zoei_gl *gl, const zoei_gl_state *state)
{
    for (int unit = 0; unit < ZOEI_GL_UNITS; unit++) {
        if (!(state->saved_units >> unit & 1))
            continue;
        gl->ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        gl->BindTexture(GL_TEXTURE_2D, (GLuint)state->textures[unit]);
        gl->BindSampler((GLuint)unit, (GLuint)state->samplers[unit]);
    }
    gl->ActiveTexture((GLenum)state->active_texture);
    gl->UseProgram((GLuint)state->program);
    gl->BindVertexArray((GLuint)state->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, (GLuint)state->array_buffer);
    gl->BindBuffer(GL_PIXEL_UNPACK_BUFFER, (GLuint)state->unpack_buffer);
    const GLint *blend = state->blend;
    gl->BlendFuncSeparate((GLenum)blend[0], (GLenum)blend[1], (GLenum)blend[2], (GLenum)blend[3]);
    gl->BlendEquationSeparate((GLenum)blend[4], (GLenum)blend[5]);
    for (int i = 0; i < ZOEI_COUNT(UNPACK); i++)
        gl->PixelStorei(UNPACK[i], state->unpack[i]);
    for (int i = 0; i < ZOEI_COUNT(SWITCHES); i++)
        (state->enabled[i] ? gl->Enable : gl->Disable)(SWITCHES[i]);
}
