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

void zoe_batch_draw_mesh(zoe_batch *batch, const zoe_sheet *sheet, int frame, const zoe_mesh *mesh,
                         const zoe_style *style)
{
    style = style ? style : &zoei_plain_style;
    if (!mesh || !mesh->vertices || !mesh->indices || mesh->vertex_count <= 0 ||
        mesh->index_count <= 0 || !style->tint.a)
        return;
    const zoei_packed *packed = zoei_batch_frame(batch, sheet, frame);
    if (!packed || !check_mesh(mesh, zoei_batch_error(batch)) ||
        !zoei_span_reserve(batch, mesh->index_count / 3))
        return;
    for (int i = 0; i < mesh->vertex_count; i++)
        if (!zoei_is_finite(mesh->vertices[i].position))
            return;
    int index = zoei_atlas_untrimmed(&batch->atlas, zoei_atlas_find(&batch->atlas, sheet), sheet,
                                     zoei_frame_index(sheet, frame), zoei_batch_error(batch));
    if (!index)
        return;
    const zoei_slot *slot = &batch->atlas.pages.slots.items[index];
    const zoe_box held = index == packed->slot ? packed->visible : (zoe_box){0};
    /* Snapping moves the mesh as one piece. */
    const zoe_vec2 anchor = mesh->vertices[0].position;
    const zoe_vec2 origin = zoei_view_point(&batch->view, anchor);
    const int first = batch->queue.bulk.count;
    for (int i = 0; i < mesh->index_count; i += 3) {
        zoe_vec2 at[3];
        zoe_vec2 texel[3];
        for (int corner = 0; corner < 3; corner++) {
            zoe_mesh_vertex vertex = mesh->vertices[mesh->indices[i + corner]];
            at[corner] = zoei_subpixel_point(zoei_add(
                origin, zoei_scale(zoei_subtract(vertex.position, anchor), batch->view.zoom)));
            texel[corner] =
                (zoe_vec2){fminf(fmaxf(vertex.pixel.x - (float)held.x, 0), slot->width),
                           fminf(fmaxf(vertex.pixel.y - (float)held.y, 0), slot->height)};
        }
        zoei_quad quad = {at[0], style->tint,
                          (uint32_t)index | zoei_blend_bits(style->blend) | ZOEI_SOURCE_TRIANGLE,
                          zoei_subtract(at[1], at[0]), zoei_subtract(at[2], at[0])};
        zoei_part part = {.origin = texel[0],
                          .across = zoei_subtract(texel[1], texel[0]),
                          .down = zoei_subtract(texel[2], texel[0])};
        zoei_span_add(batch, &quad, &part, style->flash);
    }
    zoei_span_close(batch, first, batch->queue.bulk.count - first, zoei_key_of(style, anchor.y));
}
