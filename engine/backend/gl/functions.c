#include "backend/gl/functions.h"

#include <SDL_video.h>
#include <string.h>

/* ISO C has no cast from SDL's void pointer to a function's. */
static bool find(void *function, const char *name)
{
    void *address = SDL_GL_GetProcAddress(name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

static bool check_version(zoei_gl *gl, zoe_error *error)
{
    static const char embedded[] = "OpenGL ES ";
    const char *text = SDL_GL_GetCurrentContext() && find(&gl->GetString, "glGetString")
                           ? (const char *)gl->GetString(GL_VERSION)
                           : NULL;
    if (!text)
        return zoei_fail(error, ZOE_ERROR_RENDERER, "no OpenGL context is current");
    gl->is_embedded = strncmp(text, embedded, strlen(embedded)) == 0;
    char *rest;
    long major = SDL_strtol(text + (gl->is_embedded ? strlen(embedded) : 0), &rest, 10);
    long minor = *rest ? SDL_strtol(rest + 1, NULL, 10) : 0;
    if (!strstr(text, "WebGL") && find(&gl->UnmapBuffer, "glUnmapBuffer"))
        find(&gl->MapBufferRange, "glMapBufferRange");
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
        if (!find((char *)&loaded + functions[i].offset, functions[i].name))
            return zoei_fail(error, ZOE_ERROR_RENDERER, "OpenGL lacks %s", functions[i].name);
    *gl = loaded;
    return true;
}
