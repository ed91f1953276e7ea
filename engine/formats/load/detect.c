#include "formats/load/detect.h"
#include "formats/formats.h"
#include "formats/load/context.h"
#include "formats/load/foreign.h"

#include <stdio.h>
#include <string.h>

#if ZOE_HAVE_ASEPRITE
#define IF_ASEPRITE(function) function
#else
#define IF_ASEPRITE(function) NULL
#endif
#if ZOE_HAVE_GIF
#define IF_GIF(function) function
#else
#define IF_GIF(function) NULL
#endif
#if ZOE_HAVE_JSON
#define IF_JSON(function) function
#else
#define IF_JSON(function) NULL
#endif
#if ZOE_HAVE_XML
#define IF_XML(function) function
#else
#define IF_XML(function) NULL
#endif

/* These two are here so that a build without their readers still knows the files. */
static bool detect_aseprite(const zoei_source *source)
{
    return source->size >= 8 && source->bytes[4] == 0xE0 && source->bytes[5] == 0xA5 &&
           memchr(source->bytes, 0, SDL_min(source->size, 16));
}

static bool detect_gif(const zoei_source *source)
{
    return source->size >= 6 &&
           (memcmp(source->bytes, "GIF87a", 6) == 0 || memcmp(source->bytes, "GIF89a", 6) == 0);
}

/* Within one syntax, the first row that knows a file gets it. */
static const zoei_format formats[] = {
    {"aseprite", detect_aseprite, IF_ASEPRITE(zoei_read_aseprite), "aseprite", ZOEI_SYNTAX_BINARY,
     false},
    {"gif", detect_gif, IF_GIF(zoei_read_gif), "gif", ZOEI_SYNTAX_BINARY, false},
    {"image", zoei_detect_image, zoei_read_image, NULL, ZOEI_SYNTAX_BINARY, false},
    {"marker-sheet", NULL, zoei_read_marker_sheet, NULL, ZOEI_SYNTAX_BINARY, false},
    {"folder", NULL, zoei_read_folder_of_images, NULL, ZOEI_SYNTAX_BINARY, true},
    {"sprat", zoei_detect_sprat, zoei_read_sprat, NULL, ZOEI_SYNTAX_TEXT, true},
    {"libgdx", zoei_detect_libgdx, zoei_read_libgdx, NULL, ZOEI_SYNTAX_TEXT, false},
    {"manifest", IF_JSON(zoei_detect_manifest), IF_JSON(zoei_read_manifest), "json",
     ZOEI_SYNTAX_JSON, false},
    {"aseprite-json", IF_JSON(zoei_detect_aseprite_json), IF_JSON(zoei_read_aseprite_json), "json",
     ZOEI_SYNTAX_JSON, false},
    {"texturepacker", IF_JSON(zoei_detect_texturepacker), IF_JSON(zoei_read_texturepacker), "json",
     ZOEI_SYNTAX_JSON, true},
    {"tiled-json", IF_JSON(zoei_detect_tiled_json), IF_JSON(zoei_read_tileset_file), "json",
     ZOEI_SYNTAX_JSON, false},
    {"sparrow", IF_XML(zoei_detect_sparrow), IF_XML(zoei_read_sparrow), "xml", ZOEI_SYNTAX_XML,
     true},
    {"tiled-xml", IF_XML(zoei_detect_tiled_xml), IF_XML(zoei_read_tileset_file), "xml",
     ZOEI_SYNTAX_XML, false},
};

bool zoei_options_have_grid(const zoe_load_options *options)
{
    return options->columns || options->rows || options->cell_width || options->cell_height ||
           options->margin || options->spacing || options->margin_x || options->margin_y ||
           options->spacing_x || options->spacing_y || options->guess_grid;
}

static const zoei_format *format_named(const char *name, zoe_error *error)
{
    char known[256];
    int used = 0;
    for (int i = 0; i < ZOEI_COUNT(formats); i++) {
        if (SDL_strcasecmp(formats[i].name, name) == 0)
            return &formats[i];
        used += snprintf(known + used, sizeof known - (size_t)used, "%s%s", i ? ", " : "",
                         formats[i].name);
    }
    zoei_error_set(error, ZOE_ERROR_ARGUMENT, "unknown format \"%.100s\"; the formats are %s", name,
                   known);
    return NULL;
}

static const zoei_format *first_to_know(const zoei_source *source, zoei_syntax syntax)
{
    for (int i = 0; i < ZOEI_COUNT(formats); i++)
        if (formats[i].syntax == syntax && formats[i].detect && formats[i].detect(source))
            return &formats[i];
    return NULL;
}

bool zoei_fail_left_out(zoei_load *load, const char *kind, const char *option)
{
    return zoei_fail(load->error, ZOE_ERROR_UNSUPPORTED,
                     "this build of zoetrope does not read %s files; the Meson option "
                     "-D%s=enabled brings the reader",
                     kind, option);
}

static bool decode_text(zoei_load *load)
{
    zoei_source *source = &load->source;
    zoei_bytes *text = &load->own->text;
    if (!zoei_decode_text(load, source->bytes, source->size, text))
        return false;
    source->text = (const char *)text->data;
    source->text_size = text->size;
    return true;
}

bool zoei_parse_if_json(zoei_load *load)
{
    const char *text = load->source.text;
    return text[strspn(text, " \t\r\n")] != '{' || zoei_parse_json_source(load);
}

bool zoei_parse_json_source(zoei_load *load)
{
#if ZOE_HAVE_JSON
    load->own->json = zoei_json_parse(load, load->source.text, load->source.text_size);
    load->source.json = load->own->json;
    return load->source.json != NULL;
#else
    return zoei_fail_left_out(load, "JSON", "json");
#endif
}

static bool detect_text(zoei_load *load, const zoei_format **format)
{
    const zoei_source *source = &load->source;
    const char *start = source->text + strspn(source->text, " \t\r\n");
    if (zoei_bmfont_form_of(source))
        return true;
    *format = first_to_know(source, ZOEI_SYNTAX_TEXT);
    if (*format)
        return true;
    if (*start == '<') {
        *format = first_to_know(source, ZOEI_SYNTAX_XML);
        return ZOE_HAVE_XML ? true : zoei_fail_left_out(load, "XML", "xml");
    }
    bool is_comment = start[0] == '/' && (start[1] == '/' || start[1] == '*');
    bool is_ini_section = *start == '[' && SDL_isalpha((unsigned char)start[1]);
    if (*start == '{' || (*start == '[' && !is_ini_section) || is_comment) {
        if (!zoei_parse_json_source(load)) {
            if (load->error->code == ZOE_ERROR_DATA)
                zoei_refuse_near_json(start, load->error);
            return false;
        }
        *format = first_to_know(source, ZOEI_SYNTAX_JSON);
    }
    return true;
}

static const zoei_format *detect(zoei_load *load)
{
    const zoei_source *source = &load->source;
    if (detect_gif(source) && zoei_options_have_grid(&load->options))
        return format_named("image", NULL);
    const zoei_format *format = first_to_know(source, ZOEI_SYNTAX_BINARY);
    if (!format && (!decode_text(load) || (source->text && !detect_text(load, &format))))
        return NULL;
    if (!format)
        zoei_explain_unknown(source, load->error);
    return format;
}

/* Prepares the source for a format that was asked for by name. */
static bool prepare(zoei_load *load, const zoei_format *format)
{
    if (format->syntax == ZOEI_SYNTAX_BINARY || !format->read)
        return true;
    if (!decode_text(load))
        return false;
    if (!load->source.text)
        return zoei_fail(load->error, ZOE_ERROR_DATA, "expected %s text, found binary data",
                         format->name);
    return format->syntax != ZOEI_SYNTAX_JSON || zoei_parse_json_source(load);
}

static const zoei_format *choose(zoei_load *load)
{
    const zoei_source *source = &load->source;
    const char *name = load->options.format;
    const zoei_format *folder = format_named("folder", NULL);
    const zoei_format *asked = load->own->format;
    if (!asked && name && *name) {
        asked = format_named(name, load->error);
        if (!asked)
            return NULL;
    }
    if (asked && (asked == folder) != !source->bytes) {
        zoei_error_set(load->error, ZOE_ERROR_FILE, "the format %s needs a %s, but it is a %s",
                       asked->name, source->bytes ? "folder" : "file",
                       source->bytes ? "file" : "folder");
        return NULL;
    }
    if (!source->bytes)
        return folder;
    if (!zoei_refuse_known_kind(source->bytes, source->size, load->error))
        return NULL;
    if (asked)
        return prepare(load, asked) ? asked : NULL;
    return detect(load);
}

bool zoei_choose_format(zoei_load *load)
{
    const zoei_format *format = choose(load);
    if (!format)
        return false;
    if (!format->read)
        return zoei_fail_left_out(load, format->name, format->option);
    load->own->format = format;
    if (zoei_options_have_grid(&load->options) && !zoei_format_is(load, "image") &&
        !zoei_format_is(load, "manifest"))
        zoei_warn(load, "the grid in the options is ignored: the format %s has its own frames",
                  format->name);
    return true;
}

bool zoei_run_reader(zoei_load *load)
{
    const zoei_format *format = load->own->format;
    if (format->read(load))
        return true;
    /* What the builder calls a bad argument came from the file. Only binary formats have options.
     */
    if (load->error->code == ZOE_ERROR_ARGUMENT && format->syntax != ZOEI_SYNTAX_BINARY)
        load->error->code = ZOE_ERROR_DATA;
    return false;
}
