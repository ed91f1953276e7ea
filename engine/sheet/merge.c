/*
 * Changing a sheet that is in use: appending, renewing, replacing an image. Each builds the new
 * content apart and then swaps it in, so a failure changes nothing.
 */
#include "anim/graph.h"
#include "sheet/sheet_model.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static bool add_frames(zoe_builder *builder, const zoe_sheet *sheet, int image_shift,
                       zoe_error *error)
{
    for (int i = 0; i < sheet->layout->frames.count; i++) {
        const zoei_frame *frame = &sheet->layout->frames.items[i];
        const char *short_name = zoei_names_text(sheet->clips->names, frame->short_id);
        zoe_frame facts = zoe_sheet_frame(sheet, i);
        facts.image += image_shift;
        int index = zoei_builder_push_frame(builder, &facts, short_name, strlen(short_name), error);
        if (index < 0)
            return false;
        builder->sheet->layout->frames.items[index].copied_from_before = frame->copied_from_before;
        for (int m = 0; m < frame->markers.count; m++)
            if (!zoe_builder_add_marker(builder, index, &frame->markers.items[m], error))
                return false;
    }
    return true;
}

static bool add_clips(zoe_builder *builder, const zoe_sheet *sheet, int frame_shift,
                      zoe_error *error)
{
    zoe_clips *clips = builder->sheet->clips;
    int home = clips->list.count;
    for (int i = 0; i < sheet->clips->list.count; i++) {
        const zoe_clip *clip = sheet->clips->list.items[i];
        const char *name = zoe_clip_name(clip);
        char number[16];
        if (sheet->numbered_clips && !clip->from_code) {
            snprintf(number, sizeof number, "%d", ++builder->numbered_clips);
            name = number;
        }
        zoe_clip *copy = zoei_clips_add_copy(clips, name, clip, frame_shift, ZOE_FLIP_NONE, error);
        if (!copy)
            return false;
        copy->home = home + clip->home;
    }
    return zoei_clips_copy_graphs(clips, sheet->clips, home, error);
}

bool zoei_builder_add_sheet(zoe_builder *builder, const zoe_sheet *sheet, bool with_clips,
                            zoe_error *error)
{
    zoe_sheet *own = builder->sheet;
    int image_shift = own->images.count;
    int frame_shift = own->layout->frames.count;
    for (int i = 0; i < sheet->images.count; i++) {
        zoei_sheet_image image = zoei_sheet_image_share(sheet->images.items[i]);
        image.origin.image += image_shift;
        if (zoei_builder_push_image(builder, image, error) < 0)
            return false;
    }
    if (!own->clips->grid.columns) {
        own->clips->grid = sheet->clips->grid;
        own->clips->grid.first_frame += frame_shift;
    }
    own->numbered_clips = sheet->numbered_clips && (own->numbered_clips || !frame_shift);
    return add_frames(builder, sheet, image_shift, error) &&
           (!with_clips || add_clips(builder, sheet, frame_shift, error));
}

void zoei_sheet_take_over(zoe_sheet *sheet, zoe_sheet *fresh)
{
    const zoe_sheet old = *sheet;
    zoe_sheet *fresh_normals = fresh->normals;
    *sheet = *fresh;
    *fresh = old;
    fresh->clips = sheet->clips;
    fresh->normals = NULL;
    sheet->clips = old.clips;
    /* The normals keep their address too. */
    sheet->normals = old.normals ? old.normals : fresh_normals;
    if (old.normals && fresh_normals) {
        zoei_sheet_take_over(old.normals, fresh_normals);
    } else if (fresh_normals) {
        SDL_AtomicIncRef(&old.clips->owners);
        zoei_clips_release(fresh_normals->clips);
        fresh_normals->clips = old.clips;
    }
    zoe_sheet_free(fresh);
}

static int count_numbered(const zoe_sheet *sheet)
{
    int count = 0;
    for (int i = 0; sheet->numbered_clips && i < sheet->clips->list.count; i++)
        count += !sheet->clips->list.items[i]->from_code;
    return count;
}

static bool rebuild(zoe_sheet *sheet, const zoe_sheet *added, bool append, zoe_warn_fn warn,
                    void *user, zoe_error *error)
{
    const zoe_sheet *model = append ? sheet : added;
    /* Each part has been held to its own limits already. */
    zoe_builder_options options = {
        .format = zoe_sheet_format(model),
        .filter = model->filter,
        .limits = {.image_side = INT_MAX,
                   .pixels = INT64_MAX,
                   .frames = INT_MAX,
                   .clips = INT_MAX,
                   .keyframes = INT_MAX,
                   .markers = INT_MAX},
    };
    zoe_builder *builder = zoei_builder_create(&options, sheet->clips->names, error);
    if (builder && append)
        builder->numbered_clips = count_numbered(sheet);
    if (!builder || (append && !zoei_builder_add_sheet(builder, sheet, false, error)) ||
        !zoei_builder_add_sheet(builder, added, true, error)) {
        zoe_builder_free(builder);
        return false;
    }
    /* The game may hold the normals' address, so they turn flat if the file has lost them. */
    builder->needs_normals = sheet->normals != NULL;
    zoe_sheet *fresh = zoei_builder_seal(builder, error);
    int gone = 0;
    if (!fresh || !zoei_clips_adopt(sheet->clips, fresh->clips, append, &gone, error)) {
        zoe_sheet_free(fresh);
        return false;
    }
    zoei_sheet_take_over(sheet, fresh);
    /* Only now, because the game's callback may look at the sheet. */
    for (int i = 0; warn && i < gone; i++) {
        zoe_error warning;
        zoei_error_set(&warning, ZOE_OK, "clip \"%.200s\" is gone; its players are finished",
                       zoe_clip_name(sheet->clips->retired.items[i]));
        warn(warning.message, user);
    }
    return true;
}

bool zoei_sheet_renew(zoe_sheet *sheet, const zoe_sheet *fresh, zoe_warn_fn warn, void *user,
                      zoe_error *error)
{
    return rebuild(sheet, fresh, false, warn, user, error);
}

bool zoe_sheet_append(zoe_sheet *sheet, const zoe_sheet *other, zoe_error *error)
{
    if (sheet && sheet->is_skin)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "a skin shares its original's clips, so append to that");
    return zoei_require(sheet && other, error) && rebuild(sheet, other, true, NULL, NULL, error);
}

static bool set_color(zoei_sheet_image *image, zoei_picture *picture)
{
    if (picture) {
        zoei_picture_release(image->planes[ZOEI_PLANE_COLOR]);
        image->planes[ZOEI_PLANE_COLOR] = picture;
    }
    return picture != NULL;
}

bool zoe_sheet_replace_image(zoe_sheet *sheet, int index, const zoe_image *image, zoe_error *error)
{
    if (!zoei_require(sheet && image && image->pixels, error))
        return false;
    const zoe_image *old = zoe_sheet_image(sheet, index);
    if (!old)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "there is no image %d among %d", index,
                         sheet->images.count);
    if (image->width != old->width || image->height != old->height)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "image %d is %dx%d, but its replacement is %dx%d", index, old->width,
                         old->height, image->width, image->height);
    zoe_sheet *fresh = zoei_sheet_derive(sheet, error);
    bool replaced =
        fresh && set_color(&fresh->images.items[index], zoei_picture_copy(image, error));
    for (int i = 0; replaced && i < fresh->images.count; i++) {
        zoei_sheet_image *part = &fresh->images.items[i];
        const zoei_picture *whole = fresh->images.items[index].planes[ZOEI_PLANE_COLOR];
        if (part->origin.box.w && part->origin.image == index)
            replaced = set_color(part, zoei_picture_upright(whole, part->origin, error));
    }
    if (replaced)
        zoei_sheet_take_over(sheet, fresh);
    else
        zoe_sheet_free(fresh);
    return replaced;
}
