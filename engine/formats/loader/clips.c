/* The clips that a file only implies: numbered frame names, and timed frames with no tags. */
#include "formats/loader/loader.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* Adobe Animate adds this many digits to a symbol's name, which may itself end in a digit. */
enum {
    ANIMATE_DIGITS = 4
};

typedef struct numbered {
    int frame;
    int clip; /* The id of the clip's name. Ids follow the order of first appearance. */
    const char *digits;
    size_t length;
} numbered;

typedef struct numbering {
    zoei_names clips;
    ZOEI_LIST(numbered) frames;
    bool by_animate;
} numbering;

static int compare_numbers(const char *a, size_t a_length, const char *b, size_t b_length)
{
    for (; a_length > 0 && *a == '0'; a_length--)
        a++;
    for (; b_length > 0 && *b == '0'; b_length--)
        b++;
    return a_length != b_length ? (a_length < b_length ? -1 : 1) : memcmp(a, b, a_length);
}

int zoei_compare_naturally(const char *a, const char *b)
{
    const char *left = a;
    const char *right = b;
    int order = 0;
    while (!order && (*left || *right)) {
        size_t left_digits = strspn(left, DIGITS);
        size_t right_digits = strspn(right, DIGITS);
        if (left_digits && right_digits) {
            order = compare_numbers(left, left_digits, right, right_digits);
            left += left_digits;
            right += right_digits;
        } else {
            order = SDL_tolower((unsigned char)*left++) - SDL_tolower((unsigned char)*right++);
        }
    }
    return order ? order : strcmp(a, b);
}

static int compare_numbered(const void *first, const void *second)
{
    const numbered *a = first;
    const numbered *b = second;
    int order = a->clip - b->clip;
    if (!order)
        order = compare_numbers(a->digits, a->length, b->digits, b->length);
    return order ? order : a->frame - b->frame;
}

/* With `own_times`, a frame that has a duration keeps it. */
static bool add_clip(zoei_load *load, const char *name, const int *frames, int count,
                     bool own_times)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    zoe_keyframe *keyframes = zoei_allocate((size_t)count, sizeof *keyframes, load->error);
    if (!keyframes)
        return false;
    for (int i = 0; i < count; i++) {
        keyframes[i].frame = frames[i];
        keyframes[i].duration = own_times ? zoe_sheet_frame(sheet, frames[i]).duration : 0;
    }
    /* The rate fills in the rest, and does so without drift where it does not divide a second. */
    zoe_clip_desc desc = {
        .name = name,
        .keyframes = keyframes,
        .keyframe_count = count,
        .fps = load->options.fps,
        .loop = true,
    };
    bool added = zoe_clips_add(zoe_builder_clips(load->builder), &desc, load->error) != NULL;
    SDL_free(keyframes);
    return added;
}

bool zoei_add_plain_clip(zoei_load *load, const char *name, const int *frames, int count)
{
    return add_clip(load, name, frames, count, false);
}

static numbered number_in(const char *name)
{
    const char *end = zoei_path_extension(name);
    if (end > name && (end[-1] == ')' || end[-1] == ']'))
        end--;
    const char *digits = end;
    while (digits > name && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    return (numbered){.digits = digits, .length = (size_t)(end - digits)};
}

/* Whether "attack20000" is frame 0 of "attack2". It is not if the numbers run up through 9999. */
static bool is_numbered_by_animate(const zoei_load *load, const zoe_sheet *sheet)
{
    if (!zoei_format_is(load, "sparrow"))
        return false;
    for (int i = 0; i < zoe_sheet_frame_count(sheet); i++) {
        numbered number = number_in(zoe_sheet_frame(sheet, i).name);
        if (compare_numbers(number.digits, number.length, "9999", 4) == 0)
            return false;
    }
    return true;
}

static bool note_frame(numbering *all, int frame, const char *name, zoe_error *error)
{
    numbered number = number_in(name);
    if (!number.length)
        return true;
    if (all->by_animate && number.length > ANIMATE_DIGITS && *number.digits != '0') {
        number.digits += number.length - ANIMATE_DIGITS;
        number.length = ANIMATE_DIGITS;
    }
    size_t stem = (size_t)(number.digits - name);
    while (stem > 0 && strchr(" _-./\\([#", name[stem - 1]))
        stem--;
    number.frame = frame;
    number.clip = stem ? zoei_names_add_bytes(&all->clips, name, stem, error)
                       : zoei_names_add(&all->clips, "default", error);
    return number.clip && zoei_push(&all->frames, number, error);
}

static bool add_groups(zoei_load *load, numbering *all, int *frames)
{
    const numbered *items = all->frames.items;
    for (int first = 0, count; first < all->frames.count; first += count) {
        const numbered *lead = &items[first];
        for (count = 0; first + count < all->frames.count && lead[count].clip == lead->clip;
             count++)
            frames[count] = lead[count].frame;
        /* "idle_0" alone is a clip of one picture, but "icon_64" is not. */
        bool is_clip = count > 1 || compare_numbers(lead->digits, lead->length, "1", 1) <= 0;
        if (is_clip &&
            !add_clip(load, zoei_names_text(&all->clips, lead->clip), frames, count, true))
            return false;
    }
    return true;
}

static bool add_numbered_clips(zoei_load *load, const zoe_sheet *sheet, int *frames)
{
    numbering all = {.by_animate = is_numbered_by_animate(load, sheet)};
    bool ok = true;
    for (int i = 0; ok && i < zoe_sheet_frame_count(sheet); i++)
        ok = note_frame(&all, i, zoe_sheet_frame(sheet, i).name, load->error);
    if (ok && all.frames.count) {
        qsort(all.frames.items, (size_t)all.frames.count, sizeof(numbered), compare_numbered);
        ok = add_groups(load, &all, frames);
    }
    SDL_free(all.frames.items);
    zoei_names_free(&all.clips);
    return ok;
}

static bool add_default_clip(zoei_load *load, const zoe_sheet *sheet, int *frames)
{
    int count = zoe_sheet_frame_count(sheet);
    bool timed = false;
    for (int i = 0; i < count; i++) {
        frames[i] = i;
        timed = timed || zoe_sheet_frame(sheet, i).timed;
    }
    return !timed || add_clip(load, "default", frames, count, true);
}

bool zoei_add_implied_clips(zoei_load *load)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    if (zoe_clips_count(clips) > 0)
        return true;
    int *frames = zoei_allocate((size_t)zoe_sheet_frame_count(sheet), sizeof *frames, load->error);
    bool ok = frames &&
              (!load->own->format->names_make_clips || add_numbered_clips(load, sheet, frames)) &&
              (zoe_clips_count(clips) > 0 || add_default_clip(load, sheet, frames));
    SDL_free(frames);
    return ok;
}

void zoei_warn_of_shared_names(zoei_load *load)
{
    const zoe_clips *clips = zoe_builder_clips(load->builder);
    for (int i = 0; load->options.warn && i < zoe_clips_count(clips); i++) {
        const zoe_clip *clip = zoe_clips_at(clips, i);
        if (zoe_clips_find(clips, zoe_clip_name(clip), NULL) != clip)
            zoei_warn(load,
                      "clip %d has the same name as an earlier one, \"%.200s\"; lookup by name "
                      "finds the first",
                      i, zoe_clip_name(clip));
    }
}
