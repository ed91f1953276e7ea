/* Reads the marker pixels of a marker sheet. docs/formats/marker-sheet.md gives the layout. */
#ifndef ZOE_FORMATS_MARKER_SHEET_SCAN_H
#define ZOE_FORMATS_MARKER_SHEET_SCAN_H

#include "base/memory.h"

#include <zoetrope/image.h>

typedef struct zoei_marked_sprite {
    zoe_box first; /* Its first frame. Each next one lies a pixel past the one before. */
    int frames;
    int ticks;
    zoe_box hitbox;
} zoei_marked_sprite;

typedef ZOEI_LIST(zoei_marked_sprite) zoei_marked_sprites;

/* Appends the sprites in scanning order, up to `most`. Free `sprites->items`, also on failure. */
bool zoei_scan_marker_sheet(const zoe_image *image, int most, zoei_marked_sprites *sprites,
                            zoe_error *error);

#endif
