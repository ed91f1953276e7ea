#include "formats/marker_sheet/scan.h"

#include <string.h>

enum {
    FIRST_ROW = 2,
    NONE = -1,
    /* Width, frame count and two for the hitbox, less one that may lie in another's place. */
    MARKERS_OF_A_TOP_ROW = 3
};

typedef struct scan {
    const zoe_image *image;
    zoe_error *error;
    int x;        /* Of the column. */
    int edge;     /* Searches stop here, or a forgotten marker would be found in the next column. */
    int y;        /* Of the sprite. */
    int end;      /* The x of its frame count marker. The hitbox cell starts after it. */
    int not_tick; /* The x of a hitbox marker of the sprite above, on this one's tick row. */
    zoei_marked_sprite sprite;
} scan;

/* Markers along one side of the hitbox cell, past its corner, as distances from it. */
typedef struct axis {
    int count;
    int at[3];
} axis;

static bool is_marker(const scan *s, int x, int y)
{
    const zoe_image *image = s->image;
    return x < image->width && y < image->height &&
           memcmp(&image->pixels[(size_t)y * (size_t)image->width + (size_t)x], image->pixels,
                  sizeof(zoe_color)) == 0;
}

static int right_of(const scan *s, int x, int y)
{
    while (++x < s->edge)
        if (is_marker(s, x, y))
            return x;
    return NONE;
}

static int below(const scan *s, int x, int y)
{
    while (++y < s->image->height)
        if (is_marker(s, x, y))
            return y;
    return NONE;
}

static bool fail_missing(const scan *s, const char *marker, const char *way, int x, int y)
{
    return zoei_fail(s->error, ZOE_ERROR_DATA,
                     "the %s marker is missing: searched %s from (%d, %d)", marker, way, x, y);
}

static bool read_size(scan *s)
{
    int right = right_of(s, s->x, s->y);
    if (right == NONE && s->y > FIRST_ROW)
        return zoei_fail(s->error, ZOE_ERROR_DATA,
                         "the width marker is missing: searched right from (%d, %d); if the column "
                         "ends here, the column end marker is missing at (%d, %d)",
                         s->x, s->y, s->x - 1, s->y);
    if (right == NONE)
        return fail_missing(s, "width", "right", s->x, s->y);
    int bottom = below(s, s->x, s->y);
    if (bottom == NONE)
        return fail_missing(s, "height", "down", s->x, s->y);
    s->sprite.first = (zoe_box){s->x, s->y, right - s->x, bottom - s->y};
    return true;
}

static bool read_frame_count(scan *s)
{
    int width = s->sprite.first.w;
    s->end = right_of(s, s->x + width, s->y);
    if (s->end == NONE)
        return fail_missing(s, "frame count", "right", s->x + width, s->y);
    int length = s->end + 1 - s->x;
    s->sprite.frames = length / (width + 1);
    return s->sprite.frames == 1 || length % (width + 1) == 0 ||
           zoei_fail(s->error, ZOE_ERROR_DATA,
                     "the frame count marker is missing or out of place: searched right from "
                     "(%d, %d) and found (%d, %d), which does not end a frame of width %d",
                     s->x + width, s->y, s->end, s->y, width);
}

static bool fail_inside(const scan *s, int x, int y)
{
    int stride = s->sprite.first.w + 1;
    return zoei_fail(s->error, ZOE_ERROR_DATA,
                     "the pixel (%d, %d) %s frame %d has the marker colour: recolour it, or else "
                     "the height marker or the width marker is missing; both searches began at "
                     "(%d, %d)",
                     x, y, (x - s->x + 1) % stride ? "inside" : "in the gutter after",
                     (x - s->x) / stride + 1, s->x, s->y);
}

static bool check_frames(const scan *s)
{
    zoe_box first = s->sprite.first;
    int right = s->x + s->sprite.frames * (first.w + 1) - 1;
    /* The searches have covered the rest of the top row. */
    if (is_marker(s, s->x, s->y))
        return fail_inside(s, s->x, s->y);
    for (int y = s->y + 1; y < s->y + first.h; y++)
        for (int x = s->x; x < right; x++)
            if (is_marker(s, x, y))
                return fail_inside(s, x, y);
    return true;
}

static bool starts_a_sprite(const scan *s, int x, int y)
{
    for (int found = 0; found < MARKERS_OF_A_TOP_ROW && x != NONE; found++)
        x = right_of(s, x, y);
    return x != NONE;
}

/* A forgotten marker can leave a whole sprite, or column, unread beside this one. */
static bool check_nothing_is_passed(const scan *s)
{
    zoe_box first = s->sprite.first;
    if (s->y == FIRST_ROW && starts_a_sprite(s, s->end + 1 + first.w, s->y))
        return zoei_fail(s->error, ZOE_ERROR_DATA,
                         "more markers follow its hitbox, from (%d, %d) on, so the next column "
                         "marker is missing or out of place: searched right from (%d, 0)",
                         right_of(s, s->end + 1 + first.w, s->y), s->y, s->x);
    for (int y = s->y + 1; y < s->y + first.h; y++)
        if (starts_a_sprite(s, s->x, y))
            return zoei_fail(s->error, ZOE_ERROR_DATA,
                             "the height marker is missing: searched down from (%d, %d), and "
                             "passed another sprite's markers on row %d",
                             s->x, s->y, y);
    return true;
}

static bool read_ticks(scan *s)
{
    int x = right_of(s, s->end, s->y - 1);
    if (x != NONE && x == s->not_tick)
        x = right_of(s, x, s->y - 1);
    s->sprite.ticks = x - s->end;
    return x != NONE || fail_missing(s, "ticks per frame", "right", s->end, s->y - 1);
}

/* Whether a marker on the row under the frames is the only one that the next sprite's ticks have.
 */
static bool is_next_tick_marker(const scan *s, int x, int y)
{
    if (is_marker(s, s->x - 1, y + 1))
        return false;
    int width = right_of(s, s->x, y + 1);
    int end = width == NONE ? NONE : right_of(s, width, y + 1);
    return end != NONE && right_of(s, end, y) == x && right_of(s, x, y) == NONE;
}

static axis markers_along(const scan *s, int step_x, int step_y, int length)
{
    axis found = {0};
    for (int i = 1; i <= length && found.count < ZOEI_COUNT(found.at); i++)
        if (is_marker(s, s->end + 1 + i * step_x, s->y + i * step_y))
            found.at[found.count++] = i;
    return found;
}

static bool read_axis(const scan *s, axis found, bool down, int *offset, int *size)
{
    int corner = s->end + 1;
    int total = found.count + is_marker(s, corner, s->y);
    if (total >= 2 && found.count <= 2) {
        *offset = found.count == 2 ? found.at[0] : 0;
        *size = found.at[found.count - 1] - *offset;
        return true;
    }
    const zoei_marked_sprite *sprite = &s->sprite;
    return zoei_fail(s->error, ZOE_ERROR_DATA,
                     "a hitbox %s marker is %s: searched %s from (%d, %d), expected 2 and found "
                     "%s%d; if the sprite is not %d frame%s of %dx%d, then its width, height or "
                     "frame count marker is missing",
                     down ? "down" : "across", total < 2 ? "missing" : "out of place",
                     down ? "down" : "right", corner, s->y, total < 2 ? "" : "at least ", total,
                     sprite->frames, sprite->frames == 1 ? "" : "s", sprite->first.w,
                     sprite->first.h);
}

static bool read_hitbox(scan *s)
{
    zoe_box first = s->sprite.first;
    zoe_box *hitbox = &s->sprite.hitbox;
    int corner = s->end + 1;
    int feet = s->y + first.h;
    bool to_the_feet = is_marker(s, corner, feet) && !is_next_tick_marker(s, corner, feet);
    axis across = markers_along(s, 1, 0, SDL_min(first.w, s->edge - 1 - corner));
    axis down = markers_along(s, 0, 1, to_the_feet ? first.h : first.h - 1);
    s->not_tick = to_the_feet ? corner : NONE;
    if (!read_axis(s, across, false, &hitbox->x, &hitbox->w) ||
        !read_axis(s, down, true, &hitbox->y, &hitbox->h))
        return false;
    return !hitbox->x || !hitbox->y || !is_marker(s, corner, s->y) ||
           zoei_fail(s->error, ZOE_ERROR_DATA,
                     "the hitbox marker at the corner (%d, %d) is out of place: each axis has two "
                     "others",
                     corner, s->y);
}

static bool read_sprite(scan *s)
{
    return read_size(s) && read_frame_count(s) && check_frames(s) && check_nothing_is_passed(s) &&
           read_ticks(s) && read_hitbox(s);
}

static bool find_edge(scan *s)
{
    s->edge = s->image->width;
    if (is_marker(s, s->x, 0))
        return true;
    s->edge = right_of(s, s->x, 0);
    return s->edge != NONE ||
           zoei_fail(s->error, ZOE_ERROR_DATA,
                     "the next column marker is missing: searched right from (%d, 0); if this is "
                     "the last column, the last column marker is missing at that pixel",
                     s->x);
}

static bool read_column(scan *s, int most, zoei_marked_sprites *sprites)
{
    s->y = FIRST_ROW;
    s->not_tick = NONE;
    if (!find_edge(s))
        return false;
    do {
        if (!zoei_within_limit(sprites->count + 1LL, most, "sprites", "clips", s->error) ||
            !read_sprite(s) || !zoei_push(sprites, s->sprite, s->error))
            return false;
        s->y += s->sprite.first.h + 1;
    } while (!is_marker(s, s->x - 1, s->y));
    return true;
}

bool zoei_scan_marker_sheet(const zoe_image *image, int most, zoei_marked_sprites *sprites,
                            zoe_error *error)
{
    scan s = {.image = image, .error = error, .x = 1};
    if (is_marker(&s, 0, 1) && is_marker(&s, 1, 1) && is_marker(&s, 0, 2))
        return zoei_fail(error, ZOE_ERROR_DATA,
                         "it is not a marker sheet: pixel (0, 0) should have a colour that only "
                         "markers have, but it has the background's");
    for (;; s.x = s.edge + 1) {
        if (!read_column(&s, most, sprites))
            return zoei_fail_at(error, "sprite %d at (%d, %d)", sprites->count + 1, s.x, s.y);
        if (is_marker(&s, s.x, 0))
            return true;
    }
}
