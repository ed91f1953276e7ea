/* Emscripten, where it differs from posix.c. */
#include "platform/platform.h"

#ifdef __EMSCRIPTEN__

#include <emscripten.h>

/* `stream` keeps Node 20 from taking Windows-1252 for Latin-1. */
/* clang-format off */
EM_JS(bool, zoei_decode_in_browser,
      (const char *encoding, const char *bytes, size_t size, char *utf8, size_t room), {
    try {
        var decoder = new TextDecoder(UTF8ToString(encoding));
        stringToUTF8(decoder.decode(HEAPU8.slice(bytes, bytes + size), {stream: true}), utf8, room);
        return true;
    } catch (unknownEncoding) {
        return false;
    }
})
/* clang-format on */

/* The browser has every code page, and iconv's tables would add a sixth to the download. */
char *zoei_to_utf8(const char *encoding, const char *bytes, size_t size)
{
    if (strncmp(encoding, "UTF-", 4) == 0)
        return SDL_iconv_string("UTF-8", encoding, bytes, size);
    char *utf8 = SDL_calloc(size + 1, 3);
    if (utf8 && zoei_decode_in_browser(encoding, bytes, size, utf8, 3 * size + 1))
        return utf8;
    SDL_free(utf8);
    return NULL;
}

#endif
