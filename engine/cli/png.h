/* A PNG writer that puts speed before size. It needs zlib. */
#ifndef ZOE_CLI_PNG_H
#define ZOE_CLI_PNG_H

#include <SDL_rwops.h>
#include <zoetrope/image.h>

/* Without `packs` the pixels are stored as they are, which takes the same time for any picture. */
bool cli_write_png(const zoe_image *image, bool packs, SDL_RWops *stream, zoe_error *error);

#endif
