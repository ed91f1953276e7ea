/* A sprite and its children as portable bytes. docs/saving.md gives the layout. */
#include "anim/tween.h"
#include "base/clock.h"
#include "scene/effects_state.h"

static const char TAG[] = "ZOES";
enum {
    VERSION = 1
};

enum {
    IS_HIDDEN = 1,
    USES_DEPTH = 2,
    USES_CROP = 4,
    HAS_MACHINE = 8,
    HAS_EFFECTS = 16
};

/* A record inside this one: its size, then its bytes. */
#define PUT_RECORD(writer, save, value)                                                            \
    do {                                                                                           \
        const size_t size_ = save(value, NULL, 0);                                                 \
        zoei_record_put(writer, (int64_t)size_, 4);                                                \
        if ((writer)->bytes)                                                                       \
            save(value, (writer)->bytes + (writer)->size, size_);                                  \
        (writer)->size += size_;                                                                   \
    } while (0)

static zoei_record_reader get_record(zoei_record_reader *reader)
{
    const size_t size = (uint32_t)zoei_record_get(reader, 4);
    const zoei_record_reader inner = {.at = reader->at, .left = SDL_min(size, reader->left)};
    reader->at += inner.left;
    reader->left -= inner.left;
    return inner;
}

static bool is_in_use(const zoei_trail *trail)
{
    bool shows = false;
    for (int i = 0; i < ZOE_MAX_AFTERIMAGES; i++)
        shows = shows || trail->images[i].left;
    return shows || trail->until_next;
}

static void put_trail(zoei_record_writer *writer, const zoei_trail *trail)
{
    zoei_record_put(writer, is_in_use(trail) ? trail->life : 0, 8);
    if (!is_in_use(trail))
        return;
    zoei_record_put(writer, trail->every, 8);
    zoei_record_put(writer, trail->until_next, 8);
    zoei_record_put_color(writer, trail->color);
    zoei_record_put_float(writer, trail->opacity);
    for (const zoei_afterimage *image = trail->images; image < trail->images + 8; image++) {
        zoei_record_put(writer, image->left, 8);
        if (!image->left)
            continue;
        zoei_record_put_transform(writer, &image->transform);
        zoei_record_put(writer, image->frame, 4);
        zoei_record_put_float(writer, image->depth);
    }
}

_Static_assert(ZOE_MAX_AFTERIMAGES == 8, "version 1 holds eight afterimages");

static bool is_time(zoe_time time)
{
    return time >= 0 && time <= ZOEI_LONGEST_TIME;
}

static bool get_trail(zoei_record_reader *reader, zoei_trail *trail)
{
    trail->life = zoei_record_get(reader, 8);
    if (!trail->life)
        return true;
    trail->every = zoei_record_get(reader, 8);
    trail->until_next = zoei_record_get(reader, 8);
    trail->color = zoei_record_get_color(reader);
    trail->opacity = zoei_record_get_float(reader);
    bool is_sane = is_time(trail->life) && is_time(trail->until_next) && is_time(trail->every) &&
                   trail->every && trail->opacity >= 0 && trail->opacity <= 1;
    for (zoei_afterimage *image = trail->images; image < trail->images + 8; image++) {
        image->left = zoei_record_get(reader, 8);
        is_sane = is_sane && is_time(image->left);
        if (!image->left)
            continue;
        image->transform = zoei_record_get_transform(reader);
        image->frame = (int)zoei_record_get(reader, 4);
        image->depth = zoei_record_get_float(reader);
    }
    return is_sane;
}

static void put_effects(zoei_record_writer *writer, const zoei_effects *effects)
{
    zoei_record_put_transform(writer, &effects->drawn);
    zoei_record_put(writer, effects->pace, 4);
    zoei_record_put(writer, effects->carry, 4);
    zoei_record_put(writer, effects->frozen, 8);
    zoei_record_put(writer, effects->tween_count, 1);
    for (int i = 0; i < effects->tween_count; i++) {
        zoei_record_put(writer, effects->targets[i], 1);
        zoei_tween_put(writer, &effects->tweens[i]);
    }
    put_trail(writer, &effects->trail);
}

static bool get_effects(zoei_record_reader *reader, zoei_effects *effects)
{
    effects->drawn = zoei_record_get_transform(reader);
    effects->pace = (int32_t)zoei_record_get(reader, 4);
    effects->carry = (int32_t)zoei_record_get(reader, 4);
    effects->frozen = zoei_record_get(reader, 8);
    effects->tween_count = (uint8_t)zoei_record_get(reader, 1);
    if (effects->tween_count > ZOE_MAX_TWEENS)
        return false;
    unsigned begun = 0;
    for (int i = 0; i < effects->tween_count; i++) {
        const uint8_t target = effects->targets[i] = (uint8_t)zoei_record_get(reader, 1);
        if (target > ZOE_TWEEN_DRAW_DEGREES ||
            (begun >> target & 1 && effects->targets[i - 1] != target))
            return false;
        begun |= 1U << target;
        effects->tweens[i] = zoei_tween_get(reader);
    }
    return get_trail(reader, &effects->trail) && is_time(effects->frozen) && effects->pace >= 0 &&
           effects->pace <= ZOEI_TOP_SPEED * ZOEI_UNIT_SPEED && effects->carry >= 0 &&
           effects->carry < ZOEI_UNIT_SPEED;
}

/* Effects that change nothing are left out, so that equal states give equal bytes. */
static bool has_effects(const zoe_sprite *sprite)
{
    const zoei_effects *effects = zoei_effects_of(sprite);
    return effects && (is_in_use(&effects->trail) || effects->tween_count || effects->frozen ||
                       effects->carry || effects->pace != ZOEI_UNIT_SPEED ||
                       !zoei_transform_is_identity(&effects->drawn));
}

static int child_count(const zoe_sprite *sprite)
{
    const zoei_family *family = zoei_sprite_view(sprite)->family;
    int count = 0;
    for (int i = 0; family && i < family->children.count; i++)
        count += family->children.items[i] != NULL;
    return count;
}

static void put_sprite(zoei_record_writer *writer, const void *state)
{
    const zoe_sprite *sprite = state;
    const zoe_style *style = &sprite->style;
    zoei_record_put(writer,
                    sprite->hidden * IS_HIDDEN | style->use_depth * USES_DEPTH |
                        style->use_crop * USES_CROP | (sprite->machine != NULL) * HAS_MACHINE |
                        has_effects(sprite) * HAS_EFFECTS,
                    1);
    zoei_record_put_transform(writer, &sprite->transform);
    zoei_record_put(writer, sprite->frame, 4);
    zoei_record_put_color(writer, style->tint);
    zoei_record_put_color(writer, style->flash);
    zoei_record_put(writer, style->layer, 4);
    zoei_record_put_float(writer, style->depth);
    zoei_record_put(writer, style->blend, 1);
    zoei_record_put_vec2(writer, (zoe_vec2){style->crop.x, style->crop.y});
    zoei_record_put_vec2(writer, (zoe_vec2){style->crop.w, style->crop.h});
    PUT_RECORD(writer, zoe_player_save, &sprite->player);
    if (sprite->machine)
        PUT_RECORD(writer, zoe_machine_save, sprite->machine);
    if (has_effects(sprite))
        put_effects(writer, zoei_effects_of(sprite));
    zoei_record_put(writer, child_count(sprite), 4);
    const zoei_family *family = zoei_sprite_view(sprite)->family;
    for (int i = 0; family && i < family->children.count; i++)
        if (family->children.items[i])
            put_sprite(writer, family->children.items[i]);
}

size_t zoe_sprite_save(const zoe_sprite *sprite, void *bytes, size_t capacity)
{
    const zoe_sprite none = {0};
    return zoei_record_save(TAG, VERSION, put_sprite, sprite ? sprite : &none, bytes, capacity);
}

static void get_style(zoei_record_reader *reader, int64_t flags, zoe_style *style)
{
    style->use_depth = flags & USES_DEPTH;
    style->use_crop = flags & USES_CROP;
    style->tint = zoei_record_get_color(reader);
    style->flash = zoei_record_get_color(reader);
    style->layer = (int)zoei_record_get(reader, 4);
    style->depth = zoei_record_get_float(reader);
    style->blend = (zoe_blend)zoei_record_get(reader, 1);
    const zoe_vec2 corner = zoei_record_get_vec2(reader);
    const zoe_vec2 size = zoei_record_get_vec2(reader);
    style->crop = (zoe_rect){corner.x, corner.y, size.x, size.y};
}

/* Unless it `keeps`, it only checks, and makes room for the effects. */
static bool get_sprite(zoei_record_reader *reader, zoe_sprite *sprite, bool keeps, zoe_error *error)
{
    static const zoe_clips no_clips = {.names = (zoei_names *)&no_clips.own_names};
    const zoe_clips *clips = sprite->sheet ? zoe_sheet_clips(sprite->sheet) : &no_clips;
    zoe_sprite read = *sprite;
    zoe_machine machine;
    zoei_effects effects = zoei_effects_default();
    const int64_t flags = zoei_record_get(reader, 1);
    read.hidden = flags & IS_HIDDEN;
    read.transform = zoei_record_get_transform(reader);
    read.frame = (int)zoei_record_get(reader, 4);
    get_style(reader, flags, &read.style);
    zoei_record_reader inner = get_record(reader);
    if (!zoe_player_restore(&read.player, clips, inner.at, inner.left, error))
        return false;
    if (!(flags & HAS_MACHINE) != !sprite->machine)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "it was saved %s a state machine",
                         sprite->machine ? "without" : "with");
    inner = sprite->machine ? get_record(reader) : inner;
    if (sprite->machine && !zoe_machine_restore(&machine, clips, inner.at, inner.left, error))
        return false;
    reader->overrun |= flags & HAS_EFFECTS && !get_effects(reader, &effects);
    const int64_t children = zoei_record_get(reader, 4);
    if (reader->overrun)
        return zoei_fail(error, ZOE_ERROR_DATA, "it is damaged: impossible values");
    if (children != child_count(sprite))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT,
                         "it was saved with %lld children, and has %d now", (long long)children,
                         child_count(sprite));
    if (keeps)
        *sprite = read;
    if (keeps && sprite->machine)
        *sprite->machine = machine;
    effects.length = -1;
    if (keeps && zoei_effects_of(sprite))
        *zoei_effects_of(sprite) = effects;
    if (flags & HAS_EFFECTS && !zoei_effects_make(sprite, error))
        return false;
    const zoei_family *family = zoei_sprite_of(sprite)->family;
    for (int i = 0; family && i < family->children.count; i++)
        if (family->children.items[i] &&
            !get_sprite(reader, family->children.items[i], keeps, error))
            return false;
    return true;
}

bool zoe_sprite_restore(zoe_sprite *sprite, const void *bytes, size_t size, zoe_error *error)
{
    zoei_record_reader reader;
    if (!zoei_require(sprite && bytes, error) ||
        !zoei_record_open(&reader, TAG, VERSION, "sprite", bytes, size, error))
        return false;
    zoei_record_reader trial = reader;
    if (!get_sprite(&trial, sprite, false, error))
        return zoei_fail_at(error, "the saved sprite");
    return zoei_record_close(&trial, true, "sprite", error) &&
           get_sprite(&reader, sprite, true, error);
}
