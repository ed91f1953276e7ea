/* An emitter's lifetime, and the births of its particles. */
#include "anim/track.h"
#include "base/chance.h"
#include "base/clock.h"
#include "scene/emitter_state.h"

enum {
    DEFAULT_MOST = 1024,
    MOST_PARTICLES = 1 << 24
};

static float draw_share(uint64_t *stream)
{
    *stream += ZOEI_CHANCE_STRIDE;
    return (float)(zoei_scramble(*stream) >> 40) / (1 << 24);
}

static float draw_between(uint64_t *stream, zoe_range range, float otherwise)
{
    const float share = draw_share(stream);
    if (range.least == 0 && range.most == 0)
        return otherwise;
    return range.least + fmaxf(range.most - range.least, 0) * share;
}

static zoe_vec2 draw_spot(uint64_t *stream, const zoe_particles *settings)
{
    const float first = draw_share(stream);
    const float second = draw_share(stream);
    zoe_vec2 spot = {first - 0.5F, second - 0.5F};
    if (settings->area != ZOE_AREA_BOX)
        spot = zoei_scale(zoei_heading(first * 360),
                          settings->area == ZOE_AREA_RING ? 0.5F : sqrtf(second) / 2);
    return (zoe_vec2){spot.x * settings->size.x, spot.y * settings->size.y};
}

static void throw_one(zoe_emitter *emitter, const zoe_affine *from, zoe_time born)
{
    const zoe_particles *settings = zoei_emitter_settings(emitter);
    uint64_t stream = zoei_scramble(zoei_scramble(emitter->seed) + (uint64_t)emitter->thrown);
    zoei_particle *particle = &emitter->particles[emitter->thrown++ % emitter->most];
    emitter->first = SDL_max(emitter->first, emitter->thrown - emitter->most);
    const float life = draw_between(&stream, settings->life, 0);
    particle->born = born;
    particle->dies = born + (life > 0 ? zoei_elapsed(life) : zoe_clip_duration(emitter->clip));
    particle->origin = zoei_affine_point(from, draw_spot(&stream, settings));
    const float degrees = settings->direction + settings->spread * (draw_share(&stream) - 0.5F);
    const float speed = draw_between(&stream, settings->speed, 0);
    particle->velocity = zoei_affine_vector(from, zoei_scale(zoei_heading(degrees), speed));
    particle->scale = draw_between(&stream, settings->scale, 1);
    particle->degrees = draw_between(&stream, settings->degrees, 0);
    particle->spin = draw_between(&stream, settings->spin, 0);
}

/* Throws what the rate owes for a time, along the way from its place to `to`. */
static void throw_along(zoe_emitter *emitter, const zoe_transform *to, zoe_time time)
{
    const float rate = zoei_emitter_settings(emitter)->rate;
    const zoe_time rounded = zoei_elapsed(1 / fmax(rate, 1e-6));
    const zoe_time gap = SDL_max(rounded, 1);
    const zoe_time owed = SDL_min(emitter->owed, gap - 1);
    const int64_t count = (owed + time) / gap;
    /* All but the last `most` would be replaced within this update. */
    const int64_t skipped = SDL_max(count - emitter->most, 0);
    const zoe_affine start = zoei_affine_of(&emitter->place);
    zoe_affine along = zoei_affine_of(to);
    emitter->thrown += skipped;
    for (int64_t i = skipped; i < count; i++) {
        const zoe_time after = (i + 1) * gap - owed;
        along.origin = zoei_mix(start.origin, to->position, (float)((double)after / (double)time));
        throw_one(emitter, &along, emitter->now + after);
    }
    emitter->owed = (owed + time) % gap;
}

static void advance(zoe_emitter *emitter, const zoe_transform *to, bool has_point, double seconds)
{
    if (!(seconds >= 0 && isfinite(seconds)))
        return;
    const zoe_time time = SDL_min(zoei_elapsed(seconds), ZOEI_LONGEST_TIME - emitter->now);
    if (emitter->lacks_point)
        emitter->place = *to;
    emitter->lacks_point = !has_point;
    if (has_point && emitter->is_on && zoei_emitter_settings(emitter)->rate > 0)
        throw_along(emitter, to, time);
    emitter->now += time;
    emitter->place = *to;
    while (emitter->first < emitter->thrown &&
           emitter->particles[emitter->first % emitter->most].dies <= emitter->now)
        emitter->first++;
}

static void ride(zoe_sprite *rider, double seconds)
{
    zoe_emitter *emitter = (zoe_emitter *)rider;
    const zoe_placed placed = zoe_sprite_placed(rider);
    advance(emitter, &placed.transform, placed.frame != ZOE_NO_FRAME, seconds);
}

static void destroy(zoe_sprite *rider)
{
    zoe_emitter *emitter = (zoe_emitter *)rider;
    SDL_free(emitter->particles);
    SDL_free(emitter->shown);
    SDL_free(emitter);
}

static const zoe_sprite_class RIDER = {.update = ride, .destroy = destroy};

static const zoe_clip *check_options(const zoe_emitter_options *options, zoe_error *error)
{
    if (!zoei_require(options && options->sheet && options->clip, error) ||
        (options->particles && !zoei_particles_check(options->particles, error)))
        return NULL;
    if (options->most < 0 || options->most > MOST_PARTICLES) {
        zoei_error_set(error, ZOE_ERROR_LIMIT, "%d particles are not within the limit of 0 to %d",
                       options->most, MOST_PARTICLES);
        return NULL;
    }
    const zoe_clip *clip = zoe_sheet_find_clip(options->sheet, options->clip, error);
    if (!clip || options->particles || clip->timeline.desc.particles)
        return clip;
    zoei_error_set(error, ZOE_ERROR_ARGUMENT,
                   "clip \"%.200s\" has no particles, and the options give none", options->clip);
    return NULL;
}

zoe_emitter *zoe_emitter_create(const zoe_emitter_options *options, zoe_error *error)
{
    const zoe_clip *clip = check_options(options, error);
    zoe_emitter *emitter = clip ? zoei_allocate(1, sizeof *emitter, error) : NULL;
    if (!emitter)
        return NULL;
    const int most = options->most ? options->most : DEFAULT_MOST;
    *emitter = (zoe_emitter){
        .sheet = options->sheet,
        .clip = clip,
        .own = options->particles ? *options->particles : (zoe_particles){0},
        .has_own = options->particles != NULL,
        .is_on = true,
        .seed = options->seed,
        .place = zoe_transform_make(options->position.x, options->position.y),
        .most = most,
        .particles = zoei_allocate((size_t)most, sizeof(zoei_particle), error),
        .shown = zoei_allocate((size_t)most, sizeof(zoei_shown_particle), error),
    };
    zoe_sprite_init(&emitter->rider, &(zoe_sprite_options){.kind = &RIDER});
    if (emitter->particles && emitter->shown)
        return emitter;
    zoe_emitter_free(emitter);
    return NULL;
}

void zoe_emitter_free(zoe_emitter *emitter)
{
    if (emitter)
        zoe_sprite_destroy(&emitter->rider);
}

/* Whether it rides on a sprite. Takes note of a sprite that has been destroyed. */
static bool is_riding(zoe_emitter *emitter)
{
    emitter->is_on = zoei_emitter_is_on(emitter);
    emitter->was_attached = zoei_parent_of(&emitter->rider) != NULL;
    return emitter->was_attached;
}

void zoe_emitter_set_on(zoe_emitter *emitter, bool is_on)
{
    if (!emitter)
        return;
    is_riding(emitter);
    emitter->is_on = is_on;
}

void zoe_emitter_burst(zoe_emitter *emitter, const zoe_transform *from)
{
    if (!emitter)
        return;
    const zoe_placed own = is_riding(emitter) ? zoe_sprite_placed(&emitter->rider)
                                              : (zoe_placed){.transform = emitter->place};
    if (!from && own.frame == ZOE_NO_FRAME)
        return;
    const zoe_affine affine = zoei_affine_of(from ? from : &own.transform);
    for (int i = SDL_clamp(zoei_emitter_settings(emitter)->burst, 1, emitter->most); i > 0; i--)
        throw_one(emitter, &affine, emitter->now);
}

void zoe_emitter_update(zoe_emitter *emitter, const zoe_transform *to, double seconds)
{
    if (emitter && !is_riding(emitter))
        advance(emitter, to ? to : &emitter->place, true, seconds);
}

bool zoe_emitter_attach(zoe_emitter *emitter, zoe_sprite *sprite, const char *point,
                        zoe_error *error)
{
    if (!zoei_require(emitter, error))
        return false;
    is_riding(emitter);
    zoe_sprite *rider = &emitter->rider;
    if (sprite && !zoe_sprite_attach(rider, sprite, &(zoe_attachment){.point = point}, error))
        return false;
    if (!sprite)
        zoe_sprite_detach(rider);
    rider->transform = zoe_transform_make(0, 0);
    if (sprite) {
        const zoe_placed placed = zoe_sprite_placed(rider);
        emitter->place = placed.transform;
        emitter->lacks_point = placed.frame == ZOE_NO_FRAME;
    }
    emitter->was_attached = sprite != NULL;
    return true;
}

int zoe_emitter_count(const zoe_emitter *emitter)
{
    int count = 0;
    for (int64_t n = emitter ? emitter->first : 0; emitter && n < emitter->thrown; n++)
        count += emitter->particles[n % emitter->most].dies > emitter->now;
    return count;
}
