/* A cape: a sprite that draws a cloth. Being attached puts it in its wearer's order. */
#include "game.h"

static void update(zoe_sprite *sprite, double seconds)
{
    zoe_placed wearer = zoe_sprite_placed(zoe_sprite_parent(sprite));
    zoe_vec2 left;
    zoe_vec2 right;
    if (zoe_placed_point(wearer, "shoulder_left", &left) &&
        zoe_placed_point(wearer, "shoulder_right", &right))
        zoe_cloth_update(((Cape *)sprite)->cloth, left, right, seconds);
}

static void draw(zoe_sprite *sprite, zoe_batch *batch)
{
    zoe_style style = zoe_sprite_drawn_style(sprite);
    zoe_cloth_draw(((Cape *)sprite)->cloth, batch, sprite->sheet, 0, &style);
}

static void destroy(zoe_sprite *sprite)
{
    zoe_cloth_free(((Cape *)sprite)->cloth);
}

static const zoe_sprite_class CAPE = {.update = update, .draw = draw, .destroy = destroy};

bool cape_hang(Cape *cape, zoe_sprite *wearer, const zoe_sheet *sheet, zoe_error *error)
{
    static const char *const from_behind[] = {"WalkUp", "SwingUp", NULL};
    zoe_sprite_init(&cape->base, &(zoe_sprite_options){.kind = &CAPE, .sheet = sheet});
    cape->cloth = zoe_cloth_create(
        &(zoe_cloth_options){.length = 9, .flare = 7, .gravity = 300, .stiffness = 25}, error);
    zoe_cloth_set_wind(cape->cloth, (zoe_vec2){70, 0});
    return cape->cloth &&
           zoe_sprite_attach(&cape->base, wearer,
                             &(zoe_attachment){.behind = true, .except_in = from_behind}, error);
}
