/* The XML atlases of Sparrow and Starling, which Adobe Animate and ShoeBox also write. */
#include "formats/common/page.h"
#include "formats/formats.h"
#include "formats/syntax/xml.h"

#include <math.h>
#include <string.h>

/* The entries whose names differ only in a final number. */
typedef struct symbol {
    bool has_pivot;
    zoe_vec2 pivot;
} symbol;

typedef struct atlas {
    zoei_load *load;
    zoei_packed_page page;
    zoei_names names;
    zoei_names stems;
    ZOEI_LIST(symbol) symbols; /* By stem id - 1. */
    ZOEI_LIST(int) unpivoted;  /* Frames that came before any pivot of their symbol. */
    int fractions;
    int strangers;
} atlas;

bool zoei_detect_sparrow(const zoei_source *source)
{
    return zoei_xml_root_is(source, "TextureAtlas");
}

static bool keep_name(atlas *file, const char *text, const char **kept)
{
    int id = zoei_names_add(&file->names, text ? text : "", file->load->error);
    *kept = zoei_names_text(&file->names, id);
    return id > 0;
}

/* Starling reads every measure as a float, so some writers emit fractions. */
static bool read_pixels(atlas *file, const zoei_element *element, const char *key, int *pixels)
{
    float value = 0;
    if (!zoei_xml_float(element, key, &value))
        return false;
    value = SDL_clamp(value, -(float)ZOEI_PAGE_MOST, (float)ZOEI_PAGE_MOST);
    *pixels = (int)floorf(value + 0.5F);
    file->fractions += value != floorf(value);
    return true;
}

static bool read_extent(atlas *file, const zoei_element *element, const char *key, int *pixels)
{
    return read_pixels(file, element, key, pixels) &&
           (*pixels >= 0 || zoei_xml_expected(element, key, "0 or more"));
}

/* The first version of the format has `w` and `h`. */
static const char *size_key(const zoei_element *element, const char *key, const char *short_key)
{
    return !zoei_xml_text(element, key) && zoei_xml_text(element, short_key) ? short_key : key;
}

static bool read_source(atlas *file, const zoei_element *element, zoei_page_frame *frame)
{
    zoe_frame_desc *desc = &frame->desc;
    const char *width = size_key(element, "width", "w"), *height = size_key(element, "height", "h");
    bool rotated = false;
    bool flip_x = false;
    bool flip_y = false;
    bool ok = zoei_xml_require(element, width) && zoei_xml_require(element, height) &&
              read_pixels(file, element, "x", &desc->source.x) &&
              read_pixels(file, element, "y", &desc->source.y) &&
              read_extent(file, element, width, &desc->source.w) &&
              read_extent(file, element, height, &desc->source.h) &&
              zoei_xml_bool(element, "rotated", &rotated) &&
              zoei_xml_bool(element, "flipX", &flip_x) && zoei_xml_bool(element, "flipY", &flip_y);
    frame->flip = (zoe_flip)((flip_x ? ZOE_FLIP_X : 0) | (flip_y ? ZOE_FLIP_Y : 0));
    desc->turn = rotated ? 90 : 0;
    desc->width = rotated ? desc->source.h : desc->source.w;
    desc->height = rotated ? desc->source.w : desc->source.h;
    if (desc->source.w == 0 || desc->source.h == 0)
        desc->source = (zoe_box){0};
    return ok;
}

static bool read_trim(atlas *file, const zoei_element *element, zoe_frame_desc *desc)
{
    zoe_box frame = {0};
    if (!read_pixels(file, element, "frameX", &frame.x) ||
        !read_pixels(file, element, "frameY", &frame.y) ||
        !read_pixels(file, element, "frameWidth", &frame.w) ||
        !read_pixels(file, element, "frameHeight", &frame.h))
        return false;
    if (frame.w <= 0 || frame.h <= 0)
        return true;
    desc->width = frame.w;
    desc->height = frame.h;
    /* Animate gives an empty frame a wild offset. */
    if (desc->source.w > 0) {
        desc->trim_x = -frame.x;
        desc->trim_y = -frame.y;
    }
    return true;
}

/* 0 if the name does not end in a number, or is nothing but one. */
static size_t stem_length(const char *name)
{
    size_t length = strlen(name);
    while (length && name[length - 1] >= '0' && name[length - 1] <= '9')
        length--;
    return name[length] ? length : 0;
}

/* Animate writes a pivot on the first entry of a symbol only. */
static bool share_pivot(atlas *file, bool has_pivot, zoe_frame_desc *desc)
{
    zoe_error *error = file->load->error;
    size_t length = stem_length(desc->name);
    if (!length)
        return true;
    int stem = zoei_names_add_bytes(&file->stems, desc->name, length, error);
    if (!stem || (stem > file->symbols.count && !zoei_push(&file->symbols, (symbol){0}, error)))
        return false;
    symbol *shared = &file->symbols.items[stem - 1];
    if (has_pivot)
        *shared = (symbol){true, desc->pivot};
    else if (shared->has_pivot)
        desc->pivot = shared->pivot;
    return shared->has_pivot || zoei_push(&file->unpivoted, file->page.frames.count, error);
}

static void share_late_pivots(atlas *file)
{
    for (int i = 0; i < file->unpivoted.count; i++) {
        zoe_frame_desc *desc = &file->page.frames.items[file->unpivoted.items[i]].desc;
        int stem = zoei_names_find_bytes(&file->stems, desc->name, stem_length(desc->name));
        if (file->symbols.items[stem - 1].has_pivot)
            desc->pivot = file->symbols.items[stem - 1].pivot;
    }
}

static bool read_pivot(atlas *file, const zoei_element *element, zoe_frame_desc *desc)
{
    bool has_pivot = zoei_xml_text(element, "pivotX") || zoei_xml_text(element, "pivotY");
    if (!has_pivot)
        desc->pivot = zoei_default_pivot(file->load, desc->width, desc->height);
    return zoei_xml_float(element, "pivotX", &desc->pivot.x) &&
           zoei_xml_float(element, "pivotY", &desc->pivot.y) && share_pivot(file, has_pivot, desc);
}

static bool visit(const zoei_element *element, void *user)
{
    atlas *file = user;
    if (element->depth == 0) {
        zoei_image_request *image = &file->page.image;
        file->page.place = element->place;
        return keep_name(file, zoei_xml_text(element, "imagePath"), &image->name) &&
               read_extent(file, element, "width", &image->width) &&
               read_extent(file, element, "height", &image->height);
    }
    if (!zoei_xml_is(element, "SubTexture")) {
        file->strangers += element->depth == 1;
        return true;
    }
    zoei_page_frame frame = {.place = element->place};
    return keep_name(file, zoei_xml_text(element, "name"), &frame.desc.name) &&
           read_source(file, element, &frame) && read_trim(file, element, &frame.desc) &&
           read_pivot(file, element, &frame.desc) && zoei_page_push(file->load, &file->page, frame);
}

static bool finish(atlas *file)
{
    zoei_load *load = file->load;
    if (file->strangers && file->page.frames.count == 0)
        return zoei_fail(load->error, ZOE_ERROR_UNSUPPORTED,
                         "this <TextureAtlas> has no <SubTexture>, so it is another kind of XML "
                         "atlas; export it for Sparrow or Starling");
    if (file->strangers)
        zoei_warn(load, "elements other than <SubTexture> are skipped (%d)", file->strangers);
    if (file->fractions)
        zoei_warn(load, "measures with a fraction are rounded to whole pixels (%d)",
                  file->fractions);
    share_late_pivots(file);
    return zoei_page_add(load, &file->page);
}

/* Names that Animate left unescaped ---------------------------------------------------------- */

#define NAME_KEY " name=\""
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Animate's x follows the name, so a quote before that is part of it. */
static size_t name_length(const char *name)
{
    size_t length = strcspn(name, "\"");
    if (length || !*name)
        return length;
    length = 1 + strcspn(name + 1, "\"=");
    return strncmp(name + length, "\" x=", strlen("\" x=")) == 0 ? length : 0;
}

/* NULL if the character may stand as it is. */
static const char *escape_for(const char *at)
{
    if (*at != '&')
        return *at == '<' ? "&lt;" : *at == '"' ? "&quot;" : NULL;
    size_t length = strspn(at + 1, LETTERS "0123456789#_.-");
    return length && at[1 + length] == ';' ? NULL : "&amp;";
}

/* Gives the size of the text with its names escaped, and writes it unless `to` is NULL. */
static size_t escape_names(const char *text, char *to)
{
    size_t size = 0;
    for (const char *name = text, *end = text; *text; text++) {
        if (text >= end && *text == ' ' && strncmp(text, NAME_KEY, strlen(NAME_KEY)) == 0) {
            name = text + strlen(NAME_KEY);
            end = name + name_length(name);
        }
        const char *escape = text >= name && text < end ? escape_for(text) : NULL;
        size_t length = escape ? strlen(escape) : 1;
        if (to)
            SDL_memcpy(to + size, escape ? escape : text, length);
        size += length;
    }
    return size;
}

static bool read_atlas(zoei_load *load)
{
    atlas file = {.load = load, .page.image.try_own_stem = true};
    bool ok = zoei_xml_read(load, "TextureAtlas", visit, &file) && finish(&file);
    SDL_free(file.page.frames.items);
    SDL_free(file.symbols.items);
    SDL_free(file.unpivoted.items);
    zoei_names_free(&file.names);
    zoei_names_free(&file.stems);
    return ok;
}

bool zoei_read_sparrow(zoei_load *load)
{
    const zoei_source saved = load->source;
    size_t size = escape_names(saved.text, NULL);
    if (size == saved.text_size)
        return read_atlas(load);
    char *escaped = zoei_allocate(size + 1, 1, load->error);
    if (!escaped)
        return false;
    load->source.text = escaped;
    load->source.text_size = escape_names(saved.text, escaped);
    bool ok = read_atlas(load);
    load->source = saved;
    SDL_free(escaped);
    return ok;
}
