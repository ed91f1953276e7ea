/* Draws a run: its quads go into one buffer as they are, in order, and each is an instance. */
#include "backend/gl/context.h"

#include <string.h>

/* Leaves the table bound to its unit. */
static bool fill_table(zoei_context *own, zoei_gl_state *state, zoei_gl_table *table, int unit,
                       const void *records, int count, zoe_error *error)
{
    const zoei_gl *gl = &own->gl;
    const int whole_rows = count / ZOEI_GL_TABLE_ROW;
    const int rest = count % ZOEI_GL_TABLE_ROW;
    if (whole_rows >= own->base.largest_side)
        return zoei_fail(
            error, ZOE_ERROR_LIMIT,
            "%d frames, or crops, flashes and triangles, are over OpenGL's limit of %d", count,
            own->base.largest_side * ZOEI_GL_TABLE_ROW);
    if (table->texture)
        zoei_gl_bind(gl, state, unit, table->texture);
    else
        table->texture = zoei_gl_make_texture(gl, state, unit, GL_NEAREST);
    if (whole_rows >= table->rows) {
        table->rows = SDL_min(2 * whole_rows + 1, own->base.largest_side);
        gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, 2 * ZOEI_GL_TABLE_ROW, table->rows, 0,
                       GL_RGBA_INTEGER, GL_UNSIGNED_INT, NULL);
    }
    if (whole_rows)
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2 * ZOEI_GL_TABLE_ROW, whole_rows,
                          GL_RGBA_INTEGER, GL_UNSIGNED_INT, records);
    if (rest)
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, whole_rows, 2 * rest, 1, GL_RGBA_INTEGER,
                          GL_UNSIGNED_INT, (const zoei_part *)records + count - rest);
    return true;
}

static bool fill_tables(zoei_context *own, zoei_gl_state *state, const zoei_run *run,
                        zoe_error *error)
{
    const zoei_pages *pages = own->base.pages;
    zoei_gl_objects *objects = &own->objects;
    bool is_current = objects->slots.texture && objects->slot_changes == pages->slot_changes;
    if (!fill_table(own, state, &objects->slots, ZOEI_GL_SLOTS_UNIT, pages->slots.items,
                    is_current ? 0 : pages->slots.count, error))
        return false;
    objects->slot_changes = pages->slot_changes;
    return fill_table(own, state, &objects->parts, ZOEI_GL_PARTS_UNIT, run->queue->parts.items,
                      run->queue->parts.count, error);
}

static zoe_blend function_of(const zoei_quad *quad)
{
    zoe_blend blend = zoei_blend_of(quad);
    return blend == ZOE_BLEND_MULTIPLY || blend == ZOE_BLEND_NONE ? blend : ZOE_BLEND_ALPHA;
}

/* A call ends where the blend function changes, or two pages need one texture unit. */
static bool plan_calls(zoei_context *own, const zoei_run *run, int units, zoe_error *error)
{
    const zoei_slot *slots = own->base.pages->slots.items;
    zoei_gl_call *call = NULL;
    for (int at = 0, placed = 0, count; at < run->count; at++) {
        const zoei_quad *quads = zoei_run_quads(run, at, &count);
        for (int i = 0; i < count; i++, placed++) {
            const int page = slots[zoei_slot_of(run->queue, &quads[i])].page;
            const int unit = page & (units - 1);
            if (!call || call->blend != function_of(&quads[i]) ||
                (call->pages[unit] && call->pages[unit] != page + 1)) {
                const zoei_gl_call next = {.first = placed, .blend = function_of(&quads[i])};
                if (!zoei_push(&own->calls, next, error))
                    return false;
                call = &own->calls.items[own->calls.count - 1];
            }
            call->pages[unit] = page + 1;
        }
    }
    return true;
}

/* Returns how many quads there are, and says if all of them share the alpha blend function. */
static int gather(zoei_quad *restrict to, const zoei_run *shared, bool *is_one_function)
{
    const zoei_run run = *shared;
    /* Multiply and none are the two modes with this bit. */
    const uint32_t other_function = 2U << ZOEI_SLOT_BITS;
    uint32_t sources = 0;
    int placed = 0;
    for (int at = 0, count; at < run.count; at++, placed += count) {
        const zoei_quad *quads = zoei_run_quads(&run, at, &count);
        sources |= quads->source;
        if (count == 1)
            to[placed] = *quads;
        else
            memcpy(to + placed, quads, (size_t)count * sizeof *to);
    }
    *is_one_function = !(sources & other_function);
    return placed;
}

/* Returns how many quads the buffer holds, or -1. */
static int fill_buffer(zoei_context *own, const zoei_run *run, bool *is_one_function,
                       zoe_error *error)
{
    const zoei_gl *gl = &own->gl;
    zoei_gl_objects *objects = &own->objects;
    if (!objects->vertex_array) {
        gl->GenVertexArrays(1, &objects->vertex_array);
        gl->GenBuffers(1, &objects->buffer);
        gl->BindVertexArray(objects->vertex_array);
        for (GLuint i = 0; i < ZOEI_GL_ATTRIBUTES; i++) {
            gl->EnableVertexAttribArray(i);
            gl->VertexAttribDivisor(i, 1);
        }
    }
    gl->BindVertexArray(objects->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, objects->buffer);
    const int64_t most = (int64_t)run->count + run->queue->bulk.count;
    const GLsizeiptr size = (GLsizeiptr)most * (GLsizeiptr)sizeof(zoei_quad);
    if (gl->MapBufferRange) {
        if (size > objects->buffer_size) {
            objects->buffer_size = size + size / 2;
            gl->BufferData(GL_ARRAY_BUFFER, objects->buffer_size, NULL, GL_STREAM_DRAW);
        }
        zoei_quad *mapped = gl->MapBufferRange(GL_ARRAY_BUFFER, 0, size,
                                               GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
        int count = mapped ? gather(mapped, run, is_one_function) : -1;
        if (mapped && gl->UnmapBuffer(GL_ARRAY_BUFFER))
            return count;
    }
    if (!zoei_reserve(&own->staging, most, error))
        return -1;
    int count = gather(own->staging.items, run, is_one_function);
    objects->buffer_size = (GLsizeiptr)count * (GLsizeiptr)sizeof(zoei_quad);
    gl->BufferData(GL_ARRAY_BUFFER, objects->buffer_size, own->staging.items, GL_STREAM_DRAW);
    return count;
}

/* OpenGL takes a place in its buffer as a pointer. */
static const void *field_of(int quad, size_t offset)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (const void *)((uintptr_t)quad * sizeof(zoei_quad) + offset);
}

static void make_call(zoei_context *own, zoei_gl_state *state, const zoei_gl_call *call, int end)
{
    const zoei_gl *gl = &own->gl;
    for (int unit = 0; unit < ZOEI_GL_PAGE_UNITS; unit++)
        if (call->pages[unit])
            zoei_gl_bind(gl, state, unit, own->textures.items[call->pages[unit] - 1]);
    (call->blend == ZOE_BLEND_NONE ? gl->Disable : gl->Enable)(GL_BLEND);
    if (call->blend == ZOE_BLEND_MULTIPLY)
        gl->BlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    else
        gl->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const GLsizei stride = sizeof(zoei_quad);
    const int first = call->first;
    gl->VertexAttribPointer(ZOEI_GL_ORIGIN, 2, GL_FLOAT, GL_FALSE, stride,
                            field_of(first, offsetof(zoei_quad, origin)));
    gl->VertexAttribPointer(ZOEI_GL_TINT, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                            field_of(first, offsetof(zoei_quad, tint)));
    gl->VertexAttribIPointer(ZOEI_GL_SOURCE, 1, GL_UNSIGNED_INT, stride,
                             field_of(first, offsetof(zoei_quad, source)));
    gl->VertexAttribPointer(ZOEI_GL_AXES, 4, GL_FLOAT, GL_FALSE, stride,
                            field_of(first, offsetof(zoei_quad, across)));
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, end - first);
}

static bool draw_entered(zoei_context *own, zoei_gl_state *state, const zoei_run *run,
                         zoe_error *error)
{
    const zoei_gl_program *program;
    const int units = zoei_context_use_program(own, &program, error);
    bool is_one_function;
    const int count = units && fill_tables(own, state, run, error)
                          ? fill_buffer(own, run, &is_one_function, error)
                          : -1;
    if (count < 0)
        return false;
    zoei_gl_call all = {0};
    for (int unit = 0; unit < units; unit++) {
        all.pages[unit] = unit < own->textures.count && own->textures.items[unit] ? unit + 1 : 0;
        /* WebGL refuses a call if a unit that it might read holds a texture of another kind. */
        zoei_gl_bind(&own->gl, state, unit, 0);
    }
    own->calls.count = 0;
    if (is_one_function && own->textures.count <= units ? !zoei_push(&own->calls, all, error)
                                                        : !plan_calls(own, run, units, error))
        return false;
    const zoe_vec2 size = own->base.kind->measure(&own->base);
    own->gl.Uniform2f(program->pixel_size, 2 / size.x, -2 / size.y);
    for (int i = 0; i < own->calls.count; i++)
        make_call(own, state, &own->calls.items[i],
                  i + 1 < own->calls.count ? own->calls.items[i + 1].first : count);
    return true;
}

int zoei_context_draw(zoei_backend *backend, const zoei_run *run, zoe_error *error)
{
    zoei_context *own = (zoei_context *)backend;
    zoei_gl_state state;
    zoei_gl_enter(&own->gl, &state);
    bool drawn = draw_entered(own, &state, run, error);
    zoei_gl_leave(&own->gl, &state);
    return drawn ? own->calls.count : -1;
}
