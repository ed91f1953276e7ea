/* What the cmocka programs share. Helpers fail the running test when they cannot do their job. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "platform/platform.h"
#undef main /* A test needs no entry point of SDL's. */

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>
#include <zoetrope/load.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MS(count) ((zoe_time)(count)*ZOE_MILLISECOND)

#define CLEAR ((zoe_color){0, 0, 0, 0})
#define BLACK ((zoe_color){0, 0, 0, 255})
#define WHITE ((zoe_color){255, 255, 255, 255})
#define RED ((zoe_color){255, 0, 0, 255})
#define GREEN ((zoe_color){0, 255, 0, 255})
#define BLUE ((zoe_color){0, 0, 255, 255})
#define MAGENTA ((zoe_color){255, 0, 255, 255})

/* cmocka's failures jump away, which the static analyser cannot see by itself. */
_Noreturn void fail_here(const char *file, int line, const char *what, const char *detail);

#define require(condition) ((condition) ? (void)0 : fail_here(__FILE__, __LINE__, #condition, ""))
#define assert_ok(call, error)                                                                     \
    ((call) ? (void)0 : fail_here(__FILE__, __LINE__, #call, (error).message))
#define assert_contains(text, part)                                                                \
    (strstr(text, part) ? (void)0 : fail_here(__FILE__, __LINE__, "contains " #part, text))
#define assert_color(got, want) assert_int_equal(color_bits(got), color_bits(want))
#define assert_vec2(got, want_x, want_y)                                                           \
    do {                                                                                           \
        zoe_vec2 vector_ = (got);                                                                  \
        assert_float_equal(vector_.x, (float)(want_x), 1e-3F);                                     \
        assert_float_equal(vector_.y, (float)(want_y), 1e-3F);                                     \
    } while (0)

/* For what this platform or build cannot do. `./dev ports` lists each test with its reason. */
_Noreturn void skip_here(const char *reason);
#define skip_unless(condition, reason) ((condition) ? (void)0 : skip_here(reason))

/* A seeded number from 0 up to, not including, `limit`. */
int random_below(uint64_t *seed, int limit);

/* files.c: a scratch folder that is the working directory of one test. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);
#define test_with_files(test)                                                                      \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, leave_scratch_folder)

void remove_tree(const char *path);

/* These make the folders on the way. */
void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
void write_png(const char *path, const zoe_image *image);

/* These skip the test where they cannot be done. */
void write_jpeg(SDL_Surface *surface, SDL_RWops *stream);
void write_link(const char *path, const char *target);

/* Pass `keep_warning` and a zeroed `warnings` as the options' `warn` and `user`. */
typedef struct warnings {
    int count;
    char text[8192]; /* One to a line. */
} warnings;
void keep_warning(const char *message, void *user);

/* Whether the error is about a reader or a decoder that this build leaves out. */
bool is_left_out(const zoe_error *error);

zoe_sheet *load_ok(const char *path, const zoe_load_options *options);
zoe_error load_error(const char *path, const zoe_load_options *options);

/* pictures.c. 0xRRGGBBAA, and 0 for any colour that is wholly transparent. */
uint32_t color_bits(zoe_color color);

/* An image whose pixel (x, y) is pattern_at(x, y): opaque and distinct up to 256x256. */
zoe_color pattern_at(int x, int y);
zoe_image pattern_image(int width, int height);
void write_pattern_png(const char *path, int width, int height);
zoe_image blank_image(int width, int height);
void fill_box(zoe_image *image, zoe_box box, zoe_color color);
zoe_color frame_pixel(const zoe_sheet *sheet, int frame, int x, int y);
void assert_same_image(const zoe_image *got, const zoe_image *want);

/* One cycle's frame indexes, such as "0 1 2 1". Valid until the next call. */
const char *cycle_frames(const zoe_clip *clip);

/* sheets.c. An image that is passed by value is freed. */
zoe_image solid_image(int width, int height, zoe_color color);
zoe_builder *builder_with(zoe_image image, zoe_filter filter);
int add_frame(zoe_builder *builder, zoe_frame_desc desc);
void add_marker(zoe_builder *builder, int frame, zoe_marker marker);
zoe_sheet *finish(zoe_builder *builder);
zoe_sheet *grid_sheet(zoe_image image, zoe_grid grid);

/*
 * faults.c. Runs `attempt` with its first allocation failing, then its second, and so on, until a
 * run meets no failure. Each run must free all that it allocates, and that last one must succeed.
 * `attempt` returns whether it succeeded; if not it must have set the error.
 */
void fail_each_allocation(bool (*attempt)(void *user, zoe_error *error), void *user);

/* Lets an attempt set up or check things with no failures. Returns the old setting. */
bool allow_faults(bool allowed);

/*
 * SDL2 links a surface to the one that it is copied to. If that SDL_malloc() fails, it carries on,
 * and later reads freed memory. Our drawing code never calls SDL_malloc(), so none of it is spared.
 */
void spare_blit_links(void);

/* SDL allocations, and reallocations, since the first call. */
long allocations_so_far(void);

/* Rises with each block that SDL gives out, and falls when one is freed. */
int live_allocations(void);

#endif
