#include "base/clock.h"
#include "scene/effects_state.h"
#include "scene/placement.h"

#include <string.h>

enum {
    /* Of one update. Its earlier afterimages would be long gone by its end. */
    MOST_CUTS = 256
};

static void leave_afterimage(zoe_sprite *sprite, zoei_trail *trail)
{
    zoei_placement own;
    zoei_place_from_root(&own, sprite, true);
    trail->is_due = false;
    memmove(trail->images, trail->images + 1, sizeof trail->images - sizeof *trail->images);
    trail->images[ZOE_MAX_AFTERIMAGES - 1] =
        (zoei_afterimage){own.placed.transform, own.is_present ? own.placed.frame : ZOE_NO_FRAME,
                          zoe_sprite_drawn_style(sprite).depth, trail->life};
}

bool zoe_sprite_set_afterimages(zoe_sprite *sprite, const zoe_afterimages *afterimages,
                                zoe_error *error)
{
    if (!afterimages) {
        if (sprite && zoei_effects_of(sprite))
            zoei_effects_of(sprite)->trail.until_next = 0;
        return zoei_require(sprite, error);
    }
    zoei_effects *effects = zoei_effects_make(sprite, error);
    if (!effects)
        return false;
    zoei_trail *trail = &effects->trail;
    const zoe_time every = zoei_elapsed(afterimages->every);
    const zoe_time life = zoei_elapsed(afterimages->seconds);
    trail->every = every ? every : 50 * ZOE_MILLISECOND;
    trail->life = life ? life : 250 * ZOE_MILLISECOND;
    trail->color = afterimages->color;
    trail->opacity = afterimages->opacity > 0 ? fminf(afterimages->opacity, 1) : 0.5F;
    if (!trail->until_next) {
        trail->until_next = trail->every;
        leave_afterimage(sprite, trail);
    }
    return true;
}

zoe_time zoei_trail_reach(const zoei_trail *trail, zoe_time time)
{
    if (!trail->until_next || trail->until_next >= time)
        return time;
    const zoe_time later = (time - trail->until_next) / trail->every;
    return trail->until_next + SDL_max(later - MOST_CUTS, 0) * trail->every;
}

void zoei_trail_age(zoei_trail *trail, zoe_time time)
{
    for (int i = 0; trail->life && i < ZOE_MAX_AFTERIMAGES; i++)
        trail->images[i].left = SDL_max(trail->images[i].left - time, 0);
    if (!trail->until_next)
        return;
    const zoe_time over = time - trail->until_next;
    trail->until_next = over < 0 ? -over : trail->every - over % trail->every;
    trail->is_due = over >= 0 && over % trail->every == 0;
}

void zoei_trail_leave_due(zoe_sprite *sprite)
{
    zoei_trail *trail = &zoei_effects_of(sprite)->trail;
    if (trail->is_due && trail->until_next)
        leave_afterimage(sprite, trail);
}

void zoei_trail_draw(const zoe_sprite *sprite, zoe_batch *batch, const zoe_style *style)
{
    const zoei_trail *trail = &zoei_effects_of(sprite)->trail;
    for (int i = 0; trail->life && i < ZOE_MAX_AFTERIMAGES; i++) {
        const zoei_afterimage *image = &trail->images[i];
        if (!image->left)
            continue;
        const double share = fmin((double)image->left / (double)trail->life, 1);
        zoe_style faded = *style;
        faded.tint.a = (Uint8)lround((float)style->tint.a * trail->opacity * share);
        faded.flash = trail->color;
        faded.decoration = NULL;
        /* Never in front of the sprite itself. */
        faded.depth = nextafterf(fminf(image->depth, style->depth), -INFINITY);
        zoe_batch_draw(batch, sprite->sheet, image->frame, &image->transform, &faded);
    }
}
