#include "backend/gl/functions.h"
#include "platform/sdl.h"

#include <string.h>

static bool check_version(zoei_gl *gl, zoe_error *error)
{
    static const char embedded[] = "OpenGL ES ";
    const char *text = SDL_GL_GetCurrentContext() && sdl_find_gl(&gl->GetString, "glGetString")
                           ? (const char *)gl->GetString(GL_VERSION)
                           : NULL;
    if (!text)
        return zoei_fail(error, ZOE_ERROR_RENDERER, "no OpenGL context is current");
    gl->is_embedded = strncmp(text, embedded, strlen(embedded)) == 0;
    char *rest;
    long major = SDL_strtol(text + (gl->is_embedded ? strlen(embedded) : 0), &rest, 10);
    long minor = *rest ? SDL_strtol(rest + 1, NULL, 10) : 0;
    if (!strstr(text, "WebGL") && sdl_find_gl(&gl->UnmapBuffer, "glUnmapBuffer"))
        sdl_find_gl(&gl->MapBufferRange, "glMapBufferRange");
    return major > 3 || (major == 3 && (gl->is_embedded || minor >= 3)) ||
           zoei_fail(error, ZOE_ERROR_RENDERER,
                     "a batch needs OpenGL 3.3 or OpenGL ES 3.0, and the context is %s", text);
}

bool zoei_gl_load(zoei_gl *gl, zoe_error *error)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {
#define ROW(result, name, parameters) {"gl" #name, offsetof(zoei_gl, name)},
        ZOEI_GL_FUNCTIONS(ROW)};
    zoei_gl loaded = {0};
    if (!check_version(&loaded, error))
        return false;
    for (size_t i = 0; i < SDL_arraysize(functions); i++)
        if (!sdl_find_gl((char *)&loaded + functions[i].offset, functions[i].name))
            return zoei_fail(error, ZOE_ERROR_RENDERER, "OpenGL lacks %s", functions[i].name);
    *gl = loaded;
    return true;
}
