/* Adding frames and markers to a builder. */
#include "base/affine.h"
#include "sheet/sheet_model.h"

#include <string.h>

/* Frames may overlap in their images, so they may cover more than was decoded, but not endlessly.
 */
enum {
    COVER_PER_PIXEL = 2
};

static zoei_frame *frame_of(zoe_builder *builder, int frame)
{
    zoei_layout *layout = builder->sheet->layout;
    return frame >= 0 && frame < layout->frames.count ? &layout->frames.items[frame] : NULL;
}

/* The entry for a key's first index + 1, or NULL. */
static int *shape_entry(zoe_builder *builder, const void *key, size_t size, zoe_error *error)
{
    int id = zoei_names_add_bytes(&builder->shapes, key, size, error);
    return id && zoei_id_map_reserve(&builder->first_by_shape, id, error)
               ? &builder->first_by_shape.items[id]
               : NULL;
}

static int *picture_entry(zoe_builder *builder, const zoe_frame *facts, zoe_error *error)
{
    const int key[] = {facts->image,     facts->source.x,  facts->source.y,
                       facts->content.x, facts->content.y, facts->content.w,
                       facts->content.h, facts->width,     facts->height};
    return shape_entry(builder, key, sizeof key, error);
}

static bool intern(zoe_builder *builder, zoei_id_map *map, const char *text, size_t length, int *id,
                   zoe_error *error)
{
    *id = length ? zoei_names_add_bytes(builder->sheet->clips->names, text, length, error) : 0;
    return !length || (*id && zoei_id_map_reserve(map, *id, error));
}

int zoei_builder_push_frame(zoe_builder *builder, const zoe_frame *facts, const char *short_name,
                            size_t short_length, zoe_error *error)
{
    zoei_layout *layout = builder->sheet->layout;
    zoe_clips *clips = builder->sheet->clips;
    int index = layout->frames.count;
    int name_id;
    zoei_frame frame = {.facts = *facts};
    if (!zoei_within_limit(index + 1LL, builder->limits.frames, "frames", "frames", error) ||
        !zoei_reserve(&layout->frames, 1, error) || !zoei_reserve(&clips->cells, 1, error) ||
        !intern(builder, &layout->by_name, facts->name, strlen(facts->name), &name_id, error) ||
        !intern(builder, &layout->by_short, short_name, short_length, &frame.short_id, error))
        return -1;
    int *first = picture_entry(builder, &frame.facts, error);
    if (!first)
        return -1;
    if (!*first) {
        int64_t covered = builder->covered + (int64_t)facts->content.w * facts->content.h;
        if (covered / COVER_PER_PIXEL > builder->limits.pixels) {
            zoei_error_set(error, ZOE_ERROR_LIMIT,
                           "the frames cover %lld pixels, over twice the limit of %lld "
                           "(limits.pixels)",
                           (long long)covered, (long long)builder->limits.pixels);
            return -1;
        }
        builder->covered = covered;
        *first = index + 1;
    }
    frame.twin = *first - 1;
    frame.facts.name = zoei_names_text(clips->names, name_id);
    if (name_id && !layout->by_name.items[name_id])
        layout->by_name.items[name_id] = index + 1;
    if (frame.short_id) {
        int *place = &layout->by_short.items[frame.short_id];
        *place = *place ? ZOEI_AMBIGUOUS : index + 1;
    }
    clips->cells.items[clips->cells.count++] = frame.facts.cell;
    layout->frames.items[layout->frames.count++] = frame;
    clips->frame_count = layout->frames.count;
    return index;
}

void zoei_builder_drop_frames(zoe_builder *builder, int count)
{
    zoei_layout *layout = builder->sheet->layout;
    for (int i = count; i < layout->frames.count; i++) {
        const zoei_frame *frame = &layout->frames.items[i];
        if (frame->twin == i)
            builder->covered -= (int64_t)frame->facts.content.w * frame->facts.content.h;
    }
    /* This forgets some turned parts too, which only costs sharing them. */
    for (int id = 0; id < builder->first_by_shape.count; id++)
        if (builder->first_by_shape.items[id] > count)
            builder->first_by_shape.items[id] = 0;
    layout->frames.count = builder->sheet->clips->cells.count = count;
    builder->sheet->clips->frame_count = count;
}

/* The image that holds a turned part upright, or -1. */
static int upright_image(zoe_builder *builder, zoei_turned part, zoe_error *error)
{
    int *known = shape_entry(builder, &part, sizeof part, error);
    if (!known || *known)
        return known ? *known - 1 : -1;
    zoei_sheet_image packed = builder->sheet->images.items[part.image];
    zoei_sheet_image upright = {.origin = part};
    bool has_pixels = packed.planes[ZOEI_PLANE_COLOR]->image.pixels != NULL;
    if (has_pixels && !zoei_builder_can_hold(builder, part.box.w, part.box.h, error))
        return -1;
    for (int plane = 0; plane < ZOEI_PLANES; plane++) {
        if (!packed.planes[plane])
            continue;
        upright.planes[plane] = zoei_picture_upright(packed.planes[plane], part, error);
        if (!upright.planes[plane]) {
            zoei_sheet_image_release(&upright);
            return -1;
        }
    }
    *known = zoei_builder_push_image(builder, upright, error) + 1;
    return *known - 1;
}

/* Removes the last image, which is upright and which no frame uses. */
static void drop_upright_image(zoe_builder *builder)
{
    zoei_sheet_image *image = &builder->sheet->images.items[--builder->sheet->images.count];
    int id = zoei_names_find_bytes(&builder->shapes, &image->origin, sizeof image->origin);
    builder->first_by_shape.items[id] = 0;
    zoei_sheet_image_release(image);
}

static bool check_source(const zoe_builder *builder, const zoe_frame_desc *desc, zoe_error *error)
{
    const zoe_error_code code = ZOE_ERROR_ARGUMENT;
    zoe_box box = desc->source;
    if (desc->turn != 0 && desc->turn != 90 && desc->turn != 180 && desc->turn != 270)
        return zoei_fail(error, code, "a turn of %d is not 0, 90, 180 or 270", desc->turn);
    if (box.w < 0 || box.h < 0 || desc->width < 0 || desc->height < 0)
        return zoei_fail(error, code, "a size is negative: %dx%d of %dx%d", box.w, box.h,
                         desc->width, desc->height);
    if (zoei_box_is_empty(box))
        return true;
    const zoe_image *image = zoe_sheet_image(builder->sheet, desc->image);
    if (!image)
        return zoei_fail(error, code, "there is no image %d among %d", desc->image,
                         builder->sheet->images.count);
    if (desc->turn && builder->sheet->images.items[desc->image].planes[ZOEI_PLANE_COLOR]->texture)
        return zoei_fail(error, code, "a frame in the game's own texture cannot be packed turned");
    bool size_known = image->pixels || image->width || image->height;
    int width = size_known ? image->width : builder->limits.image_side;
    int height = size_known ? image->height : builder->limits.image_side;
    return (box.x >= 0 && box.y >= 0 && box.w <= width - box.x && box.h <= height - box.y) ||
           zoei_fail(error, code, "its %dx%d pixels at (%d, %d) are outside the %dx%d image", box.w,
                     box.h, box.x, box.y, width, height);
}

bool zoei_slices_check(zoe_slices slices, int width, int height, zoe_error *error)
{
    const int most = 1 << 24;
    zoe_box area = slices.area;
    if (zoei_box_is_empty(area))
        area = (zoe_box){0, 0, width, height};
    if ((unsigned)slices.fill_x > ZOE_FILL_FIXED || (unsigned)slices.fill_y > ZOE_FILL_FIXED)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "a nine-slice's fill mode is unknown");
    if (area.x < -most || area.y < -most || area.x > most || area.y > most || area.w > most ||
        area.h > most)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "a nine-slice's area is out of range");
    return (slices.left >= 0 && slices.top >= 0 && slices.right >= 0 && slices.bottom >= 0 &&
            slices.left <= area.w - slices.right && slices.top <= area.h - slices.bottom) ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT,
                     "nine-slice borders of %d left, %d top, %d right and %d bottom do not fit in "
                     "%dx%d",
                     slices.left, slices.top, slices.right, slices.bottom, area.w, area.h);
}

static bool resolve_frame(zoe_builder *builder, const zoe_frame_desc *desc, zoe_flip flip,
                          zoe_frame *facts, zoe_error *error)
{
    bool sideways = desc->turn % 180 != 0;
    zoe_box source = zoei_box_is_empty(desc->source) ? (zoe_box){0} : desc->source;
    zoe_box content = {desc->trim_x, desc->trim_y, sideways ? source.h : source.w,
                       sideways ? source.w : source.h};
    int64_t width = desc->width || !source.w ? desc->width : (int64_t)content.x + content.w;
    int64_t height = desc->height || !source.h ? desc->height : (int64_t)content.y + content.h;
    if (!zoei_within_limit(SDL_max(width, height), builder->limits.image_side,
                           "pixels along a frame's side", "image_side", error))
        return false;
    if (!zoei_is_finite(desc->pivot) || !isfinite(desc->scale) || desc->scale < 0 ||
        desc->duration < 0)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "its pivot, scale or duration is out of range");
    *facts = (zoe_frame){
        .name = desc->name ? desc->name : "",
        .width = (int)SDL_max(width, 0),
        .height = (int)SDL_max(height, 0),
        .cell = {-1, -1},
        .pivot = desc->pivot,
        .timed = desc->timed || desc->duration,
        .duration = desc->duration,
        .scale = desc->scale > 0 ? desc->scale : 1,
        .slices = desc->slices,
    };
    if (!zoei_slices_check(desc->slices, facts->width, facts->height, error))
        return false;
    facts->content = zoei_box_intersect(content, (zoe_box){0, 0, facts->width, facts->height});
    if (zoei_box_is_empty(facts->content))
        return true;
    facts->image = desc->image;
    if (flip & ZOE_FLIP_X) {
        content.x = facts->width - content.x - content.w;
        facts->content.x = facts->width - facts->content.x - facts->content.w;
    }
    if (flip & ZOE_FLIP_Y) {
        content.y = facts->height - content.y - content.h;
        facts->content.y = facts->height - facts->content.y - facts->content.h;
    }
    if (desc->turn || flip) {
        facts->image = upright_image(
            builder, (zoei_turned){desc->image, source, desc->turn, (int)flip}, error);
        source.x = source.y = 0;
    }
    facts->source = facts->content;
    facts->source.x = source.x + (facts->content.x - content.x);
    facts->source.y = source.y + (facts->content.y - content.y);
    return facts->image >= 0;
}

static const char *stem_of(const char *path, size_t *length)
{
    const char *stem = path;
    for (const char *at = path; *at; at++)
        stem = *at == '/' || *at == '\\' ? at + 1 : stem;
    const char *dot = strrchr(stem, '.');
    *length = dot && dot != stem ? (size_t)(dot - stem) : strlen(stem);
    return stem;
}

int zoe_builder_add_frame(zoe_builder *builder, const zoe_frame_desc *desc, zoe_error *error)
{
    return zoei_require(builder && desc, error)
               ? zoei_builder_add_flipped_frame(builder, desc, ZOE_FLIP_NONE, error)
               : -1;
}

int zoei_builder_add_flipped_frame(zoe_builder *builder, const zoe_frame_desc *desc, zoe_flip flip,
                                   zoe_error *error)
{
    int images = builder->sheet->images.count;
    int64_t pixels = builder->pixels;
    zoe_frame facts;
    if (check_source(builder, desc, error) && resolve_frame(builder, desc, flip, &facts, error)) {
        size_t length = desc->short_name ? strlen(desc->short_name) : 0;
        const char *short_name = length ? desc->short_name : stem_of(facts.name, &length);
        int index = zoei_builder_push_frame(builder, &facts, short_name, length, error);
        if (index >= 0)
            return index;
    }
    if (builder->sheet->images.count > images)
        drop_upright_image(builder);
    builder->pixels = pixels;
    if (desc->name && desc->name[0])
        zoei_error_place(error, "frame \"%.200s\"", desc->name);
    else
        zoei_error_place(error, "frame %d", builder->sheet->layout->frames.count);
    return -1;
}

static bool check_marker(const zoe_marker *marker, zoe_error *error)
{
    const zoe_error_code code = ZOE_ERROR_ARGUMENT;
    if ((unsigned)marker->shape > ZOE_SHAPE_POLYGON)
        return zoei_fail(error, code, "%d is not a shape", (int)marker->shape);
    bool is_polygon = marker->shape == ZOE_SHAPE_POLYGON;
    if (is_polygon && (!marker->points || marker->point_count < 3))
        return zoei_fail(error, code, "a polygon needs 3 corners, not %d", marker->point_count);
    bool finite = zoei_is_finite(marker->position) && zoei_is_finite(marker->size) &&
                  isfinite(marker->radius);
    for (int i = 0; is_polygon && i < marker->point_count; i++)
        finite = finite && zoei_is_finite(marker->points[i]);
    if (!finite)
        return zoei_fail(error, code, "a coordinate is not finite");
    return (marker->size.x >= 0 && marker->size.y >= 0 && marker->radius >= 0) ||
           zoei_fail(error, code, "its size (%g by %g) or radius (%g) is negative", marker->size.x,
                     marker->size.y, marker->radius);
}

bool zoe_builder_add_marker(zoe_builder *builder, int frame, const zoe_marker *marker,
                            zoe_error *error)
{
    if (!zoei_require(builder && marker && marker->name, error))
        return false;
    zoei_frame *owner = frame_of(builder, frame);
    if (!owner)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "marker \"%.200s\": there is no frame %d",
                         marker->name, frame);
    zoei_names *names = builder->sheet->clips->names;
    zoe_marker copy = *marker;
    copy.points = NULL;
    copy.point_count = copy.shape == ZOE_SHAPE_POLYGON ? copy.point_count : 0;
    int64_t total = builder->markers + 1 + copy.point_count;
    if (!check_marker(marker, error) ||
        !zoei_slices_check(copy.slices, owner->facts.width, owner->facts.height, error) ||
        !zoei_within_limit(total, builder->limits.markers, "markers and corners", "markers", error))
        return zoei_fail_at(error, "marker \"%.200s\"", marker->name);
    copy.id = zoei_names_add(names, copy.name, error);
    if (!copy.id || !zoei_reserve(&owner->markers, 1, error))
        return false;
    if (copy.point_count) {
        copy.points =
            zoei_duplicate(marker->points, (size_t)copy.point_count, sizeof(zoe_vec2), error);
        if (!copy.points)
            return false;
        copy.position = copy.points[0];
    }
    copy.name = zoei_names_text(names, copy.id);
    owner->markers.items[owner->markers.count++] = copy;
    builder->markers = total;
    return true;
}

void zoei_builder_remove_markers(zoe_builder *builder, int frame, const char *name)
{
    zoei_frame *owner = frame_of(builder, frame);
    int id = zoei_names_find(builder->sheet->clips->names, name);
    int kept = 0;
    for (int i = 0; owner && i < owner->markers.count; i++) {
        if (owner->markers.items[i].id == id)
            SDL_free((void *)owner->markers.items[i].points);
        else
            owner->markers.items[kept++] = owner->markers.items[i];
    }
    if (owner)
        owner->markers.count = kept;
}

int zoei_builder_copy_frame(zoe_builder *builder, int frame, zoe_error *error)
{
    zoe_frame facts = zoe_sheet_frame(builder->sheet, frame);
    int copy = zoei_builder_push_frame(builder, &facts, NULL, 0, error);
    if (copy >= 0)
        frame_of(builder, copy)->copied_from_before =
            copy - frame + frame_of(builder, frame)->copied_from_before;
    for (int i = 0; copy >= 0 && i < facts.marker_count; i++) {
        zoe_marker marker = builder->sheet->layout->frames.items[frame].markers.items[i];
        if (!zoe_builder_add_marker(builder, copy, &marker, error))
            return -1;
    }
    return copy;
}

void zoei_builder_set_pivot(zoe_builder *builder, int frame, zoe_vec2 pivot)
{
    zoei_frame *owner = frame_of(builder, frame);
    if (owner && zoei_is_finite(pivot))
        owner->facts.pivot = pivot;
}

bool zoei_builder_set_slices(zoe_builder *builder, int frame, zoe_slices slices, zoe_error *error)
{
    zoei_frame *owner = frame_of(builder, frame);
    if (!owner)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "there is no frame %d", frame);
    if (!zoei_slices_check(slices, owner->facts.width, owner->facts.height, error))
        return false;
    owner->facts.slices = slices;
    return true;
}
