#include "clips.h"

#include <stdio.h>

int make_clips(void **state)
{
    *state = zoe_clips_create(0, 0, NULL);
    return !*state;
}

int free_clips(void **state)
{
    zoe_clips_free(*state);
    return 0;
}

const zoe_clip *add_clip(zoe_clips *clips, int count, zoe_clip_desc desc)
{
    zoe_keyframe keyframes[64];
    require(count <= COUNT(keyframes));
    for (int i = 0; i < count; i++)
        keyframes[i] = (zoe_keyframe){.frame = i, .duration = desc.fps > 0 ? 0 : MS(100)};
    desc.name = desc.name ? desc.name : "A";
    desc.keyframes = desc.keyframes ? desc.keyframes : keyframes;
    desc.keyframe_count = count;
    zoe_error error;
    const zoe_clip *clip = zoe_clips_add(clips, &desc, &error);
    assert_ok(clip, error);
    return clip;
}

void log_event(char *log, size_t capacity, const zoe_event *event)
{
    const char *const words[] = {"", event->name, "loop", "finished", "stopped"};
    size_t used = strlen(log);
    if (event->kind == ZOE_EVENT_FRAME)
        snprintf(log + used, capacity - used, "%s%d", used ? " " : "", event->keyframe);
    else
        snprintf(log + used, capacity - used, "%s%s", used ? " " : "", words[event->kind]);
}

const char *play_ms(zoe_player *player, int ms)
{
    static char log[4096];
    log[0] = '\0';
    zoe_step step = zoe_step_make(ms / 1000.0);
    for (zoe_event event; zoe_player_next(player, &step, &event);)
        log_event(log, sizeof log, &event);
    return log;
}
