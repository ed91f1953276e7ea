#include "formats/common/atlas_frames.h"
#include "formats/load/context.h"

#include "formats/common/packing.h"

#include <limits.h>
#include <math.h>

typedef struct page_reader {
    zoei_load *load;
    ZOEI_LIST(zoe_frame_desc) frames;
    float scale;
    bool warned_of_polygons;
    bool warned_of_fractions;
} page_reader;

const cJSON *zoei_first_atlas_frame(const cJSON *frames)
{
    const cJSON *first = frames ? frames->child : NULL;
    bool has_frame =
        cJSON_IsObject(first) && cJSON_IsObject(cJSON_GetObjectItemCaseSensitive(first, "frame"));
    return has_frame ? first : NULL;
}

/* Leaves `pixels` alone if the value is missing. Packers that scale may write fractions. */
static bool read_pixels(page_reader *reader, zoei_json value, int least, int *pixels)
{
    double number = cJSON_GetNumberValue(value.node);
    if (!(number > least && number < INT_MAX) || number == floor(number))
        return zoei_json_opt_range(value, least, INT_MAX, pixels);
    if (!reader->warned_of_fractions)
        zoei_json_warn(value, "fractions of a pixel, here and after, are rounded");
    reader->warned_of_fractions = true;
    *pixels = (int)floor(number + 0.5);
    return true;
}

static bool read_size(page_reader *reader, zoei_json size, int *width, int *height)
{
    return zoei_json_opt_object(size) && read_pixels(reader, zoei_json_get(size, "w"), 0, width) &&
           read_pixels(reader, zoei_json_get(size, "h"), 0, height);
}

static bool read_opt_box(page_reader *reader, zoei_json value, zoe_box *box)
{
    return read_size(reader, value, &box->w, &box->h) &&
           read_pixels(reader, zoei_json_get(value, "x"), -INT_MAX, &box->x) &&
           read_pixels(reader, zoei_json_get(value, "y"), -INT_MAX, &box->y);
}

static bool read_box(page_reader *reader, zoei_json value, zoe_box *box)
{
    static const char *const keys[] = {"x", "y", "w", "h"};
    if (!zoei_json_object(value))
        return false;
    for (int i = 0; i < ZOEI_COUNT(keys); i++)
        if (!zoei_json_given(zoei_json_get(value, keys[i])))
            return zoei_json_expected(zoei_json_get(value, keys[i]), "a whole number");
    return read_opt_box(reader, value, box);
}

/* Aseprite's inner padding grows `frame` evenly on all sides, and nothing else. */
static zoe_box without_padding(zoe_box packed, zoe_box kept)
{
    int extra = packed.w - kept.w;
    bool padded = extra > 0 && extra % 2 == 0 && packed.h - kept.h == extra && kept.w > 0 &&
                  kept.h > 0 && packed.x <= INT_MAX - extra && packed.y <= INT_MAX - extra;
    return padded ? (zoe_box){packed.x + extra / 2, packed.y + extra / 2, kept.w, kept.h} : packed;
}

static bool fits(int start, int length, int room)
{
    return start >= 0 && length <= room - start;
}

static bool read_geometry(page_reader *reader, zoei_json entry, zoe_frame_desc *desc)
{
    zoe_box packed = {0};
    bool rotated = false;
    bool trimmed = true;
    if (!read_box(reader, zoei_json_get(entry, "frame"), &packed) ||
        !zoei_json_opt_bool(zoei_json_get(entry, "rotated"), &rotated) ||
        !zoei_json_opt_bool(zoei_json_get(entry, "trimmed"), &trimmed))
        return false;
    zoe_box kept = {0, 0, packed.w, packed.h};
    if (!read_opt_box(reader, zoei_json_get(entry, "spriteSourceSize"), &kept) ||
        !read_size(reader, zoei_json_get(entry, "sourceSize"), &desc->width, &desc->height))
        return false;

    /* `frame` has the upright size, though some packers write the size as it lies. */
    if (rotated && packed.w == kept.h && packed.h == kept.w)
        packed = (zoe_box){packed.x, packed.y, kept.w, kept.h};
    packed = without_padding(packed, kept);
    /* Writers that never trim fill in the other fields carelessly, as engines then ignore them. */
    if (!trimmed &&
        !(fits(kept.x, packed.w, desc->width) && fits(kept.y, packed.h, desc->height))) {
        kept.x = kept.y = 0;
        desc->width = desc->height = 0;
    }
    /* Aseprite's Sprite Grid gives each cell's place on the canvas here, which is no trim. */
    if (kept.w == desc->width && kept.h == desc->height &&
        zoei_format_is(reader->load, "aseprite-json"))
        kept.x = kept.y = 0;
    /* Animate gives an empty frame a wild offset. */
    if (packed.w == 0 || packed.h == 0)
        kept.x = kept.y = 0;
    desc->source = rotated ? (zoe_box){packed.x, packed.y, packed.h, packed.w} : packed;
    desc->turn = rotated ? 90 : 0;
    desc->trim_x = kept.x;
    desc->trim_y = kept.y;
    if (desc->width == 0)
        desc->width = (int)SDL_clamp((int64_t)kept.x + packed.w, 0, INT_MAX);
    if (desc->height == 0)
        desc->height = (int)SDL_clamp((int64_t)kept.y + packed.h, 0, INT_MAX);
    return true;
}

static bool read_pivot(const zoei_load *load, zoei_json entry, zoe_frame_desc *desc)
{
    zoei_json value = zoei_json_get(entry, "anchor");
    if (!zoei_json_given(value))
        value = zoei_json_get(entry, "pivot");
    if (!zoei_json_given(value)) {
        desc->pivot = zoei_default_pivot(load, desc->width, desc->height);
        return true;
    }
    zoe_vec2 fraction = {0};
    if (!zoei_json_xy(value, &fraction))
        return false;
    desc->pivot = (zoe_vec2){fraction.x * (float)desc->width, fraction.y * (float)desc->height};
    return true;
}

static bool read_insets(zoei_json borders, zoe_slices *slices)
{
    return zoei_json_object(borders) &&
           zoei_json_opt_int(zoei_json_get(borders, "left"), &slices->left) &&
           zoei_json_opt_int(zoei_json_get(borders, "top"), &slices->top) &&
           zoei_json_opt_int(zoei_json_get(borders, "right"), &slices->right) &&
           zoei_json_opt_int(zoei_json_get(borders, "bottom"), &slices->bottom);
}

static int inset_after(int start, int length, int room)
{
    return (int)SDL_clamp((int64_t)room - start - length, -1, INT_MAX);
}

static bool read_slices(zoei_json entry, zoe_frame_desc *desc)
{
    zoei_json value = zoei_json_get(entry, "borders");
    zoe_slices cuts = {0};
    if (zoei_json_given(value)) {
        if (!read_insets(value, &cuts))
            return false;
    } else {
        value = zoei_json_get(entry, "scale9Borders");
        zoe_box middle = {0, 0, desc->width, desc->height};
        if (zoei_json_given(value) && !zoei_json_box(value, &middle))
            return false;
        cuts = (zoe_slices){.left = middle.x,
                            .top = middle.y,
                            .right = inset_after(middle.x, middle.w, desc->width),
                            .bottom = inset_after(middle.y, middle.h, desc->height)};
    }
    if (cuts.right >= 0 && cuts.bottom >= 0 && fits(cuts.left, cuts.right, desc->width) &&
        fits(cuts.top, cuts.bottom, desc->height))
        desc->slices = cuts;
    else
        zoei_json_warn(value, "the nine-slice does not fit the %dx%d frame, and is skipped",
                       desc->width, desc->height);
    return true;
}

static bool read_duration(zoei_json value, zoe_frame_desc *desc)
{
    double milliseconds = 0;
    if (!zoei_json_opt_number(value, &milliseconds))
        return false;
    if (milliseconds < 0)
        return zoei_json_expected(value, "0 or more milliseconds");
    desc->timed = zoei_json_given(value);
    desc->duration = zoe_time_from_seconds(milliseconds / 1000);
    return true;
}

static bool read_frame(page_reader *reader, zoei_json entry)
{
    zoei_load *load = reader->load;
    zoe_frame_desc desc = {.name = entry.key, .scale = reader->scale};
    if (!zoei_json_object(entry) ||
        (!entry.key && !zoei_json_opt_text(zoei_json_get(entry, "filename"), &desc.name)) ||
        (!desc.name && !zoei_json_opt_text(zoei_json_get(entry, "name"), &desc.name)) ||
        !read_geometry(reader, entry, &desc) || !read_pivot(load, entry, &desc) ||
        !read_slices(entry, &desc) || !read_duration(zoei_json_get(entry, "duration"), &desc))
        return false;

    zoei_json vertices = zoei_json_get(entry, "vertices");
    if (zoei_json_first(vertices).node && !reader->warned_of_polygons) {
        reader->warned_of_polygons = true;
        zoei_json_warn(vertices, "polygon outlines are skipped, so a frame may show parts of its "
                                 "neighbours; pack with rectangles instead");
    }
    return (zoei_within_limit(reader->frames.count + 1LL, load->options.limits.frames, "frames",
                              "frames", load->error) &&
            zoei_push(&reader->frames, desc, load->error)) ||
           zoei_json_fail_at(entry);
}

static bool read_frames(page_reader *reader, zoei_json frames)
{
    if (!cJSON_IsObject(frames.node) && !cJSON_IsArray(frames.node))
        return zoei_json_expected(frames, "an object or a list of frames");
    for (zoei_json entry = zoei_json_first(frames); entry.node; entry = zoei_json_next(entry))
        if (!read_frame(reader, entry))
            return false;
    return true;
}

/* A stand-in for the image must hold every frame, even if the stated size is stale or absent. */
static void grow_to_hold_frames(const page_reader *reader, zoei_image_request *request)
{
    for (int i = 0; i < reader->frames.count; i++) {
        zoe_box box = reader->frames.items[i].source;
        request->width = (int)SDL_clamp((int64_t)box.x + box.w, request->width, INT_MAX);
        request->height = (int)SDL_clamp((int64_t)box.y + box.h, request->height, INT_MAX);
    }
}

static bool add_normal_map(zoei_load *load, zoei_json name, zoei_image_request request, int image)
{
    if (!load->options.normal_maps || load->options.metadata_only || !zoei_json_given(name))
        return true;
    request.try_own_stem = false;
    if (!zoei_json_text(name, &request.name))
        return false;
    zoe_image map = {0};
    bool ok = zoei_load_image(load, &request, &map) &&
              zoe_builder_set_map(load->builder, image, ZOE_MAP_NORMAL, &map, load->error);
    zoe_image_free(&map);
    return ok || zoei_json_fail_at(name);
}

static bool add_image(page_reader *reader, zoei_json page, bool try_own_stem, int *image)
{
    zoei_image_request request = {.try_own_stem = try_own_stem};
    zoei_json name = zoei_json_get(page, "image");
    if (!zoei_json_opt_text(name, &request.name) ||
        !read_size(reader, zoei_json_get(page, "size"), &request.width, &request.height))
        return false;
    const zoei_image_request stated = request;
    grow_to_hold_frames(reader, &request);
    /* Not zoei_add_image(): linked packs in different folders may give different images one name.
     */
    zoei_load *load = reader->load;
    zoe_image pixels = {0};
    if (zoei_load_image(load, &request, &pixels))
        *image = zoei_builder_take_image(load->builder, &pixels, load->error);
    if (*image < 0)
        return zoei_json_fail_at(name);
    zoei_warn_if_resized(load, &stated, *image);
    return add_normal_map(load, zoei_json_get(page, "normalMap"), request, *image);
}

static bool add_frames(page_reader *reader, zoei_json frames, int image)
{
    zoei_json entry = zoei_json_first(frames);
    for (int i = 0; i < reader->frames.count; i++, entry = zoei_json_next(entry)) {
        zoe_frame_desc *desc = &reader->frames.items[i];
        desc->image = image;
        if (!zoei_add_packed_frame(reader->load, *desc, ZOE_FLIP_NONE))
            return zoei_json_fail_at(entry);
    }
    return true;
}

static bool read_scale(zoei_json value, float *scale)
{
    const char *text = cJSON_GetStringValue(value.node);
    if (text && !*text)
        return true;
    return zoei_json_opt_float(value, scale) &&
           (*scale >= 0 || zoei_json_expected(value, "a scale above 0"));
}

bool zoei_read_atlas_frames(zoei_json frames, zoei_json page, bool try_own_stem)
{
    page_reader reader = {.load = frames.file->load};
    int image = -1;
    bool ok = zoei_json_opt_object(page) &&
              read_scale(zoei_json_get(page, "scale"), &reader.scale) &&
              read_frames(&reader, frames) && add_image(&reader, page, try_own_stem, &image) &&
              add_frames(&reader, frames, image);
    SDL_free(reader.frames.items);
    return ok || zoei_json_blame_file(reader.load);
}
