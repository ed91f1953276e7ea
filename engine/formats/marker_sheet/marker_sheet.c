/* A marker sheet: an image whose marker pixels give its sprites' frames, timing and hitboxes. */
#include "formats/formats.h"
#include "formats/marker_sheet/scan.h"

#include <stdio.h>

/* A whole number of ticks, so that sampling a clip by tick is exact. */
static zoe_time duration_of(const zoei_load *load, int ticks)
{
    zoe_time tick = zoe_time_from_seconds(load->options.tick_seconds);
    return SDL_clamp(tick, 1, INT64_MAX / ticks) * ticks;
}

static bool add_frames(zoei_load *load, int image, const zoei_marked_sprite *sprite,
                       zoe_keyframe *keyframes)
{
    zoe_box box = sprite->hitbox;
    zoe_marker hitbox = {
        .name = "hitbox",
        .shape = ZOE_SHAPE_RECT,
        .position = {(float)box.x, (float)box.y},
        .size = {(float)box.w, (float)box.h},
    };
    zoe_frame_desc frame = {
        .image = image,
        .source = sprite->first,
        .pivot = hitbox.position,
        .duration = duration_of(load, sprite->ticks),
    };
    for (int i = 0; i < sprite->frames; i++, frame.source.x += frame.source.w + 1) {
        int index = zoe_builder_add_frame(load->builder, &frame, load->error);
        if (index < 0 || !zoe_builder_add_marker(load->builder, index, &hitbox, load->error))
            return false;
        keyframes[i] = (zoe_keyframe){.frame = index, .duration = frame.duration};
    }
    return true;
}

static bool add_sprite(zoei_load *load, int image, const zoei_marked_sprite *sprite, int number)
{
    char name[16];
    snprintf(name, sizeof name, "%d", number);
    zoe_keyframe *keyframes = zoei_allocate((size_t)sprite->frames, sizeof *keyframes, load->error);
    zoe_clip_desc clip = {
        .name = name, .keyframes = keyframes, .keyframe_count = sprite->frames, .loop = true};
    bool ok = keyframes && add_frames(load, image, sprite, keyframes) &&
              zoe_clips_add(zoe_builder_clips(load->builder), &clip, load->error);
    SDL_free(keyframes);
    return ok || zoei_fail_at(load->error, "sprite %d", number);
}

static bool add_sprites(zoei_load *load, zoe_image *image, const zoei_marked_sprites *sprites)
{
    /* Only after the scan, since the key may be the marker colour. */
    zoei_apply_color_key(load, image);
    int index = zoei_builder_take_image(load->builder, image, load->error);
    if (index < 0)
        return false;
    for (int i = 0; i < sprites->count; i++)
        if (!add_sprite(load, index, &sprites->items[i], i + 1))
            return false;
    zoei_builder_number_clips(load->builder);
    return true;
}

bool zoei_read_marker_sheet(zoei_load *load)
{
    zoe_image image;
    zoei_marked_sprites sprites = {0};
    bool ok = zoei_decode_image(load, load->source.bytes, load->source.size, &image) &&
              zoei_scan_marker_sheet(&image, load->options.limits.clips, &sprites, load->error) &&
              add_sprites(load, &image, &sprites);
    SDL_free(sprites.items);
    zoe_image_free(&image);
    return ok;
}
