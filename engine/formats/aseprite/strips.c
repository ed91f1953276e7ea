#include "formats/aseprite/strips.h"

#include "formats/aseprite/timeline.h"
#include "formats/common/numbered_name.h"

#include <string.h>

#define SEPARATORS " _-./#:"

static zoei_ase_piece between(const char *start, const char *end)
{
    return (zoei_ase_piece){start, (size_t)(end - start)};
}

static bool are_equal(zoei_ase_piece a, zoei_ase_piece b)
{
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

/* Reads the frame's number, and returns where the name ends without it. */
static const char *take_number(const char *name, const char *extension, int *number)
{
    zoei_numbered_name found = zoei_find_number(name, 0);
    const char *end = extension ? extension : found.end;
    /* A sprite of one frame has no number, though its title may end in one. */
    bool is_counter =
        !extension || found.digits == name || !SDL_isalpha((unsigned char)found.digits[-1]);
    if (found.digits + found.length != end || !is_counter ||
        !zoei_parse_int(found.digits, found.length, number))
        return end;
    end = found.digits;
    while (end > name && strchr(" _-", end[-1]))
        end--;
    return end;
}

static zoei_ase_strip read_name(const char *name, const zoei_names *tag_names, int *number)
{
    const char *dot = strrchr(name, '.'), *mark = strstr(name, " #");
    bool is_default =
        dot && (SDL_strcasecmp(dot, ".aseprite") == 0 || SDL_strcasecmp(dot, ".ase") == 0);
    *number = -1;
    bool ends_in_tag = is_default && mark && mark < dot &&
                       zoei_names_find_bytes(tag_names, mark + 2, (size_t)(dot - mark - 2));
    const char *end = ends_in_tag ? dot : take_number(name, is_default ? dot : NULL, number);
    zoei_ase_strip strip = {.stem = between(name, end),
                            .layer = between(end, end),
                            .tag = between(end, end),
                            .has_default_name = is_default,
                            .is_ascending = *number >= 0,
                            .frame_count = 1};
    if (mark && mark + 2 < end) {
        strip.tag = between(mark + 2, end);
        end = mark;
    }
    const char *layer = strstr(name, " (");
    if (layer && layer + 2 < end && end[-1] == ')') {
        strip.layer = between(layer + 2, end - 1);
        end = layer;
    }
    strip.title = between(name, end);
    return strip;
}

static bool is_split(const zoei_ase_strip *strip)
{
    return strip->layer.length || strip->tag.length;
}

bool zoei_ase_find_strips(zoei_ase_strips *strips, zoei_load *load, const zoei_names *tag_names)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    int *numbers = strips->numbers =
        zoei_allocate((size_t)zoe_sheet_frame_count(sheet), sizeof *numbers, load->error);
    for (int i = 0; numbers && i < zoe_sheet_frame_count(sheet); i++) {
        zoei_ase_strip next = read_name(zoe_sheet_frame(sheet, i).name, tag_names, &numbers[i]);
        zoei_ase_strip *last = i ? &strips->list.items[strips->list.count - 1] : NULL;
        /* Two tags may have one name. */
        if (last && are_equal(last->stem, next.stem) &&
            (!next.tag.length || numbers[i] >= numbers[i - 1])) {
            last->is_ascending &= numbers[i] >= numbers[i - 1];
            last->has_cells |= next.has_default_name && numbers[i] == numbers[i - 1];
            last->frame_count++;
            continue;
        }
        next.first_frame = i;
        next.starts_sprite =
            !last || !is_split(last) || !is_split(&next) || !are_equal(last->title, next.title);
        strips->sprite_count += next.starts_sprite;
        if (!zoei_push(&strips->list, next, load->error))
            return false;
    }
    return numbers != NULL;
}

void zoei_ase_free_strips(zoei_ase_strips *strips)
{
    SDL_free(strips->list.items);
    SDL_free(strips->numbers);
}

int zoei_ase_named_tag(const zoei_ase_strip *strip, const zoei_names *tag_names)
{
    if (strip->tag.length)
        return zoei_names_find_bytes(tag_names, strip->tag.text, strip->tag.length);
    const char *text = strip->stem.text;
    size_t whole = strip->stem.length;
    int id = 0;
    for (size_t length = SDL_min(whole, ZOEI_ASE_LONGEST_NAME); length > 0 && !id; length--) {
        if (length == whole || strchr(SEPARATORS, text[whole - length - 1]))
            id = zoei_names_find_bytes(tag_names, text + whole - length, length);
        if (!id && length < whole && strchr(SEPARATORS, text[length]))
            id = zoei_names_find_bytes(tag_names, text, length);
    }
    return id;
}
