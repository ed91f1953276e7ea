/* Reloading: a map takes over a fresh one's content. */
#include "sheet/sheet_model.h"
#include "world/tilemap_model.h"

#include <string.h>

static void repoint(zoe_tilemap *map, const zoe_sheet *from, const zoe_sheet *to)
{
    for (int i = 0; i < map->tilesets.count; i++) {
        zoe_tileset *set = &map->tilesets.items[i];
        if (set->sheet != from)
            continue;
        set->sheet = to;
        for (int frame = 0; frame < set->count; frame++) {
            zoei_tile_kind *kind = &map->kinds.items[set->first + (zoe_tile)frame];
            if (kind->clip)
                kind->clip = zoe_sheet_find_clip(to, zoe_clip_name(kind->clip), NULL);
        }
    }
}

/* Puts an old sheet in the place of its namesake in `fresh`, if it can be made to read the same. */
static void keep_address(zoe_tilemap *fresh, zoei_owned_sheet *owned, zoe_tilemap *old,
                         zoe_warn_fn warn, void *user)
{
    for (int i = 0; i < old->sheets.count; i++) {
        zoei_owned_sheet *known = &old->sheets.items[i];
        if (!known->sheet || strcmp(known->key, owned->key) != 0)
            continue;
        if (zoei_sheet_renew(known->sheet, owned->sheet, warn, user, NULL)) {
            repoint(fresh, owned->sheet, known->sheet);
            zoe_sheet_free(owned->sheet);
            owned->sheet = known->sheet;
            known->sheet = NULL;
        }
        return;
    }
}

bool zoei_tilemap_renew(zoe_tilemap *map, zoe_tilemap *fresh, zoe_warn_fn warn, void *user,
                        zoe_error *error)
{
    /* The one step that can fail. A sheet that cannot be renewed only loses its address. */
    if (!zoei_reserve(&fresh->sheets, map->sheets.count, error)) {
        zoe_tilemap_free(fresh);
        return false;
    }
    fresh->info.time = map->info.time;
    fresh->position = map->position;
    /* First, because the game's callback may look at the map. */
    const zoe_tilemap swapped = *map;
    *map = *fresh;
    zoe_tilemap *old = fresh;
    *old = swapped;
    for (int i = 0; i < map->sheets.count; i++)
        keep_address(map, &map->sheets.items[i], old, warn, user);
    for (int i = 0; i < old->sheets.count; i++) {
        if (old->sheets.items[i].sheet) {
            map->sheets.items[map->sheets.count++] = old->sheets.items[i];
            old->sheets.items[i] = (zoei_owned_sheet){0};
        }
    }
    zoe_tilemap_free(old);
    return true;
}
