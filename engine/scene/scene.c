#include "base/clock.h"
#include "scene/scene_state.h"
#include "scene/sprite_draw.h"

#include <limits.h>

zoe_scene *zoe_scene_create(zoe_error *error)
{
    return zoei_allocate(1, sizeof(zoe_scene), error);
}

static void compact(zoe_scene *scene)
{
    int kept = 0;
    for (int i = 0; i < scene->sprites.count; i++) {
        zoe_sprite *sprite = scene->sprites.items[i];
        if (sprite) {
            zoei_sprite_of(sprite)->place = kept;
            scene->serials.items[kept] = scene->serials.items[i];
            scene->sprites.items[kept++] = sprite;
        }
    }
    scene->sprites.count = scene->serials.count = kept;
    scene->holes = 0;
}

/* One that is still alive has left the scene, or is in a callback. It frees itself. */
static void free_one_shots(const zoe_scene *scene)
{
    for (zoei_one_shot *shot = scene->owned, *next; shot; shot = next) {
        next = shot->next_owned;
        shot->owner = NULL;
        if (shot->is_spare)
            SDL_free(shot);
        else
            zoe_sprite_destroy(&shot->base);
    }
}

static void leave(zoe_scene *scene)
{
    if (--scene->busy)
        return;
    if (scene->is_doomed) {
        free_one_shots(scene);
        SDL_free(scene->sprites.items);
        SDL_free(scene->serials.items);
        SDL_free(scene);
    } else if (scene->holes) {
        compact(scene);
    }
}

void zoe_scene_free(zoe_scene *scene)
{
    if (!scene || scene->is_doomed)
        return;
    scene->is_doomed = true;
    scene->busy++;
    for (int i = 0; i < scene->sprites.count; i++)
        zoe_sprite_destroy(scene->sprites.items[i]);
    leave(scene);
}

bool zoe_scene_add(zoe_scene *scene, zoe_sprite *sprite, zoe_error *error)
{
    if (!zoei_require(scene && sprite, error))
        return false;
    zoei_sprite *state = zoei_sprite_of(sprite);
    if (scene->is_doomed || state->is_doomed)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "the %s has been destroyed",
                         scene->is_doomed ? "scene" : "sprite");
    if (state->scene == scene)
        return true;
    if (!scene->busy && scene->holes > scene->sprites.count / 2)
        compact(scene);
    if (!zoei_reserve(&scene->serials, 1, error) || !zoei_push(&scene->sprites, sprite, error))
        return false;
    if (scene->next_serial == INT_MAX - 1)
        for (scene->next_serial = 0; scene->next_serial < scene->serials.count;
             scene->next_serial++)
            scene->serials.items[scene->next_serial] = scene->next_serial;
    scene->serials.items[scene->serials.count++] = scene->next_serial++;
    zoe_scene_remove(state->scene, sprite);
    state->scene = scene;
    state->updated_in = scene->updates - 1;
    state->place = scene->sprites.count - 1;
    return true;
}

void zoe_scene_remove(zoe_scene *scene, zoe_sprite *sprite)
{
    if (!scene || !sprite || zoei_sprite_of(sprite)->scene != scene)
        return;
    scene->sprites.items[zoei_sprite_of(sprite)->place] = NULL;
    scene->holes++;
    zoei_sprite_of(sprite)->scene = NULL;
}

/* A large scene waits on memory, and the processor cannot guess where the next sprite lies. */
static ZOEI_ALWAYS_INLINE zoe_sprite *fetch(const zoe_scene *scene, int index, size_t first_used)
{
    enum {
        AHEAD = 48,
        LINE = 64
    };
    const size_t end = offsetof(zoe_sprite, player) + offsetof(zoei_player, span);
    const char *coming = index + AHEAD < scene->sprites.count
                             ? (const char *)scene->sprites.items[index + AHEAD]
                             : NULL;
    for (size_t at = first_used; coming && at < end + LINE - 1; at += LINE)
        ZOEI_PREFETCH(coming + SDL_min(at, end - 1));
    return scene->sprites.items[index];
}

bool zoei_scene_claim(zoe_sprite *sprite)
{
    zoei_sprite *state = sprite ? zoei_sprite_of(sprite) : NULL;
    if (!state || !state->scene || !state->scene->is_updating)
        return true;
    bool is_due = state->updated_in != state->scene->updates;
    state->updated_in = state->scene->updates;
    return is_due;
}

/* Returns whether it left any sprite to its parent. */
static bool update_roots(zoe_scene *scene, int count, double seconds)
{
    const zoe_time time = zoei_elapsed(seconds);
    const unsigned update = scene->updates;
    bool has_children = false;
    for (int i = 0; i < count; i++) {
        zoe_sprite *sprite = fetch(scene, i, offsetof(zoe_sprite, machine));
        zoei_sprite *state = sprite ? zoei_sprite_of(sprite) : NULL;
        if (!state || state->updated_in == update)
            continue;
        if (zoei_parent_of(sprite)) {
            has_children = true;
            continue;
        }
        state->updated_in = update;
        if (state->family || (state->kind && state->kind->update) ||
            !zoei_sprite_coast(sprite, time))
            zoe_sprite_update(sprite, seconds);
    }
    return has_children;
}

void zoe_scene_update(zoe_scene *scene, double seconds)
{
    if (!scene || scene->is_updating || !(seconds >= 0 && isfinite(seconds)))
        return;
    int count = scene->sprites.count;
    scene->busy++;
    scene->updates++;
    scene->is_updating = true;
    /* A second pass finds the children that were detached before their parent reached them. */
    if (update_roots(scene, count, seconds))
        update_roots(scene, count, seconds);
    scene->is_updating = false;
    leave(scene);
}

void zoe_scene_draw(zoe_scene *scene, zoe_batch *batch)
{
    if (!scene || !batch)
        return;
    scene->busy++;
    for (int i = 0, count = scene->sprites.count; i < count; i++) {
        zoe_sprite *sprite = fetch(scene, i, 0);
        if (!sprite || sprite->hidden)
            continue;
        const zoei_sprite *state = zoei_sprite_of(sprite);
        if (!state->family && !(state->kind && state->kind->draw) && sprite->sheet)
            zoei_sprite_draw_alone(sprite, batch);
        else if (!zoei_parent_of(sprite))
            zoe_sprite_draw(sprite, batch);
    }
    leave(scene);
}

int zoe_scene_count(const zoe_scene *scene)
{
    return scene ? scene->sprites.count - scene->holes : 0;
}

/* The first place whose serial is at least that. Serials rise by 1 or more from place to place. */
static int place_of(const zoe_scene *scene, int serial)
{
    const int *serials = scene->serials.items;
    const int count = scene->serials.count;
    int high = count ? SDL_clamp(serial - serials[0], 0, count) : 0;
    int low = high && serials[high - 1] < serial ? high : 0;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (serials[middle] < serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

zoe_sprite *zoe_scene_next(const zoe_scene *scene, int *cursor)
{
    if (!scene || !cursor || *cursor < 0)
        return NULL;
    for (int place = place_of(scene, *cursor); place < scene->sprites.count; place++) {
        *cursor = scene->serials.items[place] + 1;
        if (scene->sprites.items[place])
            return scene->sprites.items[place];
    }
    return NULL;
}
