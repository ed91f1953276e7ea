/*
 * The crowd as sprites in a scene.
 *
 * The mixed crowd has soft-edged art and a snapping camera at a zoom of 0.9. Of its sprites, picked
 * at random, three in ten are in attachment chains of three, two have no clip, two play a mirrored
 * clip, and three are plain. One in ten flashes, and one in ten is additive.
 */
#include "own_screen.h"

typedef struct mover {
    zoe_vec2 step;
    zoe_sprite base;
} mover;

static crowd *all;
static mover *movers;
static zoe_scene *scene;
static zoe_batch *batch;

static void frame(void *unused)
{
    (void)unused;
    for (mover *one = movers; one < movers + all->count; one++) {
        zoe_vec2 *at = &one->base.transform.position;
        crowd_move(all, &at->x, &at->y, &one->step.x, &one->step.y);
    }
    zoe_scene_update(scene, 1.0 / 60);
    own_begin();
    zoe_scene_draw(scene, batch);
    own_finish();
}

static void soften_art(void)
{
    zoe_color *pixels = (zoe_color *)all->atlas;
    for (int i = ATLAS_WIDTH; i < ATLAS_WIDTH * (ATLAS_HEIGHT - 1); i++)
        if (pixels[i].a && (!pixels[i - 1].a || !pixels[i + 1].a || !pixels[i - ATLAS_WIDTH].a ||
                            !pixels[i + ATLAS_WIDTH].a))
            pixels[i].a = 128;
}

/* The same frames, each with a point to attach to, and the clip "Walk" mirrored as "Back". */
static zoe_sheet *mixed_sheet(int row)
{
    zoe_sheet *plain = own_sheet(all, row);
    zoe_builder *builder = zoe_builder_create(NULL, NULL);
    zoe_builder_add_image(builder, zoe_sheet_image(plain, 0), NULL);
    zoe_builder_add_grid(builder, 0, &(zoe_grid){.columns = POSES, .pivot = {PIVOT_X, PIVOT_Y}},
                         NULL);
    for (int pose = 0; pose < POSES; pose++)
        zoe_builder_add_marker(
            builder, pose, &(zoe_marker){.name = "hand", .position = {22, 18 + (float)pose}}, NULL);
    zoe_clips *clips = zoe_builder_clips(builder);
    const zoe_clip_desc walk = zoe_clip_describe(zoe_sheet_find_clip(plain, "Walk", NULL));
    zoe_clips_add_alias(clips, "Back", zoe_clips_add(clips, &walk, NULL), ZOE_FLIP_X, NULL);
    zoe_sheet_free(plain);
    return zoe_builder_finish(builder, NULL);
}

static void mix(void)
{
    uint64_t seed = 2;
    for (int i = 0; i < all->count; i++) {
        zoe_sprite *sprite = &movers[i].base;
        const int look = crowd_random(&seed, 10);
        sprite->style.flash = (zoe_color){255, 255, 255, look == 0 ? 160 : 0};
        sprite->style.blend = look == 1 ? ZOE_BLEND_ADD : ZOE_BLEND_ALPHA;
        const int kind = crowd_random(&seed, 8);
        if (kind == 0 && i + 2 < all->count) {
            for (int link = 0; link < 2; link++, i++)
                zoe_sprite_attach(&movers[i + 1].base, &movers[i].base,
                                  &(zoe_attachment){.point = "hand"}, NULL);
        } else if (kind == 1 || kind == 2) {
            sprite->player = (zoe_player){0};
            sprite->frame = i % POSES;
        } else if (kind == 3 || kind == 4) {
            zoe_sprite_play(sprite, "Back", NULL);
        }
    }
    zoe_batch_set_camera(batch,
                         &(zoe_camera){.position = {-0.3F, 0.4F}, .zoom = 0.9F, .snap = true});
}

int main(int argc, char **argv)
{
    all = crowd_from_arguments(argc, argv);
    batch = own_open(all);
    scene = zoe_scene_create(NULL);
    movers = SDL_calloc((size_t)all->count, sizeof *movers);
    if (all->is_mixed)
        soften_art();
    zoe_sheet *sheets[SHEETS];
    for (int i = 0; i < SHEETS; i++)
        sheets[i] = all->is_mixed ? mixed_sheet(i) : own_sheet(all, i);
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
    if (all->is_mixed)
        mix();
    if (all->width > SCREEN_WIDTH)
        zoe_batch_set_camera(batch,
                             &(zoe_camera){.zoom = 1, .size = {SCREEN_WIDTH, SCREEN_HEIGHT}});
    return own_report(frame);
}
