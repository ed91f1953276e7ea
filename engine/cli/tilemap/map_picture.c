/* zoetrope map: a tile map as one PNG, as its editor exports it. */
#include "../canvas.h"
#include "../cli.h"
#include "platform/sdl.h"

#include <math.h>
#include <string.h>
#include <zoetrope/tilemap.h>

enum {
    LONGEST_SIDE = 1 << 24
};

typedef struct margins {
    zoe_vec2 before, after;
} margins;

/*
 * Takes in the offsets of the layers from `first` on that have its nesting, and returns the next
 * layer. Hidden ones count, as in Tiled.
 */
static int widen_margins(const zoe_tilemap *map, int first, zoe_vec2 group, margins *all)
{
    int count = zoe_tilemap_describe(map).layer_count;
    int nesting = zoe_tilemap_layer_at(map, first).nesting;
    int i = first;
    while (i < count && zoe_tilemap_layer_at(map, i).nesting == nesting) {
        zoe_vec2 own = zoe_tilemap_layer_style(map, i).offset;
        zoe_vec2 total = {group.x + own.x, group.y + own.y};
        if (zoe_tilemap_layer_at(map, i++).kind != ZOE_GROUP_LAYER)
            *all = (margins){
                {fmaxf(all->before.x, ceilf(-total.x)), fmaxf(all->before.y, ceilf(-total.y))},
                {fmaxf(all->after.x, ceilf(total.x)), fmaxf(all->after.y, ceilf(total.y))}};
        else if (zoe_tilemap_layer_at(map, i).nesting > nesting)
            i = widen_margins(map, i, total, all);
    }
    return i;
}

/* The canvas of Tiled's tmxrasterizer 1.8. */
static zoe_rect tiled_canvas(const zoe_tilemap *map)
{
    zoe_tilemap_info info = zoe_tilemap_describe(map);
    zoe_rect canvas = info.bounds;
    /* For an infinite map this is not where the cells are, but it is what that program shows. */
    if (info.grid.orientation == ZOE_ISOMETRIC) {
        float first = (float)(info.grid.area.x + info.grid.area.y) / 2;
        canvas = (zoe_rect){truncf(first * (float)info.grid.cell_width),
                            truncf(first * (float)info.grid.cell_height), floorf(canvas.w),
                            floorf(canvas.h)};
    }
    margins all = {{0, 0}, {0, 0}};
    widen_margins(map, 0, (zoe_vec2){0, 0}, &all);
    return (zoe_rect){canvas.x - all.before.x, canvas.y - all.before.y,
                      canvas.w + all.before.x + all.after.x, canvas.h + all.before.y + all.after.y};
}

static bool is_hidden_by(const char *wanted, const char *name)
{
    return SDL_strcasecmp(wanted, name) == 0;
}

static void warn_of_unknown_layers(const zoe_tilemap *map, const cli_request *request)
{
    int count = zoe_tilemap_describe(map).layer_count;
    for (const char *const *name = request->hidden_layers; *name; name++) {
        int i = 0;
        while (i < count && !is_hidden_by(*name, zoe_tilemap_layer_at(map, i).name))
            i++;
        zoe_error unknown;
        if (i == count && zoe_tilemap_find_layer(map, *name, &unknown) < 0)
            cli_warn(unknown.message, NULL);
    }
}

/* Layers are drawn one after another, with no parallax. */
static void flatten_layers(zoe_tilemap *map, const cli_request *request, bool is_ldtk)
{
    for (int i = 0; i < zoe_tilemap_describe(map).layer_count; i++) {
        zoe_tilemap_layer layer = zoe_tilemap_layer_at(map, i);
        zoe_tilemap_style style = zoe_tilemap_layer_style(map, i);
        style.parallax = (zoe_vec2){1, 1};
        style.y_sort = false;
        /* LDtk exports a tile layer even if it is hidden in the editor. */
        if (is_ldtk && layer.kind != ZOE_OBJECT_LAYER)
            style.hidden = layer.kind == ZOE_IMAGE_LAYER && !request->background_image;
        for (const char *const *name = request->hidden_layers; *name; name++)
            style.hidden |= is_hidden_by(*name, layer.name);
        zoe_tilemap_set_layer_style(map, i, &style);
    }
}

typedef struct subject {
    const zoe_tilemap *map;
    zoe_vec2 corner; /* The world point at the picture's top left. */
} subject;

static void draw_part(zoe_batch *batch, zoe_vec2 corner, void *user)
{
    const subject *shown = user;
    zoe_camera camera = zoe_camera_make();
    camera.position = (zoe_vec2){shown->corner.x + corner.x, shown->corner.y + corner.y};
    camera.snap = true;
    zoe_batch_set_camera(batch, &camera);
    zoe_tilemap_draw(shown->map, batch, NULL);
}

static bool draw_picture(subject shown, zoe_color background, const char *renderer,
                         zoe_image *image, zoe_error *error)
{
    const cli_picture picture = {.draw = draw_part, .user = &shown, .background = background};
    cli_canvas canvas;
    bool drawn = cli_canvas_open(&canvas, renderer, error) &&
                 cli_canvas_draw(&canvas, &picture, image, error);
    cli_canvas_close(&canvas);
    return drawn;
}

/* Past the longest side, floats no longer hold every pixel. */
static bool check_size(zoe_rect canvas, const cli_request *request, zoe_error *error)
{
    if (fminf(canvas.w, canvas.h) >= 1 && fmaxf(canvas.w, canvas.h) <= LONGEST_SIDE)
        return cli_may_write_pixels(request, (double)canvas.w * canvas.h, error);
    error->code = ZOE_ERROR_DATA;
    SDL_snprintf(error->message, sizeof error->message,
                 "%.500s: the picture would be %.0fx%.0f pixels; a side must be from 1 to %d",
                 request->file, canvas.w, canvas.h, LONGEST_SIDE);
    return false;
}

static bool write_png(SDL_RWops *stream, void *image, zoe_error *error)
{
    return zoe_image_write_png(image, stream, error);
}

static bool write_picture(zoe_tilemap *map, const cli_request *request, zoe_error *error)
{
    zoe_tilemap_info info = zoe_tilemap_describe(map);
    bool is_ldtk = strcmp(info.format, "ldtk") == 0;
    zoe_rect canvas = is_ldtk ? info.bounds : tiled_canvas(map);
    warn_of_unknown_layers(map, request);
    flatten_layers(map, request, is_ldtk);
    zoe_tilemap_seek(map, zoe_time_from_seconds(request->offset_ms / 1000));
    zoe_image image = {0};
    bool written = check_size(canvas, request, error) &&
                   zoe_image_create(&image, (int)canvas.w, (int)canvas.h, error) &&
                   draw_picture((subject){map, {canvas.x, canvas.y}},
                                is_ldtk ? info.background : (zoe_color){0}, request->renderer,
                                &image, error) &&
                   cli_write_file(request->output, write_png, &image, error);
    zoe_image_free(&image);
    return written;
}

int cli_map(const cli_request *request)
{
    zoe_error error;
    zoe_tilemap *map = zoe_tilemap_load(request->file, request->level, &request->load, &error);
    bool written = map && write_picture(map, request, &error);
    zoe_tilemap_free(map);
    return written ? CLI_DONE : cli_fail_with(&error);
}
