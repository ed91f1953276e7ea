/* The crowd as sprites in a scene. Also prints its draw calls, and a steady frame's allocations. */
#include "sdl_screen.h"

#include <stdio.h>
#include <zoetrope/zoetrope.h>

typedef struct mover {
    zoe_vec2 step;
    zoe_sprite base;
} mover;

static crowd *all;
static mover *movers;
static zoe_scene *scene;
static zoe_batch *batch;

static void frame(void *renderer)
{
    for (mover *one = movers; one < movers + all->count; one++) {
        zoe_vec2 *at = &one->base.transform.position;
        crowd_move(all, &at->x, &at->y, &one->step.x, &one->step.y);
    }
    zoe_scene_update(scene, 1.0 / 60);
    screen_begin(renderer);
    zoe_scene_draw(scene, batch);
    zoe_batch_flush(batch, NULL);
    screen_finish(renderer, all);
}

static zoe_sheet *make_sheet(int row)
{
    zoe_image strip = {ATLAS_WIDTH, CELL, (zoe_color *)all->atlas + row * CELL * ATLAS_WIDTH};
    zoe_builder *builder = zoe_builder_create(NULL, NULL);
    zoe_builder_add_image(builder, &strip, NULL);
    zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = POSES, .pivot = {PIVOT_X, PIVOT_Y}},
                         NULL);
    zoe_sheet *sheet = zoe_builder_finish(builder, NULL);
    zoe_sheet_add_grid_clip(
        sheet,
        &(zoe_grid_clip){
            .name = "Walk", .to = {POSES - 1, 0}, .fps = 60.0 / TICKS_PER_POSE, .loop = true},
        NULL);
    return sheet;
}

static SDL_malloc_func real_malloc;
static SDL_calloc_func real_calloc;
static SDL_realloc_func real_realloc;
static int allocations;

static void *count_malloc(size_t size)
{
    allocations++;
    return real_malloc(size);
}

static void *count_calloc(size_t count, size_t size)
{
    allocations++;
    return real_calloc(count, size);
}

static void *count_realloc(void *memory, size_t size)
{
    allocations++;
    return real_realloc(memory, size);
}

int main(int argc, char **argv)
{
    all = crowd_from_arguments(argc, argv);
    SDL_Renderer *renderer = screen_open(all);
    batch = zoe_batch_create(renderer, NULL, NULL);
    scene = zoe_scene_create(NULL);
    movers = SDL_calloc((size_t)all->count, sizeof *movers);
    zoe_sheet *sheets[SHEETS];
    for (int i = 0; i < SHEETS; i++)
        sheets[i] = make_sheet(i);
    for (int i = 0; i < all->count; i++) {
        const walker *one = &all->walkers[i];
        zoe_sprite *sprite = &movers[i].base;
        movers[i].step = (zoe_vec2){one->step_x, one->step_y};
        zoe_sprite_init(sprite, &(zoe_sprite_options){.sheet = sheets[one->sheet],
                                                      .position = {one->x, one->y}});
        sprite->transform.flip = one->flipped ? ZOE_FLIP_X : ZOE_FLIP_NONE;
        if (all->is_fancy) {
            sprite->transform.degrees = fancy_degrees(i);
            sprite->style.tint = fancy_tint(i);
        }
        zoe_player_set_time_offset(&sprite->player, one->ticks / 60.0);
        zoe_sprite_play(sprite, "Walk", NULL);
        zoe_scene_add(scene, sprite, NULL);
    }
    double ms = crowd_time(all, frame, renderer);
    uint32_t checksum = screen_checksum(renderer);

    SDL_free_func real_free;
    SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
    SDL_SetMemoryFunctions(count_malloc, count_calloc, count_realloc, real_free);
    frame(renderer);
    printf("%f %u %d %d\n", ms, checksum, zoe_batch_get_stats(batch).draw_calls, allocations);
    return 0;
}
