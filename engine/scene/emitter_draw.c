/* Works out where each particle is from its age, and draws them all as a swarm. */
#include "anim/track.h"
#include "scene/emitter_state.h"

#include <zoetrope/swarm.h>

enum {
    /* The clip's tracks are sampled this often over a life, and mixed between. */
    CURVE_STEPS = 64
};

typedef struct curve_point {
    zoe_vec2 offset;
    float scale, degrees;
    zoe_color tint;
} curve_point;

static void sample_curves(const zoe_clip_desc *desc, curve_point curve[CURVE_STEPS + 2])
{
    for (int i = 0; i < CURVE_STEPS + 2; i++) {
        const zoe_look look =
            zoe_tracks_sample(desc->tracks, desc->track_count, (float)i / CURVE_STEPS);
        curve[i] = (curve_point){look.transform.position, look.transform.scale.x,
                                 look.transform.degrees, look.tint};
    }
}

static inline void apply_curves(zoei_shown_particle *shown, const curve_point *curve, float share)
{
    const int step = (int)(share * CURVE_STEPS);
    const float rest = share * CURVE_STEPS - (float)step;
    const curve_point *from = &curve[step];
    shown->position = zoei_add(shown->position, zoei_mix(from->offset, from[1].offset, rest));
    shown->scale *= from->scale + (from[1].scale - from->scale) * rest;
    shown->degrees += from->degrees + (from[1].degrees - from->degrees) * rest;
    shown->tint = from[rest > 0.5F].tint;
}

/* Under drag a speed falls by exp(-drag * age), so both it and the place have closed forms. */
static inline void fly(zoei_shown_particle *shown, const zoei_particle *particle,
                       const zoe_particles *settings, float age)
{
    const float slowing = settings->drag * age;
    /* The seconds that the speed at birth counts for, and the seconds squared that gravity does. */
    float coasted = age * (1 - slowing * (0.5F - slowing / 6));
    float fallen = age * age * (0.5F - slowing * (1.0F / 6 - slowing / 24));
    if (slowing > 0.03F) {
        coasted = (1 - expf(-slowing)) / settings->drag;
        fallen = (age - coasted) / settings->drag;
    }
    shown->position = zoei_add(zoei_add(particle->origin, zoei_scale(particle->velocity, coasted)),
                               zoei_scale(settings->gravity, fallen));
    shown->scale = particle->scale;
    shown->degrees = particle->degrees + particle->spin * age;
    if (settings->faces_motion)
        shown->degrees +=
            zoe_vec2_degrees(zoei_add(zoei_scale(particle->velocity, 1 - settings->drag * coasted),
                                      zoei_scale(settings->gravity, coasted)));
}

void zoe_emitter_draw(zoe_emitter *emitter, zoe_batch *batch, const zoe_style *style)
{
    if (!emitter || !batch || emitter->first == emitter->thrown)
        return;
    const zoe_particles settings = *zoei_emitter_settings(emitter);
    const zoei_timeline *timeline = &emitter->clip->timeline;
    const zoe_time now = emitter->now;
    const float duration = (float)zoe_clip_duration(emitter->clip);
    curve_point curve[CURVE_STEPS + 2];
    if (timeline->has_tracks)
        sample_curves(&timeline->desc, curve);
    zoei_shown_particle *shown = emitter->shown;
    bool is_scaled = false;
    bool is_turned = false;
    int at = (int)(emitter->first % emitter->most);
    for (int64_t left = emitter->thrown - emitter->first; left > 0; left--) {
        const zoei_particle *particle = &emitter->particles[at];
        at = at + 1 < emitter->most ? at + 1 : 0;
        if (particle->dies <= now)
            continue;
        const float age = (float)(now - particle->born);
        const float share = age / (float)(particle->dies - particle->born);
        fly(shown, particle, &settings, age * (1.0F / (float)ZOE_SECOND));
        shown->born = settings.fits_clip ? now - (zoe_time)(fminf(share, 0.9999F) * duration)
                                         : particle->born;
        if (timeline->has_tracks)
            apply_curves(shown, curve, share);
        is_scaled |= shown->scale != 1;
        is_turned |= shown->degrees != 0;
        shown++;
    }
    const zoei_shown_particle *first = emitter->shown;
    const zoe_swarm swarm = {.kinds =
                                 &(zoe_swarm_kind){.sheet = emitter->sheet, .clip = emitter->clip},
                             .kind_count = 1,
                             .now = now,
                             .count = (int)(shown - first),
                             .positions = &first->position,
                             .births = &first->born,
                             .scales = is_scaled ? &first->scale : NULL,
                             .degrees = is_turned ? &first->degrees : NULL,
                             .tints = timeline->has_tracks ? &first->tint : NULL,
                             .stride = sizeof *first};
    zoe_batch_draw_swarm(batch, &swarm, style);
}
