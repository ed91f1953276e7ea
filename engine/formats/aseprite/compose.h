/* Flattens the cels of one frame, as Aseprite does when it exports. */
#ifndef ZOE_FORMATS_ASEPRITE_COMPOSE_H
#define ZOE_FORMATS_ASEPRITE_COMPOSE_H

#include "formats/aseprite/document.h"

/* Pixels for a part of the canvas. */
typedef struct zoei_ase_patch {
    zoe_box box;
    zoe_image image; /* Has no pixels if the box is empty. */
} zoei_ase_patch;

typedef struct zoei_ase_composer {
    zoei_ase_document *document;
    bool has_background; /* An indexed sprite's transparent colour is then drawn. */
    uint8_t *stored_row;
    zoe_color *color_row;
    ZOEI_LIST(zoei_ase_cel) cels; /* Of the frame being composed. */
    int frame;
    bool warned;
} zoei_ase_composer;

bool zoei_ase_composer_init(zoei_ase_composer *composer, zoei_ase_document *document);
void zoei_ase_composer_free(zoei_ase_composer *composer);

/* Gathers into `composer->cels` those that are drawn. */
bool zoei_ase_gather_cels(zoei_ase_composer *composer, int frame);

/* Counts them against the limits, from their sizes alone. */
bool zoei_ase_count_pixels(const zoei_ase_composer *composer);

/* Draws them on a patch that is no larger than they need. Free the image. */
bool zoei_ase_compose(zoei_ase_composer *composer, zoei_ase_patch *patch);

#endif
