/* A game from outside the project: it plays a clip, draws it, and prints what it drew. */
#include <SDL.h>
#include <stdio.h>
#include <zoetrope/zoetrope.h>

int main(int argc, char **argv)
{
    static const char strip[] = "P6 2 1 255 \xFF\0\0\0\0\xFF";
    (void)argc, (void)argv;
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    zoe_error error = {0};
    zoe_batch *batch = zoe_batch_create(renderer, NULL, &error);
    zoe_sheet *sheet = zoe_sheet_load_memory(strip, sizeof strip - 1, NULL,
                                             &(zoe_load_options){.columns = 2}, &error);
    zoe_sprite sprite;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.sheet = sheet});
    zoe_grid_clip blink = {.name = "Blink", .to = {1, 0}, .fps = 10};
    zoe_player_play(&sprite.player, sheet ? zoe_sheet_add_grid_clip(sheet, &blink, &error) : NULL);
    zoe_sprite_update(&sprite, 0.15);
    zoe_sprite_draw(&sprite, batch);
    zoe_batch_flush(batch, &error);
    SDL_RenderPresent(renderer);
    printf("%s blue=%d %s\n", zoe_version(), ((const Uint8 *)screen->pixels)[2], error.message);
    zoe_sheet_free(sheet);
    zoe_batch_free(batch);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
    return error.code != ZOE_OK;
}
