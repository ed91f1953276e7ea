/* A builder's lifetime and its images. builder_frame.c adds the frames. */
#include "sheet/sheet_model.h"

#include <limits.h>

#define OR_DEFAULT(value, fallback) ((value) > 0 ? (value) : (fallback))

zoe_limits zoe_limits_resolve(zoe_limits limits)
{
    return (zoe_limits){
        .file_bytes = OR_DEFAULT(limits.file_bytes, 256 << 20),
        .image_side = OR_DEFAULT(limits.image_side, 16384),
        .pixels = OR_DEFAULT(limits.pixels, 1 << 29),
        .frames = OR_DEFAULT(limits.frames, 1 << 18),
        .clips = OR_DEFAULT(limits.clips, 1 << 16),
        .keyframes = SDL_min(OR_DEFAULT(limits.keyframes, 1 << 21), INT_MAX / 4),
        .markers = OR_DEFAULT(limits.markers, 1 << 20),
        .nesting = OR_DEFAULT(limits.nesting, 64),
        .references = OR_DEFAULT(limits.references, 8),
        .cells = OR_DEFAULT(limits.cells, 1 << 27),
        .objects = SDL_min(OR_DEFAULT(limits.objects, 1 << 20), 1 << 26),
    };
}

static bool start_sheet(zoe_builder *builder, zoei_names *names, zoe_error *error)
{
    zoe_sheet *sheet = builder->sheet = zoei_allocate(1, sizeof *sheet, error);
    if (!sheet)
        return false;
    sheet->token = zoei_token_create(error);
    sheet->clips = zoe_clips_create(0, 0, error);
    sheet->layout = zoei_allocate(1, sizeof *sheet->layout, error);
    if (sheet->layout)
        SDL_AtomicSet(&sheet->layout->owners, 1);
    if (!sheet->token || !sheet->clips || !sheet->layout)
        return false;
    sheet->layout->whole.facts = (zoe_frame){.name = "", .scale = 1};
    sheet->clips->names = names ? names : sheet->clips->names;
    sheet->clips->is_sheets = true;
    sheet->clips->frame_count = 0;
    sheet->clips->most_clips = builder->limits.clips;
    sheet->clips->most_keyframes = builder->limits.keyframes;
    return true;
}

zoe_builder *zoei_builder_create(const zoe_builder_options *options, zoei_names *names,
                                 zoe_error *error)
{
    zoe_builder_options chosen = options ? *options : (zoe_builder_options){0};
    zoe_builder *builder = zoei_allocate(1, sizeof *builder, error);
    if (!builder)
        return NULL;
    builder->limits = zoe_limits_resolve(chosen.limits);
    if (!start_sheet(builder, names, error) ||
        !zoei_builder_set_format(builder, chosen.format ? chosen.format : "custom", error)) {
        zoe_builder_free(builder);
        return NULL;
    }
    zoei_builder_set_filter(builder, chosen.filter);
    return builder;
}

zoe_builder *zoe_builder_create(const zoe_builder_options *options, zoe_error *error)
{
    return zoei_builder_create(options, NULL, error);
}

void zoe_builder_free(zoe_builder *builder)
{
    if (!builder)
        return;
    zoe_sheet_free(builder->sheet);
    zoei_names_free(&builder->shapes);
    SDL_free(builder->first_by_shape.items);
    zoei_point_table_free(&builder->points);
    SDL_free(builder);
}

/* For an image with no normal map in a sheet that has some: every pixel faces the viewer. */
static zoei_picture *flat_normals(const zoei_picture *color, zoe_error *error)
{
    /* The shape in a game's texture cannot be read, so its normals are blank. */
    if (color->texture) {
        zoe_image blank;
        bool made = zoe_image_create(&blank, color->image.width, color->image.height, error);
        return made ? zoei_picture_take(&blank, error) : NULL;
    }
    zoei_picture *flat = zoei_picture_copy(&color->image, error);
    for (int i = 0; flat && flat->image.pixels && i < flat->image.width * flat->image.height; i++)
        flat->image.pixels[i] = (zoe_color){128, 128, 255, flat->image.pixels[i].a};
    return flat;
}

bool zoei_sheet_add_normals(zoe_sheet *normals, const zoe_sheet *sheet, zoe_error *error)
{
    if (!zoei_reserve(&normals->images, sheet->images.count - normals->images.count, error))
        return false;
    while (normals->images.count < sheet->images.count) {
        zoei_sheet_image image = zoei_sheet_image_share(sheet->images.items[normals->images.count]);
        zoei_picture *normal = image.planes[ZOEI_PLANE_NORMAL];
        if (!normal)
            normal = flat_normals(image.planes[ZOEI_PLANE_COLOR], error);
        if (!normal) {
            zoei_sheet_image_release(&image);
            return false;
        }
        zoei_picture_release(image.planes[ZOEI_PLANE_COLOR]);
        image.planes[ZOEI_PLANE_COLOR] = normal;
        image.planes[ZOEI_PLANE_NORMAL] = NULL;
        normals->images.items[normals->images.count++] = image;
    }
    return true;
}

static bool derive_normals(zoe_sheet *sheet, bool needed, zoe_error *error)
{
    for (int i = 0; i < sheet->images.count; i++)
        needed = needed || sheet->images.items[i].planes[ZOEI_PLANE_NORMAL];
    if (!needed)
        return true;
    zoe_sheet without_images = *sheet;
    without_images.images.count = 0;
    sheet->normals = zoei_sheet_derive(&without_images, error);
    return sheet->normals && zoei_sheet_add_normals(sheet->normals, sheet, error);
}

void zoei_sheet_describe_whole(zoe_sheet *sheet)
{
    zoei_layout *layout = sheet->layout;
    const zoe_image *image = zoe_sheet_image(sheet, 0);
    zoe_box all = {0, 0, image ? image->width : 0, image ? image->height : 0};
    layout->whole.twin = layout->frames.count;
    layout->whole.facts = (zoe_frame){
        .name = "", .width = all.w, .height = all.h, .content = all, .source = all, .scale = 1};
    /* Then it is drawn about that frame's pivot, and in that frame's canvas if it was trimmed. */
    const zoe_frame *first = layout->frames.count ? &layout->frames.items[0].facts : NULL;
    layout->first_is_whole =
        first && first->image == 0 && first->source.w == all.w && first->source.h == all.h;
}

zoe_sheet *zoei_builder_seal(zoe_builder *builder, zoe_error *error)
{
    zoe_sheet *sheet = NULL;
    zoei_sheet_describe_whole(builder->sheet);
    if (derive_normals(builder->sheet, builder->needs_normals, error)) {
        sheet = builder->sheet;
        sheet->clips->sealed = true;
        builder->sheet = NULL;
    }
    zoe_builder_free(builder);
    return sheet;
}

zoe_sheet *zoe_builder_finish(zoe_builder *builder, zoe_error *error)
{
    if (!zoei_require(builder, error))
        return NULL;
    const zoe_clips *clips = builder->sheet->clips;
    for (int i = 0; i < clips->list.count; i++) {
        const zoe_clip *clip = clips->list.items[i];
        if (clip->timeline.desc.next && !zoe_clips_find(clips, clip->timeline.desc.next, error)) {
            zoei_error_place(error, "the next clip of \"%.200s\"", zoe_clip_name(clip));
            zoe_builder_free(builder);
            return NULL;
        }
    }
    return zoei_builder_seal(builder, error);
}

const zoe_sheet *zoe_builder_sheet(const zoe_builder *builder)
{
    return builder ? builder->sheet : NULL;
}

zoe_clips *zoe_builder_clips(zoe_builder *builder)
{
    return builder ? builder->sheet->clips : NULL;
}

bool zoei_builder_set_format(zoe_builder *builder, const char *format, zoe_error *error)
{
    int id = zoei_names_add(builder->sheet->clips->names, format, error);
    builder->sheet->format_id = id ? id : builder->sheet->format_id;
    return id != 0;
}

void zoei_builder_set_filter(zoe_builder *builder, zoe_filter filter)
{
    builder->sheet->filter = filter == ZOE_FILTER_LINEAR ? filter : ZOE_FILTER_NEAREST;
}

void zoei_builder_number_clips(zoe_builder *builder)
{
    builder->sheet->numbered_clips = true;
}

static bool check_sides(const zoe_builder *builder, int64_t width, int64_t height, zoe_error *error)
{
    if (width < 0 || height < 0)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "an image cannot be %lldx%lld",
                         (long long)width, (long long)height);
    return zoei_within_limit(SDL_max(width, height), builder->limits.image_side,
                             "pixels along an image's side", "image_side", error);
}

bool zoei_builder_can_hold(const zoe_builder *builder, int64_t width, int64_t height,
                           zoe_error *error)
{
    return check_sides(builder, width, height, error) &&
           zoei_within_limit(builder->pixels + width * height, builder->limits.pixels,
                             "decoded pixels", "pixels", error);
}

static bool check_image(const zoe_builder *builder, const zoe_image *image, zoe_error *error)
{
    return image->pixels ? zoei_builder_can_hold(builder, image->width, image->height, error)
                         : check_sides(builder, image->width, image->height, error);
}

int zoei_builder_push_image(zoe_builder *builder, zoei_sheet_image image, zoe_error *error)
{
    const zoei_picture *color = image.planes[ZOEI_PLANE_COLOR];
    if (!color || !check_image(builder, &color->image, error) ||
        !zoei_push(&builder->sheet->images, image, error)) {
        zoei_sheet_image_release(&image);
        return -1;
    }
    for (int plane = 0; plane < ZOEI_PLANES; plane++)
        if (image.planes[plane] && image.planes[plane]->image.pixels)
            builder->pixels += (int64_t)color->image.width * color->image.height;
    return builder->sheet->images.count - 1;
}

int zoei_builder_take_image(zoe_builder *builder, zoe_image *image, zoe_error *error)
{
    return zoei_builder_push_image(
        builder, (zoei_sheet_image){.planes = {zoei_picture_take(image, error)}}, error);
}

int zoe_builder_add_image(zoe_builder *builder, const zoe_image *image, zoe_error *error)
{
    if (!zoei_require(builder && image, error) || !check_image(builder, image, error))
        return -1;
    return zoei_builder_push_image(
        builder, (zoei_sheet_image){.planes = {zoei_picture_copy(image, error)}}, error);
}

int zoe_builder_add_texture(zoe_builder *builder, SDL_Texture *texture, zoe_error *error)
{
    zoe_image size = {0};
    if (!zoei_require(builder && texture, error))
        return -1;
    if (SDL_QueryTexture(texture, NULL, NULL, &size.width, &size.height) != 0) {
        zoei_error_set(error, ZOE_ERROR_RENDERER, "cannot use the texture: %s", SDL_GetError());
        return -1;
    }
    int index = zoe_builder_add_image(builder, &size, error);
    if (index >= 0)
        builder->sheet->images.items[index].planes[ZOEI_PLANE_COLOR]->texture = texture;
    return index;
}

bool zoe_builder_set_map(zoe_builder *builder, int image, zoe_map map, const zoe_image *pixels,
                         zoe_error *error)
{
    if (!zoei_require(builder && pixels && pixels->pixels, error))
        return false;
    const zoe_image *color = zoe_sheet_image(builder->sheet, image);
    if (!color || pixels->width <= 0 || pixels->height <= 0 || (unsigned)map > ZOE_MAP_COLLISION)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "image %d cannot have a map of %dx%d", image,
                         pixels->width, pixels->height);
    zoe_image stretched;
    if (!zoei_builder_can_hold(builder, color->width, color->height, error) ||
        !zoe_image_create(&stretched, color->width, color->height, error))
        return false;
    for (int64_t y = 0; y < color->height; y++) {
        const zoe_color *row = pixels->pixels + y * pixels->height / color->height * pixels->width;
        for (int64_t x = 0; x < color->width; x++)
            stretched.pixels[y * color->width + x] = row[x * pixels->width / color->width];
    }
    zoei_picture *picture = zoei_picture_take(&stretched, error);
    if (!picture)
        return false;
    int plane = map == ZOE_MAP_NORMAL ? ZOEI_PLANE_NORMAL : ZOEI_PLANE_COLLISION;
    zoei_picture_release(builder->sheet->images.items[image].planes[plane]);
    builder->sheet->images.items[image].planes[plane] = picture;
    builder->pixels += (int64_t)color->width * color->height;
    return true;
}

void zoei_builder_drop_pixels(zoe_builder *builder)
{
    for (int i = 0; i < builder->sheet->images.count; i++) {
        zoei_picture *picture = builder->sheet->images.items[i].planes[ZOEI_PLANE_COLOR];
        SDL_free(picture->image.pixels);
        picture->image.pixels = NULL;
    }
}
