/* A font's tables. */
#include "sheet/sheet_model.h"
#include "world/font_model.h"

#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_codes(const void *left, const void *right)
{
    return COMPARE(((const zoe_glyph *)left)->code, ((const zoe_glyph *)right)->code);
}

static int compare_glyphs(const void *left, const void *right)
{
    const zoe_glyph *a = left;
    const zoe_glyph *b = right;
    return a->code != b->code ? compare_codes(a, b) : COMPARE(b->frame, a->frame);
}

static int compare_pairs(const void *left, const void *right)
{
    const zoei_kerning *a = left;
    const zoei_kerning *b = right;
    return a->first != b->first ? COMPARE(a->first, b->first) : COMPARE(a->second, b->second);
}

static int compare_kernings(const void *left, const void *right)
{
    const zoei_kerning *a = left;
    const zoei_kerning *b = right;
    return compare_pairs(a, b) ? compare_pairs(a, b) : COMPARE(b->order, a->order);
}

typedef int (*compare_fn)(const void *, const void *);

/* Keeps the first item of each key, and returns how many those are. */
static int sort_unique(void *items, int count, size_t size, compare_fn order, compare_fn key)
{
    if (!count)
        return 0;
    qsort(items, (size_t)count, size, order);
    char *bytes = items;
    size_t last = 0;
    for (size_t i = 1; i < (size_t)count; i++)
        if (key(bytes + last * size, bytes + i * size))
            memmove(bytes + ++last * size, bytes + i * size, size);
    return (int)last + 1;
}

void zoei_font_sort(zoe_font *font)
{
    font->glyphs.count = sort_unique(font->glyphs.items, font->glyphs.count, sizeof(zoe_glyph),
                                     compare_glyphs, compare_codes);
    font->kernings.count = sort_unique(font->kernings.items, font->kernings.count,
                                       sizeof(zoei_kerning), compare_kernings, compare_pairs);
}

static void free_tables(zoe_font *font)
{
    SDL_free(font->name);
    SDL_free(font->glyphs.items);
    SDL_free(font->kernings.items);
}

void zoe_font_free(zoe_font *font)
{
    if (!font)
        return;
    free_tables(font);
    zoe_sheet_free(font->sheet);
    SDL_free(font);
}

bool zoei_font_renew(zoe_font *font, const zoe_font *fresh, zoe_error *error)
{
    const char *name = zoe_font_describe(fresh).name;
    zoe_font next = *fresh;
    next.sheet = font->sheet;
    next.name = zoei_copy_text(name, strlen(name), error);
    next.glyphs.capacity = next.glyphs.count;
    next.glyphs.items =
        zoei_duplicate(fresh->glyphs.items, (size_t)next.glyphs.count, sizeof(zoe_glyph), error);
    next.kernings.capacity = next.kernings.count;
    next.kernings.items = zoei_duplicate(fresh->kernings.items, (size_t)next.kernings.count,
                                         sizeof(zoei_kerning), error);
    bool renewed = next.name && next.glyphs.items && next.kernings.items &&
                   zoei_sheet_renew(font->sheet, fresh->sheet, NULL, NULL, error);
    free_tables(renewed ? font : &next);
    if (renewed)
        *font = next;
    return renewed;
}

zoe_font_info zoe_font_describe(const zoe_font *font)
{
    if (!font)
        return (zoe_font_info){.name = ""};
    return (zoe_font_info){.name = font->name ? font->name : "",
                           .line_height = font->line_height,
                           .baseline = font->baseline,
                           .glyphs = font->glyphs.items,
                           .glyph_count = font->glyphs.count,
                           .kerning_count = font->kernings.count};
}

const zoe_sheet *zoe_font_sheet(const zoe_font *font)
{
    return font ? font->sheet : NULL;
}

const zoe_glyph *zoe_font_glyph(const zoe_font *font, uint32_t code)
{
    if (!font || !font->glyphs.count)
        return NULL;
    return bsearch(&(zoe_glyph){.code = code}, font->glyphs.items, (size_t)font->glyphs.count,
                   sizeof(zoe_glyph), compare_codes);
}

float zoe_font_kerning(const zoe_font *font, uint32_t first, uint32_t second)
{
    if (!font || !font->kernings.count)
        return 0;
    const zoei_kerning *found =
        bsearch(&(zoei_kerning){.first = first, .second = second}, font->kernings.items,
                (size_t)font->kernings.count, sizeof *found, compare_pairs);
    return found ? found->amount : 0;
}
