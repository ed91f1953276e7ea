/** @file
 * Skins: one set of animations, any number of looks.
 *
 * A skin is baked on the CPU into an ordinary sheet, so it works on every renderer and stays in the
 * batch. It shares the original's frames, markers and clips, so a player needs no change.
 */
#ifndef ZOETROPE_SKIN_H
#define ZOETROPE_SKIN_H

#include <zoetrope/sheet.h>

ZOE_BEGIN_DECLS

/** One entry of a palette swap. Red, green and blue are matched; `to.a` multiplies the alpha. */
typedef struct zoe_swap {
    zoe_color from; /**< The colour in the picture. */
    zoe_color to;   /**< What it becomes. */
} zoe_swap;

/** Set fields by name; zero takes the default. Nothing here is kept. */
typedef struct zoe_skin {
    const zoe_image *layers; /**< Skin images of one size, bottom first; NULL only swaps. */
    int layer_count;         /**< How many. */
    const zoe_image *map;    /**< Where each colour lies in the skin; NULL: red is x, green y. */
    bool keep_unmapped;      /**< A colour with no place in the skin stays, and is no error. */
    const zoe_swap *swaps;   /**< Applied last. */
    int swap_count;          /**< How many. */
} zoe_skin;

/**
 * Bakes a skin. The original and the result may be freed in either order.
 * @return A new sheet, to be freed with zoe_sheet_free(), or NULL.
 */
ZOE_API zoe_sheet *zoe_sheet_bake_skin(const zoe_sheet *sheet, const zoe_skin *skin,
                                       zoe_error *error);

ZOE_END_DECLS
#endif
