#include "support.h"

#include <stdio.h>

#define MARK ((zoe_color){160, 1, 201, 254})
#define TICK (ZOE_SECOND / 60)

enum {
    WIDTH = 240,
    HEIGHT = 60,
    MOST_SPRITES = 12
};

static const zoe_load_options as_marker_sheet = {.format = "marker-sheet"};

typedef struct sprite {
    int width, height, frames, ticks;
    zoe_box hitbox;
    int count_offset; /* With one frame, how far its count marker is past the nearest place. */
    bool starts_column;
    int x, y; /* Set when it is painted. */
} sprite;

typedef struct painting {
    zoe_image image;
    zoe_cell marks[MOST_SPRITES * 12];
    int mark_count;
} painting;

static void mark(painting *p, int x, int y)
{
    require(x < WIDTH && y < HEIGHT);
    p->image.pixels[y * WIDTH + x] = MARK;
    p->marks[p->mark_count++] = (zoe_cell){x, y};
}

static int count_marker_offset(const sprite *s)
{
    return s->frames > 1 ? s->frames * (s->width + 1) - 1 : s->width + 1 + s->count_offset;
}

/* Returns the last x that it uses. */
static int paint_sprite(painting *p, const sprite *s)
{
    int end = s->x + count_marker_offset(s);
    zoe_box hit = s->hitbox;
    mark(p, s->x + s->width, s->y);
    mark(p, s->x, s->y + s->height);
    mark(p, end, s->y);
    mark(p, end + s->ticks, s->y - 1);
    mark(p, end + 1 + hit.x, s->y);
    mark(p, end + 1 + hit.x + hit.w, s->y);
    mark(p, end + 1, s->y + hit.y);
    mark(p, end + 1, s->y + hit.y + hit.h);
    return end + SDL_max(s->ticks, s->width + 1);
}

static painting paint(sprite *sprites, int count)
{
    painting p = {.image = pattern_image(WIDTH, HEIGHT)};
    p.image.pixels[0] = MARK;
    int x = 1;
    int y = 2;
    int right = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0 && sprites[i].starts_column) {
            mark(&p, x - 1, y);
            mark(&p, right + 1, 0);
            x = right + 2;
            y = 2;
        }
        sprites[i].x = x;
        sprites[i].y = y;
        int last = paint_sprite(&p, &sprites[i]);
        right = SDL_max(right, last);
        y += sprites[i].height + 1;
    }
    mark(&p, x - 1, y);
    mark(&p, x, 0);
    return p;
}

static void assert_sprite(const zoe_sheet *sheet, int index, const sprite *want)
{
    char name[16];
    snprintf(name, sizeof name, "%d", index + 1);
    zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(zoe_sheet_clips(sheet), index));
    assert_string_equal(clip.name, name);
    assert_true(clip.loop);
    assert_int_equal(clip.keyframe_count, want->frames);
    for (int i = 0; i < want->frames; i++) {
        int frame_index = clip.keyframes[i].frame;
        zoe_frame frame = zoe_sheet_frame(sheet, frame_index);
        zoe_marker hitbox;
        assert_int_equal(clip.keyframes[i].duration, want->ticks * TICK);
        assert_int_equal(frame.width, want->width);
        assert_int_equal(frame.height, want->height);
        assert_color(frame_pixel(sheet, frame_index, 0, 0),
                     pattern_at(want->x + i * (want->width + 1), want->y));
        assert_vec2(frame.pivot, want->hitbox.x, want->hitbox.y);
        require(zoe_sheet_marker(sheet, frame_index, "hitbox", 0, &hitbox));
        assert_vec2(hitbox.position, want->hitbox.x, want->hitbox.y);
        assert_vec2(hitbox.size, want->hitbox.w, want->hitbox.h);
    }
}

static void write_sheet(const char *path, sprite *sprites, int count)
{
    painting p = paint(sprites, count);
    write_png(path, &p.image);
    zoe_image_free(&p.image);
}

static void assert_reads_back(sprite *sprites, int count)
{
    write_sheet("a.png", sprites, count);
    zoe_sheet *sheet = load_ok("a.png", &as_marker_sheet);
    assert_int_equal(zoe_clips_count(zoe_sheet_clips(sheet)), count);
    for (int i = 0; i < count; i++)
        assert_sprite(sheet, i, &sprites[i]);
    zoe_sheet_free(sheet);
}

/* With an `inset` of 1, the hitbox touches none of the frame's edges. */
static sprite random_sprite(uint64_t *seed, int inset)
{
    sprite s = {0};
    s.width = 1 + 2 * inset + random_below(seed, 8);
    s.height = 1 + 2 * inset + random_below(seed, 8);
    s.frames = 1 + random_below(seed, 4);
    s.ticks = 1 + random_below(seed, 12);
    s.count_offset = random_below(seed, s.width);
    s.hitbox.x = inset + random_below(seed, s.width - 2 * inset);
    s.hitbox.y = inset + random_below(seed, s.height - 2 * inset);
    s.hitbox.w = 1 + random_below(seed, s.width - inset - s.hitbox.x);
    s.hitbox.h = 1 + random_below(seed, s.height - inset - s.hitbox.y);
    return s;
}

/* One pixel cannot be both a hitbox's bottom and the next sprite's tick marker. */
static bool markers_collide(const sprite *above, const sprite *below)
{
    return above->hitbox.y + above->hitbox.h == above->height &&
           count_marker_offset(above) + 1 == count_marker_offset(below) + below->ticks;
}

static int random_sprites(uint64_t *seed, int inset, sprite *sprites)
{
    int count = 0;
    for (int columns = 1 + random_below(seed, 3); columns > 0; columns--) {
        for (int row = 0, rows = 1 + random_below(seed, 4); row < rows; row++, count++) {
            sprite *s = &sprites[count];
            /* Twins line their markers up, which is where readers go wrong. */
            *s = row > 0 && random_below(seed, 3) == 0 ? s[-1] : random_sprite(seed, inset);
            s->starts_column = row == 0;
            s->ticks += row > 0 && markers_collide(s - 1, s);
        }
    }
    return count;
}

static void random_sheets_read_back_as_painted(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 400; round++) {
        sprite sprites[MOST_SPRITES];
        assert_reads_back(sprites, random_sprites(&seed, 0, sprites));
    }
}

static void forgetting_any_one_marker_is_an_error_that_names_the_sprite(void **state)
{
    (void)state;
    uint64_t seed = 2;
    for (int round = 0; round < 15; round++) {
        sprite sprites[MOST_SPRITES];
        painting p = paint(sprites, random_sprites(&seed, 1, sprites));
        for (int i = 0; i < p.mark_count; i++) {
            zoe_color *pixel = &p.image.pixels[p.marks[i].row * WIDTH + p.marks[i].column];
            *pixel = BLACK;
            write_png("a.png", &p.image);
            assert_contains(load_error("a.png", &as_marker_sheet).message, "a.png: sprite ");
            *pixel = MARK;
        }
        zoe_image_free(&p.image);
    }
}

static void a_hitbox_may_touch_any_edge(void **state)
{
    (void)state;
    const zoe_box boxes[] = {{0, 2, 4, 3}, {2, 0, 3, 4}, {0, 0, 8, 6}, {0, 2, 8, 4}, {3, 3, 5, 3}};
    for (int i = 0; i < COUNT(boxes); i++) {
        sprite twin = {.width = 8, .height = 6, .frames = 2, .ticks = 3, .hitbox = boxes[i]};
        assert_reads_back((sprite[]){twin, twin}, 2);
    }
}

static void the_next_tick_marker_is_not_taken_for_the_hitbox(void **state)
{
    (void)state;
    sprite twin = {.width = 8, .height = 6, .frames = 2, .ticks = 1, .hitbox = {0, 0, 8, 5}};
    assert_reads_back((sprite[]){twin, twin}, 2);
}

static const sprite walker = {
    .width = 8, .height = 6, .frames = 3, .ticks = 4, .hitbox = {1, 2, 5, 3}};

static void assert_fault(int x, int y, zoe_color color, const char *message)
{
    painting p = paint((sprite[]){walker, walker}, 2);
    p.image.pixels[y * WIDTH + x] = color;
    write_png("a.png", &p.image);
    zoe_image_free(&p.image);
    assert_contains(load_error("a.png", &as_marker_sheet).message, message);
}

static void an_error_names_the_marker_and_where_the_search_began(void **state)
{
    (void)state;
    assert_fault(1, 15, BLACK,
                 "sprite 2 at (1, 9): the height marker is missing: searched down from (1, 9)");
    assert_fault(31, 8, BLACK, "ticks per frame marker is missing: searched right from (27, 8)");
    assert_fault(27, 2, BLACK, "frame count marker is missing or out of place");
    assert_fault(29, 2, BLACK, "hitbox across marker is missing: searched right from (28, 2)");
    assert_fault(28, 4, BLACK, "hitbox down marker is missing: searched down from (28, 2)");
    assert_fault(28, 5, MARK, "hitbox down marker is out of place");
    assert_fault(28, 2, MARK, "corner (28, 2) is out of place");
    assert_fault(0, 16, BLACK, "column end marker is missing at (0, 16)");
    assert_fault(1, 0, BLACK, "last column marker is missing");
    assert_fault(12, 4, MARK, "the pixel (12, 4) inside frame 2 has the marker colour");
}

static void a_plain_image_is_said_not_to_be_a_marker_sheet(void **state)
{
    (void)state;
    zoe_image image = blank_image(8, 8);
    write_png("a.png", &image);
    zoe_image_free(&image);
    assert_contains(load_error("a.png", &as_marker_sheet).message, "not a marker sheet");
}

static void an_appended_sheet_goes_on_counting(void **state)
{
    (void)state;
    write_sheet("a.png", (sprite[]){walker, walker}, 2);
    zoe_sheet *first = load_ok("a.png", &as_marker_sheet);
    zoe_sheet *second = load_ok("a.png", &as_marker_sheet);
    zoe_error error;
    assert_ok(zoe_sheet_append(first, second, &error), error);
    assert_string_equal(cycle_frames(zoe_sheet_find_clip(first, "4", NULL)), "9 10 11");
    zoe_sheet_free(first);
    zoe_sheet_free(second);
}

static void the_frame_follows_from_the_tick_and_the_birth_tick(void **state)
{
    (void)state;
    write_sheet("a.png", (sprite[]){walker}, 1);
    zoe_load_options options = {.format = "marker-sheet",
                                .tick_seconds = 0.02,
                                .metadata_only = true,
                                .use_color_key = true,
                                .color_key = MARK};
    zoe_sheet *sheet = load_ok("a.png", &options);
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, "1", NULL);
    for (int now = 7; now < 40; now++)
        assert_int_equal(zoe_clip_sample_ticks(clip, now, 7, MS(20)).frame, (now - 7) / 4 % 3);
    zoe_sheet_free(sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(random_sheets_read_back_as_painted),
        test_with_files(forgetting_any_one_marker_is_an_error_that_names_the_sprite),
        test_with_files(a_hitbox_may_touch_any_edge),
        test_with_files(the_next_tick_marker_is_not_taken_for_the_hitbox),
        test_with_files(an_error_names_the_marker_and_where_the_search_began),
        test_with_files(a_plain_image_is_said_not_to_be_a_marker_sheet),
        test_with_files(an_appended_sheet_goes_on_counting),
        test_with_files(the_frame_follows_from_the_tick_and_the_birth_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
