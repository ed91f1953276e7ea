/* `arena_picture OUT.png` plays the arena's eighth wave until a spin hits. make_pictures.py runs
 * it. */
#include "examples/arena/arena.h"
#include "platform/sdl.h"

enum {
    WIDTH = 800,
    HEIGHT = 450,
    SPIN_FRAME = 18
};

static bool play(void)
{
    bool played = arena_open(ASSETS "/arena");
    while (played && game.loaded < 1)
        played = arena_tick((Input){0});
    world.wave = 7;
    while (played && world.hearts &&
           (world.tick < 5 * TICKS || zoe_player_pose(&game.hero.player).frame != SPIN_FRAME))
        played = arena_tick((Input){.attacks = world.tick > 90});
    return played;
}

int main(int argc, char **argv)
{
    SDL_Surface *screen =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    zoe_batch *batch = zoe_batch_create_surface(screen, NULL, &game.error);
    SDL_RWops *file = argc == 2 && batch && play() ? SDL_RWFromFile(argv[1], "wb") : NULL;
    if (!file)
        return fprintf(stderr, "arena_picture OUT.png: %s\n", game.error.message) != 0;
    arena_draw(batch, WIDTH, HEIGHT);
    zoe_image image = {0};
    bool saved = zoe_batch_flush(batch, NULL) && zoe_image_from_surface(&image, screen, NULL) &&
                 zoe_image_write_png(&image, file, NULL);
    zoe_image_free(&image);
    zoe_batch_free(batch);
    arena_close();
    return SDL_RWclose(file) != 0 || !saved;
}
