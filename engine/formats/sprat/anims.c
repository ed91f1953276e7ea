#include "formats/sprat/anims.h"

#include <limits.h>
#include <stdio.h>

enum {
    LOOP_ONCE = 1,
    LOOP_PING_PONG = 2,
    NO_ALIAS = -1
};

typedef struct anim {
    const char *name;
    size_t start;
    double fps;
    int flip;
    int loop;
    int alias;
    int first_frame;
    int frame_count;
    bool visited;
    int aliased_by; /* The way back along the chain being resolved. */
} anim;

typedef struct anim_reader {
    zoei_sprat_scanner *scan;
    int version;
    int count;
    int sprite_count;
    ZOEI_LIST(anim) anims;
    ZOEI_LIST(int) frames;
} anim_reader;

static void read_frames(anim_reader *reader, int count)
{
    zoei_sprat_scanner *scan = reader->scan;
    for (int i = 0; i < count && !scan->failed; i++) {
        char field[32];
        snprintf(field, sizeof field, "frames[%d]", i);
        int frame = zoei_sprat_int(scan, field, 0, reader->sprite_count - 1);
        zoei_sprat_check(scan,
                         scan->failed || zoei_push(&reader->frames, frame, scan->load->error));
    }
}

static void read_anim(anim_reader *reader)
{
    zoei_sprat_scanner *scan = reader->scan;
    zoei_sprat_record(scan, "anim", "animations[%d]", reader->anims.count);
    anim read = {.start = scan->start, .first_frame = reader->frames.count};
    read.fps = zoei_sprat_number(scan, "fps", 0, ZOEI_SPRAT_MOST);
    size_t fps_at = scan->token;
    read.flip = zoei_sprat_int(scan, "flip", 0, ZOE_FLIP_BOTH);
    if (reader->version > 1)
        read.loop = zoei_sprat_int(scan, "loop", 0, LOOP_ONCE | LOOP_PING_PONG);
    read.alias = zoei_sprat_int(scan, "alias", NO_ALIAS, reader->count - 1);
    read.frame_count = zoei_sprat_int(scan, "frame_count", 0, INT_MAX);
    if (read.frame_count && read.alias != NO_ALIAS)
        zoei_sprat_fail(scan, scan->token, "frame_count", "expected 0 for an alias, found %d",
                        read.frame_count);
    if (read.frame_count && read.fps == 0)
        zoei_sprat_fail(scan, fps_at, "fps", "expected a number above 0, found 0");
    read_frames(reader, read.frame_count);
    read.name = zoei_sprat_string(scan, "name");
    zoei_sprat_check(scan, scan->failed || zoei_push(&reader->anims, read, scan->load->error));
}

static void return_to(anim_reader *reader, int index)
{
    zoei_sprat_scanner *scan = reader->scan;
    snprintf(scan->record, sizeof scan->record, "animations[%d]", index);
    scan->start = reader->anims.items[index].start;
}

/* Walks to the chain's source, then back, turning each alias into a plain animation. */
static void resolve_chain(anim_reader *reader, int first)
{
    anim *anims = reader->anims.items;
    int at = first;
    for (; anims[at].alias != NO_ALIAS; at = anims[at].alias) {
        if (anims[at].visited) {
            return_to(reader, at);
            zoei_sprat_fail(reader->scan, anims[at].start, "alias",
                            "\"%.100s\" is part of a cycle of aliases", anims[at].name);
            return;
        }
        anims[at].visited = true;
        anims[anims[at].alias].aliased_by = at;
    }
    for (; at != first; at = anims[at].aliased_by) {
        const anim *source = &anims[at];
        anim *alias = &anims[source->aliased_by];
        alias->fps = source->fps;
        alias->flip ^= source->flip;
        alias->loop = source->loop;
        alias->first_frame = source->first_frame;
        alias->frame_count = source->frame_count;
        alias->alias = NO_ALIAS;
    }
}

static bool add_clip(const anim_reader *reader, const anim *source)
{
    zoei_load *load = reader->scan->load;
    zoe_keyframe *keyframes =
        zoei_allocate((size_t)source->frame_count, sizeof *keyframes, load->error);
    if (!keyframes)
        return false;
    for (int i = 0; i < source->frame_count; i++) {
        keyframes[i].frame = reader->frames.items[source->first_frame + i];
        keyframes[i].flip = (zoe_flip)source->flip;
    }
    zoe_clip_desc desc = {
        .name = source->name,
        .keyframes = keyframes,
        .keyframe_count = source->frame_count,
        .fps = source->fps,
        .direction = source->loop & LOOP_PING_PONG ? ZOE_PING_PONG : ZOE_FORWARD,
        .loop = !(source->loop & LOOP_ONCE),
    };
    bool added = zoe_clips_add(zoe_builder_clips(load->builder), &desc, load->error) != NULL;
    SDL_free(keyframes);
    return added;
}

int zoei_sprat_read_anims(zoei_sprat_scanner *scan, int version, int count, int sprite_count)
{
    anim_reader reader = {
        .scan = scan, .version = version, .count = count, .sprite_count = sprite_count};
    while (reader.anims.count < count && !scan->failed)
        read_anim(&reader);
    for (int i = 0; i < reader.anims.count && !scan->failed; i++) {
        resolve_chain(&reader, i);
        return_to(&reader, i);
        zoei_sprat_check(scan, scan->failed || add_clip(&reader, &reader.anims.items[i]));
    }
    SDL_free(reader.anims.items);
    SDL_free(reader.frames.items);
    return reader.frames.count;
}
