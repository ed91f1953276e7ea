/*
 * Three tile layers that fill the screen while the camera moves, beside one SDL_RenderCopy a tile.
 *
 *     bench_tiles opengl|software [ROUNDS]
 *
 * prints median frame times and `ratio NAME VALUE` lines. For the CPU's share of OpenGL, run it
 * with GALLIUM_NOOP=true. Otherwise every contender's picture must have the same checksum.
 */
#include "sdl_screen.h"

#include <SDL_opengl.h>
#include <stdio.h>
#include <stdlib.h>
#include <zoetrope/zoetrope.h>

enum {
    TILE = 16,
    LAYERS = 3,
    SET_COLUMNS = ATLAS_WIDTH / TILE,
    SET_TILES = SET_COLUMNS * (ATLAS_HEIGHT / TILE),
    SMALL = 200,
    LARGE = 2000,
    MOST_ROUNDS = 99
};

typedef struct contender {
    const char *name;
    zoe_tilemap *map; /* NULL for SDL_RenderCopy. */
    int side;
    zoe_batch *batch;
    bool is_own_back_end;
    int tick;
    double ms[MOST_ROUNDS];
} contender;

static crowd timing = {.frames = 9};
static SDL_Renderer *renderer;
static SDL_Texture *texture;
static uint8_t plain_cells[LAYERS][SMALL][SMALL];
static SDL_Surface *surface;
static SDL_Window *window;
static SDL_GLContext context;
static zoe_error error;

static void check(bool succeeded)
{
    if (!succeeded) {
        fprintf(stderr, "%s\n", error.code ? error.message : SDL_GetError());
        exit(1);
    }
}

static size_t bytes_asked;
static SDL_malloc_func real_malloc;
static SDL_calloc_func real_calloc;
static SDL_realloc_func real_realloc;

static void *SDLCALL counted_malloc(size_t size)
{
    bytes_asked += size;
    return real_malloc(size);
}

static void *SDLCALL counted_calloc(size_t count, size_t size)
{
    bytes_asked += count * size;
    return real_calloc(count, size);
}

static void *SDLCALL counted_realloc(void *block, size_t size)
{
    bytes_asked += size;
    return real_realloc(block, size);
}

/* The first half of the tiles are opaque ground. The rest, for the upper layers, have holes. */
static zoe_sheet *make_tiles(void)
{
    static zoe_color pixels[ATLAS_WIDTH * ATLAS_HEIGHT];
    uint64_t seed = 1;
    for (int i = 0; i < ATLAS_WIDTH * ATLAS_HEIGHT; i++)
        if (i < ATLAS_WIDTH * ATLAS_HEIGHT / 2 || crowd_random(&seed, 3) == 0)
            pixels[i] = (zoe_color){(Uint8)crowd_random(&seed, 256), (Uint8)i, 90, 255};
    texture = screen_texture(renderer, (const uint32_t *)pixels, ATLAS_WIDTH, ATLAS_HEIGHT);
    zoe_builder *builder = zoe_builder_create(NULL, &error);
    zoe_builder_add_image(builder, &(zoe_image){ATLAS_WIDTH, ATLAS_HEIGHT, pixels}, &error);
    zoe_builder_add_grid(builder, 0, &(zoe_grid){.cell_width = TILE, .cell_height = TILE}, &error);
    for (int i = 0; i < LAYERS * SMALL * SMALL; i++)
        plain_cells[i / SMALL / SMALL][i / SMALL % SMALL][i % SMALL] =
            (uint8_t)(crowd_random(&seed, SET_TILES / 2) + (i >= SMALL * SMALL) * SET_TILES / 2);
    return zoe_builder_finish(builder, &error);
}

static zoe_tilemap *make_map(const zoe_sheet *sheet, int side)
{
    zoe_tilemap_desc desc = {
        .grid = {.cell_width = TILE, .cell_height = TILE, .area = {0, 0, side, side}}};
    zoe_tilemap_builder *builder = zoe_tilemap_builder_create(&desc, &error);
    zoe_tile first =
        zoe_tilemap_builder_add_tileset(builder, &(zoe_tileset){.sheet = sheet}, &error);
    for (int layer = 0; layer < LAYERS; layer++)
        zoe_tilemap_builder_add_layer(builder, &(zoe_tilemap_layer){0}, NULL, &error);
    zoe_tilemap *map = zoe_tilemap_builder_finish(builder, &error);
    for (int layer = 0; layer < LAYERS; layer++)
        for (int row = 0; row < side; row++)
            for (int column = 0; column < side; column++)
                check(zoe_tilemap_set_tile(map, layer, (zoe_cell){column, row},
                                           first + plain_cells[layer][row % SMALL][column % SMALL],
                                           &error));
    return map;
}

static void copy_each_tile(int x, int y)
{
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int row = y / TILE; row * TILE < y + SCREEN_HEIGHT; row++) {
            for (int column = x / TILE; column * TILE < x + SCREEN_WIDTH; column++) {
                int tile = plain_cells[layer][row][column];
                SDL_Rect from = {tile % SET_COLUMNS * TILE, tile / SET_COLUMNS * TILE, TILE, TILE};
                SDL_RenderCopy(renderer, texture, &from,
                               &(SDL_Rect){column * TILE - x, row * TILE - y, TILE, TILE});
            }
        }
    }
}

/* A large map repeats the small one, and is seen in its middle, so both show the same picture. */
static void frame(void *user)
{
    contender *one = user;
    int x = one->tick * 3 % 1800;
    int y = one->tick++ * 2 % 2400;
    int middle = one->side / 2 / SMALL * SMALL * TILE;
    if (!one->is_own_back_end)
        screen_begin(renderer);
    else if (surface)
        SDL_FillRect(surface, NULL, 0);
    else
        glClear(GL_COLOR_BUFFER_BIT);
    if (one->map) {
        zoe_camera camera = {.position = {(float)(middle + x), (float)(middle + y)}, .zoom = 1};
        zoe_batch_set_camera(one->batch, &camera);
        zoe_tilemap_draw(one->map, one->batch, NULL);
        check(zoe_batch_flush(one->batch, &error));
    } else {
        copy_each_tile(x, y);
    }
    if (!one->is_own_back_end)
        screen_finish(renderer, &timing);
    else if (!surface)
        glFinish();
}

static zoe_batch *open_own_back_end(void)
{
    if (timing.is_software) {
        surface = SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 32,
                                                 SDL_PIXELFORMAT_BGR888);
        return zoe_batch_create_surface(surface, NULL, &error);
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    window = SDL_CreateWindow("tiles", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL);
    context = SDL_GL_CreateContext(window);
    return context ? zoe_batch_create_gl(NULL, &error) : NULL;
}

/* Returns the checksum of its last picture. */
static uint32_t run_round(contender *one, int round)
{
    if (one->is_own_back_end && context)
        SDL_GL_MakeCurrent(window, context);
    one->ms[round] = crowd_time(&timing, frame, one);
    if (round > 0)
        return 0;
    if (!one->is_own_back_end)
        return screen_checksum(renderer);
    return surface ? crowd_checksum(surface->pixels, false) : crowd_checksum_opengl();
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The median of each round's own ratio; with no `below`, of the times. */
static double median(const contender *above, const contender *below, int rounds)
{
    double values[MOST_ROUNDS];
    for (int i = 0; i < rounds; i++)
        values[i] = above->ms[i] / (below ? below->ms[i] : 1);
    qsort(values, (size_t)rounds, sizeof *values, ascending);
    return values[rounds / 2];
}

int main(int argc, char **argv)
{
    SDL_free_func real_free;
    SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
    SDL_SetMemoryFunctions(counted_malloc, counted_calloc, counted_realloc, real_free);
    timing.is_software = argc > 1 && SDL_strcmp(argv[1], "software") == 0;
    int rounds = argc > 2 ? SDL_clamp(SDL_atoi(argv[2]), 1, MOST_ROUNDS) : 15;
    renderer = screen_open(&timing);
    zoe_sheet *sheet = make_tiles();
    zoe_batch *on_sdl = zoe_batch_create(renderer, NULL, &error);
    zoe_batch *own = open_own_back_end();
    check(sheet && on_sdl && own);
    zoe_tilemap *small = make_map(sheet, SMALL);
    bytes_asked = 0;
    zoe_tilemap *large = make_map(sheet, LARGE);
    double bytes_per_tile = (double)bytes_asked / (LAYERS * LARGE * LARGE);

    contender all[] = {
        {.name = "zoetrope on SDL's renderer", .map = small, .side = SMALL, .batch = on_sdl},
        {.name = "one SDL_RenderCopy a tile"},
        {.name = "zoetrope, 200x200",
         .map = small,
         .side = SMALL,
         .batch = own,
         .is_own_back_end = true},
        {.name = "zoetrope, 2000x2000",
         .map = large,
         .side = LARGE,
         .batch = own,
         .is_own_back_end = true},
    };
    const int count = (int)SDL_arraysize(all);
    for (int round = 0; round < rounds; round++) {
        uint32_t first = 0;
        for (int i = 0; i < count; i++) {
            contender *one = &all[round % 2 ? count - 1 - i : i];
            uint32_t checksum = run_round(one, round);
            first = i ? first : checksum;
            if (checksum != first && !SDL_getenv("GALLIUM_NOOP"))
                return fprintf(stderr, "%s drew another picture\n", one->name) != 0;
        }
    }
    for (int i = 0; i < count; i++)
        printf("%s: %.3f ms\n", all[i].name, median(&all[i], NULL, rounds));
    const char *kind = timing.is_software ? "software" : SDL_getenv("GALLIUM_NOOP") ? "cpu" : "gl";
    printf("ratio tiles-%s-vs-render-copy %.2f\n", kind, median(&all[1], &all[2], rounds));
    printf("ratio tiles-%s-on-sdl-vs-render-copy %.2f\n", kind, median(&all[1], &all[0], rounds));
    printf("ratio tiles-%s-large-over-small %.2f\n", kind, median(&all[3], &all[2], rounds));
    if (timing.is_software)
        printf("ratio tiles-bytes-each %.3f\n", bytes_per_tile);
    return 0;
}
