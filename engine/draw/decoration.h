/* A style's shadow and outline: more quads, drawn before the picture's own. */
#ifndef ZOE_DRAW_DECORATION_H
#define ZOE_DRAW_DECORATION_H

#include "draw/batch_model.h"

enum {
    ZOEI_SHADOW,
    ZOEI_OUTLINE,
    ZOEI_DECORATIONS
};

/* One of the two, for one draw. */
typedef struct zoei_decor {
    int kind;
    const zoe_style *style;
    const zoe_sheet *sheet;
    float ground; /* The world's y about which a shadow is flattened. */
} zoei_decor;

/* False if the style has no such decoration. Else moves the draw's key to the decoration's. */
bool zoei_decor_key(const zoei_decor *decor, zoei_key *key);

/* Turns a frame's placed quad into the decoration's, and gives its flash. False if there is none.
 */
bool zoei_decorate(zoe_batch *batch, const zoei_decor *decor, const zoei_packed *packed,
                   zoei_quad *quad, zoe_color *flash);

#endif
