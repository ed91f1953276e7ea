/* Bakes a skin into new images for a sheet's frames. */
#include "sheet/sheet_model.h"

#include <string.h>
#include <zoetrope/skin.h>

/* From red, green and blue to a colour. */
typedef struct color_table {
    zoei_names keys;
    ZOEI_LIST(zoe_color) values; /* By key id - 1. */
} color_table;

typedef struct baker {
    const zoe_skin *skin;
    zoe_image flat; /* The layers, merged. */
    color_table map;
    color_table swaps;
} baker;

static const zoe_color *look_up(const color_table *table, zoe_color color)
{
    int id = zoei_names_find_bytes(&table->keys, &color, 3);
    return id ? &table->values.items[id - 1] : NULL;
}

/* The first value for a colour stays. */
static bool enter(color_table *table, zoe_color from, zoe_color to, zoe_error *error)
{
    int id = zoei_names_add_bytes(&table->keys, &from, 3, error);
    if (id <= table->values.count)
        return id != 0;
    if (!zoei_grow(&table->values.items, &table->values.capacity, id, sizeof to, error))
        return false;
    table->values.items[table->values.count++] = to;
    return true;
}

static void free_table(color_table *table)
{
    zoei_names_free(&table->keys);
    SDL_free(table->values.items);
}

static zoe_color over(zoe_color top, zoe_color bottom)
{
    int above = top.a * 255;
    int below = bottom.a * (255 - top.a);
    int all = above + below;
    if (!all)
        return (zoe_color){0};
    return (zoe_color){(Uint8)((top.r * above + bottom.r * below + all / 2) / all),
                       (Uint8)((top.g * above + bottom.g * below + all / 2) / all),
                       (Uint8)((top.b * above + bottom.b * below + all / 2) / all),
                       (Uint8)((all + 127) / 255)};
}

static bool check_size(const zoe_image *image, const zoe_image *first, const char *what,
                       zoe_error *error)
{
    return (image->pixels && image->width == first->width && image->height == first->height) ||
           zoei_fail(error, ZOE_ERROR_ARGUMENT,
                     "%s is %dx%d%s, but the skin's first layer is %dx%d", what, image->width,
                     image->height, image->pixels ? "" : " with no pixels", first->width,
                     first->height);
}

static bool merge_layers(baker *state, zoe_error *error)
{
    const zoe_image *layers = state->skin->layers;
    if (!zoe_image_create(&state->flat, layers[0].width, layers[0].height, error))
        return false;
    for (int layer = 0; layer < state->skin->layer_count; layer++) {
        if (!check_size(&layers[layer], &layers[0], "a layer", error))
            return false;
        for (int i = 0; i < state->flat.width * state->flat.height; i++)
            state->flat.pixels[i] = over(layers[layer].pixels[i], state->flat.pixels[i]);
    }
    return true;
}

static bool read_map(baker *state, zoe_error *error)
{
    const zoe_image *map = state->skin->map;
    if (!check_size(map, &state->flat, "the map", error))
        return false;
    for (int i = 0; i < map->width * map->height; i++) {
        zoe_color color = map->pixels[i];
        if (!color.a)
            continue;
        const zoe_color *known = look_up(&state->map, color);
        if (known && memcmp(known, &state->flat.pixels[i], sizeof *known) != 0)
            return zoei_fail(error, ZOE_ERROR_DATA,
                             "the map has #%02x%02x%02x a second time at (%d, %d), where the skin "
                             "has another colour",
                             color.r, color.g, color.b, i % map->width, i / map->width);
        if (!enter(&state->map, color, state->flat.pixels[i], error))
            return false;
    }
    return true;
}

static bool prepare(baker *state, zoe_error *error)
{
    const zoe_skin *skin = state->skin;
    for (int i = 0; i < skin->swap_count; i++)
        if (!enter(&state->swaps, skin->swaps[i].from, skin->swaps[i].to, error))
            return false;
    return skin->layer_count <= 0 ||
           (merge_layers(state, error) && (!skin->map || read_map(state, error)));
}

static void recolor(zoe_color *pixel, const zoe_color *to)
{
    if (to)
        *pixel = (zoe_color){to->r, to->g, to->b, zoei_times(to->a, pixel->a)};
}

/* False if the colour has no place in the skin and must have one. */
static bool dress(const baker *state, zoe_color *pixel)
{
    const zoe_image *flat = &state->flat;
    if (flat->pixels) {
        bool inside = pixel->r < flat->width && pixel->g < flat->height;
        const zoe_color *direct = inside ? &flat->pixels[pixel->g * flat->width + pixel->r] : NULL;
        const zoe_color *found = state->skin->map ? look_up(&state->map, *pixel) : direct;
        if (!found && !state->skin->keep_unmapped)
            return false;
        recolor(pixel, found);
    }
    recolor(pixel, look_up(&state->swaps, *pixel));
    return true;
}

/* Only frames are dressed: an image may hold other things, such as a row of points. */
static bool dress_frame(const baker *state, const zoe_frame *frame, const zoe_image *from,
                        zoe_image *to, zoe_error *error)
{
    for (int y = 0; y < frame->source.h; y++) {
        for (int x = 0; x < frame->source.w; x++) {
            int at = (frame->source.y + y) * from->width + frame->source.x + x;
            zoe_color pixel = from->pixels[at];
            if (pixel.a && !dress(state, &pixel))
                return zoei_fail(
                    error, ZOE_ERROR_DATA, "pixel (%d, %d) is #%02x%02x%02x, which %s",
                    frame->content.x + x, frame->content.y + y, pixel.r, pixel.g, pixel.b,
                    state->skin->map ? "is not in the map" : "points outside the skin");
            to->pixels[at] = pixel;
        }
    }
    return true;
}

static bool dress_sheet(const baker *state, const zoe_sheet *sheet, zoe_sheet *baked,
                        zoe_error *error)
{
    for (int i = 0; i < baked->images.count; i++) {
        zoei_picture **color = &baked->images.items[i].planes[ZOEI_PLANE_COLOR];
        zoe_image blank;
        if (!(*color)->image.pixels)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT, "the sheet has no pixels in memory");
        if (!zoe_image_create(&blank, (*color)->image.width, (*color)->image.height, error))
            return false;
        zoei_picture_release(*color);
        *color = zoei_picture_take(&blank, error);
        if (!*color)
            return false;
    }
    for (int i = 0; i < sheet->layout->frames.count; i++) {
        const zoei_frame *frame = &sheet->layout->frames.items[i];
        const zoei_picture *from = zoei_frame_picture(sheet, &frame->facts, ZOEI_PLANE_COLOR);
        if (!from || frame->twin != i)
            continue;
        zoe_image *to = &baked->images.items[frame->facts.image].planes[ZOEI_PLANE_COLOR]->image;
        if (!dress_frame(state, &frame->facts, &from->image, to, error))
            return zoei_fail_at(error, "frame %d", i);
    }
    return true;
}

static zoe_sheet *derive_skin(const zoe_sheet *sheet, zoe_error *error)
{
    zoe_sheet *skin = zoei_sheet_derive(sheet, error);
    if (!skin)
        return NULL;
    skin->is_skin = true;
    skin->normals = sheet->normals ? zoei_sheet_derive(sheet->normals, error) : NULL;
    if (!skin->normals == !sheet->normals)
        return skin;
    zoe_sheet_free(skin);
    return NULL;
}

zoe_sheet *zoe_sheet_bake_skin(const zoe_sheet *sheet, const zoe_skin *skin, zoe_error *error)
{
    if (!zoei_require(sheet && skin && (skin->layers || skin->layer_count <= 0) &&
                          (skin->swaps || skin->swap_count <= 0),
                      error) ||
        !zoei_sheet_check_finished(sheet, error))
        return NULL;
    baker state = {.skin = skin};
    zoe_sheet *baked = prepare(&state, error) ? derive_skin(sheet, error) : NULL;
    if (baked && !dress_sheet(&state, sheet, baked, error)) {
        zoe_sheet_free(baked);
        baked = NULL;
    }
    zoe_image_free(&state.flat);
    free_table(&state.map);
    free_table(&state.swaps);
    return baked;
}

static bool images_are_equal(const zoe_image *a, const zoe_image *b)
{
    return a->pixels && b->pixels && a->width == b->width && a->height == b->height &&
           (a == b ||
            memcmp(a->pixels, b->pixels, (size_t)a->width * a->height * sizeof *a->pixels) == 0);
}

bool zoei_sheets_look_same(const zoe_sheet *a, const zoe_sheet *b)
{
    bool same =
        a->images.count == b->images.count && a->layout->frames.count == b->layout->frames.count;
    for (int i = 0; same && i < a->layout->frames.count; i++) {
        const zoe_frame *one = &a->layout->frames.items[i].facts,
                        *other = &b->layout->frames.items[i].facts;
        same = one->image == other->image &&
               memcmp(&one->source, &other->source, sizeof one->source) == 0;
    }
    for (int i = 0; same && i < a->images.count; i++)
        same = images_are_equal(zoe_sheet_image(a, i), zoe_sheet_image(b, i));
    return same;
}

zoe_sheet *zoei_sheet_wear(const zoe_sheet *sheet, const zoe_sheet *baked, zoe_error *error)
{
    zoe_sheet *skin = derive_skin(sheet, error);
    for (int i = 0; skin && i < SDL_min(skin->images.count, baked->images.count); i++) {
        zoei_picture **color = &skin->images.items[i].planes[ZOEI_PLANE_COLOR];
        zoei_picture_release(*color);
        *color = baked->images.items[i].planes[ZOEI_PLANE_COLOR];
        SDL_AtomicIncRef(&(*color)->owners);
    }
    return skin;
}
