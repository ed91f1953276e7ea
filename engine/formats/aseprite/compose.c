#include "formats/aseprite/compose.h"

#include "base/affine.h"
#include "formats/aseprite/cel_pixels.h"

#include <stdlib.h>

/* One cel, or a group that is composed apart, with the gathered cels that belong to it. */
typedef struct item {
    int layer;
    int order;
    int z_index;
    int first_cel;
    int cel_count;
} item;

static bool draw_members(zoei_ase_composer *composer, const item *group, zoei_ase_patch *patch);

bool zoei_ase_composer_init(zoei_ase_composer *composer, zoei_ase_document *document)
{
    *composer = (zoei_ase_composer){.document = document};
    for (int i = 0; i < document->layers.count; i++) {
        const zoei_ase_layer *layer = &document->layers.items[i];
        composer->has_background |= layer->background && layer->drawn;
    }
    zoe_error *error = document->load->error;
    composer->stored_row = zoei_allocate(document->width, document->mode, error);
    composer->color_row = zoei_allocate(document->width, sizeof(zoe_color), error);
    return composer->stored_row && composer->color_row;
}

void zoei_ase_composer_free(zoei_ase_composer *composer)
{
    SDL_free(composer->stored_row);
    SDL_free(composer->color_row);
    SDL_free(composer->cels.items);
}

bool zoei_ase_gather_cels(zoei_ase_composer *composer, int frame)
{
    const zoei_ase_document *document = composer->document;
    const zoei_ase_frame *source = &document->frames.items[frame];
    composer->frame = frame;
    composer->cels.count = 0;
    for (int i = 0; i < source->cel_count; i++) {
        const zoei_ase_cel *cel = &document->cels.items[source->first_cel + i];
        if (document->layers.items[cel->layer].drawn &&
            !zoei_box_is_empty(zoei_ase_locate_cel(document, cel).box) &&
            !zoei_push(&composer->cels, *cel, document->load->error))
            return false;
    }
    return true;
}

/* Patches ------------------------------------------------------------------------------------ */

static int64_t area(zoe_box box)
{
    return (int64_t)box.w * box.h;
}

static zoe_box box_around(const zoei_ase_composer *composer, const item *group)
{
    int left = composer->document->width, top = composer->document->height, right = 0, bottom = 0;
    for (int i = 0; i < group->cel_count; i++) {
        const zoei_ase_cel *cel = &composer->cels.items[group->first_cel + i];
        zoe_box box = zoei_ase_locate_cel(composer->document, cel).box;
        left = SDL_min(left, box.x);
        top = SDL_min(top, box.y);
        right = SDL_max(right, box.x + box.w);
        bottom = SDL_max(bottom, box.y + box.h);
    }
    return right ? (zoe_box){left, top, right - left, bottom - top} : (zoe_box){0};
}

static zoe_color *patch_at(const zoei_ase_patch *patch, int x, int y)
{
    return patch->image.pixels + (size_t)(y - patch->box.y) * patch->box.w + (x - patch->box.x);
}

/* Blending ----------------------------------------------------------------------------------- */

typedef struct blending {
    zoei_blend_mode mode;
    int opacity;
} blending;

static void warn_once(zoei_ase_composer *composer, const zoei_ase_layer *layer, const char *what)
{
    if (!composer->warned)
        zoei_warn(composer->document->load,
                  "layer \"%s\": Aseprite exports %s, and so does this; use RGB mode to get what "
                  "its editor shows",
                  layer->name, what);
    composer->warned = true;
}

/* Aseprite exports in the sprite's own colour mode, where not every blend is as it looks. */
static blending choose_blending(zoei_ase_composer *composer, const zoei_ase_layer *layer,
                                int cel_opacity)
{
    const blending plain = {ZOEI_BLEND_NORMAL, 255};
    blending chosen = {layer->blend, zoei_blend_scale(cel_opacity, layer->opacity)};
    zoei_ase_mode mode = composer->document->mode;
    if (mode == ZOEI_ASE_INDEXED && (chosen.mode != plain.mode || chosen.opacity < 255)) {
        warn_once(composer, layer, "an indexed sprite without opacity or blend modes");
        return plain;
    }
    if (mode == ZOEI_ASE_GREY && zoei_blend_mixes_channels(chosen.mode)) {
        warn_once(composer, layer, "this blend mode of a grey sprite as normal");
        chosen.mode = ZOEI_BLEND_NORMAL;
    } else if (mode == ZOEI_ASE_GREY && chosen.mode == ZOEI_BLEND_ADDITION) {
        warn_once(composer, layer, "addition in a grey sprite as exclusion");
        chosen.mode = ZOEI_BLEND_EXCLUSION;
    }
    return chosen;
}

static const zoei_ase_palette *current_palette(const zoei_ase_composer *composer)
{
    const zoei_ase_document *document = composer->document;
    return &document->palettes.items[document->frames.items[composer->frame].palette];
}

/* The topmost index wins, even if its colour is translucent. */
static void draw_indexes(const zoei_ase_composer *composer, const uint8_t *indexes, int count,
                         zoe_color *target)
{
    const zoei_ase_palette *palette = current_palette(composer);
    for (int i = 0; i < count; i++) {
        if (indexes[i] != composer->document->transparent_index && indexes[i] < palette->count)
            target[i] = palette->colors[indexes[i]];
    }
}

static void draw_row(const zoei_ase_composer *composer, const uint8_t *stored, int count,
                     blending how, zoe_color *target)
{
    zoe_color *colors = composer->color_row;
    switch (composer->document->mode) {
    case ZOEI_ASE_INDEXED:
        draw_indexes(composer, stored, count, target);
        return;
    case ZOEI_ASE_GREY:
        for (int i = 0; i < count; i++, stored += ZOEI_ASE_GREY)
            colors[i] = (zoe_color){stored[0], stored[0], stored[0], stored[1]};
        break;
    case ZOEI_ASE_RGBA:
        SDL_memcpy(colors, stored, count * sizeof *colors);
        break;
    }
    zoei_blend_row(target, colors, count, how.mode, how.opacity);
}

static bool draw_cel(zoei_ase_composer *composer, const zoei_ase_cel *cel, zoei_ase_patch *patch)
{
    const zoei_ase_document *document = composer->document;
    const zoei_ase_layer *layer = &document->layers.items[cel->layer];
    zoei_ase_cel_pixels pixels = zoei_ase_locate_cel(document, cel);
    zoe_box box = pixels.box;
    blending how = choose_blending(composer, layer, cel->opacity);
    if (!zoei_ase_inflate_cel(&pixels))
        return zoei_fail_at(document->load->error, "layer \"%s\"", layer->name);
    for (int y = box.y; y < box.y + box.h; y++)
        draw_row(composer, zoei_ase_cel_row(&pixels, y, composer->stored_row), box.w, how,
                 patch_at(patch, box.x, y));
    if (pixels.content->last_frame == composer->frame) {
        SDL_free(pixels.content->data.inflated);
        pixels.content->data.inflated = NULL;
    }
    return true;
}

static bool draw_group(zoei_ase_composer *composer, const item *group, zoei_ase_patch *patch)
{
    const zoei_ase_document *document = composer->document;
    blending how = choose_blending(composer, &document->layers.items[group->layer], 255);
    zoei_ase_patch own = {.box = box_around(composer, group)};
    zoe_box box = own.box;
    if (document->mode == ZOEI_ASE_INDEXED)
        return draw_members(composer, group, patch);
    bool drawn = zoe_image_create(&own.image, box.w, box.h, document->load->error) &&
                 draw_members(composer, group, &own);
    for (int y = box.y; drawn && y < box.y + box.h; y++)
        zoei_blend_row(patch_at(patch, box.x, y), patch_at(&own, box.x, y), box.w, how.mode,
                       how.opacity);
    zoe_image_free(&own.image);
    return drawn;
}

/* Order -------------------------------------------------------------------------------------- */

/* The member of `group` that starts with a gathered cel. */
static item member_at(const zoei_ase_composer *composer, const item *group, int first_cel)
{
    const zoei_ase_layer *layers = composer->document->layers.items;
    const zoei_ase_cel *cels = composer->cels.items;
    item member = {.layer = cels[first_cel].layer, .first_cel = first_cel, .cel_count = 1};
    member.order = member.layer;
    if (composer->document->groups_are_composed) {
        while (layers[member.layer].parent != group->layer)
            member.layer = layers[member.layer].parent;
        while (first_cel + member.cel_count < group->first_cel + group->cel_count &&
               cels[first_cel + member.cel_count].layer < layers[member.layer].end)
            member.cel_count++;
        member.order = layers[member.layer].place;
    }
    if (member.layer == cels[first_cel].layer)
        member.z_index = cels[first_cel].z_index;
    /* Nothing goes behind the background. */
    member.order = layers[member.layer].background ? INT16_MIN - 1 : member.order + member.z_index;
    return member;
}

static int compare_items(const void *first, const void *second)
{
    const item *a = first, *b = second;
    if (a->order != b->order)
        return a->order - b->order;
    return a->z_index != b->z_index ? a->z_index - b->z_index : a->layer - b->layer;
}

static bool draw_members(zoei_ase_composer *composer, const item *group, zoei_ase_patch *patch)
{
    item *members =
        zoei_allocate(group->cel_count, sizeof *members, composer->document->load->error);
    if (!members)
        return false;
    int count = 0;
    for (int done = 0; done < group->cel_count; done += members[count++].cel_count)
        members[count] = member_at(composer, group, group->first_cel + done);
    qsort(members, count, sizeof *members, compare_items);
    bool drawn = true;
    for (int i = 0; drawn && i < count; i++) {
        const zoei_ase_cel *cel = &composer->cels.items[members[i].first_cel];
        drawn = members[i].layer == cel->layer ? draw_cel(composer, cel, patch)
                                               : draw_group(composer, &members[i], patch);
    }
    SDL_free(members);
    return drawn;
}

static bool is_filled(const zoei_ase_composer *composer)
{
    return composer->has_background && composer->document->mode == ZOEI_ASE_INDEXED;
}

static zoe_box patch_box(const zoei_ase_composer *composer, const item *all)
{
    zoe_box canvas = {0, 0, composer->document->width, composer->document->height};
    return is_filled(composer) ? canvas : box_around(composer, all);
}

/* The pixels of the cels in a group, and of the groups in it that are composed apart. */
static int64_t count_members(const zoei_ase_composer *composer, const item *group)
{
    int64_t pixels = 0;
    for (int done = 0; done < group->cel_count;) {
        item member = member_at(composer, group, group->first_cel + done);
        const zoei_ase_cel *cel = &composer->cels.items[member.first_cel];
        int64_t covered = area(box_around(composer, &member));
        int64_t inside = member.layer == cel->layer ? zoei_ase_count_stored(composer->document, cel)
                                                    : covered + count_members(composer, &member);
        pixels = SDL_min(pixels + SDL_max(covered, inside), INT64_MAX / 4);
        done += member.cel_count;
    }
    return pixels;
}

bool zoei_ase_count_pixels(const zoei_ase_composer *composer)
{
    zoei_load *load = composer->document->load;
    item all = {.layer = -1, .cel_count = composer->cels.count};
    return zoei_spend_pixels(load, area(patch_box(composer, &all)), 1) &&
           zoei_spend_layer_pixels(load, count_members(composer, &all));
}

bool zoei_ase_compose(zoei_ase_composer *composer, zoei_ase_patch *patch)
{
    const zoei_ase_document *document = composer->document;
    item all = {.layer = -1, .cel_count = composer->cels.count};
    *patch = (zoei_ase_patch){.box = patch_box(composer, &all)};
    if (zoei_box_is_empty(patch->box))
        return true;
    if (!zoe_image_create(&patch->image, patch->box.w, patch->box.h, document->load->error))
        return false;
    zoe_color background = current_palette(composer)->colors[document->transparent_index];
    for (int64_t i = 0; is_filled(composer) && i < area(patch->box); i++)
        patch->image.pixels[i] = background;
    return draw_members(composer, &all, patch);
}
