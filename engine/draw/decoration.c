#include "draw/decoration.h"

bool zoei_decor_key(const zoei_decor *decor, zoei_key *key)
{
    const zoe_decoration *wanted = decor->style->decoration;
    if (!wanted || !(decor->kind == ZOEI_SHADOW ? wanted->shadow : wanted->outline).a)
        return false;
    /* Just behind, so that a parent and its children share one outline. */
    key->depth = nextafterf(key->depth, -INFINITY);
    if (decor->kind == ZOEI_SHADOW) {
        key->depth = nextafterf(key->depth, -INFINITY);
        key->layer = wanted->use_shadow_layer ? wanted->shadow_layer : key->layer;
    }
    return true;
}

static zoe_vec2 flattened(zoe_vec2 vector, const zoe_decoration *wanted)
{
    const float height = wanted->shadow_height != 0 ? wanted->shadow_height : 1;
    return (zoe_vec2){vector.x - vector.y * wanted->shadow_lean, vector.y * height};
}

static void cast_shadow(const zoei_view *view, const zoei_decor *decor, zoei_quad *quad)
{
    const zoe_decoration *wanted = decor->style->decoration;
    const zoe_vec2 ground = {quad->origin.x, zoei_view_point(view, (zoe_vec2){0, decor->ground}).y};
    zoe_vec2 offset = zoei_scale(wanted->shadow_offset, view->zoom);
    if (view->snap)
        offset = (zoe_vec2){zoei_round(offset.x), zoei_round(offset.y)};
    quad->origin =
        zoei_add(zoei_add(ground, offset), flattened(zoei_subtract(quad->origin, ground), wanted));
    quad->across = flattened(quad->across, wanted);
    quad->down = flattened(quad->down, wanted);
}

static bool surround(zoe_batch *batch, const zoei_decor *decor, const zoei_packed *packed,
                     zoei_quad *quad)
{
    const int width = SDL_clamp(decor->style->decoration->outline_width, 1, ZOE_MAX_OUTLINE);
    const int slot = zoei_atlas_outline(&batch->atlas, zoei_atlas_find(&batch->atlas, decor->sheet),
                                        packed->first_alike, width, zoei_batch_error(batch));
    const zoe_vec2 right = zoei_scale(quad->across, (float)width / packed->size.x);
    const zoe_vec2 below = zoei_scale(quad->down, (float)width / packed->size.y);
    quad->origin = zoei_subtract(quad->origin, zoei_add(right, below));
    quad->across = zoei_add(quad->across, zoei_scale(right, 2));
    quad->down = zoei_add(quad->down, zoei_scale(below, 2));
    quad->source = (uint32_t)slot;
    return slot != 0;
}

bool zoei_decorate(zoe_batch *batch, const zoei_decor *decor, const zoei_packed *packed,
                   zoei_quad *quad, zoe_color *flash)
{
    const zoei_pages *pages = &batch->atlas.pages;
    const bool is_games = zoei_page_of(pages, &pages->slots.items[packed->slot])->games_texture;
    const zoe_decoration *wanted = decor->style->decoration;
    const zoe_color color = decor->kind == ZOEI_SHADOW ? wanted->shadow : wanted->outline;
    quad->tint = (zoe_color){color.r, color.g, color.b, zoei_times(color.a, quad->tint.a)};
    quad->source = (uint32_t)packed->slot;
    *flash = (zoe_color){0};
    if (decor->kind == ZOEI_OUTLINE)
        return !is_games && surround(batch, decor, packed, quad);
    /* A tint gives black exactly, and any other colour as nearly as a game's texture allows. */
    if (!is_games && (color.r || color.g || color.b))
        *flash = (zoe_color){color.r, color.g, color.b, 255};
    cast_shadow(&batch->view, decor, quad);
    return true;
}
