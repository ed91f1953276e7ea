#include "anim/tween.h"
#include "base/clock.h"
#include "scene/effects_state.h"

#include <string.h>

zoei_effects zoei_effects_default(void)
{
    return (zoei_effects){.drawn = zoe_transform_make(0, 0), .pace = ZOEI_UNIT_SPEED};
}

zoei_effects *zoei_effects_make(zoe_sprite *sprite, zoe_error *error)
{
    if (!zoei_require(sprite, error))
        return NULL;
    if (zoei_sprite_of(sprite)->is_doomed) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "the sprite has been destroyed");
        return NULL;
    }
    if (zoei_effects_of(sprite))
        return zoei_effects_of(sprite);
    zoei_effects *effects = zoei_allocate(1, sizeof *effects, error);
    zoei_family *family = effects ? zoei_family_make(sprite, error) : NULL;
    if (!family) {
        SDL_free(effects);
        return NULL;
    }
    *effects = zoei_effects_default();
    /* They may be made by a listener, part of the way through an update. */
    effects->length = -1;
    return family->effects = effects;
}

static void drive(zoe_sprite *sprite, zoe_tween_target target, zoe_value value)
{
    zoe_transform *drawn = &zoei_effects_of(sprite)->drawn;
    zoe_transform *transform = target >= ZOE_TWEEN_DRAW_OFFSET ? drawn : &sprite->transform;
    if (target == ZOE_TWEEN_POSITION || target == ZOE_TWEEN_DRAW_OFFSET)
        transform->position = value.vector;
    else if (target == ZOE_TWEEN_SCALE || target == ZOE_TWEEN_DRAW_SCALE)
        transform->scale = value.vector;
    else if (target == ZOE_TWEEN_DEGREES || target == ZOE_TWEEN_DRAW_DEGREES)
        transform->degrees = value.number;
    else
        *(target == ZOE_TWEEN_TINT ? &sprite->style.tint : &sprite->style.flash) = value.color;
}

static int count_tweens(const zoei_effects *effects, zoe_tween_target target)
{
    int count = 0;
    for (int i = 0; effects && i < effects->tween_count; i++)
        count += effects->targets[i] == target;
    return count;
}

static void stop_tweens(zoei_effects *effects, zoe_tween_target target)
{
    int kept = 0;
    for (int i = 0; i < effects->tween_count; i++) {
        effects->targets[kept] = effects->targets[i];
        effects->tweens[kept] = effects->tweens[i];
        kept += effects->targets[i] != target;
    }
    effects->tween_count = kept;
}

/* Returns how many tweens the sequence still has. */
static int play_sequence(zoe_sprite *sprite, int first, zoe_time time)
{
    zoei_effects *effects = zoei_effects_of(sprite);
    const zoe_tween_target target = effects->targets[first];
    const int count = count_tweens(effects, target);
    drive(sprite, target, zoei_tween_update(&effects->tweens[first], count, time));
    for (int i = 0; i < count; i++)
        if (!zoe_tween_is_done(&effects->tweens[first + i]))
            return count;
    stop_tweens(effects, target);
    return 0;
}

void zoei_effects_catch_up(zoe_sprite *sprite, zoe_time time)
{
    zoei_effects *effects = zoei_effects_of(sprite);
    if (time <= effects->played)
        return;
    for (int first = 0; first < effects->tween_count;)
        first += play_sequence(sprite, first, time - effects->played);
    zoei_trail_age(&effects->trail, time - effects->played);
    effects->played = time;
}

bool zoe_sprite_tween(zoe_sprite *sprite, zoe_tween_target target, const zoe_tween *tweens,
                      int count, zoe_error *error)
{
    if (!zoei_require(sprite && (tweens || !count), error))
        return false;
    if ((unsigned)target > ZOE_TWEEN_DRAW_DEGREES || count < 0)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "%d is not a target, or %d is not a count",
                         (int)target, count);
    zoei_effects *effects = zoei_effects_of(sprite);
    const int others = effects ? effects->tween_count - count_tweens(effects, target) : 0;
    if (count > ZOE_MAX_TWEENS - others)
        return zoei_fail(error, ZOE_ERROR_LIMIT,
                         "%lld tweens on one sprite are over the limit of %d",
                         (long long)others + count, ZOE_MAX_TWEENS);
    if (count && !(effects = zoei_effects_make(sprite, error)))
        return false;
    if (effects)
        stop_tweens(effects, target);
    if (!count)
        return true;
    memcpy(effects->tweens + others, tweens, (size_t)count * sizeof *tweens);
    memset(effects->targets + others, (int)target, (size_t)count);
    effects->tween_count += count;
    play_sequence(sprite, others, 0);
    return true;
}

bool zoe_sprite_is_tweening(const zoe_sprite *sprite, zoe_tween_target target)
{
    return sprite && count_tweens(zoei_effects_of(sprite), target);
}

bool zoe_sprite_set_draw_transform(zoe_sprite *sprite, const zoe_transform *transform,
                                   zoe_error *error)
{
    zoei_effects *effects = zoei_effects_make(sprite, error);
    if (effects)
        effects->drawn = transform ? *transform : zoe_transform_make(0, 0);
    return effects != NULL;
}

zoe_transform zoe_sprite_draw_transform(const zoe_sprite *sprite)
{
    return sprite && zoei_effects_of(sprite) ? zoei_effects_of(sprite)->drawn
                                             : zoe_transform_make(0, 0);
}

bool zoe_sprite_set_time_scale(zoe_sprite *sprite, double scale, zoe_error *error)
{
    if (!(scale >= 0 && scale <= ZOEI_TOP_SPEED))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "a time scale of %g is not within 0 to %d",
                         scale, ZOEI_TOP_SPEED);
    zoei_effects *effects = zoei_effects_make(sprite, error);
    if (effects)
        effects->pace = (int32_t)lround(scale * ZOEI_UNIT_SPEED);
    return effects != NULL;
}

double zoe_sprite_time_scale(const zoe_sprite *sprite)
{
    return sprite && zoei_effects_of(sprite)
               ? (double)zoei_effects_of(sprite)->pace / ZOEI_UNIT_SPEED
               : 1;
}

zoe_time zoei_effects_scale_time(zoei_effects *effects, zoe_time time)
{
    const zoe_time whole = time / ZOEI_UNIT_SPEED;
    const int64_t part = time % ZOEI_UNIT_SPEED * effects->pace + effects->carry;
    effects->carry = (int32_t)(part % ZOEI_UNIT_SPEED);
    if (effects->pace && whole >= ZOEI_LONGEST_TIME / effects->pace)
        return ZOEI_LONGEST_TIME;
    return whole * effects->pace + part / ZOEI_UNIT_SPEED;
}

bool zoe_sprite_freeze(zoe_sprite *sprite, double seconds, zoe_error *error)
{
    zoei_effects *effects = zoei_effects_make(sprite, error);
    if (effects)
        effects->frozen = zoei_elapsed(seconds);
    return effects != NULL;
}
