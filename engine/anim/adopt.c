/* Gives a set of clips new content while every clip that a game holds keeps its address. */
#include "anim/graph.h"

#define SWAP(type, a, b)                                                                           \
    do {                                                                                           \
        type swapped_ = (a);                                                                       \
        (a) = (b);                                                                                 \
        (b) = swapped_;                                                                            \
    } while (0)

typedef struct clip_key {
    int name_id;
    int ordinal;
} clip_key;

/* Everything that needs memory, got before anything changes. */
typedef struct plan {
    zoei_names fresh_keys; /* A key's id is its clip's index + 1. */
    zoei_clip_list list;
    zoei_clip_list retired;
    ZOEI_LIST(zoei_timeline) followed; /* By index, for the clips that follow the file. */
} plan;

static bool follows_file(const zoe_clip *clip)
{
    return clip->is_of_cells || clip->alias_of;
}

static bool prepare_followers(plan *next, const zoe_clips *clips, const zoe_clips *fresh,
                              zoe_error *error)
{
    for (int i = 0; i < clips->list.count; i++) {
        const zoe_clip *clip = clips->list.items[i];
        if (!zoei_push(&next->followed, (zoei_timeline){0}, error) ||
            (follows_file(clip) && !zoei_clip_follow(clip, fresh, &next->followed.items[i], error)))
            return false;
    }
    return true;
}

static bool prepare(plan *next, zoe_clips *clips, const zoe_clips *fresh, zoe_error *error)
{
    for (int i = 0; i < fresh->list.count; i++) {
        clip_key key = {fresh->list.items[i]->name_id, fresh->list.items[i]->ordinal};
        if (!zoei_names_add_bytes(&next->fresh_keys, &key, sizeof key, error))
            return false;
    }
    int last_id = clips->names->list.count;
    return zoei_reserve(&next->list, clips->list.count + fresh->list.count + 1, error) &&
           zoei_reserve(&next->retired, clips->list.count + clips->retired.count + 1, error) &&
           zoei_reserve(&clips->graphs, fresh->graphs.count, error) &&
           zoei_id_map_reserve(&clips->first_by_name, last_id, error) &&
           zoei_id_map_reserve(&clips->graph_by_name, last_id, error);
}

/* Moves the namesake's timeline into `old`, which takes its place; or retires it. */
static void renew(plan *next, zoe_clips *fresh, zoe_clip *old)
{
    clip_key key = {old->name_id, old->ordinal};
    int id = zoei_names_find_bytes(&next->fresh_keys, &key, sizeof key);
    zoei_timeline_free(&old->timeline);
    old->generation++;
    if (!id || !fresh->list.items[id - 1]) {
        next->retired.items[next->retired.count++] = old;
        return;
    }
    old->timeline = fresh->list.items[id - 1]->timeline;
    old->home = fresh->list.items[id - 1]->home;
    SDL_free(fresh->list.items[id - 1]);
    fresh->list.items[id - 1] = NULL;
    next->list.items[id - 1] = old;
}

/* Returns how many clips are newly gone. */
static int replace_clips(plan *next, zoe_clips *clips, zoe_clips *fresh)
{
    for (int i = 0; i < fresh->list.count; i++)
        next->list.items[next->list.count++] = fresh->list.items[i];
    for (int i = 0; i < clips->list.count; i++) {
        zoe_clip *old = clips->list.items[i];
        if (follows_file(old)) {
            SWAP(zoei_timeline, old->timeline, next->followed.items[i]);
            old->generation++;
        }
        if (old->from_code)
            next->list.items[next->list.count++] = old;
        else
            renew(next, fresh, old);
    }
    int gone = next->retired.count;
    for (int i = 0; i < clips->retired.count; i++)
        renew(next, fresh, clips->retired.items[i]);
    SWAP(zoei_clip_list, clips->retired, next->retired);
    return gone;
}

static void append_clips(plan *next, const zoe_clips *clips, const zoe_clips *fresh)
{
    for (int i = 0; i < clips->list.count; i++)
        next->list.items[next->list.count++] = clips->list.items[i];
    for (int i = 0; i < fresh->list.count; i++) {
        fresh->list.items[i]->home += clips->list.count;
        next->list.items[next->list.count++] = fresh->list.items[i];
    }
    for (int i = 0; i < fresh->graphs.count; i++)
        fresh->graphs.items[i]->home += clips->list.count;
}

static void adopt_graphs(zoe_clips *clips, zoe_clips *fresh, bool append)
{
    int kept = 0;
    for (int i = 0; i < clips->graphs.count; i++) {
        zoei_graph *graph = clips->graphs.items[i];
        if (append || graph->from_code)
            clips->graphs.items[kept++] = graph;
        else
            zoei_graph_free(graph);
    }
    /* The file's graphs stay first, as they were before the game added its own. */
    int at = append ? kept : 0;
    for (int i = kept - 1; i >= at; i--)
        clips->graphs.items[i + fresh->graphs.count] = clips->graphs.items[i];
    for (int i = 0; i < fresh->graphs.count; i++)
        clips->graphs.items[at + i] = fresh->graphs.items[i];
    clips->graphs.count = kept + fresh->graphs.count;
    fresh->graphs.count = 0;
}

bool zoei_clips_adopt(zoe_clips *clips, zoe_clips *fresh, bool append, int *gone, zoe_error *error)
{
    plan next = {0};
    bool prepared = prepare(&next, clips, fresh, error) &&
                    (append || prepare_followers(&next, clips, fresh, error));
    if (prepared) {
        if (append)
            append_clips(&next, clips, fresh);
        else
            *gone = replace_clips(&next, clips, fresh);
        fresh->list.count = 0;
        SWAP(zoei_clip_list, clips->list, next.list);
        SWAP(zoei_cell_list, clips->cells, fresh->cells);
        adopt_graphs(clips, fresh, append);
        clips->grid = fresh->grid;
        clips->frame_count = fresh->frame_count;
        zoei_clips_reindex(clips);
    }
    for (int i = 0; i < next.followed.count; i++)
        zoei_timeline_free(&next.followed.items[i]);
    SDL_free(next.followed.items);
    zoei_names_free(&next.fresh_keys);
    SDL_free(next.list.items);
    SDL_free(next.retired.items);
    return prepared;
}
