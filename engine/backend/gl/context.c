/* The back end's lifetime, and its pages' textures. draw.c draws with them. */
#include "backend/gl/context.h"

GLuint zoei_gl_make_texture(const zoei_gl *gl, zoei_gl_state *state, int unit, GLint filter)
{
    GLuint texture = 0;
    gl->GenTextures(1, &texture);
    zoei_gl_bind(gl, state, unit, texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

int zoei_context_use_program(zoei_context *own, const zoei_gl_program **program, zoe_error *error)
{
    int chosen = 0;
    while (chosen + 1 < ZOEI_GL_PROGRAMS && 1 << chosen < own->textures.count)
        chosen++;
    zoei_gl_program *found = &own->objects.programs[chosen];
    if (!found->name && !zoei_gl_program_build(found, &own->gl, 1 << chosen, error))
        return 0;
    own->gl.UseProgram(found->name);
    *program = found;
    return 1 << chosen;
}

/* So that a preload, and not the first draw, waits for the shaders. */
static bool build_program(zoei_context *own, zoe_error *error)
{
    zoei_gl_state state;
    const zoei_gl_program *program;
    zoei_gl_enter(&own->gl, &state);
    bool built = zoei_context_use_program(own, &program, error);
    zoei_gl_leave(&own->gl, &state);
    return built;
}

static bool upload(zoei_backend *backend, int index, zoe_error *error)
{
    zoei_context *own = (zoei_context *)backend;
    const zoei_gl *gl = &own->gl;
    const zoei_atlas_page *page = &backend->pages->list.items[index];
    const bool is_beyond = own->textures.count <= index;
    while (own->textures.count <= index)
        if (!zoei_push(&own->textures, 0, error))
            return false;
    zoei_gl_state state;
    zoei_gl_enter(gl, &state);
    if (own->textures.items[index]) {
        zoei_gl_bind(gl, &state, 0, own->textures.items[index]);
    } else {
        own->textures.items[index] = zoei_gl_make_texture(
            gl, &state, 0, page->filter == ZOE_FILTER_LINEAR ? GL_LINEAR : GL_NEAREST);
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, page->width, page->height, 0, GL_RGBA,
                       GL_UNSIGNED_BYTE, NULL);
    }
    const zoe_box box = page->changed;
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, page->pitch);
    gl->PixelStorei(GL_UNPACK_SKIP_PIXELS, box.x);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, box.x, box.y, box.w, box.h, GL_RGBA, GL_UNSIGNED_BYTE,
                      page->pixels + (ptrdiff_t)box.y * page->pitch);
    zoei_gl_leave(gl, &state);
    return !is_beyond || build_program(own, error);
}

static void drop(zoei_backend *backend, int page)
{
    zoei_context *own = (zoei_context *)backend;
    if (page >= own->textures.count)
        return;
    own->gl.DeleteTextures(1, &own->textures.items[page]);
    own->textures.items[page] = 0;
    while (own->textures.count && !own->textures.items[own->textures.count - 1])
        own->textures.count--;
}

static zoe_vec2 measure(zoei_backend *backend)
{
    GLint viewport[4] = {0};
    ((zoei_context *)backend)->gl.GetIntegerv(GL_VIEWPORT, viewport);
    return (zoe_vec2){(float)viewport[2], (float)viewport[3]};
}

/* The old names are not deleted: in the new context they may be the game's. */
static bool rebuild(zoei_backend *backend, zoe_error *error)
{
    zoei_context *own = (zoei_context *)backend;
    own->objects = (zoei_gl_objects){0};
    own->textures.count = 0;
    return zoei_gl_load(&own->gl, error) && build_program(own, error);
}

static void destroy(zoei_backend *backend)
{
    zoei_context *own = (zoei_context *)backend;
    const zoei_gl *gl = &own->gl;
    const zoei_gl_objects *objects = &own->objects;
    if (gl->DeleteProgram && SDL_GL_GetCurrentContext()) {
        for (int i = 0; i < ZOEI_GL_PROGRAMS; i++)
            gl->DeleteProgram(objects->programs[i].name);
        gl->DeleteTextures(own->textures.count, own->textures.items);
        gl->DeleteTextures(1, &objects->slots.texture);
        gl->DeleteTextures(1, &objects->parts.texture);
        gl->DeleteBuffers(1, &objects->buffer);
        gl->DeleteVertexArrays(1, &objects->vertex_array);
    }
    SDL_free(own->textures.items);
    SDL_free(own->calls.items);
    SDL_free(own->staging.items);
    SDL_free(own);
}

static const zoei_backend_class OPENGL = {.measure = measure,
                                          .draw = zoei_context_draw,
                                          .free = destroy,
                                          .upload = upload,
                                          .drop = drop,
                                          .rebuild = rebuild};

zoe_batch *zoe_batch_create_gl(const zoe_batch_options *options, zoe_error *error)
{
    zoei_context *own = zoei_allocate(1, sizeof *own, error);
    if (!own)
        return NULL;
    own->base = (zoei_backend){.kind = &OPENGL, .is_red_low = true};
    if (SDL_BYTEORDER != SDL_LIL_ENDIAN)
        zoei_error_set(error, ZOE_ERROR_UNSUPPORTED, "our OpenGL needs a little-endian processor");
    if (SDL_BYTEORDER != SDL_LIL_ENDIAN || !rebuild(&own->base, error)) {
        destroy(&own->base);
        return NULL;
    }
    own->gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &own->base.largest_side);
    return zoei_batch_create(&own->base, options, error);
}
