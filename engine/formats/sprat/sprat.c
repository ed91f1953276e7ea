/* .sprat, the raw output of sprat-cli. docs/formats/sprat.md describes it. */
#include "formats/formats.h"
#include "formats/sprat/anims.h"
#include "formats/sprat/maps.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST = ZOEI_SPRAT_MOST,
    NO_MAPS_FROM = 3,
    PIVOT_FLAG_FROM = 4,
    OPEN_ENDED_FROM = 5, /* From here on a file may hold records of any kind. */
    NEWEST_VERSION = 10
};

enum {
    TOTAL_MARKERS,
    TOTAL_VERTICES,
    TOTAL_FRAMES,
    TOTAL_STRING_BYTES,
    TOTAL_COUNT
};

static const char *const total_fields[TOTAL_COUNT] = {"marker_total", "vertex_total", "frame_total",
                                                      "string_byte_total"};

typedef struct total {
    size_t at; /* 0 if the file gives none. */
    int stated;
    int64_t counted;
} total;

typedef struct atlas {
    int image;
    int width;
    int height;
} atlas;

typedef struct region {
    int atlas;
    zoe_box box;
    int turn;
} region;

typedef struct sprite {
    region region;
    const char *original; /* The path of the sprite that it duplicates, or "". */
    size_t original_at;
} sprite;

typedef struct sprat {
    zoei_load *load;
    zoei_sprat_scanner scan;
    int version;
    float scale;
    int atlas_count;
    int sprite_count;
    int anim_count;
    int global_marker_count;
    total totals[TOTAL_COUNT];
    const char *normal_path;
    const char *collision_path;
    ZOEI_LIST(atlas) atlases;
    ZOEI_LIST(sprite) sprites;
    ZOEI_LIST(zoe_vec2) vertices; /* Of the marker being read. */
    zoei_id_map sprite_by_path;   /* From a string's id to the sprite's index + 1. */
} sprat;

bool zoei_detect_sprat(const zoei_source *source)
{
    const char *text = source->text;
    return text && strncmp(text + strspn(text, " \t\r\n"), "sprat-raw", 9) == 0;
}

static void read_version(sprat *file)
{
    zoei_sprat_scanner *scan = &file->scan;
    zoei_sprat_record(scan, "sprat-raw", "header");
    file->version = zoei_sprat_int(scan, "version", 1, INT_MAX);
    if (file->version > NEWEST_VERSION) {
        zoei_sprat_fail(scan, scan->token, "version", "expected 1 to %d, found %d", NEWEST_VERSION,
                        file->version);
        file->load->error->code = ZOE_ERROR_UNSUPPORTED;
    }
    scan->skips_unknown = file->version >= OPEN_ENDED_FROM;
}

static int read_count(sprat *file, const char *field, const char *limit_name, int limit)
{
    zoei_sprat_scanner *scan = &file->scan;
    int count = zoei_sprat_int(scan, field, 0, INT_MAX);
    zoei_sprat_check(scan,
                     zoei_within_limit(count, limit, limit_name, limit_name, file->load->error));
    return count;
}

static void read_sheet(sprat *file)
{
    zoei_sprat_scanner *scan = &file->scan;
    const zoe_limits *limits = &file->load->options.limits;
    zoei_sprat_record(scan, "sheet", "sheet");
    file->scale = (float)zoei_sprat_number(scan, "scale", 1.0 / MOST, MOST);
    zoei_sprat_int(scan, "extrude", 0, MOST);
    zoei_sprat_int(scan, "multipack", 0, 1);
    if (file->version < NO_MAPS_FROM)
        zoei_sprat_number(scan, "collision_scale", 0, MOST);
    file->atlas_count = zoei_sprat_int(scan, "atlas_count", 0, INT_MAX);
    file->sprite_count = read_count(file, "sprite_count", "frames", limits->frames);
    file->anim_count = read_count(file, "animation_count", "clips", limits->clips);
    if (file->version >= OPEN_ENDED_FROM) {
        zoei_sprat_skip_fields(scan);
        return;
    }
    if (file->version >= PIVOT_FLAG_FROM)
        file->global_marker_count = zoei_sprat_int(scan, "global_marker_count", 0, INT_MAX);
    bool has_totals = file->version > 1 || !zoei_sprat_string_is_next(scan);
    for (int i = 0; has_totals && i < TOTAL_COUNT; i++) {
        file->totals[i].stated = zoei_sprat_int(scan, total_fields[i], 0, INT_MAX);
        file->totals[i].at = scan->token;
    }
    if (file->version >= NO_MAPS_FROM)
        return;
    file->normal_path = zoei_sprat_string(scan, "normal_path");
    file->collision_path = zoei_sprat_string(scan, "collision_path");
}

/* The sheet's own map paths repeat those of its first atlas, and stand in for them. */
static const char *read_map_path(sprat *file, const char *field, const char *of_sheet)
{
    if (file->version >= NO_MAPS_FROM)
        return "";
    const char *path = zoei_sprat_string(&file->scan, field);
    return *path || file->atlases.count ? path : of_sheet;
}

static void read_atlas(sprat *file)
{
    zoei_sprat_scanner *scan = &file->scan;
    zoei_load *load = file->load;
    zoei_sprat_record(scan, "atlas", "atlases[%d]", file->atlases.count);
    zoei_image_request request = {.try_own_stem = file->atlas_count == 1};
    request.width = zoei_sprat_int(scan, "width", 0, MOST);
    request.height = zoei_sprat_int(scan, "height", 0, MOST);
    request.name = zoei_sprat_string(scan, "path");
    const char *normal = read_map_path(file, "normal_path", file->normal_path);
    const char *collision = read_map_path(file, "collision_path", file->collision_path);
    if (scan->failed)
        return;
    int image_count = zoe_sheet_image_count(zoe_builder_sheet(load->builder));
    atlas read = {zoei_add_image(load, &request), request.width, request.height};
    zoei_sprat_check(scan, read.image >= 0 && zoei_push(&file->atlases, read, load->error));
    /* An image that two atlases share has its maps already. */
    if (!scan->failed && read.image == image_count)
        zoei_sprat_check(scan,
                         zoei_sprat_load_map(load, read.image, ZOE_MAP_NORMAL, normal) &&
                             zoei_sprat_load_map(load, read.image, ZOE_MAP_COLLISION, collision));
}

static zoe_vec2 read_point(zoei_sprat_scanner *scan, const char *x_field, const char *y_field)
{
    zoe_vec2 point;
    point.x = (float)zoei_sprat_number(scan, x_field, -MOST, MOST);
    point.y = (float)zoei_sprat_number(scan, y_field, -MOST, MOST);
    return point;
}

static void add_vertex(sprat *file, zoe_vec2 vertex)
{
    zoei_sprat_scanner *scan = &file->scan;
    zoei_sprat_check(scan, scan->failed || zoei_push(&file->vertices, vertex, file->load->error));
}

static void read_vertices(sprat *file, zoe_marker *marker)
{
    zoei_sprat_scanner *scan = &file->scan;
    bool is_polygon = marker->shape == ZOE_SHAPE_POLYGON;
    int count = zoei_sprat_int(scan, "vertex_count", is_polygon, INT_MAX);
    file->totals[TOTAL_VERTICES].counted += count;
    file->vertices.count = 0;
    for (int i = 0; i < count && !scan->failed; i++) {
        char x_field[32];
        char y_field[32];
        snprintf(x_field, sizeof x_field, "vertices[%d].x", i);
        snprintf(y_field, sizeof y_field, "vertices[%d].y", i);
        add_vertex(file, read_point(scan, x_field, y_field));
    }
    if (!is_polygon)
        return;
    /* sprat-cli lets a polygon be a dot or a line. */
    while (file->vertices.count < 3 && !scan->failed)
        add_vertex(file, file->vertices.items[0]);
    marker->points = file->vertices.items;
    marker->point_count = file->vertices.count;
}

static zoe_marker read_marker(sprat *file, int frame, int index)
{
    static const zoe_shape shapes[] = {ZOE_SHAPE_POINT, ZOE_SHAPE_CIRCLE, ZOE_SHAPE_RECT,
                                       ZOE_SHAPE_POLYGON};
    zoei_sprat_scanner *scan = &file->scan;
    if (frame < 0)
        zoei_sprat_record(scan, "marker", "markers[%d]", index);
    else
        zoei_sprat_record(scan, "marker", "sprites[%d].markers[%d]", frame, index);
    zoe_marker marker = {.shape = shapes[zoei_sprat_int(scan, "shape", 0, ZOEI_COUNT(shapes) - 1)]};
    marker.position = read_point(scan, "x", "y");
    marker.radius = (float)zoei_sprat_number(scan, "radius", 0, MOST);
    marker.size.x = (float)zoei_sprat_number(scan, "w", 0, MOST);
    marker.size.y = (float)zoei_sprat_number(scan, "h", 0, MOST);
    read_vertices(file, &marker);
    marker.name = zoei_sprat_string(scan, "name");
    file->totals[TOTAL_MARKERS].counted++;
    return marker;
}

static void read_markers(sprat *file, int frame, int count, zoe_vec2 pivot)
{
    zoei_sprat_scanner *scan = &file->scan;
    zoe_builder *builder = file->load->builder;
    for (int i = 0; i < count && !scan->failed; i++) {
        zoe_marker marker = read_marker(file, frame, i);
        if (scan->failed)
            return;
        zoei_sprat_check(scan, zoe_builder_add_marker(builder, frame, &marker, file->load->error));
        /* Only this marker tells a pivot at (0, 0) from none. */
        if (file->version < PIVOT_FLAG_FROM && strcmp(marker.name, "pivot") == 0)
            zoei_builder_set_pivot(builder, frame, pivot);
    }
}

/* They belong to no sprite, so the sheet has no place for them. */
static void skip_global_markers(sprat *file)
{
    zoei_sprat_scanner *scan = &file->scan;
    int count = 0;
    while (!scan->failed && (scan->skips_unknown ? zoei_sprat_record_is_next(scan, "marker")
                                                 : count < file->global_marker_count))
        read_marker(file, -1, count++);
    if (count && !scan->failed)
        zoei_warn(file->load, "global markers are skipped (%d)", count);
}

static region read_region(sprat *file)
{
    zoei_sprat_scanner *scan = &file->scan;
    region read = {.atlas = zoei_sprat_int(scan, "atlas", 0, file->atlases.count - 1)};
    atlas page = scan->failed ? (atlas){0} : file->atlases.items[read.atlas];
    read.box.x = zoei_sprat_int(scan, "rect.x", 0, page.width);
    read.box.y = zoei_sprat_int(scan, "rect.y", 0, page.height);
    read.box.w = zoei_sprat_int(scan, "rect.w", 0, page.width - read.box.x);
    read.box.h = zoei_sprat_int(scan, "rect.h", 0, page.height - read.box.y);
    read.turn = zoei_sprat_int(scan, "rotation", 0, 270);
    if (read.turn != 0 && read.turn != 90 && read.turn != 270)
        zoei_sprat_fail(scan, scan->token, "rotation", "expected 0, 90 or 270, found %d",
                        read.turn);
    return read;
}

static void read_trim(zoei_sprat_scanner *scan, zoe_frame_desc *desc)
{
    desc->trim_x = zoei_sprat_int(scan, "trim.left", 0, MOST);
    desc->trim_y = zoei_sprat_int(scan, "trim.top", 0, MOST);
    desc->width = desc->trim_x + (desc->turn ? desc->source.h : desc->source.w);
    desc->height = desc->trim_y + (desc->turn ? desc->source.w : desc->source.h);
    desc->width += zoei_sprat_int(scan, "trim.right", 0, MOST);
    desc->height += zoei_sprat_int(scan, "trim.bottom", 0, MOST);
}

static void read_slices(zoei_sprat_scanner *scan, zoe_frame_desc *desc)
{
    static const zoe_fill fills[] = {ZOE_FILL_STRETCH, ZOE_FILL_REPEAT, ZOE_FILL_MIRROR,
                                     ZOE_FILL_FIXED};
    bool sliced = zoei_sprat_int(scan, "has_slice", 0, 1);
    int width = sliced ? desc->width : INT_MAX;
    int height = sliced ? desc->height : INT_MAX;
    zoe_slices slices = {0};
    slices.left = zoei_sprat_int(scan, "slice.left", 0, width);
    slices.top = zoei_sprat_int(scan, "slice.top", 0, height);
    slices.right = zoei_sprat_int(scan, "slice.right", 0, width - slices.left);
    slices.bottom = zoei_sprat_int(scan, "slice.bottom", 0, height - slices.top);
    slices.fill_x = fills[zoei_sprat_int(scan, "slice.h_mode", 0, ZOEI_COUNT(fills) - 1)];
    slices.fill_y = fills[zoei_sprat_int(scan, "slice.v_mode", 0, ZOEI_COUNT(fills) - 1)];
    if (sliced)
        desc->slices = slices;
}

static int sprite_with_path(const sprat *file, const char *path)
{
    return zoei_id_map_get(&file->sprite_by_path, zoei_names_find(&file->scan.strings, path)) - 1;
}

static const char *read_unique_path(sprat *file)
{
    zoei_sprat_scanner *scan = &file->scan;
    const char *path = zoei_sprat_string(scan, "path");
    int earlier = sprite_with_path(file, path);
    if (earlier >= 0)
        zoei_sprat_fail(scan, scan->token, "path",
                        "expected a unique path, found \"%.200s\", which sprites[%d] has", path,
                        earlier);
    if (scan->failed || !*path)
        return path;
    int id = zoei_names_find(&scan->strings, path);
    zoei_sprat_check(scan, zoei_id_map_reserve(&file->sprite_by_path, id, file->load->error));
    if (!scan->failed)
        file->sprite_by_path.items[id] = file->sprites.count + 1;
    return path;
}

static void read_sprite(sprat *file)
{
    zoei_sprat_scanner *scan = &file->scan;
    zoei_load *load = file->load;
    zoei_sprat_record(scan, "sprite", "sprites[%d]", file->sprites.count);
    sprite read = {.region = read_region(file)};
    zoe_frame_desc desc = {.source = read.region.box, .turn = read.region.turn};
    read_trim(scan, &desc);
    bool has_flags = file->version >= PIVOT_FLAG_FROM;
    bool has_pivot = has_flags && zoei_sprat_int(scan, "has_pivot", 0, 1);
    zoe_vec2 pivot = read_point(scan, "pivot.x", "pivot.y");
    read_slices(scan, &desc);
    if (has_flags)
        zoei_sprat_int(scan, "duplicate_of", -1, file->sprite_count - 1);
    int marker_count = zoei_sprat_int(scan, "marker_count", 0, INT_MAX);
    const char *name = zoei_sprat_string(scan, "name");
    const char *path = read_unique_path(file);
    read.original = has_flags ? "" : zoei_sprat_string(scan, "duplicate_of");
    read.original_at = scan->token;
    if (scan->failed)
        return;
    desc.name = *path ? path : name;
    desc.short_name = *name ? name : NULL;
    desc.image = file->atlases.items[read.region.atlas].image;
    desc.scale = file->scale;
    desc.pivot = pivot;
    if (has_flags ? !has_pivot : pivot.x == 0 && pivot.y == 0)
        desc.pivot = zoei_default_pivot(load, desc.width, desc.height);
    int frame = zoe_builder_add_frame(load->builder, &desc, load->error);
    zoei_sprat_check(scan, frame >= 0 && zoei_push(&file->sprites, read, load->error));
    read_markers(file, frame, marker_count, pivot);
}

static void check_duplicate(sprat *file, int index)
{
    zoei_sprat_scanner *scan = &file->scan;
    const sprite *copy = &file->sprites.items[index];
    if (!*copy->original)
        return;
    snprintf(scan->record, sizeof scan->record, "sprites[%d]", index);
    int original = sprite_with_path(file, copy->original);
    if (original < 0 || original == index)
        zoei_sprat_fail(scan, copy->original_at, "duplicate_of",
                        "expected the path of another sprite, found \"%.200s\"", copy->original);
    else if (memcmp(&copy->region, &file->sprites.items[original].region, sizeof copy->region) != 0)
        zoei_sprat_fail(scan, copy->original_at, "duplicate_of",
                        "expected a sprite in the same atlas region, found \"%.200s\"",
                        copy->original);
}

static void check_totals(sprat *file)
{
    file->totals[TOTAL_STRING_BYTES].counted = file->scan.string_bytes;
    for (int i = 0; i < TOTAL_COUNT; i++) {
        const total *sum = &file->totals[i];
        if (sum->at && sum->stated != sum->counted)
            zoei_sprat_fail(&file->scan, sum->at, total_fields[i],
                            "expected %lld, which the records add up to, found %d",
                            (long long)sum->counted, sum->stated);
    }
}

bool zoei_read_sprat(zoei_load *load)
{
    sprat file = {.load = load, .scan = zoei_sprat_scanner_of(load)};
    zoei_sprat_scanner *scan = &file.scan;
    read_version(&file);
    read_sheet(&file);
    while (file.atlases.count < file.atlas_count && !scan->failed)
        read_atlas(&file);
    skip_global_markers(&file);
    while (file.sprites.count < file.sprite_count && !scan->failed)
        read_sprite(&file);
    for (int i = 0; i < file.sprites.count && !scan->failed; i++)
        check_duplicate(&file, i);
    file.totals[TOTAL_FRAMES].counted =
        zoei_sprat_read_anims(scan, file.version, file.anim_count, file.sprite_count);
    zoei_sprat_end(scan);
    check_totals(&file);

    SDL_free(file.atlases.items);
    SDL_free(file.sprites.items);
    SDL_free(file.vertices.items);
    SDL_free(file.sprite_by_path.items);
    zoei_sprat_scanner_free(scan);
    return !scan->failed;
}
