#include "formats/load/foreign.h"

#include <string.h>

typedef struct signature {
    const char *start;
    size_t length;
    const char *message;
} signature;

#define STARTS(text) text, sizeof(text) - 1
#define NOT_READ ", a kind of file that zoetrope does not read"
#define EXPORT NOT_READ "; export a PNG or a sprite sheet from it"
#define GPU_TEXTURE NOT_READ "; export the texture as a PNG"
#define TILE_MAP ", not a sheet; zoe_tilemap_load() opens it"
#define TILED_MAP "a Tiled map" TILE_MAP
#define GAMEMAKER "a GameMaker resource" NOT_READ "; load the sprite's folder, or export a strip"
#define PLIST "a property list (plist)" NOT_READ "; export the atlas as JSON or XML"

static const signature signatures[] = {
    {STARTS("version https://git-lfs"),
     "a Git LFS pointer, not the file itself; run \"git lfs pull\" to fetch it"},
    {STARTS("{\\rtf"), "rich text (RTF)" NOT_READ "; save it as plain text"},
    {STARTS("8BPS\0"), "a Photoshop document (PSD)" EXPORT},
    {STARTS("PK\3\4"), "a ZIP archive, such as a Krita, OpenRaster or Pixelorama document" EXPORT},
    {STARTS("CSFCHUNK"), "a Clip Studio document" EXPORT},
    {STARTS("PDN3"), "a Paint.NET document" EXPORT},
    {STARTS("%PDF-"), "a PDF document" EXPORT},
    {STARTS("\x1F\x8B"), "compressed with gzip" NOT_READ "; unpack it first"},
    {STARTS("7z\xBC\xAF"), "a 7-Zip archive" NOT_READ "; unpack it first"},
    {STARTS("Rar!\x1A"), "a RAR archive" NOT_READ "; unpack it first"},
    {STARTS("bplist0"), PLIST},
    {STARTS("DDS |\0"), "a DDS texture" GPU_TEXTURE},
    {STARTS("\xABKTX "), "a KTX texture" GPU_TEXTURE},
    {STARTS("PVR\3"), "a PVR texture" GPU_TEXTURE},
    {STARTS("CCZ!\0"), "a compressed Cocos2d texture" GPU_TEXTURE},
    {STARTS("\0\5\x16\7"), "a macOS resource fork, not the file itself"},
    {STARTS("[gd_resource "), "a Godot resource" NOT_READ},
    {STARTS("[gd_scene "), "a Godot scene" NOT_READ},
    {STARTS("[remap]"), "a Godot import file" NOT_READ "; load the image beside it"},
    {STARTS("fileFormatVersion:"), "a Unity meta file" NOT_READ "; load the image beside it"},
};

typedef struct clue {
    const char *first;
    const char *second;
    const char *message;
} clue;

/* Quoted words that both appear in such a file. They only choose a message. */
static const clue json_clues[] = {
    {"\"defs\"", "\"jsonVersion\"", "an LDtk project" TILE_MAP},
    {"\"layerInstances\"", "\"pxWid\"", "a level of an LDtk project" TILE_MAP " by its project"},
    {"\"tilesets\"", "\"layers\"", TILED_MAP},
    {"\"armature\"", "\"frameRate\"", "a DragonBones skeleton" NOT_READ},
    {"\"bones\"", "\"skeleton\"", "a Spine skeleton" NOT_READ "; load its .atlas for the pictures"},
    {"\"piskel\"", "\"modelVersion\"", "a Piskel project" EXPORT},
    {"\"images\"", "\"frames\"",
     "an EaselJS (CreateJS) sprite sheet" NOT_READ
     "; export it as TexturePacker's JSON, or load its image with a grid"},
    {"\"ip\"", "\"fr\"", "a Lottie animation" NOT_READ},
};

/* By the name of the root element. */
static const signature xml_roots[] = {
    {STARTS("map"), TILED_MAP},
    {STARTS("template"), "a Tiled object template" NOT_READ},
    {STARTS("plist"), PLIST},
    {STARTS("html"), "a web page (HTML), not the file itself; download the raw file"},
    {STARTS("spriter_data"), "a Spriter project" EXPORT},
    {STARTS("data"), "XML with the root <data>, such as a TexturePacker project" EXPORT},
};

bool zoei_refuse_known_kind(const uint8_t *bytes, size_t size, zoe_error *error)
{
    if (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        bytes += 3;
        size -= 3;
    }
    if (size == 0)
        return zoei_fail(error, ZOE_ERROR_DATA, "the file is empty");
    for (int i = 0; i < ZOEI_COUNT(signatures); i++) {
        const signature *kind = &signatures[i];
        if (size >= kind->length && memcmp(bytes, kind->start, kind->length) == 0)
            return zoei_fail(error, ZOE_ERROR_UNSUPPORTED, "it is %s", kind->message);
    }
    return true;
}

static bool starts_tag(const char *line, const char *name)
{
    size_t length = strlen(name);
    return SDL_strncasecmp(line, name, length) == 0 &&
           (line[length] == ' ' || line[length] == '\t') && line[strcspn(line, "=\r\n")] == '=';
}

zoei_bmfont_form zoei_bmfont_form_of(const zoei_source *source)
{
    if (source->size >= 4 && memcmp(source->bytes, "BMF", 3) == 0 && source->bytes[3] &&
        source->bytes[3] < '\t')
        return ZOEI_BMFONT_BINARY;
    const char *start = source->text ? source->text + strspn(source->text, " \t\r\n") : "";
    size_t length = 0;
    const char *root = *start == '<' ? zoei_xml_root(source->text, source->text_size, &length) : "";
    if (length == 4 && memcmp(root, "font", 4) == 0)
        return ZOEI_BMFONT_XML;
    /* Some writers put a comment first. */
    while (*start == '#') {
        start += strcspn(start, "\r\n");
        start += strspn(start, " \t\r\n");
    }
    return starts_tag(start, "info") || starts_tag(start, "common") ? ZOEI_BMFONT_TEXT
                                                                    : ZOEI_NOT_BMFONT;
}

bool zoei_refuse_near_json(const char *text, zoe_error *error)
{
    bool is_gamemaker =
        strstr(text, "\"GM") && (strstr(text, "\"resourceType\"") || strstr(text, "\"modelName\""));
    return !is_gamemaker || zoei_fail(error, ZOE_ERROR_UNSUPPORTED, "it is " GAMEMAKER);
}

static void explain_json(const char *text, zoe_error *error)
{
    if (!zoei_refuse_near_json(text, error))
        return;
    const char *message = "JSON" NOT_READ " unless it is a manifest (with a \"zoetrope\" key), an "
                          "Aseprite or TexturePacker sheet (with \"frames\") or a Tiled tileset";
    if (strstr(text, "\"frames\""))
        message = "JSON whose \"frames\" are not laid out as Aseprite's or TexturePacker's, where "
                  "it is a top-level key and each entry has a \"frame\" with x, y, w and h";
    for (int i = ZOEI_COUNT(json_clues) - 1; i >= 0; i--)
        if (strstr(text, json_clues[i].first) && strstr(text, json_clues[i].second))
            message = json_clues[i].message;
    zoei_error_set(error, ZOE_ERROR_UNSUPPORTED, "it is %s", message);
}

static void explain_xml(const zoei_source *source, zoe_error *error)
{
    size_t length;
    const char *root = zoei_xml_root(source->text, source->text_size, &length);
    zoei_error_set(error, ZOE_ERROR_UNSUPPORTED,
                   "it is XML with the root <%.*s>" NOT_READ
                   "; expected <TextureAtlas> or <tileset>",
                   (int)SDL_min(length, 60), root);
    for (int i = 0; i < ZOEI_COUNT(xml_roots); i++)
        if (length == xml_roots[i].length && !SDL_strncasecmp(root, xml_roots[i].start, length))
            zoei_error_set(error, ZOE_ERROR_UNSUPPORTED, "it is %s", xml_roots[i].message);
}

void zoei_explain_unknown(const zoei_source *source, zoe_error *error)
{
    const char *start = source->text ? source->text + strspn(source->text, " \t\r\n") : NULL;
    if (zoei_bmfont_form_of(source))
        zoei_error_set(error, ZOE_ERROR_UNSUPPORTED,
                       "it is a bitmap font (BMFont), not a sheet; zoe_font_load() opens it");
    else if (!start)
        zoei_error_set(error, ZOE_ERROR_UNSUPPORTED,
                       "it is neither an image nor a sheet: binary data" NOT_READ);
    else if (!*start)
        zoei_error_set(error, ZOE_ERROR_DATA, "the file is empty but for white space");
    else if (source->json)
        explain_json(start, error);
    else if (*start == '<')
        explain_xml(source, error);
    else
        zoei_error_set(error, ZOE_ERROR_UNSUPPORTED,
                       "it is neither an image nor a sheet: text that starts \"%.*s\"" NOT_READ,
                       (int)SDL_min(strcspn(start, "\r\n"), 40), start);
}
