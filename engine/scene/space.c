/*
 * Markers are grouped by name and by size. A group is a grid whose cells are as large as its
 * markers, so each lies in one cell, that of its top left. All cells share one hash table.
 */
#include "base/chance.h"
#include "scene/placement.h"

#include <stdlib.h>
#include <string.h>
#include <zoetrope/space.h>

enum {
    /* A group's cells are 4 to the power of its level wide, times this. */
    SMALLEST_CELL = 8,
    LEVELS = 16
};

/* Cells are counted in 32 bits, so all beyond this share the outermost. */
static const double FARTHEST_CELL = 1e9;

typedef struct entry {
    zoei_edges bounds;
    int group;
    int column, row;
    int next_in_bucket, next_in_group; /* Index + 1. */
    int owner;                         /* Among the sprites. */
    zoe_world_marker marker;
} entry;

/* By name id less 1, then by level. */
typedef struct group {
    int first; /* Index + 1. */
    int count;
} group;

struct zoe_space {
    zoei_names names;
    ZOEI_LIST(group) groups;
    ZOEI_LIST(entry) entries;
    ZOEI_LIST(zoe_sprite *) owners; /* Those that have markers. */
    ZOEI_LIST(int) buckets;         /* Index + 1. Their count is a power of two. */
    ZOEI_LIST(int) found;           /* Owners, for the query in progress. */
    ZOEI_LIST(zoe_hit) hits;
};

zoe_space *zoe_space_create(zoe_error *error)
{
    return zoei_allocate(1, sizeof(zoe_space), error);
}

void zoe_space_free(zoe_space *space)
{
    if (!space)
        return;
    zoei_names_free(&space->names);
    SDL_free(space->groups.items);
    SDL_free(space->entries.items);
    SDL_free(space->owners.items);
    SDL_free(space->buckets.items);
    SDL_free(space->found.items);
    SDL_free(space->hits.items);
    SDL_free(space);
}

static double cell_size(int group_index)
{
    return (double)((int64_t)SMALLEST_CELL << 2 * (group_index % LEVELS));
}

static int cell_at(double place, double size)
{
    return (int)floor(SDL_clamp(place / size, -FARTHEST_CELL, FARTHEST_CELL));
}

static int *bucket_of(const zoe_space *space, int group_index, int column, int row)
{
    const uint64_t key = ((uint64_t)(uint32_t)column << 32 | (uint32_t)row) +
                         (uint64_t)group_index * ZOEI_CHANCE_STRIDE;
    return &space->buckets.items[zoei_scramble(key) & (uint64_t)(space->buckets.count - 1)];
}

/* A little wide, since the exact test rounds otherwise. False if it is not finite. */
static bool bounds_of(const zoe_world_marker *marker, zoei_edges *edges)
{
    const zoe_rect box = zoe_world_marker_bounds(marker);
    const float slack = (fabsf(box.x) + fabsf(box.y) + box.w + box.h) * 1e-6F + 1e-4F;
    *edges =
        (zoei_edges){box.x - slack, box.y - slack, box.x + box.w + slack, box.y + box.h + slack};
    return isfinite(slack);
}

static bool add_marker(zoe_space *space, const zoe_world_marker *marker, zoe_error *error)
{
    entry added = {.owner = space->owners.count - 1, .marker = *marker};
    if (!bounds_of(marker, &added.bounds))
        return true;
    const int id = zoei_names_add(&space->names, marker->marker.name, error);
    while (id && space->groups.count < id * LEVELS)
        if (!zoei_push(&space->groups, (group){0}, error))
            return false;
    if (!id)
        return false;
    const float size =
        fmaxf(added.bounds.right - added.bounds.left, added.bounds.bottom - added.bounds.top);
    added.group = (id - 1) * LEVELS;
    while (added.group + 1 < id * LEVELS && cell_size(added.group) < size)
        added.group++;
    added.column = cell_at(added.bounds.left, cell_size(added.group));
    added.row = cell_at(added.bounds.top, cell_size(added.group));
    return zoei_push(&space->entries, added, error);
}

static bool add_tree(zoe_space *space, zoe_sprite *sprite, const zoei_placement *parent,
                     zoe_error *error)
{
    zoei_placement own;
    zoei_place(&own, sprite, parent, false);
    zoe_world_marker marker;
    for (int i = 0; own.is_present && zoe_placed_marker(own.placed, NULL, i, &marker); i++)
        if ((!i && !zoei_push(&space->owners, sprite, error)) || !add_marker(space, &marker, error))
            return false;
    const zoei_family *family = zoei_sprite_of(sprite)->family;
    for (int i = 0; family && i < family->children.count; i++)
        if (family->children.items[i] && !add_tree(space, family->children.items[i], &own, error))
            return false;
    return true;
}

static bool link_entries(zoe_space *space, zoe_error *error)
{
    int count = 16;
    while (count / 2 < space->entries.count)
        count *= 2;
    if (!zoei_reserve(&space->buckets, count, error))
        return false;
    space->buckets.count = count;
    memset(space->buckets.items, 0, (size_t)count * sizeof(int));
    for (int i = 0; i < space->entries.count; i++) {
        entry *one = &space->entries.items[i];
        int *bucket = bucket_of(space, one->group, one->column, one->row);
        group *its = &space->groups.items[one->group];
        one->next_in_bucket = *bucket;
        one->next_in_group = its->first;
        *bucket = its->first = i + 1;
        its->count++;
    }
    return true;
}

static void empty(zoe_space *space)
{
    space->entries.count = space->owners.count = space->buckets.count = 0;
    for (int i = 0; i < space->groups.count; i++)
        space->groups.items[i] = (group){0};
}

/* A child is added with its parent. */
static bool add_root(zoe_space *space, zoe_sprite *sprite, zoe_error *error)
{
    return zoei_parent_of(sprite) || add_tree(space, sprite, NULL, error);
}

static bool finish_filling(zoe_space *space, bool has_all, zoe_error *error)
{
    if (has_all && link_entries(space, error))
        return true;
    empty(space);
    return false;
}

bool zoe_space_fill(zoe_space *space, const zoe_scene *scene, zoe_error *error)
{
    if (!zoei_require(space && scene, error))
        return false;
    empty(space);
    bool has_all = true;
    int cursor = 0;
    for (zoe_sprite *sprite; has_all && (sprite = zoe_scene_next(scene, &cursor)) != NULL;)
        has_all = add_root(space, sprite, error);
    return finish_filling(space, has_all, error);
}

bool zoe_space_fill_array(zoe_space *space, zoe_sprite *sprites, int count, size_t stride,
                          zoe_error *error)
{
    if (!zoei_require(space && (sprites || count <= 0), error))
        return false;
    stride = stride ? stride : sizeof *sprites;
    if (stride < sizeof *sprites || stride % _Alignof(zoe_sprite))
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "no struct with a sprite in it has %llu bytes",
                         (unsigned long long)stride);
    empty(space);
    bool has_all = true;
    for (int i = 0; has_all && i < count; i++)
        has_all = add_root(space, (void *)((char *)sprites + (size_t)i * stride), error);
    return finish_filling(space, has_all, error);
}

/* What is looked for. A line is narrowed row by row, since its bounds may hold the whole scene. */
typedef struct probe {
    const zoe_world_marker *shape;
    zoei_edges bounds;
    const zoe_vec2 *line;
    const zoe_sprite *except;
    int first_owner;
} probe;

static bool try_entry(zoe_space *space, const probe *with, const entry *one, zoe_error *error)
{
    const bool touches =
        one->bounds.left <= with->bounds.right && one->bounds.right >= with->bounds.left &&
        one->bounds.top <= with->bounds.bottom && one->bounds.bottom >= with->bounds.top &&
        one->owner >= with->first_owner && space->owners.items[one->owner] != with->except &&
        zoe_world_marker_overlap(with->shape, &one->marker);
    return !touches || zoei_push(&space->found, one->owner, error);
}

/* The columns of a row's cells whose markers may touch the probe. */
static void find_columns(const probe *with, int row, double size, int *first, int *last)
{
    double left = with->bounds.left;
    double right = with->bounds.right;
    if (with->line && with->line[0].y != with->line[1].y && abs(row) < FARTHEST_CELL) {
        const zoe_vec2 from = with->line[0];
        const double slope =
            ((double)with->line[1].x - from.x) / ((double)with->line[1].y - from.y);
        const double upper = from.x + (row * size - from.y) * slope;
        const double lower = upper + 2 * size * slope;
        left = fmax(left, fmin(upper, lower) - 1);
        right = fmin(right, fmax(upper, lower) + 1);
    }
    *first = cell_at(left - size, size);
    *last = cell_at(right, size);
}

static bool search_group(zoe_space *space, const probe *with, int index, zoe_error *error)
{
    const group *its = &space->groups.items[index];
    const entry *entries = space->entries.items;
    const double size = cell_size(index);
    const int top = cell_at(with->bounds.top - size, size);
    const int bottom = cell_at(with->bounds.bottom, size);
    const double rows = 1.0 + bottom - top;
    const double columns = (with->bounds.right - with->bounds.left) / size + 2;
    const double cells = with->line ? 3 * (rows + columns) : rows * columns;
    /* The last level's markers may be larger than its cells. */
    if (cells > its->count || index % LEVELS == LEVELS - 1) {
        for (int at = its->first; at; at = entries[at - 1].next_in_group)
            if (!try_entry(space, with, &entries[at - 1], error))
                return false;
        return true;
    }
    for (int row = top, column, last; row <= bottom; row++) {
        for (find_columns(with, row, size, &column, &last); column <= last; column++) {
            for (int at = *bucket_of(space, index, column, row); at;) {
                const entry *one = &entries[at - 1];
                at = one->next_in_bucket;
                if (one->group == index && one->column == column && one->row == row &&
                    !try_entry(space, with, one, error))
                    return false;
            }
        }
    }
    return true;
}

/* The groups of a name, or all of them for NULL. */
typedef struct groups {
    int first, end;
} groups;

static groups groups_named(const zoe_space *space, const char *name)
{
    const int id = zoei_names_find(&space->names, name);
    const int end = name ? SDL_min(id * LEVELS, space->groups.count) : space->groups.count;
    return (groups){name ? SDL_max(id - 1, 0) * LEVELS : 0, end};
}

static bool search(zoe_space *space, groups named, probe with, zoe_error *error)
{
    if (!bounds_of(with.shape, &with.bounds))
        return true;
    for (int i = named.first; i < named.end; i++)
        if (space->groups.items[i].count && !search_group(space, &with, i, error))
            return false;
    return true;
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Moves what was found into the hits, in order and once each. */
static bool keep_found(zoe_space *space, zoe_sprite *first_of_pair, zoe_error *error)
{
    const int *found = space->found.items;
    if (space->found.count > 1)
        qsort(space->found.items, (size_t)space->found.count, sizeof *found, ascending);
    for (int i = 0; i < space->found.count; i++) {
        zoe_sprite *sprite = space->owners.items[found[i]];
        const zoe_hit hit = {first_of_pair ? first_of_pair : sprite, first_of_pair ? sprite : NULL};
        if ((!i || found[i] != found[i - 1]) && !zoei_push(&space->hits, hit, error))
            return false;
    }
    space->found.count = 0;
    return true;
}

static bool begin(zoe_space *space, zoe_error *error)
{
    if (space)
        space->found.count = space->hits.count = 0;
    return space || zoei_fail(error, ZOE_ERROR_ARGUMENT, "a query needs a space");
}

static zoe_hits result(const zoe_space *space, bool succeeded)
{
    return succeeded ? (zoe_hits){space->hits.items, space->hits.count} : (zoe_hits){NULL, -1};
}

static zoe_hits ask(zoe_space *space, const char *name, probe with, zoe_error *error)
{
    return result(space, begin(space, error) &&
                             search(space, groups_named(space, name), with, error) &&
                             keep_found(space, NULL, error));
}

zoe_hits zoe_space_at_point(zoe_space *space, const char *name, zoe_vec2 point, zoe_error *error)
{
    const zoe_world_marker shape = {.marker.position = point,
                                    .transform = zoe_transform_make(0, 0)};
    return ask(space, name, (probe){.shape = &shape}, error);
}

zoe_hits zoe_space_in_rect(zoe_space *space, const char *name, zoe_rect rect, zoe_error *error)
{
    const zoe_world_marker shape = zoe_world_marker_from_rect(rect);
    return ask(space, name, (probe){.shape = &shape}, error);
}

zoe_hits zoe_space_on_line(zoe_space *space, const char *name, zoe_vec2 from, zoe_vec2 to,
                           zoe_error *error)
{
    const zoe_vec2 ends[] = {from, to};
    const zoe_world_marker shape = {
        .marker = {.shape = ZOE_SHAPE_POLYGON, .position = from, .points = ends, .point_count = 2},
        .transform = zoe_transform_make(0, 0)};
    const bool is_finite = zoei_is_finite(from) && zoei_is_finite(to);
    return is_finite ? ask(space, name, (probe){.shape = &shape, .line = ends}, error)
                     : result(space, begin(space, error));
}

zoe_hits zoe_space_touching(zoe_space *space, const char *name, const zoe_sprite *sprite,
                            const char *its_name, zoe_error *error)
{
    const zoe_placed placed = zoe_sprite_placed(sprite);
    zoe_world_marker shape;
    bool searched = begin(space, error);
    for (int i = 0; searched && zoe_placed_marker(placed, its_name, i, &shape); i++)
        searched = search(space, groups_named(space, name),
                          (probe){.shape = &shape, .except = sprite}, error);
    return result(space, searched && keep_found(space, NULL, error));
}

zoe_hits zoe_space_pairs(zoe_space *space, const char *name, const char *other_name,
                         zoe_error *error)
{
    if (!begin(space, error))
        return result(space, false);
    const groups own = groups_named(space, name);
    const groups others = groups_named(space, other_name);
    const bool is_symmetric =
        name && other_name ? strcmp(name, other_name) == 0 : name == other_name;
    bool searched = true;
    for (int i = 0, at = 0; searched && i < space->owners.count; i++) {
        zoe_sprite *sprite = space->owners.items[i];
        for (; searched && at < space->entries.count && space->entries.items[at].owner == i; at++) {
            const entry *one = &space->entries.items[at];
            const probe with = {
                .shape = &one->marker, .except = sprite, .first_owner = is_symmetric ? i : 0};
            searched = one->group < own.first || one->group >= own.end ||
                       search(space, others, with, error);
        }
        searched = searched && keep_found(space, sprite, error);
    }
    return result(space, searched);
}
