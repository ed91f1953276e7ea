/*
 * Changing a sheet that is in use: appending, renewing, replacing an image. A failure changes
 * nothing: the new content is built apart and swapped in, or what was added is taken off again.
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

/* Each part has been held to its own limits already. */
static const zoe_limits no_limits = {.image_side = INT_MAX,
                                     .pixels = INT64_MAX,
                                     .frames = INT_MAX,
                                     .clips = INT_MAX,
                                     .keyframes = INT_MAX / 4,
                                     .markers = INT_MAX};

/* The last of them is named for their count. */
static int count_numbered(const zoe_sheet *sheet)
{
    for (int i = sheet->clips->list.count - 1; sheet->numbered_clips && i >= 0; i--)
        if (!sheet->clips->list.items[i]->from_code)
            return SDL_atoi(zoe_clip_name(sheet->clips->list.items[i]));
    return 0;
}

static bool rebuild(zoe_sheet *sheet, const zoe_sheet *added, bool append, zoe_warn_fn warn,
                    void *user, zoe_error *error)
{
    const zoe_sheet *model = append ? sheet : added;
    zoe_builder_options options = {
        .format = zoe_sheet_format(model), .filter = model->filter, .limits = no_limits};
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

static void drop_images(zoe_sheet *sheet, int kept)
{
    while (sheet && sheet->images.count > kept)
        zoei_sheet_image_release(&sheet->images.items[--sheet->images.count]);
}

static void drop_frames(zoe_sheet *sheet, int kept)
{
    zoei_layout *layout = sheet->layout;
    for (int i = kept; i < layout->frames.count; i++) {
        zoei_frame *frame = &layout->frames.items[i];
        for (int m = 0; m < frame->markers.count; m++)
            SDL_free((void *)frame->markers.items[m].points);
        SDL_free(frame->markers.items);
    }
    layout->frames.count = sheet->clips->cells.count = sheet->clips->frame_count = kept;
    for (int id = 0; id < layout->by_name.count; id++)
        if (layout->by_name.items[id] > kept)
            layout->by_name.items[id] = 0;
    for (int id = 0; id < layout->by_short.count; id++)
        layout->by_short.items[id] = 0;
    for (int i = 0; i < kept; i++) {
        int id = layout->frames.items[i].short_id;
        if (id)
            layout->by_short.items[id] = layout->by_short.items[id] ? ZOEI_AMBIGUOUS : i + 1;
    }
}

static void drop_clips(zoe_clips *clips, const zoe_clips *before)
{
    while (clips->graphs.count > before->graphs.count)
        zoei_graph_free(clips->graphs.items[--clips->graphs.count]);
    while (clips->list.count > before->list.count) {
        zoe_clip *clip = clips->list.items[--clips->list.count];
        zoei_timeline_free(&clip->timeline);
        SDL_free(clip);
    }
    clips->grid = before->grid;
    zoei_clips_reindex(clips);
}

static void swap_token(zoe_sheet *sheet, zoei_token **token)
{
    zoei_token *old = sheet->token;
    sheet->token = *token;
    SDL_AtomicSet(&old->is_dead, 1);
    *token = old;
}

/* Takes time for what is added, however large the sheet is already. */
static bool append_in_place(zoe_sheet *sheet, const zoe_sheet *added, zoe_error *error)
{
    zoe_clips *clips = sheet->clips;
    const zoe_sheet before = *sheet;
    const zoe_clips clips_before = *clips;
    zoe_builder builder = {
        .sheet = sheet, .limits = no_limits, .numbered_clips = count_numbered(sheet)};
    zoei_token *tokens[] = {zoei_token_create(error), zoei_token_create(error)};
    clips->sealed = false;
    clips->most_clips = no_limits.clips;
    clips->most_keyframes = no_limits.keyframes;
    bool ok = tokens[0] && tokens[1] && zoei_builder_add_sheet(&builder, added, true, error) &&
              (!sheet->normals || zoei_sheet_add_normals(sheet->normals, sheet, error));
    clips->sealed = clips_before.sealed;
    clips->most_clips = clips_before.most_clips;
    clips->most_keyframes = clips_before.most_keyframes;
    if (ok) {
        zoei_sheet_describe_whole(sheet);
        swap_token(sheet, &tokens[0]);
        if (sheet->normals)
            swap_token(sheet->normals, &tokens[1]);
    } else {
        drop_clips(clips, &clips_before);
        drop_frames(sheet, clips_before.frame_count);
        drop_images(sheet->normals, before.images.count);
        drop_images(sheet, before.images.count);
        sheet->numbered_clips = before.numbered_clips;
    }
    zoei_token_release(tokens[0]);
    zoei_token_release(tokens[1]);
    zoei_names_free(&builder.shapes);
    SDL_free(builder.first_by_shape.items);
    return ok;
}

/* A skin that shares the frames must keep them as they are, so then they are copied first. */
static bool can_append_in_place(zoe_sheet *sheet, const zoe_sheet *added)
{
    return SDL_AtomicGet(&sheet->layout->owners) == (sheet->normals ? 2 : 1) &&
           added->clips != sheet->clips && (sheet->normals || !added->normals);
}

bool zoe_sheet_append(zoe_sheet *sheet, const zoe_sheet *other, zoe_error *error)
{
    if (sheet && sheet->is_skin)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "a skin shares its original's clips, so append to that");
    if (!zoei_require(sheet && other, error))
        return false;
    return can_append_in_place(sheet, other) ? append_in_place(sheet, other, error)
                                             : rebuild(sheet, other, true, NULL, NULL, error);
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
