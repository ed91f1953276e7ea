/* The character creator: changes the avatar's look, and shows it on a walking preview. */
#include "game.h"

static const float PREVIEW_ZOOM = 3;

static void update_preview(zoe_sprite *sprite, double seconds)
{
    Person *person = (Person *)sprite;
    int quarter = (int)SDL_fmod(person->game->creator.seconds / 1.2, 4);
    person_animate(person, zoe_facing_vector((zoe_facing)(quarter * 2)), seconds);
}

static const zoe_sprite_class PREVIEW = {.update = update_preview, .destroy = person_destroy};

bool creator_init(Creator *creator, Game *game)
{
    Person *preview = &creator->preview;
    bool made = person_init(preview, game, &PREVIEW, (zoe_vec2){0, 0}) &&
                person_dress(preview, game->avatar.base.look) &&
                cape_hang(&preview->cape, &preview->base, game->cape, &game->error);
    preview->base.style.layer = LAYER_TEXT;
    return made;
}

bool creator_update(Creator *creator, Game *game, double seconds)
{
    const bool *pressed = game->input.pressed;
    int change = pressed[ACTION_RIGHT] - pressed[ACTION_LEFT];
    creator->row =
        (creator->row + TRAIT_COUNT + pressed[ACTION_DOWN] - pressed[ACTION_UP]) % TRAIT_COUNT;
    creator->seconds += seconds;
    zoe_sprite_update(&creator->preview.base, seconds);
    Look look = creator->preview.look;
    int choices = TRAIT_CHOICES[creator->row];
    look.traits[creator->row] = (look.traits[creator->row] + choices + change) % choices;
    return !change ||
           (person_dress(&creator->preview, look) && person_dress(&game->avatar.base, look));
}

void creator_draw(Creator *creator, const Game *game, zoe_batch *batch, zoe_camera camera,
                  zoe_vec2 view)
{
    static const char *const names[TRAIT_COUNT] = {"Skin", "Hair", "Colour", "Clothes"};
    zoe_rect box = {SDL_floorf(view.x / 2) - 112, SDL_floorf(view.y / 2) - 62, 224, 112};
    hud_panel(game, batch, box);
    hud_text(game, batch, "Who are you?", (zoe_vec2){box.x + 108, box.y + 16}, ZOE_ALIGN_LEFT, INK);
    for (int row = 0; row < TRAIT_COUNT; row++) {
        char text[32];
        bool is_chosen = row == creator->row;
        zoe_color color = is_chosen ? (zoe_color){184, 64, 63, 255} : (zoe_color){116, 69, 54, 255};
        float y = box.y + 38 + (float)row * 15;
        SDL_snprintf(text, sizeof text, is_chosen ? "< %d/%d >" : "%d/%d",
                     creator->preview.look.traits[row] + 1, TRAIT_CHOICES[row]);
        hud_text(game, batch, names[row], (zoe_vec2){box.x + 108, y}, ZOE_ALIGN_LEFT, color);
        hud_text(game, batch, text, (zoe_vec2){box.x + 184, y}, ZOE_ALIGN_CENTER, color);
    }
    /* A camera of its own enlarges the preview, cloth and all. */
    camera.origin = zoe_camera_to_screen(&camera, (zoe_vec2){box.x + 54, box.y + 90});
    camera.zoom *= PREVIEW_ZOOM;
    zoe_batch_set_camera(batch, &camera);
    zoe_sprite_draw(&creator->preview.base, batch);
}
