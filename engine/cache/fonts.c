/* Fonts in the cache. */
#include "cache/entry.h"
#include "formats/bmfont/bmfont.h"

static void *make_font(const zoei_recipe *recipe, zoei_file_log *log, zoe_error *error)
{
    return zoei_load_font(recipe->path, &recipe->options, log, error);
}

static bool renew_font(void *font, void *fresh, zoe_warn_fn warn, void *user, zoe_error *error)
{
    (void)warn;
    (void)user;
    bool renewed = zoei_font_renew(font, fresh, error);
    zoe_font_free(fresh);
    return renewed;
}

static void free_font(void *font)
{
    zoe_font_free(font);
}

static const zoei_asset_kind kind = {make_font, renew_font, free_font};

const zoe_font *zoe_cache_load_font(zoe_cache *cache, const char *path,
                                    const zoe_load_options *options, zoe_error *error)
{
    zoei_request request = {&kind, path, NULL, options};
    return zoei_require(cache && path, error) ? zoei_cache_load(cache, request, true, error) : NULL;
}

bool zoe_cache_queue_font(zoe_cache *cache, const char *path, const zoe_load_options *options,
                          zoe_error *error)
{
    zoei_request request = {&kind, path, NULL, options};
    return zoei_require(cache && path, error) && zoei_background_add(cache, request, error);
}

void zoe_cache_release_font(zoe_cache *cache, const zoe_font *font)
{
    zoei_entry_release(cache, zoei_entry_of(cache, font));
}
