/* zoetrope map: a tile map as one PNG, as its editor exports it. */
#include "../cli.h"

#include <SDL.h>
#include <math.h>
#include <string.h>
#include <zoetrope/tilemap.h>

/* How far the offsets of the layers reach to each side. Hidden layers count, as in Tiled. */
static void find_margins(const zoe_tilemap *map, zoe_vec2 *before, zoe_vec2 *after)
{
    enum {
        DEEPEST = 65 /* The default limit on nesting, and the top. */
    };
    zoe_vec2 totals[DEEPEST + 1] = {{0, 0}};
    for (int i = 0; i < zoe_tilemap_describe(map).layer_count; i++) {
        zoe_tilemap_layer layer = zoe_tilemap_layer_at(map, i);
        zoe_vec2 own = zoe_tilemap_layer_style(map, i).offset;
        zoe_vec2 *group = &totals[SDL_min(layer.nesting, DEEPEST - 1)];
        zoe_vec2 total = group[1] = (zoe_vec2){group->x + own.x, group->y + own.y};
        if (layer.kind == ZOE_LAYER_GROUP)
            continue;
        *before = (zoe_vec2){fmaxf(before->x, ceilf(-total.x)), fmaxf(before->y, ceilf(-total.y))};
        *after = (zoe_vec2){fmaxf(after->x, ceilf(total.x)), fmaxf(after->y, ceilf(total.y))};
    }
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
    zoe_vec2 before = {0, 0};
    zoe_vec2 after = {0, 0};
    find_margins(map, &before, &after);
    return (zoe_rect){canvas.x - before.x, canvas.y - before.y, canvas.w + before.x + after.x,
                      canvas.h + before.y + after.y};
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
        zoe_layer_style style = zoe_tilemap_layer_style(map, i);
        style.parallax = (zoe_vec2){1, 1};
        style.y_sort = false;
        /* LDtk exports a tile layer even if it is hidden in the editor. */
        if (is_ldtk && layer.kind != ZOE_LAYER_OBJECTS)
            style.hidden = layer.kind == ZOE_LAYER_IMAGE && !request->background_image;
        for (const char *const *name = request->hidden_layers; *name; name++)
            style.hidden |= is_hidden_by(*name, layer.name);
        zoe_tilemap_set_layer_style(map, i, &style);
    }
}

/* BEGIN STAND-IN */
static bool draw_picture(const zoe_tilemap *map, zoe_rect canvas, zoe_color background,
                         const char *renderer_name, zoe_image *image, zoe_error *error)
{
    (void)renderer_name;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    zoe_batch *batch = zoe_batch_create(renderer, NULL, error);
    SDL_SetRenderDrawColor(renderer, background.r, background.g, background.b, background.a);
    SDL_RenderClear(renderer);
    zoe_camera camera = zoe_camera_make();
    camera.position = (zoe_vec2){canvas.x, canvas.y};
    camera.snap = true;
    zoe_batch_set_camera(batch, &camera);
    zoe_tilemap_draw(map, batch, NULL);
    bool drawn = batch && zoe_batch_flush(batch, error);
    SDL_RenderFlush(renderer);
    zoe_batch_free(batch);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    for (int i = 0; i < image->width * image->height; i++) {
        zoe_color *p = &image->pixels[i];
        if (p->a)
            *p = (zoe_color){(Uint8)SDL_min((p->r * 255 + p->a / 2) / p->a, 255),
                             (Uint8)SDL_min((p->g * 255 + p->a / 2) / p->a, 255),
                             (Uint8)SDL_min((p->b * 255 + p->a / 2) / p->a, 255), p->a};
    }
    return drawn;
}
/* END STAND-IN */

static bool check_size(zoe_rect canvas, const cli_request *request, zoe_error *error)
{
    double most = (double)zoe_limits_resolve(request->load.limits).pixels;
    bool is_empty = canvas.w < 1 || canvas.h < 1;
    if (!is_empty && (double)canvas.w * canvas.h <= most && fmaxf(canvas.w, canvas.h) <= 1 << 24)
        return true;
    error->code = is_empty ? ZOE_ERROR_DATA : ZOE_ERROR_LIMIT;
    int used = SDL_snprintf(error->message, sizeof error->message,
                            "%.500s: the picture would be %.0fx%.0f pixels", request->file,
                            canvas.w, canvas.h);
    if (!is_empty)
        SDL_snprintf(error->message + used, sizeof error->message - (size_t)used,
                     ", over the limit of %.0f (limits.pixels)", most);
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
                   draw_picture(map, canvas, is_ldtk ? info.background : (zoe_color){0},
                                request->renderer, &image, error) &&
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
