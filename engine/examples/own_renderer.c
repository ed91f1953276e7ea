/*
 * Draws a batch with the game's own OpenGL, through zoetrope/experimental.h.
 * `own_renderer --screenshot OUT.png` saves its first picture and ends.
 */
#include <SDL.h>
#include <SDL_opengl.h>
#include <stdio.h>
#include <zoetrope/experimental.h>
#include <zoetrope/zoetrope.h>

enum {
    WIDTH = 720,
    HEIGHT = 405,
    MOST_PAGES = 16
};

static void upload(const zoe_page *page, GLuint *texture)
{
    if (page->is_new || !page->image.pixels) {
        glDeleteTextures(1, texture);
        *texture = 0;
    }
    if (page->is_new) {
        GLint filter = page->filter == ZOE_FILTER_LINEAR ? GL_LINEAR : GL_NEAREST;
        glGenTextures(1, texture);
        glBindTexture(GL_TEXTURE_2D, *texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, page->image.width, page->image.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    }
    zoe_box box = page->changed;
    if (!box.w)
        return;
    glBindTexture(GL_TEXTURE_2D, *texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, page->image.width);
    glTexSubImage2D(GL_TEXTURE_2D, 0, box.x, box.y, box.w, box.h, GL_RGBA, GL_UNSIGNED_BYTE,
                    page->image.pixels + box.y * page->image.width + box.x);
}

static void draw(const zoe_draw_list *list, GLuint textures[MOST_PAGES])
{
    static const GLenum factors[][2] = {
        [ZOE_BLEND_ALPHA] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
        [ZOE_BLEND_ADD] = {GL_SRC_ALPHA, GL_ONE},
        [ZOE_BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA},
        [ZOE_BLEND_NONE] = {GL_ONE, GL_ZERO}};
    SDL_assert_release(list->page_count <= MOST_PAGES);
    for (int i = 0; i < list->page_count; i++)
        upload(&list->pages[i], &textures[i]);
    for (int i = 0; i < list->run_count; i++) {
        const zoe_run *run = &list->runs[i];
        if (run->call) {
            run->call(NULL, run->user);
            continue;
        }
        const SDL_Vertex *first = list->vertices + run->first_vertex;
        glBindTexture(GL_TEXTURE_2D, textures[run->page]);
        glBlendFunc(factors[run->blend][0], factors[run->blend][1]);
        glVertexPointer(2, GL_FLOAT, sizeof *first, &first->position);
        glColorPointer(4, GL_UNSIGNED_BYTE, sizeof *first, &first->color);
        glTexCoordPointer(2, GL_FLOAT, sizeof *first, &first->tex_coord);
        glDrawElements(GL_TRIANGLES, run->index_count, GL_UNSIGNED_INT,
                       list->indices + run->first_index);
    }
}

static bool save_screenshot(const char *path, zoe_error *error)
{
    zoe_image image;
    if (!zoe_image_create(&image, WIDTH, HEIGHT, error))
        return false;
    for (int y = 0; y < HEIGHT; y++)
        glReadPixels(0, HEIGHT - 1 - y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels + y * WIDTH);
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bool saved = zoe_image_write_png(&image, file, error);
    zoe_image_free(&image);
    return file && SDL_RWclose(file) == 0 && saved;
}

int main(int argc, char **argv)
{
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("own renderer", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    zoe_error error = {0};
    zoe_batch *batch = zoe_batch_create_raw(NULL, &error);
    zoe_sheet *village = zoe_sheet_load(ASSETS "/village.zoe.json", NULL, &error);
    bool working = context && batch && village;
    GLuint textures[MOST_PAGES] = {0};
    if (working) {
        SDL_GL_SetSwapInterval(1);
        glOrtho(0, WIDTH, HEIGHT, 0, -1, 1);
        glEnable(GL_TEXTURE_2D);
        glEnable(GL_BLEND);
        glEnableClientState(GL_VERTEX_ARRAY);
        glEnableClientState(GL_COLOR_ARRAY);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    }
    while (working && !SDL_QuitRequested()) {
        const zoe_clip *torch = zoe_sheet_find_clip(village, "Torch", NULL);
        zoe_batch_set_camera(batch, &(zoe_camera){.position = {264, 220}, .zoom = 3});
        zoe_batch_draw(batch, village, 0, NULL, NULL);
        for (int i = 0; i < 5; i++) {
            zoe_transform at = zoe_transform_make(324 + (float)i * 30, 296);
            zoe_pose pose = zoe_clip_sample(torch, (double)SDL_GetTicks64() / 1000 + i * 0.23);
            zoe_batch_draw(batch, village, pose.frame, &at, NULL);
        }
        zoe_draw_list list;
        working = zoe_batch_take(batch, WIDTH, HEIGHT, &list, &error);
        draw(&list, textures);
        if (argc == 3) {
            working = working && save_screenshot(argv[2], &error);
            break;
        }
        SDL_GL_SwapWindow(window);
    }
    if (!working)
        fprintf(stderr, "%s\n", error.code ? error.message : SDL_GetError());
    zoe_sheet_free(village);
    zoe_batch_free(batch);
    SDL_Quit();
    return !working;
}
