#include "harness.h"

#include "formats/ambient_list.h"
#include "formats/load/path.h"
#include "platform/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zoetrope/text.h>
#include <zoetrope/tilemap.h>

#define INPUT_PATH "input"
#define check(condition) ((condition) ? (void)0 : give_up(#condition))

enum {
    IMAGE_SIDE = 64,
    MOST_FRAMES_COPIED = 16
};

static _Noreturn void give_up(const char *what)
{
    fprintf(stderr, "harness: failed: %s\n", what);
    abort();
}

static SDL_RWops *open_image(void)
{
    static uint8_t png[32768];
    static int size;
    if (!size) {
        static zoe_color pixels[IMAGE_SIDE * IMAGE_SIDE];
        for (int i = 0; i < IMAGE_SIDE * IMAGE_SIDE; i++)
            pixels[i] = (zoe_color){(uint8_t)(i % IMAGE_SIDE), (uint8_t)(i / IMAGE_SIDE), 0, 255};
        SDL_RWops *stream = SDL_RWFromMem(png, sizeof png);
        check(zoe_image_write_png(&(zoe_image){IMAGE_SIDE, IMAGE_SIDE, pixels}, stream, NULL));
        size = (int)SDL_RWtell(stream);
        SDL_RWclose(stream);
    }
    return SDL_RWFromConstMem(png, size);
}

/* Only the last part of a name counts, so no input can reach outside that folder. */
static SDL_RWops *open_companion(const char *path)
{
    char file[4096];
    snprintf(file, sizeof file, "%s/companions/%s", FUZZ_DIR, zoei_path_name(path));
    zoei_stamp stamp = zoei_stamp_of(file);
    return stamp.exists && !stamp.is_folder ? SDL_RWFromFile(file, "rb") : NULL;
}

static SDL_RWops *open_file(const char *path, void *user)
{
    const fuzz_input *input = user;
    SDL_RWops *stream;
    if (strcmp(path, INPUT_PATH) == 0)
        stream = SDL_RWFromConstMem(input->bytes, (int)input->size);
    else
        stream = zoei_has_image_extension(path) ? open_image() : open_companion(path);
    return stream && input->intercept ? input->intercept(stream) : stream;
}

static void check_message(const char *message)
{
    check(*message);
    for (const char *at = message; *at; at++)
        check((unsigned char)*at >= ' ');
}

static void count_warning(const char *message, void *user)
{
    fuzz_input *input = user;
    check_message(message);
    input->warnings++;
}

static void check_frame(const zoe_sheet *sheet, int index)
{
    zoe_frame frame = zoe_sheet_frame(sheet, index);
    zoe_box content = frame.content;
    check(frame.name && content.x >= 0 && content.y >= 0);
    check(content.x + content.w <= frame.width && content.y + content.h <= frame.height);
    if (frame.marker_count)
        check(zoe_sheet_marker(sheet, index, NULL, frame.marker_count - 1, NULL));
    zoe_image copy;
    if (index < MOST_FRAMES_COPIED && frame.width < 512 && frame.height < 512 &&
        zoe_sheet_copy_frame(sheet, index, &copy, NULL))
        zoe_image_free(&copy);
}

static void check_sheet(const zoe_sheet *sheet)
{
    int frames = zoe_sheet_frame_count(sheet);
    for (int i = 0; i < frames; i++)
        check_frame(sheet, i);
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    for (int i = 0; i < zoe_clips_count(clips); i++) {
        const zoe_clip *clip = zoe_clips_at(clips, i);
        check(zoe_clip_duration(clip) >= 0);
        check(zoe_clip_sample(clip, 1.25).frame < frames);
    }
}

static bool load_ambient_list(const zoe_load_options *options, zoe_error *error)
{
    zoei_ambient_list list;
    if (!zoei_read_ambient_list(&list, INPUT_PATH, options, NULL, error))
        return false;
    check_sheet(list.sheet);
    zoei_ambient_list_free(&list);
    return true;
}

static bool load_font(const zoe_load_options *options, zoe_error *error)
{
    zoe_font *font = zoe_font_load(INPUT_PATH, options, error);
    if (!font)
        return false;
    check_sheet(zoe_font_sheet(font));
    zoe_font_info info = zoe_font_describe(font);
    for (int i = 0; i < info.glyph_count; i++) {
        check(zoe_font_glyph(font, info.glyphs[i].code) == &info.glyphs[i]);
        check(info.glyphs[i].frame < zoe_sheet_frame_count(zoe_font_sheet(font)));
    }
    /* The typeface's name is the input's own text, so the layout is fuzzed too. */
    zoe_text_size size = zoe_text_measure(font, info.name, &(zoe_text_options){.width = 30});
    check(size.length == strlen(info.name));
    zoe_font_free(font);
    return true;
}

static void check_tile(const zoe_tilemap *map, zoe_tile tile)
{
    zoe_tile_info info = zoe_tilemap_describe_tile(map, tile);
    check(!tile || (info.frame >= 0 && info.frame < zoe_sheet_frame_count(info.sheet)));
}

/* A draw may fail for want of memory; it must only do no harm. */
static void draw_tilemap(const zoe_tilemap *map)
{
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormat(0, 48, 32, 32, SDL_PIXELFORMAT_ARGB8888);
    zoe_batch *batch =
        zoe_batch_create_surface(target, &(zoe_batch_options){.page_size = 128}, NULL);
    zoe_tilemap_draw(map, batch, NULL);
    zoe_batch_flush(batch, NULL);
    zoe_batch_free(batch);
    SDL_FreeSurface(target);
}

static bool load_tilemap(const zoe_load_options *options, zoe_error *error)
{
    zoe_tilemap *map = zoe_tilemap_load(INPUT_PATH, NULL, options, error);
    if (!map)
        return false;
    zoe_tilemap_info info = zoe_tilemap_describe(map);
    for (int i = 0; i < info.tileset_count; i++)
        check_sheet(zoe_tilemap_tileset_at(map, i).sheet);
    for (int i = 0; i < info.layer_count; i++) {
        zoe_cell cell = zoe_tilemap_world_to_cell(map, i, (zoe_vec2){5, 5});
        check_tile(map, zoe_tilemap_tile(map, i, cell));
        check_tile(map, zoe_tilemap_layer_at(map, i).image);
    }
    for (int i = 0; i < info.object_count; i++) {
        zoe_tilemap_object object = zoe_tilemap_object_at(map, i);
        check_tile(map, object.tile);
        check(zoe_properties_text(object.properties, object.name, "") != NULL);
    }
    zoe_slide slide = zoe_tilemap_move(map, (zoe_rect){-9, -9, 4, 4}, (zoe_vec2){50, 40}, NULL);
    check(slide.box.w == 4);
    draw_tilemap(map);
    zoe_tilemap_free(map);
    return true;
}

static bool load_sheet(const zoe_load_options *options, const char *format, zoe_error *error)
{
    zoe_sheet *sheet = zoe_sheet_load(INPUT_PATH, options, error);
    if (!sheet)
        return false;
    check(!options->format || strcmp(format, "manifest") == 0 ||
          strcmp(zoe_sheet_format(sheet), format) == 0);
    check_sheet(sheet);
    zoe_sheet_free(sheet);
    return true;
}

static bool load_by_format(const zoe_load_options *options, const char *format, zoe_error *error)
{
    if (strcmp(format, "ambient") == 0)
        return load_ambient_list(options, error);
    if (strcmp(format, "bmfont") == 0)
        return load_font(options, error);
    if (strcmp(format, "tiled-map") == 0 || strcmp(format, "ldtk") == 0)
        return load_tilemap(options, error);
    return load_sheet(options, format, error);
}

bool fuzz_load(fuzz_input *input, zoe_error *error)
{
    zoe_load_options options = input->options;
    options.open = open_file;
    options.warn = count_warning;
    options.user = input;
    input->warnings = 0;
    bool loaded = load_by_format(&options, input->format, error);
    if (!loaded) {
        check(error->code != ZOE_OK);
        check_message(error->message);
    }
    return loaded;
}
