/* An emitter that throws the chosen clip, if that has particles. */
#include "viewer.h"

enum {
    MOST_PARTICLES = 100000
};

static const double SECONDS_BETWEEN_BURSTS = 0.3;

static const zoe_particles *settings_of(const viewer *view)
{
    return zoe_clip_describe(viewer_clip(view)).particles;
}

static float longest_life(const viewer *view)
{
    zoe_range life = settings_of(view)->life;
    float seconds = SDL_max(life.least, life.most);
    return seconds > 0 ? seconds : (float)zoe_time_to_seconds(zoe_clip_duration(viewer_clip(view)));
}

static bool sheet_has_particles(const viewer *view)
{
    const zoe_clips *clips = zoe_sheet_clips(view->sheet);
    for (int i = 0; i < zoe_clips_count(clips); i++)
        if (zoe_clip_describe(zoe_clips_at(clips, i)).particles)
            return true;
    return false;
}

void particles_restart(viewer *view)
{
    const zoe_particles *settings = settings_of(view);
    zoe_emitter_free(view->emitter);
    view->emitter = NULL;
    view->until_burst = 0;
    view->has_particles = sheet_has_particles(view);
    if (!settings || view->hides_particles)
        return;
    float most = settings->rate * longest_life(view) + (float)settings->burst + 2;
    zoe_emitter_options options = {.sheet = view->sheet,
                                   .clip = zoe_clip_name(viewer_clip(view)),
                                   .particles = settings,
                                   .most = (int)SDL_min(most, (float)MOST_PARTICLES)};
    zoe_error error;
    view->emitter = zoe_emitter_create(&options, &error);
    if (!view->emitter)
        viewer_say(view, "%s", error.message);
}

void particles_update(viewer *view, double seconds)
{
    if (!view->emitter || zoe_player_status(&view->player) == ZOE_PAUSED)
        return;
    const zoe_particles *settings = settings_of(view);
    bool is_on = zoe_player_status(&view->player) == ZOE_PLAYING;
    seconds *= viewer_speed(view);
    zoe_emitter_set_on(view->emitter, is_on);
    zoe_emitter_update(view->emitter, NULL, seconds);
    view->until_burst -= seconds;
    if (is_on && view->until_burst <= 0 && (settings->burst || settings->rate == 0)) {
        zoe_emitter_burst(view->emitter, NULL);
        view->until_burst = longest_life(view) + SECONDS_BETWEEN_BURSTS;
    }
}

/* Where the fastest particle that leaves at that angle is at that age. */
static zoe_vec2 farthest(const zoe_particles *settings, float degrees, float age)
{
    float slowing = settings->drag;
    bool slows = slowing * age > 0.03F;
    float coasted = slows ? (1 - SDL_expf(-slowing * age)) / slowing : age;
    float fallen = slows ? (age - coasted) / slowing : age * age / 2;
    float speed = SDL_max(settings->speed.least, settings->speed.most);
    return zoe_vec2_add(zoe_vec2_rotate((zoe_vec2){speed * coasted, 0}, degrees),
                        zoe_vec2_scale(settings->gravity, fallen));
}

zoe_rect particles_bounds(const viewer *view, zoe_rect one)
{
    enum {
        STEPS = 8
    };
    const zoe_particles *settings = settings_of(view);
    zoe_vec2 least = {0, 0};
    zoe_vec2 most = {0, 0};
    for (int way = 0; way <= STEPS; way++) {
        float degrees = settings->direction + settings->spread * ((float)way / STEPS - 0.5F);
        for (int step = 1; step <= STEPS; step++) {
            zoe_vec2 at = farthest(settings, degrees, longest_life(view) * (float)step / STEPS);
            least = (zoe_vec2){SDL_min(least.x, at.x), SDL_min(least.y, at.y)};
            most = (zoe_vec2){SDL_max(most.x, at.x), SDL_max(most.y, at.y)};
        }
    }
    zoe_vec2 size = settings->size;
    return (zoe_rect){one.x + least.x - size.x / 2, one.y + least.y - size.y / 2,
                      one.w + most.x - least.x + size.x, one.h + most.y - least.y + size.y};
}
