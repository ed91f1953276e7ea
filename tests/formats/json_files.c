#include "json_files.h"

#include <stdio.h>

static const char *with_double_quotes(const char *text)
{
    static char turned[1 << 16];
    require(SDL_strlcpy(turned, text, sizeof turned) < sizeof turned);
    for (char *quote = strchr(turned, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    return turned;
}

void write_json(const char *path, const char *text)
{
    write_text(path, with_double_quotes(text));
}

const char *write_manifest(const char *keys)
{
    static char text[1 << 16];
    snprintf(text, sizeof text, "{'zoetrope': 1,\n%s}", keys);
    write_json("test.zoe.json", text);
    write_pattern_png("hero.png", 32, 30);
    return "test.zoe.json";
}

zoe_sheet *load_quietly(const char *path)
{
    warnings heard = {0};
    zoe_sheet *sheet = load_ok(path, &(zoe_load_options){.warn = keep_warning, .user = &heard});
    assert_string_equal(heard.text, "");
    return sheet;
}

zoe_sheet *load_manifest(const char *keys)
{
    return load_quietly(write_manifest(keys));
}

void assert_refused(const char *path, const char *message)
{
    zoe_error error = load_error(path, NULL);
    if (!strstr(error.message, with_double_quotes(message)))
        fail_msg("expected: %s\nfound: %s", message, error.message);
    assert_int_not_equal(error.code, ZOE_ERROR_ARGUMENT);
}

const zoe_clip *clip_named(const zoe_sheet *sheet, const char *name)
{
    zoe_error error;
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, name, &error);
    assert_ok(clip, error);
    return clip;
}

zoe_clip_desc describe(const zoe_sheet *sheet, const char *name)
{
    return zoe_clip_describe(clip_named(sheet, name));
}

zoe_marker marker_named(const zoe_sheet *sheet, int frame, const char *name, int nth)
{
    zoe_marker marker;
    require(zoe_sheet_marker(sheet, frame, name, nth, &marker));
    return marker;
}
