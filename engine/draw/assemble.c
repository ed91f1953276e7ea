/* From queued draws to sorted vertices and runs. */
#include "draw/batch_model.h"

#include <string.h>

enum {
    PREFETCH_AHEAD = 32
};

/* No renderer places a vertex this far out correctly. */
static const float FARTHEST = 1e9F;

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

/* False for NaN too. */
static inline bool spans_screen(float a, float b, float size)
{
    float low = lesser(a, b);
    float high = greater(a, b);
    return (int)(high > 0) & (int)(low < size) & (int)(fabsf(a) + fabsf(b) < FARTHEST);
}

static inline bool is_seen(const zoei_item *item, zoe_vec2 screen)
{
    const zoe_vec2 *at = item->as.quad.corners;
    if (item->kind == ZOEI_ITEM_UPRIGHT)
        return (int)spans_screen(at[0].x, at[2].x, screen.x) &
               (int)spans_screen(at[0].y, at[2].y, screen.y);
    if (item->kind == ZOEI_ITEM_CALL)
        return true;
    zoei_edges box = item->kind == ZOEI_ITEM_MESH ? item->as.mesh.bounds : zoei_bounds_of(at);
    return spans_screen(box.left, box.right, screen.x) &&
           spans_screen(box.top, box.bottom, screen.y);
}

/* Unsigned numbers in the floats' order. */
static inline uint32_t depth_key(float depth)
{
    uint32_t bits;
    depth += 0.0F; /* Makes -0 equal to 0. */
    memcpy(&bits, &depth, sizeof bits);
    return bits ^ ((0U - (bits >> 31)) | 0x80000000U);
}

static const uint64_t *put_in_order(zoe_batch *batch, zoe_vec2 screen, int *seen)
{
    zoei_item *items = batch->items.items;
    uint64_t *entries = batch->order.items;
    uint64_t *scratch = entries + batch->items.count;
    int count = 0;
    int layers_differ = 0;
    for (int i = 0, all = batch->items.count; i < all; i++) {
        zoei_item *item = &items[i];
        entries[count] = (uint64_t)depth_key(item->depth) << 32 | (uint32_t)i;
        layers_differ |= item->layer ^ items[0].layer;
        bool is_drawn = is_seen(item, screen);
        if (batch->is_software && is_drawn && item->kind != ZOEI_ITEM_CALL)
            is_drawn = zoei_software_fit(batch, item, screen);
        count += is_drawn;
    }
    *seen = count;
    uint64_t *sorted = zoei_sort(entries, scratch, count);
    if (!layers_differ)
        return sorted;
    for (int i = 0; i < count; i++) {
        uint32_t index = (uint32_t)sorted[i];
        sorted[i] = (uint64_t)((uint32_t)items[index].layer ^ 0x80000000U) << 32 | index;
    }
    return zoei_sort(sorted, sorted == entries ? scratch : entries, count);
}

static inline void write_quad(const zoei_item *item, SDL_Vertex *restrict vertices)
{
    const zoe_vec2 *at = item->as.quad.corners;
    zoei_edges uv = item->as.quad.uv;
    zoe_color color = item->color;
    vertices[0] = (SDL_Vertex){{at[0].x, at[0].y}, color, {uv.left, uv.top}};
    vertices[2] = (SDL_Vertex){{at[2].x, at[2].y}, color, {uv.right, uv.bottom}};
    if (item->kind == ZOEI_ITEM_UPRIGHT) {
        vertices[1] = (SDL_Vertex){{at[2].x, at[0].y}, color, {uv.right, uv.top}};
        vertices[3] = (SDL_Vertex){{at[0].x, at[2].y}, color, {uv.left, uv.bottom}};
    } else {
        vertices[1] = (SDL_Vertex){{at[1].x, at[1].y}, color, {uv.right, uv.top}};
        vertices[3] = (SDL_Vertex){{at[3].x, at[3].y}, color, {uv.left, uv.bottom}};
    }
}

static void index_quads(zoe_batch *batch, zoe_run *run, int count)
{
    int start = run->first_index + run->index_count;
    int *indices = batch->indices.items + start;
    for (int quad = start ? 0 : batch->plain_quads; quad < count; quad++) {
        int vertex = run->vertex_count + quad * 4;
        int *to = indices + quad * 6;
        to[0] = to[3] = vertex;
        to[1] = vertex + 1;
        to[2] = to[4] = vertex + 2;
        to[5] = vertex + 3;
    }
    batch->plain_quads =
        start ? SDL_min(batch->plain_quads, start / 6) : SDL_max(batch->plain_quads, count);
    run->vertex_count += count * 4;
    run->index_count += count * 6;
}

/* Writes quads from `order[at]` on for as long as they fit the run. Returns where it stopped. */
static int write_quads(zoe_batch *batch, zoe_run *run, const uint64_t *order, int at, int count)
{
    const zoei_item *items = batch->items.items;
    SDL_Vertex *vertices = batch->vertices.items + run->first_vertex;

    const int page = run->page + 1;
    const zoe_blend blend = run->blend;
    const int first = at;
    int vertex = run->vertex_count;
    for (; at < count; at++, vertex += 4) {
        const zoei_item *item = &items[(uint32_t)order[at]];
        if (at + PREFETCH_AHEAD < count)
            ZOEI_PREFETCH(&items[(uint32_t)order[at + PREFETCH_AHEAD]]);
        if (item->kind > ZOEI_ITEM_QUAD || item->page != page || item->blend != blend)
            break;
        write_quad(item, vertices + vertex);
    }
    index_quads(batch, run, at - first);
    return at;
}

static void write_mesh(zoe_batch *batch, zoe_run *run, const zoei_item *item)
{
    const int *from = batch->mesh_indices.items + item->as.mesh.first_index;
    int *to = batch->indices.items + run->first_index + run->index_count;
    for (int i = 0; i < item->as.mesh.index_count; i++)
        to[i] = from[i] + run->vertex_count;
    memcpy(batch->vertices.items + run->first_vertex + run->vertex_count,
           batch->mesh_vertices.items + item->as.mesh.first_vertex,
           (size_t)item->as.mesh.vertex_count * sizeof(SDL_Vertex));
    batch->plain_quads = SDL_min(batch->plain_quads, (run->first_index + run->index_count) / 6);
    run->vertex_count += item->as.mesh.vertex_count;
    run->index_count += item->as.mesh.index_count;
}

static zoe_run *run_for(zoe_batch *batch, const zoei_item *item, zoe_error *error)
{
    zoe_run *last = batch->runs.count ? &batch->runs.items[batch->runs.count - 1] : NULL;
    if (last && last->index_count && last->page == item->page - 1 && last->blend == item->blend &&
        item->kind != ZOEI_ITEM_TURNED_COPY)
        return last;
    zoe_run run = {.page = item->page - 1,
                   .blend = (zoe_blend)item->blend,
                   .first_vertex = batch->vertices.count,
                   .first_index = batch->indices.count};
    if (!zoei_grow(&batch->runs.items, &batch->runs.capacity, batch->runs.count + 1, sizeof run,
                   error))
        return NULL;
    batch->runs.items[batch->runs.count] = run;
    return &batch->runs.items[batch->runs.count++];
}

static bool write_runs(zoe_batch *batch, const uint64_t *order, int count, zoe_error *error)
{
    int calls = 0;
    int turned_copies = 0;
    for (int at = 0; at < count;) {
        const zoei_item *item = &batch->items.items[(uint32_t)order[at]];
        zoe_run *run = run_for(batch, item, error);
        if (!run)
            return false;
        if (item->kind == ZOEI_ITEM_CALL) {
            run->call = item->as.call.draw;
            run->user = item->as.call.user;
            calls++;
        } else if (item->kind == ZOEI_ITEM_MESH) {
            write_mesh(batch, run, item);
        } else if (item->kind == ZOEI_ITEM_TURNED_COPY) {
            write_quad(item, batch->vertices.items + run->first_vertex);
            run->vertex_count = 4;
            turned_copies++;
        }
        at = item->kind <= ZOEI_ITEM_QUAD ? write_quads(batch, run, order, at, count) : at + 1;
        batch->vertices.count = run->first_vertex + run->vertex_count;
        batch->indices.count = run->first_index + run->index_count;
    }
    batch->stats = (zoe_batch_stats){.draw_calls = batch->runs.count - calls,
                                     .quads = batch->indices.count / 6 + turned_copies,
                                     .culled = batch->items.count - count};
    return true;
}

bool zoei_batch_assemble(zoe_batch *batch, zoe_vec2 screen, zoe_error *error)
{
    int64_t all = batch->items.count;
    batch->vertices.count = batch->indices.count = batch->runs.count = 0;
    batch->stats = (zoe_batch_stats){0};
    if (!all)
        return true;
    /* Room for every draw, seen or not, so that a moving camera never causes an allocation. */
    if (!zoei_reserve(&batch->order, 2 * all, error) ||
        !zoei_reserve(&batch->vertices, 4 * all + batch->mesh_vertices.count, error) ||
        !zoei_reserve(&batch->indices, 6 * all + batch->mesh_indices.count, error))
        return false;
    int count;
    const uint64_t *order = put_in_order(batch, screen, &count);
    return write_runs(batch, order, count, error);
}
