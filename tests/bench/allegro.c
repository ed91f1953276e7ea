/* Allegro 5: one trimmed atlas and held drawing. */
#include "crowd.h"

#include <GL/gl.h>
#include <allegro5/allegro.h>
#include <stdio.h>
#include <string.h>

static crowd *all;

static void frame(void *atlas)
{
    crowd_update(all);
    crowd_sort(all);
    al_clear_to_color(al_map_rgb(0, 0, 0));
    al_hold_bitmap_drawing(true);
    for (int i = 0; i < all->count; i++) {
        const walker *one = &all->walkers[all->order[i]];
        al_draw_bitmap_region(atlas, (float)(crowd_pose(one) * CELL + ART_X),
                              (float)(one->sheet * CELL + ART_Y), ART_WIDTH, ART_HEIGHT,
                              one->x + (ART_X - PIVOT_X), one->y + (ART_Y - PIVOT_Y),
                              one->flipped ? ALLEGRO_FLIP_HORIZONTAL : 0);
    }
    al_hold_bitmap_drawing(false);
    glFinish();
}

int main(int argc, char **argv)
{
    all = crowd_from_arguments(argc, argv);
    if (!al_init() || !al_create_display(SCREEN_WIDTH, SCREEN_HEIGHT))
        return 1;
    ALLEGRO_BITMAP *atlas = al_create_bitmap(ATLAS_WIDTH, ATLAS_HEIGHT);
    ALLEGRO_LOCKED_REGION *region =
        al_lock_bitmap(atlas, ALLEGRO_PIXEL_FORMAT_ABGR_8888_LE, ALLEGRO_LOCK_WRITEONLY);
    for (int y = 0; y < ATLAS_HEIGHT; y++)
        memcpy((char *)region->data + y * region->pitch, all->atlas + y * ATLAS_WIDTH,
               ATLAS_WIDTH * sizeof *all->atlas);
    al_unlock_bitmap(atlas);
    double ms = crowd_time(all, frame, atlas);
    printf("%f %u\n", ms, crowd_checksum_opengl());
    return 0;
}
