#include "formats/libgdx/block.h"

#include "formats/common/page.h"
#include "formats/formats.h"

#include <stdio.h>

enum {
    CUSTOM_KEY = -1,
    NO_KEY = -2,
    LINES_TO_DETECT = 16
};

static const char *const key_names[ZOEI_GDX_KEY_COUNT] = {
    "format", "filter", "repeat",  "pma",    "scale", "size",  "xy",  "bounds",
    "orig",   "offset", "offsets", "rotate", "index", "split", "pad",
};

typedef struct field {
    int key;
    zoei_chars value;
} field;

static field field_of(zoei_line line)
{
    zoei_chars value = line.text;
    zoei_chars key = zoei_chars_cut(&value, ':');
    for (int i = 0; value.at && i < ZOEI_GDX_KEY_COUNT; i++)
        if (zoei_chars_is(key, key_names[i]))
            return (field){i, value};
    return (field){value.at ? CUSTOM_KEY : NO_KEY, value};
}

static field peek_field(zoei_lines lines)
{
    return field_of(zoei_next_line(&lines));
}

static bool parse_ints(zoei_chars list, int least, int count, int *numbers)
{
    for (int i = 0; i < count; i++) {
        zoei_chars item = zoei_chars_cut(&list, ',');
        if (!item.length || !zoei_parse_int(item.at, item.length, &numbers[i]) ||
            numbers[i] < least || numbers[i] > ZOEI_PAGE_MOST)
            return false;
    }
    return list.length == 0;
}

bool zoei_detect_libgdx(const zoei_source *source)
{
    if (!source->text)
        return false;
    zoei_lines lines = zoei_lines_of(source);
    char first = *zoei_next_line(&lines).text.at;
    if (first == '{' || first == '<')
        return false;
    for (int i = 0; i < LINES_TO_DETECT; i++) {
        field found = field_of(zoei_next_line(&lines));
        int numbers[4];
        if ((found.key == ZOEI_GDX_SIZE || found.key == ZOEI_GDX_XY) &&
            parse_ints(found.value, 0, 2, numbers))
            return true;
        if (found.key == ZOEI_GDX_BOUNDS && parse_ints(found.value, 0, 4, numbers))
            return true;
    }
    return false;
}

void zoei_gdx_skip_header(zoei_lines *lines)
{
    for (;;) {
        zoei_lines after = *lines;
        /* A page's name, such as C:\art\page.png, is followed by a field that we know. */
        if (field_of(zoei_next_line(&after)).key != CUSTOM_KEY || peek_field(after).key >= 0)
            return;
        *lines = after;
    }
}

/* Tells a name that holds a colon, such as "ui:button", from a field of the game's own. */
static bool is_name(const zoei_gdx_block *block, zoei_line line, zoei_lines after)
{
    int next = peek_field(after).key;
    if (next < 0)
        return false;
    if (line.after_blank || block->values[next].at)
        return true;
    bool in_page =
        block->has_page_field || (block->values[ZOEI_GDX_SIZE].at && !block->has_region_field);
    zoei_chars values = field_of(line).value;
    zoei_chars first = zoei_chars_cut(&values, ',');
    double number;
    return next > ZOEI_GDX_SIZE && (in_page || !zoei_parse_number(first.at, first.length, &number));
}

bool zoei_gdx_read_block(zoei_load *load, zoei_lines *lines, zoei_gdx_block *block)
{
    *block = (zoei_gdx_block){.name = zoei_next_line(lines)};
    for (;;) {
        zoei_lines after = *lines;
        zoei_line line = zoei_next_line(&after);
        field found = field_of(line);
        if (found.key == NO_KEY || (found.key == CUSTOM_KEY && is_name(block, line, after)))
            return true;
        *lines = after;
        if (found.key == CUSTOM_KEY)
            continue;
        if (block->values[found.key].at) {
            zoei_error_set(load->error, ZOE_ERROR_DATA,
                           "\"%.*s\": expected the next name, found a second \"%s\"",
                           ZOEI_QUOTE(block->name.text), key_names[found.key]);
            return zoei_fail_in_text(load, line.text.at);
        }
        block->values[found.key] = found.value;
        block->has_page_field |= found.key < ZOEI_GDX_SIZE;
        block->has_region_field |= found.key > ZOEI_GDX_SIZE;
    }
}

bool zoei_gdx_expected(zoei_load *load, const zoei_gdx_block *block, zoei_gdx_key key,
                       const char *wanted)
{
    zoei_error_set(load->error, ZOE_ERROR_DATA, "%s of \"%.*s\": expected %s, found \"%.*s\"",
                   key_names[key], ZOEI_QUOTE(block->name.text), wanted,
                   ZOEI_QUOTE(block->values[key]));
    return zoei_fail_in_text(load, block->values[key].at);
}

bool zoei_gdx_ints(zoei_load *load, const zoei_gdx_block *block, zoei_gdx_key key, int least,
                   int count, int *numbers)
{
    if (!block->values[key].at || parse_ints(block->values[key], least, count, numbers))
        return true;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "%d integers from %d to %d", count, least, ZOEI_PAGE_MOST);
    return zoei_gdx_expected(load, block, key, wanted);
}
