/* Questions about one clip. */
#include "anim/clip_model.h"
#include "base/clock.h"

const char *zoe_clip_name(const zoe_clip *clip)
{
    return clip ? zoei_names_text(clip->set->names, clip->name_id) : "";
}

zoe_clip_desc zoe_clip_describe(const zoe_clip *clip)
{
    zoe_clip_desc desc = clip ? clip->timeline.desc : (zoe_clip_desc){0};
    desc.name = zoe_clip_name(clip);
    return desc;
}

zoe_time zoe_clip_duration(const zoe_clip *clip)
{
    return clip ? zoei_timeline_length(&clip->timeline, clip->timeline.laps, clip->timeline.endless)
                : 0;
}

int zoe_clip_cycle_length(const zoe_clip *clip)
{
    if (!clip)
        return 0;
    return clip->timeline.desc.section.count ? clip->timeline.beat_count : clip->timeline.cycle_end;
}

int zoe_clip_cycle_keyframe(const zoe_clip *clip, int place)
{
    return clip && place >= 0 && place < zoe_clip_cycle_length(clip)
               ? clip->timeline.beats[place].pose.keyframe
               : -1;
}

static zoe_pose pose_at(const zoe_clip *clip, zoe_time time)
{
    if (!clip || !clip->timeline.beat_count)
        return ZOEI_NO_POSE;
    const zoei_timeline *timeline = &clip->timeline;
    zoei_spot spot = zoei_timeline_spot(timeline, SDL_max(time, 0), timeline->endless);
    return timeline->beats[zoei_timeline_beat_at(timeline, spot.flat)].pose;
}

zoe_pose zoe_clip_sample(const zoe_clip *clip, double seconds)
{
    return pose_at(clip, zoe_time_from_seconds(seconds));
}

zoe_pose zoe_clip_sample_ticks(const zoe_clip *clip, int64_t now, int64_t born, zoe_time tick)
{
    if (now <= born || tick <= 0)
        return pose_at(clip, 0);
    uint64_t age = (uint64_t)now - (uint64_t)born;
    bool fits = age <= (uint64_t)(ZOEI_LONGEST_TIME / tick);
    return pose_at(clip, fits ? (zoe_time)age * tick : ZOEI_LONGEST_TIME);
}

zoe_transform zoe_pose_transform(zoe_pose pose, const zoe_transform *transform)
{
    zoe_transform posed = transform ? *transform : zoe_transform_make(0, 0);
    posed.position = zoe_transform_apply(&posed, pose.offset);
    posed.flip ^= pose.flip;
    return posed;
}
