/* The floor for SDL's renderer: one trimmed atlas, a counting sort, one geometry call. */
#include "sdl_screen.h"

#include <stdio.h>

static crowd *all;
static SDL_Texture *atlas;
static SDL_Vertex *vertices;
static int *indices;

static void frame(void *renderer)
{
    const SDL_Color white = {255, 255, 255, 255};
    crowd_update(all);
    crowd_sort(all);
    SDL_Vertex *to = vertices;
    for (int i = 0; i < all->count; i++, to += 4) {
        const walker *one = &all->walkers[all->order[i]];
        float left = one->x + (ART_X - PIVOT_X);
        float top = one->y + (ART_Y - PIVOT_Y);
        int column = crowd_pose(one) * CELL + ART_X;
        float u0 = (float)(column + one->flipped * ART_WIDTH) / ATLAS_WIDTH;
        float u1 = (float)(column + !one->flipped * ART_WIDTH) / ATLAS_WIDTH;
        float v0 = (float)(one->sheet * CELL + ART_Y) / ATLAS_HEIGHT;
        float v1 = v0 + (float)ART_HEIGHT / ATLAS_HEIGHT;
        to[0] = (SDL_Vertex){{left, top}, white, {u0, v0}};
        to[1] = (SDL_Vertex){{left + ART_WIDTH, top}, white, {u1, v0}};
        to[2] = (SDL_Vertex){{left + ART_WIDTH, top + ART_HEIGHT}, white, {u1, v1}};
        to[3] = (SDL_Vertex){{left, top + ART_HEIGHT}, white, {u0, v1}};
    }
    screen_begin(renderer);
    SDL_RenderGeometry(renderer, atlas, vertices, all->count * 4, indices, all->count * 6);
    screen_finish(renderer, all);
}

int main(int argc, char **argv)
{
    static const int corners[] = {0, 1, 2, 0, 2, 3};
    all = crowd_from_arguments(argc, argv);
    SDL_Renderer *renderer = screen_open(all);
    atlas = screen_texture(renderer, all->atlas, ATLAS_WIDTH, ATLAS_HEIGHT);
    vertices = SDL_calloc((size_t)all->count * 4, sizeof *vertices);
    indices = SDL_calloc((size_t)all->count * 6, sizeof *indices);
    for (int i = 0; i < all->count * 6; i++)
        indices[i] = i / 6 * 4 + corners[i % 6];
    double ms = crowd_time(all, frame, renderer);
    printf("%f %u\n", ms, screen_checksum(renderer));
    return 0;
}
