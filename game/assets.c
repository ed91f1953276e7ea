/* Finds the art from any working directory, and loads it. */
#include "game.h"
#include "platform/platform.h"

Path assets_path(const Game *game, const char *name)
{
    Path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s", game->assets, name);
    return path;
}

static bool try_folder(Game *game, const char *start, const char *rest)
{
    SDL_snprintf(game->assets, sizeof game->assets, "%s%s", start, rest);
    SDL_RWops *file = SDL_RWFromFile(assets_path(game, "village.zoe.json").text, "rb");
    return file && SDL_RWclose(file) == 0;
}

static void find_folder(Game *game)
{
    if (zoei_read_variable("ZOETROPE_ASSETS", game->assets, sizeof game->assets))
        return;
    char *program = SDL_GetBasePath();
    if (!program ||
        (!try_folder(game, program, INSTALLED_ASSETS) && !try_folder(game, program, "../assets")))
        try_folder(game, SOURCE_ASSETS, "");
    SDL_free(program);
}

static bool load(Game *game, const zoe_sheet **sheet, const char *name, zoe_load_options options)
{
    *sheet = zoe_cache_load(game->cache, assets_path(game, name).text, &options, &game->error);
    return *sheet != NULL;
}

bool assets_load(Game *game, Uint64 seed)
{
    const zoe_load_options plain = {0};
    find_folder(game);
    zoe_error *error = &game->error;
    zoe_cache *cache = game->cache = zoe_cache_create(error);
    if (!cache)
        return false;
    game->map =
        zoe_cache_load_tilemap(cache, assets_path(game, "village.tmx").text, NULL, NULL, error);
    game->font = zoe_cache_load_font(cache, assets_path(game, "font.fnt").text, NULL, error);
    game->ambient =
        zoe_cache_load_ambient(cache, assets_path(game, "ambient.txt").text, seed, NULL, error);
    return game->map && game->font && game->ambient &&
           load(game, &game->village, "village.zoe.json", plain) &&
           load(game, &game->body, "person.zoe.json", plain) &&
           load(game, &game->sword, "sword.zoe.json", plain) &&
           load(game, &game->panel, "panel.zoe.json", plain) &&
           load(game, &game->cape, "person/cape.png", plain) &&
           load(game, &game->hair, "person/hair.png",
                (zoe_load_options){.columns = 3, .rows = 3, .pivot = {8, 7.5F}}) &&
           load(game, &game->satchel, "person/satchel.png",
                (zoe_load_options){.cell_width = 32, .pivot = {16, 27}});
}
