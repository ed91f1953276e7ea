#include "formats/common/packing.h"

#include "base/affine.h"

#include <limits.h>

/* Unlike a stale image path, a resized image cannot be mended: every frame may be misplaced. */
void zoei_warn_if_resized(zoei_load *load, const zoei_image_request *stated, int index)
{
    const zoe_image *image = zoe_sheet_image(zoe_builder_sheet(load->builder), index);
    if (image->pixels && stated->width && stated->height &&
        (image->width != stated->width || image->height != stated->height))
        zoei_warn(load, "the image \"%s\" is %dx%d, but the frames were packed for %dx%d",
                  stated->name ? stated->name : "", image->width, image->height, stated->width,
                  stated->height);
}

static int shifted(int trim, int by)
{
    return (int)SDL_min((int64_t)trim + by, INT_MAX);
}

/* What is left keeps its place in the frame. */
static void cut_to(zoe_frame_desc *desc, zoe_box inside)
{
    zoe_box whole = desc->source;
    int left = inside.x - whole.x, top = inside.y - whole.y;
    const int lost_clockwise[] = {left, top, whole.w - inside.w - left, whole.h - inside.h - top};
    int quarters = desc->turn / 90;
    desc->trim_x = shifted(desc->trim_x, lost_clockwise[quarters]);
    desc->trim_y = shifted(desc->trim_y, lost_clockwise[(quarters + 1) % 4]);
    desc->source = inside;
}

bool zoei_add_packed_frame(zoei_load *load, zoe_frame_desc desc, zoe_flip flip)
{
    const zoe_image *image = zoe_sheet_image(zoe_builder_sheet(load->builder), desc.image);
    zoe_box inside = zoei_box_intersect(desc.source, (zoe_box){0, 0, image->width, image->height});
    int64_t whole = (int64_t)desc.source.w * desc.source.h, kept = (int64_t)inside.w * inside.h;
    if (kept < whole && kept > whole / 2) {
        zoei_warn(load, "frame \"%.200s\" sticks out of its image, and is cut",
                  desc.name ? desc.name : "");
        cut_to(&desc, inside);
    }
    return zoei_builder_add_flipped_frame(load->builder, &desc, flip, load->error) >= 0;
}
