/* Groups frames into clips by the numbers in their names. */
#include "formats/common/numbered_name.h"
#include "formats/load/context.h"

#include <stdlib.h>
#include <string.h>

enum {
    ANIMATE_DIGITS = 4, /* Adobe Animate adds these to a symbol's name, which may end in a digit. */
    MOST_NUMBERS = 3    /* Of a name, tried from its end: "walk_1_64x64". */
};

/* The ids follow the order of first appearance. */
typedef struct numbered {
    int frame;
    int spelling; /* The id of the name without its number. */
    int family;   /* The same in lower case. */
    zoei_numbered_name name;
} numbered;

typedef struct grouping {
    zoei_load *load;
    const zoe_sheet *sheet;
    bool is_folder;
    bool *taken; /* By frame. */
    int *clip_frames;
    zoei_names symbols; /* See note_symbols(). */
    zoei_names
        characters; /* "cat" if "cat1_walk1" is in a clip: a number after it is no frame's. */
    zoei_names spellings;
    zoei_names families;
    ZOEI_LIST(numbered) frames;
} grouping;

/* Adobe Animate ------------------------------------------------------------------------------ */

/* What is known of the names that have the same text before their digits. */
typedef enum stem_fact {
    COUNTS_PAST_9999 = 1,
    HAS_A_SYMBOL
} stem_fact;

static bool ends_in(const zoei_numbered_name *name, const char *digits)
{
    return name->length >= ANIMATE_DIGITS && zoei_number_is_last(name) &&
           memcmp(name->digits + name->length - ANIMATE_DIGITS, digits, ANIMATE_DIGITS) == 0;
}

static size_t symbol_length(const zoei_numbered_name *name)
{
    return (size_t)(name->digits - name->start) + name->length - ANIMATE_DIGITS;
}

static const zoei_path *fact_key(const zoei_numbered_name *name, stem_fact fact, zoei_path *key)
{
    zoei_path_set(key, &(char){(char)fact}, 1);
    zoei_path_append(key, name->start, (size_t)(name->digits - name->start));
    return key;
}

/* Notes each symbol that has a frame 0000, and the facts of its stem. */
static bool note_symbols(grouping *all)
{
    zoe_error *error = all->load->error;
    if (!zoei_format_is(all->load, "sparrow") && !zoei_format_is(all->load, "texturepacker"))
        return true;
    for (int i = 0; i < zoe_sheet_frame_count(all->sheet); i++) {
        zoei_numbered_name name = zoei_find_number(zoe_sheet_frame(all->sheet, i).name, 0);
        zoei_path key;
        if (ends_in(&name, "9999") &&
            !zoei_names_add(&all->symbols, fact_key(&name, COUNTS_PAST_9999, &key)->text, error))
            return false;
        if (!ends_in(&name, "0000") || !symbol_length(&name))
            continue;
        /* By itself, "walk_00000" is only a padded number. */
        bool is_padding = name.length > ANIMATE_DIGITS && strspn(name.digits, "0") == name.length;
        if (!zoei_names_add_bytes(&all->symbols, name.start, symbol_length(&name), error) ||
            (!is_padding &&
             !zoei_names_add(&all->symbols, fact_key(&name, HAS_A_SYMBOL, &key)->text, error)))
            return false;
    }
    return true;
}

/* Whether "attack20001" is frame 1 of "attack2". */
static bool symbol_ends_in_digits(const grouping *all, const zoei_numbered_name *name)
{
    zoei_path key;
    return name->length > ANIMATE_DIGITS && zoei_number_is_last(name) &&
           zoei_names_find_bytes(&all->symbols, name->start, symbol_length(name)) &&
           zoei_names_find(&all->symbols, fact_key(name, HAS_A_SYMBOL, &key)->text) &&
           !zoei_names_find(&all->symbols, fact_key(name, COUNTS_PAST_9999, &key)->text);
}

/* Grouping ----------------------------------------------------------------------------------- */

static int compare_values(const numbered *a, const numbered *b)
{
    return zoei_compare_numbers(a->name.digits, a->name.length, b->name.digits, b->name.length);
}

static int by_number(const void *first, const void *second)
{
    const numbered *a = first, *b = second;
    int order = compare_values(a, b);
    return order ? order : a->frame - b->frame;
}

static int by_spelling(const void *first, const void *second)
{
    const numbered *a = first, *b = second;
    if (a->family != b->family)
        return a->family - b->family;
    return a->spelling != b->spelling ? a->spelling - b->spelling : by_number(a, b);
}

static int count_spelled_alike(const numbered *items, int count)
{
    int alike = 1;
    while (alike < count && items[alike].spelling == items[0].spelling)
        alike++;
    return alike;
}

/* The first pass takes final numbers. Each later one guesses at a number further from the end. */
static bool note_frame(grouping *all, int frame, int pass)
{
    zoe_error *error = all->load->error;
    const char *text = zoe_sheet_frame(all->sheet, frame).name;
    numbered item = {.frame = frame, .name = zoei_find_number(text, SDL_max(pass - 1, 0))};
    zoei_numbered_name *name = &item.name;
    if (!name->length || zoei_number_is_last(name) != (pass == 0) ||
        (pass > 0 && !all->is_folder && !zoei_number_stands_apart(name)))
        return true;
    if (pass > 0 && zoei_names_find_bytes(&all->characters, text, (size_t)(name->digits - text)))
        return true;
    if (symbol_ends_in_digits(all, name)) {
        name->digits += name->length - ANIMATE_DIGITS;
        name->length = ANIMATE_DIGITS;
    }
    zoei_path key;
    if (!zoei_name_without_number(name, &key) ||
        (!key.length && !zoei_path_set(&key, "default", strlen("default"))) ||
        !zoei_path_append(&key, name->scale, name->scale_length))
        return true;
    item.spelling = zoei_names_add(&all->spellings, key.text, error);
    zoei_path_fold(&key);
    item.family = item.spelling ? zoei_names_add(&all->families, key.text, error) : 0;
    return item.family && zoei_push(&all->frames, item, error);
}

/* "idle_0" alone is a clip of one picture, but "icon_64" is not. */
static bool makes_clip(const grouping *all, const zoei_numbered_name *lead, int count)
{
    bool starts_a_count = zoei_compare_numbers(lead->digits, lead->length, "1", 1) <= 0;
    if (zoei_number_is_last(lead))
        return count > 1 || starts_a_count;
    return count > 1 && (starts_a_count || (all->is_folder && (zoei_number_stands_apart(lead) ||
                                                               !zoei_name_has_size(lead))));
}

static bool note_characters(grouping *all, const zoei_numbered_name *counted)
{
    for (int nth = 1; nth <= MOST_NUMBERS; nth++) {
        zoei_numbered_name name = zoei_find_number(counted->start, nth);
        if (name.length && name.digits < counted->digits &&
            !zoei_names_add_bytes(&all->characters, name.start, (size_t)(name.digits - name.start),
                                  all->load->error))
            return false;
    }
    return true;
}

static bool add_group(grouping *all, const numbered *items, int count, int spelling)
{
    zoei_load *load = all->load;
    const zoei_numbered_name *lead = &items[0].name;
    if (!makes_clip(all, lead, count))
        return true;
    /* "walk_1@2x" makes "walk", unless there is such a clip of another scale. */
    const char *name = zoei_names_text(&all->spellings, spelling);
    zoei_path unscaled;
    zoei_path_set(&unscaled, name, strlen(name) - lead->scale_length);
    if (!zoei_names_find(&all->spellings, unscaled.text) &&
        !zoe_clips_find(zoe_builder_clips(load->builder), unscaled.text, NULL))
        name = unscaled.text;

    /* Frames named "0", "1" and so on would repeat the clip that an Aseprite export already has. */
    if (strcmp(name, "default") == 0 && zoei_format_is(load, "aseprite-json"))
        return true;
    if (count > 1 && !note_characters(all, lead))
        return false;

    const numbered *stray = NULL;
    for (int i = 0; i < count; i++) {
        all->clip_frames[i] = items[i].frame;
        all->taken[items[i].frame] = true;
        stray = items[i].spelling != spelling ? &items[i] : stray;
    }
    if (stray)
        zoei_warn(load, "\"%.200s\" is taken for a frame of \"%.200s\", despite its letter case",
                  stray->name.start, name);
    if (!zoei_number_is_last(lead) || lead->has_delay)
        zoei_warn(
            load,
            "the %.*s in \"%.200s\" is taken for a frame number, which makes the clip \"%.200s\"",
            (int)SDL_min(lead->length, 20), lead->digits, lead->start, name);
    return zoei_add_looping_clip(load, name, all->clip_frames, count, true);
}

/* Spellings that differ in case make one clip, unless they share a number as "a_1" and "A_1" do. */
static bool add_family(grouping *all, numbered *items, int count)
{
    int commonest = 0, most = 0;
    for (int at = 0, alike; at < count; at += alike) {
        alike = count_spelled_alike(items + at, count - at);
        commonest = alike > most ? items[at].spelling : commonest;
        most = SDL_max(most, alike);
    }
    bool clash = false;
    if (most < count)
        qsort(items, (size_t)count, sizeof *items, by_number);
    for (int i = 1; i < count && !clash; i++)
        clash = items[i].spelling != items[i - 1].spelling &&
                compare_values(&items[i], &items[i - 1]) == 0;
    if (!clash)
        return add_group(all, items, count, commonest);
    qsort(items, (size_t)count, sizeof *items, by_spelling);
    for (int at = 0, alike; at < count; at += alike) {
        alike = count_spelled_alike(items + at, count - at);
        if (!add_group(all, items + at, alike, items[at].spelling))
            return false;
    }
    return true;
}

static bool run_pass(grouping *all, int pass)
{
    all->frames.count = 0;
    for (int i = 0; i < zoe_sheet_frame_count(all->sheet); i++)
        if (!all->taken[i] && !note_frame(all, i, pass))
            return false;
    numbered *items = all->frames.items;
    int count = all->frames.count;
    if (count)
        qsort(items, (size_t)count, sizeof *items, by_spelling);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && items[end].family == items[first].family)
            end++;
        if (!add_family(all, items + first, end - first))
            return false;
    }
    return true;
}

bool zoei_add_numbered_clips(zoei_load *load, const bool *taken)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    size_t count = (size_t)zoe_sheet_frame_count(sheet);
    grouping all = {
        .load = load,
        .sheet = sheet,
        .is_folder = zoei_format_is(load, "folder"),
        .taken = taken ? zoei_duplicate(taken, count, sizeof(bool), load->error)
                       : zoei_allocate(count, sizeof(bool), load->error),
        .clip_frames = zoei_allocate(count, sizeof(int), load->error),
    };
    bool ok = all.taken && all.clip_frames && note_symbols(&all);
    for (int pass = 0; ok && pass <= MOST_NUMBERS; pass++)
        ok = run_pass(&all, pass);
    SDL_free(all.taken);
    SDL_free(all.clip_frames);
    SDL_free(all.frames.items);
    zoei_names_free(&all.symbols);
    zoei_names_free(&all.characters);
    zoei_names_free(&all.spellings);
    zoei_names_free(&all.families);
    return ok;
}
