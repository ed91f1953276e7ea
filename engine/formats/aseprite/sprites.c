#include "formats/aseprite/sprites.h"

#include "formats/common/numbered_name.h"

#include <string.h>

/* Frames in a row from one sprite or layer. By default they are "title (layer) #tag 0.aseprite". */
typedef struct strip {
    const char *name; /* Of its first frame. */
    size_t length;    /* Of the title and the layer. */
    size_t title_length;
    bool has_default_name;
    int first_number; /* -1 if the name has none. */
    int last_number;
    int first_frame;
    int frame_count;
    bool starts_sprite;
} strip;

typedef struct contents {
    zoei_load *load;
    zoei_ase_timeline *timeline;
    ZOEI_LIST(strip) strips;
    int sprite_count;
    bool has_gaps; /* Frames were left out, and not every version shifts its tags to match. */
    ZOEI_LIST(zoei_ase_tag) placed;
} contents;

/* Strips ------------------------------------------------------------------------------------- */

static strip strip_of_frame(const char *name, int frame)
{
    zoei_numbered_name number = zoei_find_number(name, 0);
    const char *dot = strrchr(name, '.');
    strip one = {.name = name, .first_number = -1, .first_frame = frame, .frame_count = 1};
    one.has_default_name =
        dot && (SDL_strcasecmp(dot, ".aseprite") == 0 || SDL_strcasecmp(dot, ".ase") == 0);
    const char *end = one.has_default_name ? dot : number.end;
    /* A sprite of one frame has no number, though its title may end in one. */
    bool is_counter = !one.has_default_name || number.digits == name ||
                      !SDL_isalpha((unsigned char)number.digits[-1]);
    if (number.digits + number.length == end && is_counter &&
        zoei_parse_int(number.digits, number.length, &one.first_number))
        end = number.digits;
    one.last_number = one.first_number;
    const char *tag = strstr(name, " #");
    end = tag && tag < end ? tag : end;
    while (end > name && end[-1] == ' ')
        end--;
    const char *layer = strstr(name, " (");
    one.length = (size_t)(end - name);
    one.title_length = layer && layer < end && end[-1] == ')' ? (size_t)(layer - name) : one.length;
    return one;
}

static bool is_layer(const strip *one)
{
    return one->title_length < one->length;
}

static bool find_strips(contents *all)
{
    const zoe_sheet *sheet = zoe_builder_sheet(all->load->builder);
    for (int i = 0; i < zoe_sheet_frame_count(sheet); i++) {
        strip next = strip_of_frame(zoe_sheet_frame(sheet, i).name, i);
        strip *last = i ? &all->strips.items[all->strips.count - 1] : NULL;
        if (last && last->length == next.length &&
            memcmp(last->name, next.name, next.length) == 0) {
            all->has_gaps |= next.first_number > last->last_number + 1LL;
            last->last_number = next.first_number;
            last->frame_count++;
            continue;
        }
        all->has_gaps |= next.first_number > (next.has_default_name ? 0 : 1);
        next.starts_sprite = !last || !is_layer(last) || !is_layer(&next) ||
                             last->title_length != next.title_length ||
                             memcmp(last->name, next.name, next.title_length) != 0;
        all->sprite_count += next.starts_sprite;
        if (!zoei_push(&all->strips, next, all->load->error))
            return false;
    }
    return true;
}

/* Names from a template, such as "{tag}_{tagframe}", may part one sprite into strips too. */
static bool holds_several(const contents *all)
{
    const strip *strips = all->strips.items;
    bool default_names = true, numbers_start_again = true;
    int longest = 0;
    for (int i = 0; i < all->strips.count; i++) {
        default_names &= strips[i].has_default_name;
        numbers_start_again &= strips[i].first_number >= 0 &&
                               (!i || strips[i].first_number <= strips[i - 1].last_number);
        longest = SDL_max(longest, strips[i].frame_count);
    }
    const zoe_sheet *sheet = zoe_builder_sheet(all->load->builder);
    bool tags_end_early = true, named_for_tags = false;
    for (int i = 0; i < all->timeline->tags.count; i++) {
        const zoei_ase_tag *tag = &all->timeline->tags.items[i];
        tags_end_early &= tag->to < longest;
        if (all->strips.count > 1 && tag->from >= strips[1].first_frame && *tag->name &&
            tag->from < zoe_sheet_frame_count(sheet)) {
            char start[2 * ZOEI_ASE_LONGEST_NAME];
            SDL_snprintf(start, sizeof start, "%.500s", zoe_sheet_frame(sheet, tag->from).name);
            named_for_tags |= strstr(start, tag->name) != NULL;
        }
    }
    if (all->strips.count < 2 || (named_for_tags && !(default_names && tags_end_early)))
        return false;
    return default_names || (numbers_start_again && tags_end_early && all->timeline->tags.count);
}

/* Tags --------------------------------------------------------------------------------------- */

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

static bool place_on_strip(contents *all, zoei_ase_tag tag, const strip *on, bool names_layer)
{
    zoei_load *load = all->load;
    tag.from += on->first_frame;
    tag.to += on->first_frame;
    if (names_layer) {
        char name[2 * ZOEI_ASE_LONGEST_NAME + 2];
        size_t layer_length = on->length - on->title_length - strlen(" ()");
        SDL_snprintf(name, sizeof name, "%.*s/%s",
                     (int)SDL_min(layer_length, ZOEI_ASE_LONGEST_NAME),
                     on->name + on->title_length + strlen(" ("), tag.name);
        tag.name = zoei_ase_keep_name(all->timeline, load, name, strlen(name));
    }
    return tag.name &&
           zoei_within_limit(all->placed.count + 1LL, load->options.limits.clips, "clips", "clips",
                             load->error) &&
           zoei_push(&all->placed, tag, load->error);
}

static int end_of_sprite(const contents *all, int first_strip)
{
    int end = first_strip + 1;
    while (end < all->strips.count && !all->strips.items[end].starts_sprite)
        end++;
    return end;
}

/* Leaves `placed` empty unless every sprite has a list of tags that fit it. */
static bool place_all(contents *all)
{
    const zoei_ase_timeline *timeline = all->timeline;
    bool if_equal = count_lists(timeline, false) != all->sprite_count;
    int lists = count_lists(timeline, if_equal);
    /* Older versions list the tags again for each layer. */
    bool list_per_strip = lists != all->sprite_count;
    if (all->has_gaps || (list_per_strip && lists != all->strips.count))
        return true;
    for (int i = 0, first = 0, end = 0; i < timeline->tags.count; i++) {
        const zoei_ase_tag *tag = &timeline->tags.items[i];
        if (!i || starts_again(tag, if_equal)) {
            first = end;
            end = list_per_strip ? first + 1 : end_of_sprite(all, first);
        }
        for (int at = first; at < end; at++) {
            const strip *on = &all->strips.items[at];
            if (tag->from < 0 || tag->to < tag->from || tag->to >= on->frame_count) {
                all->placed.count = 0;
                return true;
            }
            bool is_split =
                !on->starts_sprite || (at + 1 < all->strips.count && !on[1].starts_sprite);
            if (!place_on_strip(all, *tag, on, is_split))
                return false;
        }
    }
    return true;
}

static void use_placed_tags(contents *all)
{
    zoei_ase_timeline *timeline = all->timeline;
    zoei_ase_tag *listed = timeline->tags.items;
    timeline->tags.items = all->placed.items;
    timeline->tags.count = all->placed.count;
    timeline->tags.capacity = all->placed.capacity;
    all->placed.items = listed;
    if (all->sprite_count < all->strips.count)
        zoei_warn(all->load, "the layers are split, so each has clips of its own, named LAYER/TAG");
    if (timeline->keys.count || timeline->texts.count)
        zoei_warn(all->load, "the sheet holds several sprites or layers, but the frames of its "
                             "slices and cel texts are counted through the whole sheet");
}

bool zoei_ase_place_tags(zoei_ase_timeline *timeline, zoei_load *load)
{
    contents all = {.load = load, .timeline = timeline};
    bool ok = find_strips(&all);
    if (ok && holds_several(&all)) {
        ok = place_all(&all);
        if (ok && all.placed.count)
            use_placed_tags(&all);
        else if (ok)
            zoei_warn(load, "the sheet seems to hold several sprites or split layers, and does not "
                            "tell which tags are whose; frames are counted through the whole "
                            "sheet, so clips may play the wrong ones");
    }
    SDL_free(all.strips.items);
    SDL_free(all.placed.items);
    return ok;
}
