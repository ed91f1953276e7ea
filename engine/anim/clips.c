/* The named set of clips. */
#include "anim/graph.h"
#include "anim/track.h"

#include <limits.h>

zoe_clips *zoe_clips_create(int columns, int rows, zoe_error *error)
{
    if (columns < 0 || rows < 0 || !columns != !rows || (int64_t)columns * rows > INT_MAX) {
        zoei_error_set(error, ZOE_ERROR_ARGUMENT, "%dx%d is not a grid", columns, rows);
        return NULL;
    }
    zoe_clips *clips = zoei_allocate(1, sizeof *clips, error);
    if (!clips)
        return NULL;
    SDL_AtomicSet(&clips->owners, 1);
    clips->names = &clips->own_names;
    clips->grid = (zoei_grid_shape){0, columns, rows};
    clips->frame_count = columns ? columns * rows : -1;
    clips->most_clips = INT_MAX;
    clips->most_keyframes = INT_MAX / 4;
    return clips;
}

static void free_list(zoei_clip_list *list)
{
    for (int i = 0; i < list->count; i++) {
        zoei_timeline_free(&list->items[i]->timeline);
        SDL_free(list->items[i]);
    }
    SDL_free(list->items);
}

void zoe_clips_free(zoe_clips *clips)
{
    if (clips && !clips->is_sheets)
        zoei_clips_release(clips);
}

void zoei_clips_release(zoe_clips *clips)
{
    if (!clips || !SDL_AtomicDecRef(&clips->owners))
        return;
    free_list(&clips->list);
    free_list(&clips->retired);
    for (int i = 0; i < clips->graphs.count; i++)
        zoei_graph_free(clips->graphs.items[i]);
    SDL_free(clips->graphs.items);
    SDL_free(clips->graph_by_name.items);
    SDL_free(clips->first_by_name.items);
    SDL_free(clips->is_window.items);
    SDL_free(clips->cells.items);
    zoei_names_free(&clips->own_names);
    SDL_free(clips);
}

static int64_t weight_of(const zoe_clip_desc *desc)
{
    int64_t weight = (int64_t)desc->keyframe_count + desc->cue_count;
    for (int i = 0; desc->tracks && i < SDL_min(desc->track_count, ZOEI_TRACK_KINDS); i++)
        weight += SDL_max(desc->tracks[i].key_count, 0);
    return weight;
}

static bool can_hold(const zoe_clips *clips, int64_t weight, zoe_error *error)
{
    return zoei_within_limit(clips->keyframes + weight, clips->most_keyframes,
                             "keyframes and events", "keyframes", error);
}

static void index_clip(zoe_clips *clips, int index)
{
    zoe_clip *clip = clips->list.items[index];
    clip->set = clips;
    clip->index = index;
    clip->later_namesake = NULL;
    if (!clips->first_by_name.items[clip->name_id])
        clips->first_by_name.items[clip->name_id] = index + 1;
    zoe_clip *first = clips->list.items[clips->first_by_name.items[clip->name_id] - 1];
    clip->ordinal = clip == first ? 0 : first->last_namesake->ordinal + 1;
    if (clip != first)
        first->last_namesake->later_namesake = clip;
    first->last_namesake = clip;
    clips->keyframes += weight_of(&clip->timeline.desc);
}

static void clear_map(zoei_id_map *map)
{
    for (int i = 0; i < map->count; i++)
        map->items[i] = 0;
}

static void forget_windows(zoe_clips *clips)
{
    clear_map(&clips->is_window);
    clips->windows_noted = 0;
}

void zoei_clips_reindex(zoe_clips *clips)
{
    forget_windows(clips);
    clear_map(&clips->first_by_name);
    clear_map(&clips->graph_by_name);
    clips->keyframes = 0;
    for (int i = 0; i < clips->list.count; i++)
        index_clip(clips, i);
    for (int i = clips->graphs.count - 1; i >= 0; i--)
        clips->graph_by_name.items[clips->graphs.items[i]->name_id] = i + 1;
}

const zoe_clip *zoe_clips_add(zoe_clips *clips, const zoe_clip_desc *desc, zoe_error *error)
{
    if (!zoei_require(clips && desc && desc->name, error))
        return NULL;
    zoe_clip *clip = zoei_allocate(1, sizeof *clip, error);
    if (clip)
        clip->name_id = zoei_names_add(clips->names, desc->name, error);
    if (!clip || !clip->name_id ||
        !zoei_within_limit(clips->list.count + 1LL, clips->most_clips, "clips", "clips", error) ||
        !can_hold(clips, weight_of(desc), error) || !zoei_reserve(&clips->list, 1, error) ||
        !zoei_id_map_reserve(&clips->first_by_name, clip->name_id, error) ||
        !zoei_timeline_build(&clip->timeline, desc, clips, error)) {
        SDL_free(clip);
        zoei_error_place(error, "clip \"%.200s\"", desc->name);
        return NULL;
    }
    clip->from_code = clips->sealed;
    clips->list.items[clips->list.count] = clip;
    index_clip(clips, clips->list.count++);
    return clip;
}

bool zoei_clips_replace(zoe_clips *clips, const zoe_clip *clip, const zoe_clip_desc *desc,
                        zoe_error *error)
{
    zoe_clip *own = (zoe_clip *)clip;
    int64_t growth = weight_of(desc) - weight_of(&clip->timeline.desc);
    zoei_timeline timeline;
    if (!can_hold(clips, growth, error) || !zoei_timeline_build(&timeline, desc, clips, error))
        return zoei_fail_at(error, "clip \"%.200s\"", zoe_clip_name(clip));
    zoei_timeline_free(&own->timeline);
    own->timeline = timeline;
    own->generation++;
    clips->keyframes += growth;
    forget_windows(clips);
    return true;
}

zoe_keyframe *zoei_clip_copy_keyframes(const zoe_clip *clip, int frame_shift, zoe_flip flip,
                                       zoe_error *error)
{
    zoe_clip_desc desc = zoe_clip_describe(clip);
    zoe_keyframe *keyframes =
        zoei_duplicate(desc.keyframes, (size_t)desc.keyframe_count, sizeof *keyframes, error);
    for (int i = 0; keyframes && i < desc.keyframe_count; i++) {
        zoe_pose pose = {.offset = keyframes[i].offset, .flip = keyframes[i].flip};
        pose = zoei_pose_flipped(pose, flip);
        keyframes[i].frame += frame_shift;
        keyframes[i].offset = pose.offset;
        keyframes[i].flip = pose.flip;
        keyframes[i].motion =
            zoei_pose_flipped((zoe_pose){.offset = keyframes[i].motion}, flip).offset;
    }
    return keyframes;
}

zoe_clip *zoei_clips_add_copy(zoe_clips *clips, const char *name, const zoe_clip *source,
                              int frame_shift, zoe_flip flip, zoe_error *error)
{
    zoe_clip_desc desc = zoe_clip_describe(source);
    zoe_keyframe *keyframes = zoei_clip_copy_keyframes(source, frame_shift, flip, error);
    if (!keyframes)
        return NULL;
    desc.name = name;
    desc.keyframes = keyframes;
    const zoe_clip *clip = zoe_clips_add(clips, &desc, error);
    SDL_free(keyframes);
    return clip ? clips->list.items[clip->index] : NULL;
}

void zoei_clips_share_home(zoe_clips *clips, const zoe_clip *copy, const zoe_clip *source)
{
    clips->list.items[copy->index]->home = source->home;
}

const zoe_clip *zoe_clips_add_alias(zoe_clips *clips, const char *name, const zoe_clip *source,
                                    zoe_flip flip, zoe_error *error)
{
    if (!zoei_require(clips && name && source, error))
        return NULL;
    zoe_clip *alias = zoei_clips_add_copy(clips, name, source, 0, flip, error);
    if (!alias || source->set != clips)
        return alias;
    zoei_clips_share_home(clips, alias, source);
    alias->is_of_cells = source->is_of_cells;
    if (alias->from_code && (!source->from_code || source->alias_of)) {
        alias->alias_of = source->alias_of ? source->alias_of : source;
        alias->alias_flip = source->alias_flip ^ flip;
    }
    return alias;
}

int zoe_clips_count(const zoe_clips *clips)
{
    return clips ? clips->list.count : 0;
}

const zoe_clip *zoe_clips_at(const zoe_clips *clips, int index)
{
    return clips && index >= 0 && index < clips->list.count ? clips->list.items[index] : NULL;
}

const zoe_clip *zoei_clips_by_id(const zoe_clips *clips, int name_id, int home)
{
    const zoe_clip *first =
        zoe_clips_at(clips, zoei_id_map_get(&clips->first_by_name, name_id) - 1);
    const zoe_clip *clip = first;
    while (clip && clip->index < home)
        clip = clip->later_namesake;
    return clip ? clip : first;
}

const zoe_clip *zoei_clip_namesake(const zoe_clip *first, int64_t ordinal)
{
    const zoe_clip *clip = first;
    while (clip && clip->ordinal < ordinal && clip->later_namesake)
        clip = clip->later_namesake;
    return clip;
}

const zoe_clip *zoe_clips_find(const zoe_clips *clips, const char *name, zoe_error *error)
{
    if (!zoei_require(clips && name, error))
        return NULL;
    const zoe_clip *clip = zoei_clips_by_id(clips, zoei_names_find(clips->names, name), 0);
    if (!clip && error) {
        zoei_suggestions closest = {.wanted = name};
        for (int i = 0; i < clips->list.count; i++)
            zoei_suggest(&closest, zoe_clip_name(clips->list.items[i]));
        zoei_error_unknown(error, "clip", &closest);
    }
    return clip;
}

int zoe_clips_name_id(const zoe_clips *clips, const char *name)
{
    int id = clips ? zoei_names_find(clips->names, name) : 0;
    return id ? id : -1;
}

zoei_grid_shape zoei_clips_grid(const zoe_clips *clips)
{
    return clips->grid;
}

zoe_cell zoei_clips_cell(const zoe_clips *clips, int frame)
{
    if (frame >= 0 && frame < clips->cells.count)
        return clips->cells.items[frame];
    if (frame >= 0 && frame < clips->frame_count && clips->grid.columns)
        return (zoe_cell){frame % clips->grid.columns, frame / clips->grid.columns};
    return (zoe_cell){-1, -1};
}
