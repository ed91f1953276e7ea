/* The game's sheets and files: random clips, the cache, reloads and background loads. */
#include "random_calls.h"

#include "../cache/world_files.h"

#include <stdio.h>

static const zoe_load_options GRID = {.columns = 4, .rows = 2, .anchor = {0.5F, 1}};

static void add_clip(game *all, zoe_sheet *sheet, const char *name)
{
    static const zoe_track_key keys[] = {
        {0, {1, {1, 1}, {255, 255, 255, 255}}, {0}},
        {1, {0.5F, {2, 0.5F}, {255, 0, 0, 255}}, {.curve = ZOE_CURVE_BACK_OUT}}};
    const int last = below(all, 4);
    const zoe_window windows[] = {{"open", below(all, last + 1), 1}, {"late", last, 0}};
    const zoe_particles particles = {.rate = between(all, 0, 60),
                                     .burst = below(all, 9),
                                     .life = {0, between(all, 0, 1)},
                                     .area = (zoe_area)below(all, 3),
                                     .size = {6, 4},
                                     .speed = {0, 40},
                                     .spread = 360,
                                     .drag = (float)below(all, 3),
                                     .faces_motion = one_in(all, 2),
                                     .fits_clip = one_in(all, 2)};
    const bool loops = one_in(all, 3);
    const zoe_grid_clip clip = {
        .name = name,
        .to = {last, below(all, 2)},
        .fps = one_in(all, 2) ? 20 : 12,
        .direction = (zoe_clip_direction)below(all, 4),
        .loop = loops,
        .repeat = loops ? 0 : below(all, 4),
        .section = {last / 2, one_in(all, 4) ? 1 + last % 2 : 0},
        .next = one_in(all, 3) ? some_clip_name(all) : NULL,
        .cues = &(zoe_cue){.name = "step", .keyframe = below(all, last + 1)},
        .cue_count = 1,
        .offset = {(float)below(all, 2), 0},
        .flip = (zoe_flip)below(all, 2),
        .motion = {one_in(all, 3) ? 1.5F : 0, 0},
        .windows = windows,
        .window_count = 1 + below(all, 2),
        .tracks = &(zoe_track){(zoe_track_kind)below(all, 5), keys, 2, one_in(all, 2)},
        .track_count = below(all, 2),
        .particles = &particles};
    zoe_error error;
    assert_ok(zoe_sheet_add_grid_clip(sheet, &clip, &error), error);
}

static void add_clips_and_graph(game *all, zoe_sheet *sheet)
{
    static const zoe_state_desc states[] = {
        {.name = "A"},
        {.name = "B"},
        {.name = "Walk", .directions = {.down = "C", .up = "D", .right = "E", .mirror = true}}};
    static const zoe_transition_desc transitions[] = {
        {.to = "B", .when = {{"attack", ZOE_IF_TRIGGERED, 0}}, .window = "open"},
        {.from = "A", .to = "Walk", .when = {{"speed", ZOE_IF_ABOVE, 0.5F}}},
        {.from = "Walk", .to = "A", .when = {{"speed", ZOE_IF_BELOW, 0.5F}}, .at_end = true},
        {.from = "B", .to = "A", .at_end = true}};
    const zoe_graph_desc graph = {
        NULL, states, COUNT(states), transitions, COUNT(transitions), &(zoe_expiry){"attack", 0.15},
        1};
    for (int i = 0; i < CLIPS; i++)
        add_clip(all, sheet, (char[]){(char)('A' + i), 0});
    zoe_error error;
    assert_ok(zoe_clips_add_graph(zoe_sheet_edit_clips(sheet), &graph, &error), error);
}

static zoe_image some_image(game *all, int width, int height)
{
    zoe_image image = pattern_image(width, height);
    fill_box(&image, (zoe_box){0, 0, width, below(all, height / 2)}, CLEAR);
    fill_box(&image, (zoe_box){below(all, width - 2), 0, 2, height}, some_color(all));
    return image;
}

static zoe_sheet *build_sheet(game *all)
{
    static const zoe_vec2 blade[] = {{0, 0}, {12, 3}, {4, 4}, {2, 9}};
    zoe_builder *builder = builder_with(some_image(all, 32, 16), (zoe_filter)below(all, 2));
    require(zoe_builder_add_grid(
                builder, 0, &(zoe_grid){.columns = 4, .rows = 2, .anchor = {0.5F, 1}}, NULL) == 0);
    for (int i = 0; i < FRAMES; i++) {
        if (i % 4 != 3)
            add_marker(builder, i, (zoe_marker){.name = "hand", .position = {(float)i, 2}});
        add_marker(builder, i,
                   (zoe_marker){.name = i % 3 ? "body" : "blade",
                                .shape = (zoe_shape)(ZOE_SHAPE_POLYGON - i % 3),
                                .position = {1, 1},
                                .size = {6, 7},
                                .radius = 4,
                                .points = blade,
                                .point_count = COUNT(blade)});
    }
    zoe_sheet *sheet = finish(builder);
    add_clips_and_graph(all, sheet);
    return sheet;
}

static void write_some_png(game *all, const char *path, int width, int height)
{
    zoe_image image = some_image(all, width, height);
    write_png(path, &image);
    zoe_image_free(&image);
}

/* Its timing changes, and its last clip comes and goes. */
static void write_manifest(game *all, bool is_whole)
{
    char text[2048] =
        "{'zoetrope': 1, 'source': 'hero.png', 'grid': {'columns': 4, 'rows': 2}, 'graphs': "
        "[{'states': ['A', 'B'], 'expires': {'attack': 0.1}, 'transitions': [{'to': 'A', 'at_end': "
        "true}, {'to': 'B', 'when': {'attack': 'trigger', 'speed': false}}]}], 'clips': [";
    for (int i = 0; i < (is_whole ? CLIPS : CLIPS - 1); i++) {
        const int last = below(all, 4);
        const size_t length = strlen(text);
        snprintf(text + length, sizeof text - length,
                 "%s{'name': '%c', 'from': [0, 0], 'to': [%d, 0], 'fps': %d, 'loop': %s, "
                 "'windows': {'open': [%d, %d]}, 'particles': {'rate': 30}}",
                 i ? ", " : "", 'A' + i, last, 5 + below(all, 20),
                 one_in(all, 2) ? "true" : "false", last, last);
    }
    SDL_strlcat(text, "]}", sizeof text);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    write_text("hero.zoe.json", text);
}

/* During a reload, a callback may load and release. */
static void hear_in_reload(const char *text, void *user)
{
    game *all = user;
    require(*text);
    if (all->is_polling && !all->depth && one_in(all, 2)) {
        all->depth++;
        call_cache(all);
        all->depth--;
    }
}

static zoe_load_options heard(game *all, zoe_load_options options)
{
    options.warn = options.on_read = hear_in_reload;
    options.user = all;
    return options;
}

void open_assets(game *all)
{
    zoe_error error;
    write_world_files();
    write_some_png(all, "hero.png", 32, 16);
    write_manifest(all, true);
    const zoe_load_options plain = heard(all, (zoe_load_options){0});
    const zoe_load_options grid = heard(all, GRID);
    const zoe_skin skin = {.swaps = &(zoe_swap){pattern_at(1, 9), RED}, .swap_count = 1};
    all->sheets[BUILT_SHEET] = all->built = build_sheet(all);
    all->sheets[SKINNED_SHEET] = all->skinned = zoe_sheet_bake_skin(all->built, &skin, &error);
    all->cache = zoe_cache_create(&error);
    zoe_sheet *cached = zoe_cache_load_unshared(all->cache, "hero.png", &grid, &error);
    assert_ok(all->skinned && cached, error);
    add_clips_and_graph(all, cached);
    all->sheets[CACHED_SHEET] = cached;
    all->sheets[MANIFEST_SHEET] =
        ZOE_HAVE_JSON ? zoe_cache_load(all->cache, "hero.zoe.json", &plain, &error) : cached;
    all->font = zoe_cache_load_font(all->cache, "a.fnt", &plain, &error);
    all->ambient = zoe_cache_load_ambient(all->cache, "a.txt", all->seed, &plain, &error);
    all->cached_map = zoe_cache_load_tilemap(all->cache, "a.tmx", NULL, &plain, &error);
    assert_ok(all->sheets[MANIFEST_SHEET] && all->font && all->ambient &&
                  (all->cached_map || !ZOE_HAVE_XML),
              error);
}

void close_assets(game *all)
{
    zoe_cache_free(all->cache);
    zoe_sheet_free(all->built);
    zoe_sheet_free(all->skinned);
}

void call_cache(game *all)
{
    zoe_error error;
    const zoe_load_options quiet = {.columns = 1 << below(all, 2)};
    const zoe_load_options options = heard(all, quiet);
    const char *path = one_in(all, 2) ? "hero.png" : "strip.png";
    const int slot = below(all, HELD);
    const zoe_sheet *sheet = NULL;
    switch (below(all, 7)) {
    case 0:
        assert_ok(zoe_cache_queue(all->cache, path, &quiet, &error) &&
                      zoe_cache_queue_font(all->cache, "a.fnt", NULL, &error) &&
                      zoe_cache_queue_tilemap(all->cache, "a.tmx", NULL, NULL, &error),
                  error);
        return;
    case 1:
        zoe_cache_cancel_queue(all->cache);
        return;
    case 2:
        assert_ptr_equal(zoe_cache_load_font(all->cache, "a.fnt", NULL, &error), all->font);
        zoe_cache_release_font(all->cache, all->font);
        zoe_cache_release_tilemap(all->cache,
                                  zoe_cache_load_tilemap(all->cache, "a.tmx", NULL, NULL, NULL));
        return;
    case 3:
        sheet = zoe_cache_load_skin(
            all->cache, all->held[slot] ? all->held[slot] : all->sheets[MANIFEST_SHEET],
            &(zoe_skin_files){.swaps = &(zoe_swap){RED, some_color(all)}, .swap_count = 1}, &error);
        assert_ok(sheet, error);
        break;
    case 4:
        break;
    default:
        sheet = one_in(all, 3) ? zoe_cache_load_unshared(all->cache, path, &options, &error)
                               : zoe_cache_load(all->cache, path, &options, &error);
        assert_ok(sheet, error);
        assert_int_equal(zoe_sheet_frame_count(sheet), quiet.columns);
    }
    zoe_cache_release(all->cache, all->held[slot]);
    all->held[slot] = sheet;
}

static void change_built_sheet(game *all)
{
    zoe_error error;
    zoe_image image = some_image(all, 32, 16);
    zoe_sheet *more = grid_sheet(some_image(all, 8, 8), (zoe_grid){0});
    assert_ok(one_in(all, 2) ? zoe_sheet_replace_image(all->built, 0, &image, &error)
                             : zoe_sheet_append(all->built, more, &error),
              error);
    zoe_sheet_free(more);
    zoe_image_free(&image);
}

void change_assets(game *all)
{
    /* Or what a queued load reads would depend on the worker's pace. */
    while (zoe_cache_poll_queue(all->cache) < 1)
        SDL_Delay(1);
    switch (below(all, 5)) {
    case 0:
        change_built_sheet(all);
        break;
    case 1:
        write_some_png(all, "hero.png", 32 + 8 * below(all, 2), 16);
        break;
    case 2:
        write_some_png(all, one_in(all, 2) ? "page.png" : "strip.png", 16, 8);
        break;
    case 3:
        write_text("a.tmx", one_in(all, 2) ? MAP("2,1") : MAP("0,2"));
        write_some_png(all, "tiles.png", 16, 8);
        break;
    default:
        write_manifest(all, one_in(all, 2));
    }
    zoe_error error;
    int reloaded = 0;
    all->is_polling = true;
    assert_ok(zoe_cache_poll(all->cache, &reloaded, &error), error);
    all->is_polling = false;
    note_number(all, reloaded);
    /* A player takes its new place when it is next used, as it is by a rollback. */
    for (int i = 0; i < ACTORS; i++)
        if (actor_at(all, i))
            zoe_player_set_speed(&actor_at(all, i)->player, 1);
}
