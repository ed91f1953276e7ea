/* Windows: which are open, and the events that tell of a change. */
#include "anim/player_state.h"

#include <string.h>

/* A bit for each window, by its index in the clip. Equal names all take the first one's. */
static uint32_t open_windows(const zoei_player *player)
{
    bool is_running = player->status == ZOE_PLAYING || player->status == ZOE_PAUSED;
    return is_running && player->due < ZOEI_DUE_FINISH && player->clip &&
                   player->clip->timeline.beat_count
               ? player->clip->timeline.beats[player->beat].windows
               : 0;
}

static uint32_t bit_of(const zoe_clip *clip, const char *name)
{
    const zoe_clip_desc *desc = &clip->timeline.desc;
    for (int i = 0; i < desc->window_count; i++)
        if (strcmp(desc->windows[i].name, name) == 0)
            return 1U << i;
    return 0;
}

bool zoe_player_in_window(const zoe_player *player, const char *name)
{
    zoei_player scratch;
    const zoei_player *state = zoei_player_view(player, &scratch);
    return name && open_windows(state) && open_windows(state) & bit_of(state->clip, name);
}

static uint32_t owed_closes(const zoei_player *player)
{
    bool is_left = player->announced & ZOEI_WINDOWS_LEFT || player->announced_in != player->clip;
    return player->announced & ~ZOEI_WINDOWS_LEFT & ~(is_left ? 0 : open_windows(player));
}

/* A window opens after its keyframe's frame event, and before the cues. */
static uint32_t owed_opens(const zoei_player *player)
{
    bool is_entered = player->due == ZOEI_DUE_NOTHING || player->due == ZOEI_DUE_CUES;
    return is_entered ? open_windows(player) & ~player->announced : 0;
}

bool zoei_windows_are_owed(const zoei_player *player)
{
    return owed_closes(player) || owed_opens(player);
}

bool zoei_windows_report(zoei_player *player, zoe_event *event)
{
    const uint32_t closes = owed_closes(player);
    const uint32_t owed = closes ? closes : owed_opens(player);
    if (!owed)
        return false;
    int index = 0;
    while (!(owed >> index & 1))
        index++;
    const zoe_clip *clip = closes ? player->announced_in : player->clip;
    player->announced ^= 1U << index;
    if (!(player->announced & ~ZOEI_WINDOWS_LEFT))
        player->announced = 0;
    player->announced_in = player->announced ? clip : NULL;
    /* A reload may have taken the window away. */
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): no close is owed without a clip. */
    if (index >= clip->timeline.desc.window_count)
        return zoei_windows_report(player, event);
    zoei_player_report(player, closes ? ZOE_EVENT_WINDOW_CLOSED : ZOE_EVENT_WINDOW_OPENED, 0,
                       event);
    if (clip != player->clip) {
        event->keyframe = -1;
        event->frame = ZOE_NO_FRAME;
    }
    event->clip = clip;
    event->name = clip->timeline.desc.windows[index].name;
    event->id = zoe_clips_name_id(clip->set, event->name);
    return true;
}

void zoei_windows_carry_over(zoei_player *player)
{
    const zoe_clip *old = player->announced_in;
    if (!player->announced || player->announced & ZOEI_WINDOWS_LEFT)
        return;
    uint32_t carried = 0;
    for (int i = 0; i < old->timeline.desc.window_count; i++) {
        const uint32_t bit = bit_of(player->clip, old->timeline.desc.windows[i].name);
        if (player->announced >> i & 1 && !bit)
            return;
        carried |= player->announced >> i & 1 ? bit : 0;
    }
    player->announced = carried;
    player->announced_in = carried ? player->clip : NULL;
}
