/* Writes a reel through giflib, each frame as no more than its change from the one before. */
#ifndef ZOE_CLI_GIF_ENCODER_H
#define ZOE_CLI_GIF_ENCODER_H

#include "platform/sdl.h"
#include "reel.h"

/* `shared` has been chosen for all frames; NULL gives each frame a palette of its own. */
bool gif_encode(const gif_reel *reel, const gif_palette *shared, SDL_RWops *stream,
                zoe_error *error);

#endif
