/* A sheet's lifetime, and questions about it. */
#include "base/affine.h"
#include "sheet/sheet_model.h"

zoei_token *zoei_token_create(zoe_error *error)
{
    zoei_token *token = zoei_allocate(1, sizeof *token, error);
    if (token)
        SDL_AtomicSet(&token->owners, 1);
    return token;
}

void zoei_token_release(zoei_token *token)
{
    if (token && SDL_AtomicDecRef(&token->owners))
        SDL_free(token);
}

static void release_layout(zoei_layout *layout)
{
    if (!layout || !SDL_AtomicDecRef(&layout->owners))
        return;
    for (int i = 0; i < layout->frames.count; i++) {
        zoei_frame *frame = &layout->frames.items[i];
        for (int m = 0; m < frame->markers.count; m++)
            SDL_free((void *)frame->markers.items[m].points);
        SDL_free(frame->markers.items);
    }
    SDL_free(layout->frames.items);
    SDL_free(layout->by_name.items);
    SDL_free(layout->by_short.items);
    SDL_free(layout);
}

void zoe_sheet_free(zoe_sheet *sheet)
{
    if (!sheet)
        return;
    if (sheet->token)
        SDL_AtomicSet(&sheet->token->is_dead, 1);
    zoei_token_release(sheet->token);
    zoe_sheet_free(sheet->normals);
    for (int i = 0; i < sheet->images.count; i++)
        zoei_sheet_image_release(&sheet->images.items[i]);
    SDL_free(sheet->images.items);
    release_layout(sheet->layout);
    zoei_clips_release(sheet->clips);
    SDL_free(sheet);
}

zoe_sheet *zoei_sheet_derive(const zoe_sheet *sheet, zoe_error *error)
{
    zoe_sheet *derived = zoei_allocate(1, sizeof *derived, error);
    if (!derived)
        return NULL;
    *derived = (zoe_sheet){.token = zoei_token_create(error),
                           .layout = sheet->layout,
                           .clips = sheet->clips,
                           .filter = sheet->filter,
                           .format_id = sheet->format_id,
                           .numbered_clips = sheet->numbered_clips,
                           .is_skin = sheet->is_skin};
    SDL_AtomicIncRef(&sheet->layout->owners);
    SDL_AtomicIncRef(&sheet->clips->owners);
    if (!derived->token || !zoei_reserve(&derived->images, sheet->images.count, error)) {
        zoe_sheet_free(derived);
        return NULL;
    }
    for (int i = 0; i < sheet->images.count; i++)
        derived->images.items[derived->images.count++] =
            zoei_sheet_image_share(sheet->images.items[i]);
    return derived;
}

const char *zoe_sheet_format(const zoe_sheet *sheet)
{
    return sheet ? zoei_names_text(sheet->clips->names, sheet->format_id) : "";
}

int zoe_sheet_frame_count(const zoe_sheet *sheet)
{
    return sheet ? sheet->layout->frames.count : 0;
}

const zoei_frame *zoei_frame_at(const zoe_sheet *sheet, int frame)
{
    int index = sheet ? zoei_frame_index(sheet, frame) : -1;
    if (index < 0)
        return NULL;
    const zoei_layout *layout = sheet->layout;
    return index < layout->frames.count ? &layout->frames.items[index] : &layout->whole;
}

const zoei_picture *zoei_frame_picture(const zoe_sheet *sheet, const zoe_frame *frame, int plane)
{
    return zoei_box_is_empty(frame->content) ? NULL
                                             : sheet->images.items[frame->image].planes[plane];
}

zoe_frame zoe_sheet_frame(const zoe_sheet *sheet, int frame)
{
    const zoei_frame *found = zoei_frame_at(sheet, frame);
    if (!found)
        return (zoe_frame){.name = "", .cell = {-1, -1}, .scale = 1};
    zoe_frame facts = found->facts;
    facts.cell = zoei_clips_cell(sheet->clips, zoei_frame_index(sheet, frame));
    facts.marker_count = found->markers.count;
    return facts;
}

static void explain_ambiguity(const zoe_sheet *sheet, const char *name, int id, zoe_error *error)
{
    const char *both[2] = {"", ""};
    for (int i = 0, found = 0; found < 2 && i < sheet->layout->frames.count; i++)
        if (sheet->layout->frames.items[i].short_id == id)
            both[found++] = sheet->layout->frames.items[i].facts.name;
    zoei_error_set(error, ZOE_ERROR_NOT_FOUND,
                   "the frame name \"%.200s\" is ambiguous: it fits \"%.200s\" and \"%.200s\"",
                   name, both[0], both[1]);
}

int zoe_sheet_find_frame(const zoe_sheet *sheet, const char *name, zoe_error *error)
{
    if (!zoei_require(sheet && name, error))
        return ZOE_NO_FRAME;
    const zoei_layout *layout = sheet->layout;
    int id = zoei_names_find(sheet->clips->names, name);
    int place = zoei_id_map_get(&layout->by_name, id);
    if (!place)
        place = zoei_id_map_get(&layout->by_short, id);
    if (place > 0 || !error)
        return place > 0 ? place - 1 : ZOE_NO_FRAME;
    if (place == ZOEI_AMBIGUOUS) {
        explain_ambiguity(sheet, name, id, error);
        return ZOE_NO_FRAME;
    }
    zoei_suggestions closest = {.wanted = name};
    for (int i = 0; i < layout->frames.count; i++)
        if (layout->frames.items[i].facts.name[0])
            zoei_suggest(&closest, layout->frames.items[i].facts.name);
    zoei_error_unknown(error, "frame", &closest);
    return ZOE_NO_FRAME;
}

bool zoe_sheet_copy_frame(const zoe_sheet *sheet, int frame, zoe_image *image, zoe_error *error)
{
    if (!zoei_require(sheet && image, error))
        return false;
    const zoei_frame *found = zoei_frame_at(sheet, frame);
    if (!found)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "there is no frame %d among %d", frame,
                         zoe_sheet_frame_count(sheet));
    const zoe_frame *facts = &found->facts;
    const zoei_picture *picture = zoei_frame_picture(sheet, facts, ZOEI_PLANE_COLOR);
    if (picture && !picture->image.pixels)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "frame %d has no pixels in memory", frame);
    if (!zoe_image_create(image, facts->width, facts->height, error))
        return false;
    if (picture)
        zoei_frame_read(&picture->image, facts, (zoe_box){0, 0, facts->width, facts->height},
                        image->pixels, image->width);
    return true;
}

int zoe_sheet_image_count(const zoe_sheet *sheet)
{
    return sheet ? sheet->images.count : 0;
}

const zoe_image *zoe_sheet_image(const zoe_sheet *sheet, int index)
{
    return index >= 0 && index < zoe_sheet_image_count(sheet)
               ? &sheet->images.items[index].planes[ZOEI_PLANE_COLOR]->image
               : NULL;
}

const zoe_sheet *zoe_sheet_normals(const zoe_sheet *sheet)
{
    return sheet ? sheet->normals : NULL;
}

const zoe_clips *zoe_sheet_clips(const zoe_sheet *sheet)
{
    return sheet ? sheet->clips : NULL;
}

zoe_clips *zoe_sheet_edit_clips(zoe_sheet *sheet)
{
    return sheet ? sheet->clips : NULL;
}

const zoe_clip *zoe_sheet_find_clip(const zoe_sheet *sheet, const char *name, zoe_error *error)
{
    return zoe_clips_find(zoe_sheet_clips(sheet), name, error);
}

const zoe_clip *zoe_sheet_add_grid_clip(zoe_sheet *sheet, const zoe_grid_clip *desc,
                                        zoe_error *error)
{
    return zoe_clips_add_grid(zoe_sheet_edit_clips(sheet), desc, error);
}
