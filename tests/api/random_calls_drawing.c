/* Every kind of draw, with callbacks that change the game meanwhile. */
#include "random_calls.h"

static void draw_masses(game *all, const zoe_sheet *sheet, const zoe_style *style)
{
    static zoe_vec2 positions[600];
    static zoe_time births[COUNT(positions)];
    static float scales[COUNT(positions)];
    zoe_quad quads[5];
    /* The largest swarms are sorted another way. */
    const int count = one_in(all, 8) ? COUNT(positions) : below(all, 9);
    for (int i = 0; i < count; i++) {
        positions[i] = zoe_vec2_scale(some_point(all), count > 9 ? 12 : 1);
        births[i] = MS(below(all, 900));
        scales[i] = between(all, 0, 2);
    }
    for (int i = 0; i < COUNT(quads); i++)
        quads[i] = (zoe_quad){below(all, FRAMES + 4) - 2,
                              some_rect(all),
                              (zoe_flip)below(all, 4),
                              one_in(all, 2),
                              one_in(all, 2),
                              some_color(all)};
    const zoe_swarm_kind kind = {sheet, zoe_sheet_find_clip(sheet, some_clip_name(all), NULL), 0};
    const zoe_swarm swarm = {.kinds = &kind,
                             .kind_count = 1,
                             .now = MS(700),
                             .count = count,
                             .positions = positions,
                             .births = births,
                             .scales = one_in(all, 2) ? scales : NULL,
                             .unsorted = one_in(all, 4)};
    zoe_batch_draw_swarm(all->on->batch, &swarm, style);
    zoe_batch_draw_quads(all->on->batch, sheet, quads, COUNT(quads), style);
}

static void wave(zoe_placed_glyph *glyph, void *user)
{
    game *all = user;
    glyph->rect.y += between(all, -1, 1);
    glyph->frame = one_in(all, 8) ? ZOE_NO_FRAME : glyph->frame;
    react(all);
}

static void draw_text(game *all, const zoe_style *style)
{
    static const char *const pieces[] = {"A", "AA", " ", "\t", "\n", "\r", "-", "\xE6\x97", "\xA5"};
    char text[64] = "";
    for (int i = below(all, 12); i > 0; i--)
        SDL_strlcat(text, pieces[below(all, COUNT(pieces))], sizeof text);
    zoe_text_options options = {.width = (float)below(all, 30),
                                .align = (zoe_align)below(all, 3),
                                .letter_spacing = (float)below(all, 3) - 1,
                                .fallback = 'A'};
    assert_int_equal(zoe_text_measure(all->font, text, &options).length, strlen(text));
    options.hook = wave;
    options.user = all;
    zoe_batch_draw_text(all->on->batch, all->font, text, some_point(all), &options, style);
}

static void draw_scenery(game *all, const zoe_sheet *sheet, int frame, const zoe_style *style)
{
    zoe_batch *batch = all->on->batch;
    zoe_cloth_draw(all->cloth, batch, sheet, frame, style);
    zoe_ambient_draw(all->ambient, batch, style);
    zoe_emitter_draw(all->emitters[below(all, EMITTERS)], batch, style);
    zoe_tilemap_draw(one_in(all, 2) ? all->map : all->cached_map, batch, style);
}

static void draw_shapes(game *all, const zoe_sheet *sheet, int frame, const zoe_style *style)
{
    zoe_batch *batch = all->on->batch;
    const zoe_slices slices = {1, 1, 1, 1, (zoe_fill)below(all, 4), (zoe_fill)below(all, 4), {0}};
    zoe_batch_draw_nine_slice(batch, sheet, frame, some_rect(all), 2, &slices, style);
    zoe_batch_draw_rect(batch, some_rect(all), style);
    zoe_batch_draw_line(batch, some_point(all), some_point(all), style);
    zoe_batch_draw_overlay(batch, zoe_sprite_placed(actor_at(all, below(all, ACTORS))), 2);
    zoe_batch_draw_bars(batch, &all->camera, BLACK);
}

static void in_flush(SDL_Renderer *renderer, void *user)
{
    game *all = user;
    require(renderer == all->on->renderer);
    /* The sheets of the draws that are still to come may go. */
    call_cache(all);
    react(all);
}

void call_batch(game *all)
{
    zoe_batch *batch = all->on->batch;
    const zoe_sheet *held = all->held[below(all, HELD)];
    const zoe_sheet *sheet = held && one_in(all, 2) ? held : some_sheet(all);
    const int frame = below(all, FRAMES + 3) - 2;
    const zoe_transform transform = some_transform(all);
    const zoe_style style = some_style(all);
    zoe_error error;
    switch (below(all, 12)) {
    case 0:
        draw_masses(all, sheet, &style);
        break;
    case 1:
        draw_text(all, &style);
        break;
    case 2:
        draw_scenery(all, sheet, frame, &style);
        break;
    case 3:
        draw_shapes(all, sheet, frame, &style);
        break;
    case 4:
        zoe_batch_call(batch, in_flush, all, style.layer, style.depth);
        break;
    case 5:
        zoe_batch_set_camera(batch, one_in(all, 4) ? NULL : &all->camera);
        break;
    case 6:
        assert_ok(zoe_batch_prepare(batch, sheet,
                                    &(zoe_prepare_options){one_in(all, 2), below(all, 200)}, NULL,
                                    &error),
                  error);
        break;
    case 7:
        zoe_sprite_draw(actor_at(all, below(all, ACTORS)), batch);
        break;
    case 8:
        zoe_scene_draw(all->scenes[below(all, SCENES)], batch);
        break;
    default:
        zoe_batch_draw(batch, sheet, frame, &transform, &style);
    }
}

void show_frame(game *all)
{
    shoot(all->on);
    note_number(all, zoe_batch_get_stats(all->on->batch).quads);
    /* Elsewhere a turned frame's edge may depend on where in its page it lies. */
    if (is_back_end("surface"))
        note(all, all->on->shot.pixels, sizeof(zoe_color) * STAGE_SIDE * STAGE_SIDE);
}
