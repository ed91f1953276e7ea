#include "formats/load/path.h"
#include "platform/sdl.h"

#include <string.h>

bool zoei_path_set(zoei_path *path, const char *text, size_t length)
{
    zoei_path_cut(path, 0);
    return zoei_path_append(path, text, length);
}

bool zoei_path_append(zoei_path *path, const char *text, size_t length)
{
    if (length > ZOEI_LONGEST_PATH - path->length)
        return false;
    memcpy(path->text + path->length, text, length);
    zoei_path_cut(path, path->length + length);
    return true;
}

void zoei_path_cut(zoei_path *path, size_t length)
{
    path->length = length;
    path->text[length] = '\0';
}

static bool is_slash(char letter)
{
    return letter == '/' || letter == '\\';
}

void zoei_path_tidy(zoei_path *path)
{
    char *text = path->text;
    size_t root = 0;
    /* Two slashes start a Windows share. */
    while (root < 2 && is_slash(text[root]))
        text[root++] = '/';
    size_t used = root;
    int folders = 0;
    for (size_t at = root, length; at < path->length; at += length + 1) {
        length = strcspn(text + at, "/\\");
        bool climbs = length == 2 && text[at] == '.' && text[at + 1] == '.';
        if (climbs && folders > 0) {
            while (used > root && text[--used] != '/')
                continue;
            folders--;
        } else if (length > 1 || (length == 1 && text[at] != '.')) {
            if (used > root)
                text[used++] = '/';
            memmove(text + used, text + at, length);
            used += length;
            folders += !climbs;
        }
    }
    zoei_path_cut(path, used);
}

static unsigned fold_letter(unsigned code)
{
    bool latin = code >= 0xC0 && code <= 0xDE && code != 0xD7;
    bool greek = code >= 0x391 && code <= 0x3AB;
    bool cyrillic = code >= 0x410 && code <= 0x42F;
    if (latin || greek || cyrillic)
        return code + 0x20;
    if (code >= 0x400 && code <= 0x40F)
        return code + 0x50;
    if ((code >= 0x100 && code <= 0x137) || (code >= 0x14A && code <= 0x177))
        return code | 1;
    if ((code >= 0x139 && code <= 0x148) || (code >= 0x179 && code <= 0x17E))
        return code + (code & 1);
    return code;
}

void zoei_path_fold(zoei_path *path)
{
    for (unsigned char *at = (unsigned char *)path->text; *at; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at += 'a' - 'A';
        } else if ((at[0] & 0xE0) == 0xC0 && (at[1] & 0xC0) == 0x80) {
            unsigned code = fold_letter((at[0] & 0x1FU) << 6 | (at[1] & 0x3FU));
            *at++ = (unsigned char)(0xC0 | code >> 6);
            *at = (unsigned char)(0x80 | (code & 0x3F));
        }
    }
}

const char *zoei_path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1]))
        name--;
    return name;
}

const char *zoei_path_extension(const char *path)
{
    const char *end = path + strlen(path);
    const char *at = end;
    while (at > path && end - at < 8 && SDL_isalnum((unsigned char)at[-1]))
        at--;
    /* "hero.walk01" is a numbered name, but "a.jp2" is a file. */
    bool numbered = end - at > 3 && SDL_isdigit((unsigned char)end[-1]);
    return at > path && at[-1] == '.' && SDL_isalpha((unsigned char)*at) && !numbered ? at - 1
                                                                                      : end;
}

bool zoei_path_is_absolute(const char *path)
{
    size_t first = strcspn(path, ":/\\");
    return is_slash(path[0]) || (path[first] == ':' && (first == 1 || is_slash(path[first + 1])));
}

bool zoei_has_image_extension(const char *path)
{
    static const char *const extensions[] = {
        ".png", ".apng", ".jpg",  ".jpeg", ".gif", ".bmp", ".tga",  ".webp",
        ".qoi", ".tif",  ".tiff", ".pcx",  ".pbm", ".pgm", ".ppm",  ".pnm",
        ".xpm", ".lbm",  ".iff",  ".ico",  ".cur", ".svg", ".avif", ".jxl",
    };
    const char *extension = zoei_path_extension(path);
    for (int i = 0; i < (int)SDL_arraysize(extensions); i++)
        if (SDL_strcasecmp(extension, extensions[i]) == 0)
            return true;
    return false;
}
