#include "formats/ambient_list.h"

#include "formats/syntax/lines.h"

#include <limits.h>
#include <stdio.h>

enum {
    PATH,
    ID,
    FRAME_COUNT,
    WIDTH,
    HEIGHT,
    X,
    Y,
    MILLISECONDS,
    CHANCE,
    FIELD_COUNT
};

enum {
    FARTHEST = 1 << 24,
    CERTAIN = 1000
};

static const struct {
    const char *name;
    double least;
    double most;
    bool whole;
} fields[FIELD_COUNT] = {
    [PATH] = {"image path", 0, 0, false},
    [ID] = {"id", INT_MIN, INT_MAX, true},
    [FRAME_COUNT] = {"number of frames", 1, INT_MAX, true},
    [WIDTH] = {"frame width", 1, FARTHEST, true},
    [HEIGHT] = {"frame height", 1, FARTHEST, true},
    [X] = {"x", -FARTHEST, FARTHEST, false},
    [Y] = {"y", -FARTHEST, FARTHEST, false},
    [MILLISECONDS] = {"milliseconds per frame", 1, INT_MAX, false},
    [CHANCE] = {"chance", 0, CERTAIN, true},
};

typedef struct entry {
    zoei_line lines[FIELD_COUNT];
    double values[FIELD_COUNT];
} entry;

typedef ZOEI_LIST(zoei_ambient_record) record_list;

static bool fail_in_field(zoei_load *load, const entry *read, int field)
{
    return zoei_fail_at(load->error, "line %d: %s", read->lines[field].number, fields[field].name);
}

static bool unexpected(zoei_load *load, const entry *read, int field, const char *wanted)
{
    zoei_chars found = read->lines[field].text;
    if (found.length)
        zoei_error_set(load->error, ZOE_ERROR_DATA, "expected %s, found \"%.*s\"", wanted,
                       ZOEI_QUOTE(found));
    else
        zoei_error_set(load->error, ZOE_ERROR_DATA, "expected %s, found the end of the file",
                       wanted);
    return fail_in_field(load, read, field);
}

static bool read_number(zoei_load *load, entry *read, int field)
{
    zoei_chars text = read->lines[field].text;
    double *value = &read->values[field];
    if (zoei_parse_number(text.at, text.length, value) && *value >= fields[field].least &&
        *value <= fields[field].most && (!fields[field].whole || *value == (int)*value))
        return true;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "%s from %.0f to %.0f",
             fields[field].whole ? "a whole number" : "a number", fields[field].least,
             fields[field].most);
    return unexpected(load, read, field, wanted);
}

static bool read_entry(zoei_load *load, zoei_lines *lines, entry *read)
{
    zoei_chars path = read->lines[PATH].text;
    if (zoei_parse_number(path.at, path.length, &read->values[PATH]))
        return unexpected(load, read, PATH, "the path that starts a record of nine lines");
    for (int field = ID; field < FIELD_COUNT; field++) {
        read->lines[field] = zoei_next_line(lines);
        if (!read_number(load, read, field))
            return false;
    }
    return true;
}

/* A stand-in for the image gets a size that holds the frames. */
static void size_stand_in(const zoei_load *load, const entry *read, zoei_image_request *request)
{
    int count = (int)read->values[FRAME_COUNT];
    int width = (int)read->values[WIDTH];
    int columns = SDL_clamp(load->options.limits.image_side / width, 1, count);
    int64_t rows = ((int64_t)count + columns - 1) / columns;
    request->width = columns * width;
    request->height = (int)SDL_min(rows * (int)read->values[HEIGHT], INT_MAX);
}

static int add_strip(zoei_load *load, const entry *read)
{
    zoei_chars path = read->lines[PATH].text;
    /* Explorer's "Copy as path" adds quotes. */
    if (path.length > 1 && path.at[0] == '"' && path.at[path.length - 1] == '"')
        path = (zoei_chars){path.at + 1, path.length - 2};
    char *name = zoei_copy_text(path.at, path.length, load->error);
    zoei_image_request request = {
        .name = name, .use_color_key = true, .color_key = {255, 0, 255, 255}};
    /* Otherwise the size would keep records that cut one strip differently from sharing it. */
    if (load->options.placeholder || load->options.metadata_only)
        size_stand_in(load, read, &request);
    int image = name ? zoei_add_image(load, &request) : -1;
    SDL_free(name);
    return image;
}

/* Returns the first frame's index, or -1. */
static int add_frames(zoei_load *load, const entry *read, int image)
{
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    const zoe_image *strip = zoe_sheet_image(sheet, image);
    int count = (int)read->values[FRAME_COUNT];
    int width = (int)read->values[WIDTH];
    int height = (int)read->values[HEIGHT];
    int columns = strip->width / width;
    int64_t room = (int64_t)columns * (strip->height / height);
    if (count > room) {
        zoei_error_set(load->error, ZOE_ERROR_DATA,
                       "the %dx%d image holds %lld frames of %dx%d, not %d", strip->width,
                       strip->height, (long long)room, width, height, count);
        return -1;
    }
    int first = zoe_sheet_frame_count(sheet);
    for (int i = 0; i < count; i++) {
        zoe_frame_desc desc = {
            .image = image, .source = {i % columns * width, i / columns * height, width, height}};
        if (zoe_builder_add_frame(load->builder, &desc, load->error) < 0)
            return -1;
    }
    return first;
}

/* Ids may repeat, so a clip is named for its record's place in the list. */
static bool add_clip(zoei_load *load, const entry *read, int first_frame)
{
    zoe_clips *clips = zoe_builder_clips(load->builder);
    int count = (int)read->values[FRAME_COUNT];
    zoe_keyframe *keyframes = zoei_allocate((size_t)count, sizeof *keyframes, load->error);
    if (!keyframes)
        return false;
    zoe_time duration = zoe_time_from_seconds(read->values[MILLISECONDS] / 1000);
    for (int i = 0; i < count; i++)
        keyframes[i] = (zoe_keyframe){.frame = first_frame + i, .duration = duration};
    char name[16];
    snprintf(name, sizeof name, "%d", zoe_clips_count(clips) + 1);
    zoe_clip_desc desc = {.name = name, .keyframes = keyframes, .keyframe_count = count};
    bool added = zoe_clips_add(clips, &desc, load->error) != NULL;
    SDL_free(keyframes);
    return added;
}

static bool add_entry(zoei_load *load, const entry *read, record_list *records)
{
    int image = add_strip(load, read);
    if (image < 0)
        return fail_in_field(load, read, PATH);
    int first_frame = add_frames(load, read, image);
    if (first_frame < 0 || !add_clip(load, read, first_frame))
        return fail_in_field(load, read, FRAME_COUNT);
    zoei_ambient_record record = {.id = (int)read->values[ID],
                                  .position = {(float)read->values[X], (float)read->values[Y]},
                                  .chance = (int)read->values[CHANCE]};
    return zoei_push(records, record, load->error);
}

static bool read_list(zoei_load *load)
{
    zoei_lines lines = zoei_lines_of(&load->source);
    for (;;) {
        entry read = {.lines[PATH] = zoei_next_line(&lines)};
        if (!read.lines[PATH].text.length)
            return true;
        if (!read_entry(load, &lines, &read) || !add_entry(load, &read, load->user))
            return false;
    }
}

bool zoei_read_ambient_list(zoei_ambient_list *list, const char *path,
                            const zoe_load_options *options, zoei_file_log *log, zoe_error *error)
{
    static const zoei_format format = {
        .name = "ambient", .syntax = ZOEI_SYNTAX_TEXT, .read = read_list};
    record_list records = {0};
    zoe_sheet *sheet = zoei_load_as(path, &format, &records, options, log, error);
    if (!sheet) {
        SDL_free(records.items);
        return false;
    }
    for (int i = 0; i < records.count; i++)
        records.items[i].clip = zoe_clips_at(zoe_sheet_clips(sheet), i);
    *list = (zoei_ambient_list){sheet, records.items, records.count};
    return true;
}

void zoei_ambient_list_free(zoei_ambient_list *list)
{
    zoe_sheet_free(list->sheet);
    SDL_free(list->records);
    *list = (zoei_ambient_list){0};
}
