#include "platform/sdl.h"

#include <zoetrope/version.h>

#define TEXT_OF(number) SDL_STRINGIFY_ARG(number)

const char *zoe_version(void)
{
    return TEXT_OF(ZOE_VERSION_MAJOR) "." TEXT_OF(ZOE_VERSION_MINOR) "." TEXT_OF(ZOE_VERSION_PATCH);
}
