#include "checks.h"

#include <stdio.h>
#include <unistd.h>

static void write_sheet(const char *text)
{
    if (access("a.png", F_OK) != 0)
        write_pattern_png("a.png", 64, 64);
    write_text("sheet", text);
}

zoe_sheet *load_text(const char *text, const zoe_load_options *options)
{
    write_sheet(text);
    return load_ok("sheet", options);
}

zoe_sheet *load_text_warning(const char *text, const char *warning)
{
    warnings heard = {0};
    zoe_sheet *sheet = load_text(text, &(zoe_load_options){.warn = keep_warning, .user = &heard});
    if (*warning)
        assert_contains(heard.text, warning);
    else
        assert_string_equal(heard.text, "");
    return sheet;
}

zoe_error assert_refused(const char *text, const char *message)
{
    write_sheet(text);
    zoe_error error = load_error("sheet", NULL);
    if (!strstr(error.message, message))
        fail_here(__FILE__, __LINE__, message, error.message);
    return error;
}

const char *replaced(const char *text, const char *old, const char *with)
{
    static char result[4096];
    const char *at = strstr(text, old);
    require(at);
    snprintf(result, sizeof result, "%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
    return result;
}

void write_as_notepad(const char *path, const char *text)
{
    uint8_t bytes[8192] = {0xFF, 0xFE};
    size_t size = 2;
    for (; *text; text++, size += 2) {
        require(size + 4 <= sizeof bytes);
        if (*text == '\n') {
            bytes[size] = '\r';
            size += 2;
        }
        bytes[size] = (uint8_t)*text;
    }
    write_bytes(path, bytes, size);
}

zoe_marker marker_named(const zoe_sheet *sheet, int frame, const char *name)
{
    zoe_marker marker;
    require(zoe_sheet_marker(sheet, frame, name, 0, &marker));
    return marker;
}

zoe_clip_desc clip_named(const zoe_sheet *sheet, const char *name)
{
    zoe_error error;
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, name, &error);
    assert_ok(clip, error);
    return zoe_clip_describe(clip);
}
