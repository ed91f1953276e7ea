/* What each back end does with its own kind of target. */
#include "platform/sdl.h"
#include "stage.h"

#include SDL_OPENGL_HEADER

static void read_whole(stage *on)
{
    SDL_RenderSetScale(on->renderer, 1, 1);
    SDL_RenderSetViewport(on->renderer, NULL);
    SDL_RenderSetClipRect(on->renderer, NULL);
    zoe_error error;
    assert_ok(cli_canvas_read(on->canvas, on->shot.pixels, STAGE_SIDE, &error), error);
}

static void a_logical_size_scales_and_centres_the_picture(void **state)
{
    stage *on = *state;
    skip_without_renderer(on);
    zoe_sheet *sheet = grid_sheet(pattern_image(16, 16), (zoe_grid){0});
    shoot(on);
    SDL_RenderSetViewport(on->renderer, NULL); /* sdl2-compat gives each new target one. */
    SDL_RenderSetLogicalSize(on->renderer, 32, 16);
    for (int frame = 0; frame < 2; frame++) {
        zoe_batch_draw(on->batch, sheet, 0, &(zoe_transform){.position = {20, -3}, .scale = {1, 2}},
                       NULL);
        require(zoe_batch_flush(on->batch, NULL));
    }
    int width, height;
    SDL_RenderGetLogicalSize(on->renderer, &width, &height);
    assert_true(width == 32 && height == 16);
    SDL_RenderSetLogicalSize(on->renderer, 0, 0);
    read_whole(on);
    for (int i = 0; i < STAGE_SIDE * STAGE_SIDE; i++) {
        const int x = i % STAGE_SIDE / 4 - 20;
        const int y = i / STAGE_SIDE / 4 - 8;
        assert_color(on->shot.pixels[i],
                     x < 0 || y < 0 || y >= 16 ? BLACK : pattern_at(x, (y + 3) / 2));
    }
    zoe_sheet_free(sheet);
}

static void a_viewport_a_clip_and_a_scale_cut_a_sprite_and_never_warp_it(void **state)
{
    stage *on = *state;
    skip_without_renderer(on);
    zoe_sheet *sheet = grid_sheet(pattern_image(16, 16), (zoe_grid){0});
    for (int scale = 1; scale <= 2; scale++) {
        shoot(on);
        SDL_RenderSetScale(on->renderer, (float)scale, (float)scale);
        SDL_RenderSetViewport(on->renderer, &(SDL_Rect){10, 8, 40, 50});
        SDL_RenderSetClipRect(on->renderer, &(SDL_Rect){0, 3, 100, 40});
        zoe_batch_draw(on->batch, sheet, 0, &(zoe_transform){.position = {-7, -2}, .scale = {5, 5}},
                       NULL);
        zoe_batch_draw_rect(on->batch, (zoe_rect){-40, 30, 60, 60}, NULL);
        require(zoe_batch_flush(on->batch, NULL));
        SDL_Rect viewport, clip;
        SDL_RenderGetViewport(on->renderer, &viewport);
        SDL_RenderGetClipRect(on->renderer, &clip);
        assert_true(SDL_RectEquals(&viewport, &(SDL_Rect){10, 8, 40, 50}));
        assert_true(SDL_RectEquals(&clip, &(SDL_Rect){0, 3, 100, 40}));
        read_whole(on);
        for (int i = 0; i < STAGE_SIDE * STAGE_SIDE; i++) {
            const int x = i % STAGE_SIDE / scale - 10;
            const int y = i / STAGE_SIDE / scale - 8;
            zoe_color want = x < 20 && y >= 30 ? WHITE : pattern_at((x + 7) / 5, (y + 2) / 5);
            assert_color(on->shot.pixels[i], x < 0 || x >= 40 || y < 3 || y >= 43 ? BLACK : want);
        }
    }
    zoe_sheet_free(sheet);
}

static void a_render_target_is_drawn_as_premultiplied(void **state)
{
    stage *on = *state;
    skip_without_renderer(on);
    SDL_Texture *screen = SDL_GetRenderTarget(on->renderer);
    SDL_Texture *target =
        SDL_CreateTexture(on->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, 8, 8);
    zoe_sheet *sheet = zoe_sheet_from_texture(target, NULL, NULL);
    for (int frame = 0; frame < 2; frame++) {
        SDL_SetRenderTarget(on->renderer, target);
        SDL_SetRenderDrawColor(on->renderer, 0, 0, 0, 0);
        SDL_RenderClear(on->renderer);
        zoe_batch_draw_rect(on->batch, (zoe_rect){0, 0, 8, 8},
                            &(zoe_style){.tint = {255, 255, frame ? 0 : 255, 128}});
        require(zoe_batch_flush(on->batch, NULL));
        SDL_SetRenderTarget(on->renderer, screen);
        zoe_batch_draw(on->batch, sheet, 0, NULL,
                       &(zoe_style){.tint = WHITE, .blend = ZOE_BLEND_PREMULTIPLIED});
        shoot_over(on, WHITE);
        assert_near(shot_at(on, 4, 4), 255, 255, frame ? 127 : 255);
    }
    zoe_sheet_free(sheet);
    SDL_DestroyTexture(target);
}

static void a_frames_texture_has_straight_alpha(void **state)
{
    stage *on = *state;
    zoe_error error;
    zoe_box source;
    zoe_sheet *sheet = grid_sheet(solid_image(4, 4, (zoe_color){200, 0, 0, 128}), (zoe_grid){0});
    SDL_Texture *texture = zoe_batch_frame_texture(on->batch, sheet, 0, &source, NULL, &error);
    if (on->renderer) {
        shoot(on);
        const SDL_Rect from = {source.x, source.y, source.w, source.h};
        require(SDL_RenderCopy(on->renderer, texture, &from, &(SDL_Rect){0, 0, 4, 4}) == 0);
        read_whole(on);
        assert_near(shot_at(on, 1, 1), 100, 0, 0);
    } else {
        assert_null(texture);
        assert_contains(error.message, "only a batch on SDL's renderer");
    }
    zoe_sheet_free(sheet);
}

static void note_renderer(SDL_Renderer *renderer, void *user)
{
    *(SDL_Renderer **)user = renderer;
}

static void our_own_back_ends_have_no_renderer_and_refuse_textures(void **state)
{
    stage *on = *state;
    only_if(!on->renderer);
    zoe_error error;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 4, 4, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    SDL_Renderer *heard = renderer;
    zoe_sheet *sheet =
        zoe_sheet_from_texture(SDL_CreateTextureFromSurface(renderer, surface), NULL, NULL);
    zoe_batch_call(on->batch, note_renderer, &heard, 0, 0);
    zoe_batch_draw(on->batch, sheet, 0, NULL, NULL);
    assert_false(zoe_batch_flush(on->batch, &error));
    assert_contains(error.message, "only a batch on SDL's renderer can draw an SDL_Texture");
    assert_null(heard);
    zoe_sheet_free(sheet);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}

static void any_32_bit_surface_is_drawn_on_within_its_clip(void **state)
{
    enum {
        SIDE = 20,
        PITCH = 27
    };
    stage *on = *state;
    only_if(is_back_end("surface"));
    const Uint32 formats[] = {SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_ABGR8888,
                              SDL_PIXELFORMAT_RGBA8888, SDL_PIXELFORMAT_BGRA8888,
                              SDL_PIXELFORMAT_RGB888,   SDL_PIXELFORMAT_BGR888,
                              SDL_PIXELFORMAT_RGBX8888, SDL_PIXELFORMAT_BGRX8888};
    zoe_sheet *sheet = grid_sheet(pattern_image(40, 40), (zoe_grid){0});
    for (int trial = 0; trial < 2 * COUNT(formats); trial++) {
        Uint32 memory[SIDE + 2][PITCH];
        memset(memory, 0x5A, sizeof memory);
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(&memory[1][2], SIDE, SIDE, 32,
                                                                  PITCH * 4, formats[trial / 2]);
        SDL_Rect clip = trial % 2 ? (SDL_Rect){3, 4, 11, 9} : (SDL_Rect){0, 0, SIDE, SIDE};
        SDL_SetClipRect(surface, &clip);
        require(zoe_batch_set_surface(on->batch, surface, NULL));
        zoe_batch_draw(on->batch, sheet, 0,
                       &(zoe_transform){.position = {9, -30}, .scale = {2, 2}, .degrees = 40},
                       NULL);
        zoe_batch_draw(on->batch, sheet, 0, &(zoe_transform){.position = {-5, -6}, .scale = {1, 1}},
                       NULL);
        require(zoe_batch_flush(on->batch, NULL));
        for (int i = 0; i < (SIDE + 2) * PITCH; i++) {
            const SDL_Point at = {i % PITCH - 2, i / PITCH - 1};
            const zoe_color got = sdl_color_of(surface, memory[i / PITCH][i % PITCH]);
            if (SDL_PointInRect(&at, &clip))
                assert_color(got, pattern_at(at.x + 5, at.y + 6));
            else
                assert_int_equal(memory[i / PITCH][i % PITCH], 0x5A5A5A5A);
        }
        SDL_FreeSurface(surface);
    }
    zoe_error error;
    SDL_Surface *shallow = SDL_CreateRGBSurfaceWithFormat(0, 4, 4, 16, SDL_PIXELFORMAT_RGB565);
    assert_null(zoe_batch_create_surface(shallow, NULL, &error));
    assert_contains(error.message, "RGB565");
    SDL_FreeSurface(shallow);
    zoe_sheet_free(sheet);
}

static struct {
    void(APIENTRY *GetIntegerv)(GLenum, GLint *);
    void(APIENTRY *Enable)(GLenum);
    void(APIENTRY *Disable)(GLenum);
    void(APIENTRY *BlendFunc)(GLenum, GLenum);
    void(APIENTRY *PixelStorei)(GLenum, GLint);
    void(APIENTRY *ActiveTexture)(GLenum);
    void(APIENTRY *GenTextures)(GLsizei, GLuint *);
    void(APIENTRY *BindTexture)(GLenum, GLuint);
    void(APIENTRY *Scissor)(GLint, GLint, GLsizei, GLsizei);
    GLenum(APIENTRY *GetError)(void);
    GLboolean(APIENTRY *IsTexture)(GLuint);
} gl;

#define LOAD(name) sdl_find_gl(&gl.name, "gl" #name)

static void describe_state(GLint values[16])
{
    static const GLenum names[] = {GL_CURRENT_PROGRAM,
                                   GL_VERTEX_ARRAY_BINDING,
                                   GL_ARRAY_BUFFER_BINDING,
                                   GL_ACTIVE_TEXTURE,
                                   GL_BLEND_SRC_RGB,
                                   GL_BLEND_DST_ALPHA,
                                   GL_BLEND,
                                   GL_CULL_FACE,
                                   GL_UNPACK_ROW_LENGTH,
                                   GL_UNPACK_SKIP_ROWS,
                                   GL_UNPACK_ALIGNMENT,
                                   GL_SCISSOR_TEST};
    for (int i = 0; i < COUNT(names); i++)
        gl.GetIntegerv(names[i], &values[i]);
    for (int i = 0; i < 4; i++) {
        gl.ActiveTexture(GL_TEXTURE0 + (GLenum)(i % 2 + i / 2 * 8));
        gl.GetIntegerv(GL_TEXTURE_BINDING_2D, &values[COUNT(names) + i]);
    }
    gl.ActiveTexture((GLenum)values[3]);
}

static void check_state(SDL_Renderer *renderer, void *before)
{
    (void)renderer;
    GLint now[16];
    describe_state(now);
    assert_memory_equal(now, before, sizeof now);
}

static void opengls_state_is_left_as_it_was_and_does_no_harm(void **state)
{
    stage *on = *state;
    only_if(on->canvas->context);
    LOAD(GetIntegerv), LOAD(Enable), LOAD(Disable), LOAD(BlendFunc), LOAD(PixelStorei);
    LOAD(ActiveTexture), LOAD(GenTextures), LOAD(BindTexture), LOAD(Scissor), LOAD(GetError);
    for (int unit = 9; unit >= 0; unit--) {
        GLuint texture;
        gl.GenTextures(1, &texture);
        gl.ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
        gl.BindTexture(GL_TEXTURE_2D, texture);
    }
    gl.ActiveTexture(GL_TEXTURE3);
    gl.BlendFunc(GL_ZERO, GL_SRC_COLOR);
    gl.PixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    gl.PixelStorei(GL_UNPACK_SKIP_ROWS, 5);
    gl.Enable(GL_CULL_FACE);
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(0, 0, 6, STAGE_SIDE);
    GLint before[16];
    describe_state(before);
    zoe_sheet *sheet = grid_sheet(pattern_image(8, 8), (zoe_grid){0});
    zoe_batch_draw(on->batch, sheet, 0, NULL, NULL);
    zoe_batch_call(on->batch, check_state, before, 0, 1);
    zoe_batch_draw(on->batch, sheet, 0,
                   &(zoe_transform){.position = {8, 8}, .scale = {1, 1}, .flip = ZOE_FLIP_X}, NULL);
    shoot(on);
    check_state(NULL, before);
    assert_int_equal(gl.GetError(), GL_NO_ERROR);
    assert_string_equal(lit_box(on), "0 0 6 16");
    assert_color(shot_at(on, 2, 11), pattern_at(5, 3));
    gl.Disable(GL_SCISSOR_TEST);
    zoe_sheet_free(sheet);
}

static void opengl_draws_many_pages_in_one_call_and_again_in_a_new_context(void **state)
{
    stage *on = *state;
    only_if(on->canvas->context);
    zoe_sheet *sheets[6];
    for (int i = 0; i < COUNT(sheets); i++)
        sheets[i] = grid_sheet(solid_image(200, 200, pattern_at(i * 9, 5)), (zoe_grid){0});
    for (int context = 0; context < 2; context++) {
        for (int i = 0; i < 60; i++) {
            zoe_transform at = zoe_transform_make(0, (float)i);
            zoe_batch_draw(on->batch, sheets[i % COUNT(sheets)], 0, &at, NULL);
        }
        shoot(on);
        for (int i = 0; i < 60; i++)
            assert_color(shot_at(on, 9, i), pattern_at(i % COUNT(sheets) * 9, 5));
        assert_int_equal(zoe_batch_get_stats(on->batch).pages, COUNT(sheets));
        assert_int_equal(zoe_batch_get_stats(on->batch).draw_calls, 1);
        SDL_GL_DeleteContext(on->canvas->context);
        on->canvas->context = SDL_GL_CreateContext(on->canvas->window);
        on->canvas->framebuffer = 0;
        on->canvas->width = 0;
        zoe_error error;
        assert_ok(zoe_batch_rebuild(on->batch, &error), error);
    }
    for (int i = 0; i < COUNT(sheets); i++)
        zoe_sheet_free(sheets[i]);
}

/* Drivers hand out small names, and these tests make few textures. */
static int count_textures(void)
{
    LOAD(IsTexture);
    int count = 0;
    for (GLuint name = 1; name < 1000; name++)
        count += gl.IsTexture(name);
    return count;
}

static void a_step_of_preparing_makes_only_the_textures_that_it_fills(void **state)
{
    stage *on = *state;
    only_if(on->canvas->context);
    zoe_sheet *sheet =
        grid_sheet(solid_image(512, 512, RED), (zoe_grid){.columns = 32, .rows = 32});
    const int before = count_textures();
    require(zoe_batch_prepare(on->batch, sheet, &(zoe_prepare_options){.most_pixels = 100}, NULL,
                              NULL));
    assert_int_equal(count_textures() - before, 1);
    require(zoe_batch_preload(on->batch, sheet, NULL));
    assert_int_equal(count_textures() - before, zoe_batch_get_stats(on->batch).pages);
    assert_true(zoe_batch_get_stats(on->batch).pages > 4);
    zoe_sheet_free(sheet);
}

static void opengl_without_a_context_is_an_error(void **state)
{
    (void)state;
    only_if(is_back_end("surface"));
    zoe_error error;
    assert_null(zoe_batch_create_gl(NULL, &error));
    assert_contains(error.message, "no OpenGL context is current");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_on_stage(a_logical_size_scales_and_centres_the_picture),
        test_on_stage(a_viewport_a_clip_and_a_scale_cut_a_sprite_and_never_warp_it),
        test_on_stage(a_render_target_is_drawn_as_premultiplied),
        test_on_stage(a_frames_texture_has_straight_alpha),
        test_on_stage(our_own_back_ends_have_no_renderer_and_refuse_textures),
        test_on_stage(any_32_bit_surface_is_drawn_on_within_its_clip),
        test_on_stage(opengls_state_is_left_as_it_was_and_does_no_harm),
        test_on_stage(opengl_draws_many_pages_in_one_call_and_again_in_a_new_context),
        test_on_stage(a_step_of_preparing_makes_only_the_textures_that_it_fills),
        test_on_stage(opengl_without_a_context_is_an_error),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}
