/* Textured triangles, in the batch's order. */
#include "draw/batch_model.h"

static bool check_mesh(const zoe_mesh *mesh, zoe_error *error)
{
    if (mesh->index_count % 3)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "a mesh has %d indices, not three to a triangle", mesh->index_count);
    for (int i = 0; i < mesh->index_count; i++)
        if (mesh->indices[i] < 0 || mesh->indices[i] >= mesh->vertex_count)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                             "a mesh's index %d is %d, but it has %d vertices", i, mesh->indices[i],
                             mesh->vertex_count);
    return true;
}

/* The coat's slot holds the part of the frame that begins at `corner`. */
static void put_mesh(zoe_batch *batch, const zoei_brush *brush, const zoe_mesh *mesh,
                     const zoei_coat *coat, zoe_vec2 corner)
{
    zoei_slot slot = coat->slot;
    /* On the software renderer each triangle needs corners of its own. */
    bool unshared = batch->is_software;
    int count = unshared ? mesh->index_count : mesh->vertex_count;
    if (!zoei_reserve(&batch->mesh_vertices, count, zoei_batch_error(batch)) ||
        !zoei_reserve(&batch->mesh_indices, mesh->index_count, zoei_batch_error(batch)))
        return;
    /* Snapping moves the mesh as one piece. */
    zoe_vec2 anchor = mesh->vertices[0].position;
    zoe_vec2 origin = zoei_view_point(&batch->view, anchor);
    zoei_edges bounds = {origin.x, origin.y, origin.x, origin.y};
    SDL_Vertex *vertices = batch->mesh_vertices.items + batch->mesh_vertices.count;
    for (int i = 0; i < count; i++) {
        zoe_mesh_vertex vertex = mesh->vertices[unshared ? mesh->indices[i] : i];
        zoe_vec2 at =
            zoei_add(origin, zoei_scale(zoei_subtract(vertex.position, anchor), batch->view.zoom));
        if (!zoei_is_finite(at))
            return;
        float x = fminf(fmaxf(vertex.pixel.x - corner.x, 0), (float)slot.box.w);
        float y = fminf(fmaxf(vertex.pixel.y - corner.y, 0), (float)slot.box.h);
        zoei_edges uv = zoei_atlas_uv(&batch->atlas, slot, (zoei_edges){x, y, x, y});
        vertices[i] = (SDL_Vertex){{at.x, at.y}, zoei_coat_color(coat), {uv.left, uv.top}};
        if (unshared && i % 3 == 2)
            zoei_software_fit_triangle(batch, vertices + i - 2,
                                       zoei_page_of(&batch->atlas.pages, slot));
        bounds = (zoei_edges){fminf(bounds.left, at.x), fminf(bounds.top, at.y),
                              fmaxf(bounds.right, at.x), fmaxf(bounds.bottom, at.y)};
    }
    zoei_item *item = zoei_batch_push(batch);
    if (!item)
        return;
    *item = zoei_item_make(brush, coat, ZOEI_ITEM_MESH);
    item->as.mesh.bounds = bounds;
    item->as.mesh.first_vertex = batch->mesh_vertices.count;
    item->as.mesh.vertex_count = count;
    item->as.mesh.first_index = batch->mesh_indices.count;
    item->as.mesh.index_count = mesh->index_count;
    batch->mesh_vertices.count += count;
    for (int i = 0; i < mesh->index_count; i++)
        batch->mesh_indices.items[batch->mesh_indices.count++] = unshared ? i : mesh->indices[i];
}

void zoe_batch_draw_mesh(zoe_batch *batch, const zoe_sheet *sheet, int frame, const zoe_mesh *mesh,
                         const zoe_style *style)
{
    zoei_brush brush;
    if (!mesh || !mesh->vertices || !mesh->indices || mesh->vertex_count <= 0 ||
        mesh->index_count <= 0 ||
        !zoei_brush_load(&brush, batch, sheet, frame, style, mesh->vertices[0].position.y) ||
        !check_mesh(mesh, zoei_batch_error(batch)))
        return;
    bool is_games = batch->atlas.pages.list.items[brush.quad->page - 1].is_games;
    zoe_vec2 corner = {0, 0};
    if (is_games)
        corner = (zoe_vec2){brush.quad->visible.left, brush.quad->visible.top};
    zoei_coat coats[2];
    int count = zoei_brush_coats(batch, &brush, ZOEI_COPY_UNTRIMMED, coats);
    for (int i = 0; i < count; i++)
        put_mesh(batch, &brush, mesh, &coats[i], corner);
}
