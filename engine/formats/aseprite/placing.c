#include "formats/aseprite/placing.h"

#include "formats/aseprite/strips.h"

#include <limits.h>
#include <string.h>

typedef zoei_ase_strip strip;

typedef struct contents {
    zoei_load *load;
    zoei_ase_timeline *timeline;
    bool tags_are_shifted;
    int frame_count;
    zoei_ase_strips strips;
    bool has_layers; /* Some sprite is split into several. */
    zoei_names tag_names;
    zoei_id_map first_tag; /* By name id, the index + 1. */
    int *next_namesake;    /* By tag, the index + 1. */
    int *numbers;          /* By frame of the sheet, the sprite's frame. */
    zoei_ase_tag_list placed;
} contents;

/* The frames that some tags cover between them. */
typedef struct range {
    int from;
    int to;
} range;

static range range_of(const zoei_ase_timeline *timeline, int first_tag, int end_tag)
{
    range all = {INT_MAX, -1};
    for (int i = first_tag; i < end_tag; i++) {
        all.from = SDL_min(all.from, timeline->tags.items[i].from);
        all.to = SDL_max(all.to, timeline->tags.items[i].to);
    }
    return all;
}

static bool index_tags(contents *all)
{
    zoe_error *error = all->load->error;
    const zoei_ase_tag_list *tags = &all->timeline->tags;
    all->next_namesake = zoei_allocate((size_t)tags->count, sizeof(int), error);
    for (int i = tags->count - 1; all->next_namesake && i >= 0; i--) {
        int id = zoei_names_add(&all->tag_names, tags->items[i].name, error);
        if (!id || !zoei_id_map_reserve(&all->first_tag, id, error))
            return false;
        all->next_namesake[i] = all->first_tag.items[id];
        all->first_tag.items[id] = i + 1;
    }
    return all->next_namesake != NULL;
}

/* Tags are listed sprite by sprite, each sprite's by their first frame and then longest first. */
static bool starts_again(const zoei_ase_tag *tag, bool if_equal)
{
    if (tag->from != tag[-1].from)
        return tag->from < tag[-1].from;
    if (tag->to != tag[-1].to)
        return tag->to > tag[-1].to;
    return if_equal || strcmp(tag->name, tag[-1].name) == 0;
}

static int count_lists(const zoei_ase_timeline *timeline, bool equal_starts_again)
{
    int count = 0;
    for (int i = 0; i < timeline->tags.count; i++)
        count += !i || starts_again(&timeline->tags.items[i], equal_starts_again);
    return count;
}

/* One tag on one strip ------------------------------------------------------------------------ */

/* The strip's first frame whose number is at least `number`, or its end. */
static int first_from(const contents *all, const strip *on, int64_t number)
{
    int low = on->first_frame, high = low + on->frame_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (all->numbers[middle] < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool push_placed(contents *all, zoei_ase_tag tag, const strip *on)
{
    zoei_load *load = all->load;
    if (all->has_layers && on->layer.length) {
        char name[2 * ZOEI_ASE_LONGEST_NAME + 2];
        SDL_snprintf(name, sizeof name, "%.*s/%s",
                     (int)SDL_min(on->layer.length, ZOEI_ASE_LONGEST_NAME), on->layer.text,
                     tag.name);
        tag.name = zoei_ase_keep_name(all->timeline, load, name, strlen(name));
    }
    return tag.name &&
           zoei_within_limit(all->placed.count + 1LL, load->options.limits.clips, "clips", "clips",
                             load->error) &&
           zoei_push(&all->placed, tag, load->error);
}

/* Moves a tag to the strip's frames that have its numbers. */
static bool place_by_numbers(contents *all, zoei_ase_tag tag, const strip *on)
{
    int64_t length = (int64_t)tag.to - tag.from + 1;
    int end = first_from(all, on, tag.to + 1LL);
    tag.from = first_from(all, on, tag.from);
    tag.to = end - 1;
    if (end - tag.from < length && !tag.makes_no_clip)
        zoei_warn(all->load, "the sheet lacks %s of the frames of tag \"%s\", so it is %s",
                  end > tag.from ? "some" : "all", tag.name,
                  end > tag.from ? "cut short" : "skipped");
    return end <= tag.from || push_placed(all, tag, on);
}

/* Strips that are named for their tags -------------------------------------------------------- */

static const zoei_ase_tag *tag_of(const contents *all, const strip *on)
{
    int place = zoei_id_map_get(&all->first_tag, zoei_ase_named_tag(on, &all->tag_names));
    return place ? &all->timeline->tags.items[place - 1] : NULL;
}

/* Whether the sheet is simply the whole sprite, with tags in its frame names. */
static bool is_in_tag_order(const contents *all)
{
    int named = 0;
    for (int i = 0; i < all->strips.list.count; i++) {
        const strip *on = &all->strips.list.items[i];
        const zoei_ase_tag *tag = tag_of(all, on);
        if (tag && (on->first_frame < tag->from || on->first_frame + on->frame_count - 1 > tag->to))
            return false;
        named += tag || on->tag.length;
    }
    return named && all->strips.list.count > 1 && !all->has_layers && all->timeline->tags.count &&
           range_of(all->timeline, 0, all->timeline->tags.count).to < all->frame_count;
}

/* Without the "#" a name may match a tag by chance, so the sizes must agree too. */
static bool is_split_by_tags(const contents *all)
{
    bool marked = true, fits = true;
    for (int i = 0; i < all->strips.list.count; i++) {
        const strip *on = &all->strips.list.items[i];
        const zoei_ase_tag *tag = tag_of(all, on);
        marked &= on->tag.length > 0;
        fits &= tag && on->frame_count <= (int64_t)tag->to - tag->from + 1;
    }
    int tags = all->timeline->tags.count;
    return marked || (fits && (all->strips.list.count == tags ||
                               range_of(all->timeline, 0, tags).to >= all->frame_count));
}

/* The names count from the tag's start, or else from the sprite's. */
static void number_within_tag(contents *all, const strip *on, const zoei_ase_tag *tag)
{
    const int *named = all->strips.numbers + on->first_frame;
    int64_t length = (int64_t)tag->to - tag->from + 1;
    bool by_name = on->is_ascending && (on->frame_count != length || on->has_cells);
    int64_t start =
        by_name && named[on->frame_count - 1] >= length && named[0] >= tag->from ? 0 : tag->from;
    for (int i = 0; i < on->frame_count; i++)
        all->numbers[on->first_frame + i] =
            (int)SDL_min(start + (by_name ? named[i] : i), INT_MAX - 1);
}

/* The tags within a strip's own make no clips there, but may be played inside it. */
static bool place_inner_tags(contents *all, const strip *on, const zoei_ase_tag *outer)
{
    const zoei_ase_tag *end = all->timeline->tags.items + all->timeline->tags.count;
    for (const zoei_ase_tag *tag = outer + 1;
         tag < end && !starts_again(tag, false) && tag->from <= outer->to; tag++) {
        zoei_ase_tag inner = *tag;
        inner.makes_no_clip = true;
        if (tag->to <= outer->to && zoei_ase_tag_alters_play(tag) &&
            !place_by_numbers(all, inner, on))
            return false;
    }
    return true;
}

/* `uses` has, by layer and tag name, the tag that was last used for it: its index + 1. */
static bool place_named_tag(contents *all, const strip *on, zoei_names *keys, zoei_id_map *uses)
{
    zoei_load *load = all->load;
    int name = zoei_ase_named_tag(on, &all->tag_names);
    zoei_ase_tag tag = {0};
    const zoei_ase_tag *listed = NULL;
    if (name) {
        int key[] = {name,
                     zoei_names_add_bytes(keys, on->layer.text, on->layer.length, load->error)};
        int id = key[1] ? zoei_names_add_bytes(keys, key, sizeof key, load->error) : 0;
        if (!id || !zoei_id_map_reserve(uses, id, load->error))
            return false;
        int *use = &uses->items[id];
        int next = *use ? all->next_namesake[*use - 1] : all->first_tag.items[name];
        *use = next ? next : *use;
        listed = &all->timeline->tags.items[*use - 1];
        tag = *listed;
        number_within_tag(all, on, listed);
        if (on->frame_count <= (int64_t)tag.to - tag.from)
            zoei_warn(load, "the sheet lacks some of the frames of tag \"%s\", so it is cut short",
                      tag.name);
    } else {
        tag.name = zoei_ase_keep_name(all->timeline, load, on->tag.text, on->tag.length);
    }
    tag.from = on->first_frame;
    tag.to = on->first_frame + on->frame_count - 1;
    return tag.name && push_placed(all, tag, on) && (!listed || place_inner_tags(all, on, listed));
}

static bool place_by_names(contents *all)
{
    zoei_names keys = {0};
    zoei_id_map uses = {0};
    bool ok = true;
    for (int i = 0; ok && i < all->strips.list.count; i++)
        ok = place_named_tag(all, &all->strips.list.items[i], &keys, &uses);
    zoei_names_free(&keys);
    SDL_free(uses.items);
    return ok;
}

/* Strips that are sprites or layers ----------------------------------------------------------- */

/* What the names call the sprite's frame 0; or -1 if their numbers are not the sprite's. */
static int first_number(const contents *all, const strip *on, range tags)
{
    if (!on->is_ascending)
        return -1;
    int first = all->strips.numbers[on->first_frame];
    int last = all->strips.numbers[on->first_frame + on->frame_count - 1];
    bool tags_cover_strip = tags.from == 0 && tags.to == on->frame_count - 1;
    if (!on->has_default_name &&
        (tags_cover_strip || (first > 1 && (tags.to < on->frame_count || tags.to > last))))
        return -1;
    /* A template such as {frame001} counts from 1. So does a sprite whose first frame is empty. */
    return first == 1 && tags.to < last &&
           (!on->has_default_name || (tags.from == 0 && tags.to == last - 1));
}

static bool place_on_strip(contents *all, const strip *on, int first_tag, int end_tag)
{
    int base = first_number(all, on, range_of(all->timeline, first_tag, end_tag));
    int *numbers = all->numbers + on->first_frame;
    for (int i = 0; i < on->frame_count; i++)
        numbers[i] =
            base < 0 || all->tags_are_shifted ? i : all->strips.numbers[on->first_frame + i] - base;
    for (int i = first_tag; i < end_tag; i++) {
        const zoei_ase_tag *tag = &all->timeline->tags.items[i];
        if (tag->to < tag->from)
            zoei_warn(all->load, "tag \"%s\" has no frames, so it is skipped", tag->name);
        else if (!place_by_numbers(all, *tag, on))
            return false;
    }
    for (int i = 0; base >= 0 && i < on->frame_count; i++)
        numbers[i] = all->strips.numbers[on->first_frame + i] - base;
    return true;
}

/* Names from a template, such as "{tag}_{tagframe}", may part one sprite into strips too. */
static bool holds_several(const contents *all)
{
    const int *numbers = all->strips.numbers;
    bool default_names = true, numbers_start_again = true;
    int longest = 0;
    for (int i = 0; i < all->strips.list.count; i++) {
        const strip *on = &all->strips.list.items[i];
        int first = on->first_frame;
        default_names &= on->has_default_name;
        numbers_start_again &= numbers[first] >= 0 && (!i || numbers[first] <= numbers[first - 1]);
        longest = SDL_max(longest, on->frame_count);
    }
    bool tags_end_early = range_of(all->timeline, 0, all->timeline->tags.count).to < longest;
    return default_names || (numbers_start_again && tags_end_early);
}

/* Whether the tags fall into one list for each sprite, or, in older versions, for each layer. */
static bool find_lists(const contents *all, bool *if_equal, bool *list_per_strip)
{
    *if_equal = count_lists(all->timeline, false) != all->strips.sprite_count;
    int lists = count_lists(all->timeline, *if_equal);
    *list_per_strip = lists != all->strips.sprite_count;
    return !*list_per_strip || lists == all->strips.list.count;
}

static bool place_lists(contents *all, bool if_equal, bool list_per_strip)
{
    const zoei_ase_tag_list *tags = &all->timeline->tags;
    for (int i = 0, first = 0, end = 0; i < all->strips.list.count; i++) {
        const strip *on = &all->strips.list.items[i];
        if (list_per_strip || on->starts_sprite) {
            first = end++;
            while (end < tags->count && !starts_again(&tags->items[end], if_equal))
                end++;
        }
        if (!place_on_strip(all, on, first, end))
            return false;
    }
    return true;
}

/* The whole sheet ----------------------------------------------------------------------------- */

static void warn_of_splits(const contents *all, bool has_several_sprites)
{
    const zoei_ase_timeline *timeline = all->timeline;
    if (all->has_layers)
        zoei_warn(all->load, "the layers are split, so each has clips of its own, named LAYER/TAG");
    if (all->strips.list.items[0].has_cells && timeline->tags.count)
        zoei_warn(all->load,
                  "Sprite Grid has cut each frame into cells, so clips play each cell in turn");
    if (has_several_sprites && (timeline->keys.count || timeline->texts.count))
        zoei_warn(all->load,
                  "the sheet holds several sprites, but the frames of its slices and cel "
                  "texts are counted through the whole sheet");
}

/* Leaves `is_placed` false where the sheet's own order is right, or is all there is to go by. */
static bool place(contents *all, bool *is_placed, bool *has_several_sprites)
{
    const zoei_ase_timeline *timeline = all->timeline;
    const strip *first = &all->strips.list.items[0];
    bool if_equal, list_per_strip;
    *is_placed = !is_in_tag_order(all);
    if (!*is_placed)
        return true;
    if (is_split_by_tags(all)) {
        *has_several_sprites =
            first->tag.length ? all->strips.sprite_count > 1 : count_lists(timeline, false) > 1;
        return place_by_names(all);
    }
    *has_several_sprites = all->strips.sprite_count > 1;
    if (all->strips.list.count == 1)
        return place_on_strip(all, first, 0, timeline->tags.count);
    bool is_several = timeline->tags.count && holds_several(all);
    if (is_several && find_lists(all, &if_equal, &list_per_strip))
        return place_lists(all, if_equal, list_per_strip);
    if (is_several)
        zoei_warn(all->load,
                  "the sheet seems to hold several sprites or split layers, and does not "
                  "tell which tags are whose; frames are counted through the whole "
                  "sheet, so clips may play the wrong ones");
    *is_placed = false;
    return true;
}

static bool has_split_layers(const zoei_ase_strips *strips)
{
    for (int i = 1; i < strips->list.count; i++) {
        const strip *on = &strips->list.items[i];
        if (!on->starts_sprite &&
            (on->layer.length != on[-1].layer.length ||
             memcmp(on->layer.text, on[-1].layer.text, on->layer.length) != 0))
            return true;
    }
    return false;
}

static bool place_and_keep(contents *all)
{
    if (!all->strips.list.count)
        return true;
    zoei_ase_timeline *timeline = all->timeline;
    const strip *first = &all->strips.list.items[0];
    bool is_placed, has_several_sprites = false;
    all->has_layers = has_split_layers(&all->strips);
    for (int i = 0; i < all->frame_count; i++)
        all->numbers[i] = i;
    timeline->needs_default_clip = !timeline->tags.count;
    if (!place(all, &is_placed, &has_several_sprites))
        return false;
    timeline->names_make_clips = !timeline->tags.count && !all->placed.count &&
                                 (all->strips.list.count > 1 || !first->has_default_name);
    if (!is_placed)
        return true;
    warn_of_splits(all, has_several_sprites);
    zoei_ase_tag_list listed = timeline->tags;
    timeline->tags = all->placed;
    all->placed = listed;
    if (!has_several_sprites) {
        timeline->numbers = all->numbers;
        all->numbers = NULL;
    }
    return true;
}

bool zoei_ase_place_tags(zoei_ase_timeline *timeline, zoei_load *load, bool tags_are_shifted)
{
    contents all = {.load = load,
                    .timeline = timeline,
                    .tags_are_shifted = tags_are_shifted,
                    .frame_count = zoe_sheet_frame_count(zoe_builder_sheet(load->builder))};
    all.numbers = zoei_allocate((size_t)all.frame_count, sizeof(int), load->error);
    bool ok = all.numbers && index_tags(&all) &&
              zoei_ase_find_strips(&all.strips, load, &all.tag_names) && place_and_keep(&all);
    zoei_ase_free_strips(&all.strips);
    zoei_names_free(&all.tag_names);
    SDL_free(all.first_tag.items);
    SDL_free(all.next_namesake);
    SDL_free(all.numbers);
    SDL_free(all.placed.items);
    return ok;
}
