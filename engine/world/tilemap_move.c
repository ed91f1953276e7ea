/*
 * Moving a box against solid cells. Each solid is one or more convex shapes. The box is swept
 * against them by separating axes, stops at the first contact, and goes on along its surface.
 * It works in doubles, so that the only rounding is that of the floats which come in and go out.
 */
#include "sheet/sheet_model.h"
#include "world/tilemap_model.h"

#include <float.h>
#include <string.h>

enum {
    MOST_CONTACTS = 8,
    MOST_CORNERS = 32,
    MOST_STRETCHES = 4096,
    CELLS_PER_STRETCH = 4
};

typedef struct contact {
    double rank;       /* When the box would be `slack` deep; the least comes first. */
    double time;       /* When it touches, as a share of the step. Below 0 if it is in already. */
    double depth;      /* How far in it is then. */
    zoei_dvec2 normal; /* Out of the solid. */
} contact;

typedef struct mover {
    const zoe_tilemap *map;
    zoe_solids solids;
    zoei_dvec2 centre, half, step;
    double slack; /* An overlap this small is rounding, and counts as touching. */
    contact first;
    bool overlaps;
    int layer; /* The one being searched. */
    zoe_vec2 offset;
} mover;

static zoei_dvec2 along(zoei_dvec2 from, zoei_dvec2 direction, double amount)
{
    return (zoei_dvec2){from.x + direction.x * amount, from.y + direction.y * amount};
}

/* One shape ---------------------------------------------------------------------------------- */

/* What the axes tried so far say of one shape. */
typedef struct approach {
    contact entry;
    double exit;
    double least_depth; /* Of the overlap at the start; negative if there is none. */
    zoei_dvec2 way_out;
} approach;

/* False if the box stays clear of the shape along this axis. */
static bool try_axis(const mover *box, zoei_dvec2 axis, const zoe_vec2 *corners, int count,
                     approach *so_far)
{
    double low = DBL_MAX;
    double high = -DBL_MAX;
    double speed = zoei_ddot(box->step, axis);
    if (speed < 0) {
        axis = (zoei_dvec2){-axis.x, -axis.y};
        speed = -speed;
    }
    for (int i = 0; i < count; i++) {
        double at = zoei_ddot(
            (zoei_dvec2){corners[i].x - box->centre.x, corners[i].y - box->centre.y}, axis);
        low = fmin(low, at);
        high = fmax(high, at);
    }
    double radius = box->half.x * fabs(axis.x) + box->half.y * fabs(axis.y);
    double past_near = radius - low;
    double before_far = high + radius;
    zoei_dvec2 back = {-axis.x, -axis.y};
    if (fmin(past_near, before_far) < so_far->least_depth) {
        so_far->least_depth = fmin(past_near, before_far);
        so_far->way_out = past_near <= before_far ? back : axis;
    }
    if (speed < 1e-9)
        return past_near > box->slack && before_far > box->slack;
    double rank = (box->slack - past_near) / speed;
    if (rank > so_far->entry.rank)
        so_far->entry = (contact){rank, -past_near / speed, fmax(past_near, 0), back};
    so_far->exit = fmin(so_far->exit, (before_far - box->slack) / speed);
    return so_far->exit > fmax(so_far->entry.rank, 0);
}

static void meet_convex(mover *box, const zoe_vec2 *corners, int count)
{
    approach found = {.entry.rank = -DBL_MAX, .exit = DBL_MAX, .least_depth = DBL_MAX};
    if (!try_axis(box, (zoei_dvec2){1, 0}, corners, count, &found) ||
        !try_axis(box, (zoei_dvec2){0, 1}, corners, count, &found))
        return;
    for (int i = 0; i < count; i++) {
        zoe_vec2 next = corners[(i + 1) % count];
        zoei_dvec2 normal = {(double)next.y - corners[i].y, (double)corners[i].x - next.x};
        double length = sqrt(zoei_ddot(normal, normal));
        if (normal.x != 0 && normal.y != 0 &&
            !try_axis(box, (zoei_dvec2){normal.x / length, normal.y / length}, corners, count,
                      &found))
            return;
    }
    if (found.least_depth > box->slack) {
        /* A box that starts inside may leave, but not go deeper. */
        box->overlaps = true;
        if (zoei_ddot(box->step, found.way_out) > -1e-9)
            return;
        found.entry = (contact){.normal = found.way_out};
    }
    if (found.entry.time <= 1 && found.entry.rank < box->first.rank)
        box->first = found.entry;
}

static void meet_marker(mover *box, const zoe_world_marker *shape)
{
    zoe_vec2 corners[MOST_CORNERS];
    if (shape->marker.shape == ZOE_SHAPE_RECT || shape->marker.shape == ZOE_SHAPE_CIRCLE)
        meet_convex(box, corners, zoe_world_marker_outline(shape, corners, MOST_CORNERS));
    if (shape->marker.shape != ZOE_SHAPE_POLYGON)
        return;
    /* It may be concave, so each edge is a shape of its own. */
    corners[1] = zoei_world_marker_corner(shape, shape->marker.point_count - 1);
    for (int i = 0; i < shape->marker.point_count; i++) {
        corners[0] = corners[1];
        corners[1] = zoei_world_marker_corner(shape, i);
        meet_convex(box, corners, 2);
    }
    zoe_vec2 centre = {(float)box->centre.x, (float)box->centre.y};
    box->overlaps = box->overlaps || zoe_world_marker_contains(shape, centre);
}

/* The cells ---------------------------------------------------------------------------------- */

/* Returns whether the tile makes its whole cell solid. */
static bool meet_tile(mover *box, const zoei_layer *layer, zoe_tile tile, zoe_vec2 corner)
{
    const zoei_tile_kind *kind = zoei_tile_kind_of(box->map, tile);
    int stated = box->map->details.items[kind->details].solid;
    bool is_solid = box->solids.layer_name || box->solids.test ||
                    (stated < 0 ? layer->is_solid || kind->has_shapes : stated);
    if (!is_solid || !kind->has_shapes)
        return is_solid;
    zoe_placed placed = zoei_place_in_cell(box->map, &layer->grid, tile, kind->frame,
                                           zoei_add(corner, box->offset));
    const zoei_frame *frame = zoei_frame_at(placed.sheet, placed.frame);
    for (int i = 0; frame && i < frame->markers.count; i++)
        meet_marker(box, &(zoe_world_marker){frame->markers.items[i], frame->facts.pivot,
                                             placed.transform});
    return false;
}

static bool is_solid_value(const mover *box, const zoei_layer *layer, int value)
{
    return box->solids.layer_name || box->solids.test ||
           (layer->solid_value ? value == layer->solid_value : layer->is_solid);
}

static void meet_cell(mover *box, const zoei_layer *layer, zoe_cell cell)
{
    ptrdiff_t index = zoei_cell_index(layer, cell);
    /* Where cells have values, the tiles only decorate them. */
    zoe_tile held = layer->values ? 0 : layer->cells[index];
    if (layer->values ? !layer->values[index] : !held)
        return;
    if (box->solids.test && !box->solids.test(box->map, box->layer, cell, box->solids.user))
        return;
    zoe_vec2 corner = zoei_grid_cell_corner(&layer->grid, cell);
    bool is_whole = layer->values && is_solid_value(box, layer, layer->values[index]);
    for (; held & ZOEI_STACKED; held = zoei_top_piece(layer, held)->below) {
        const zoei_piece *piece = zoei_top_piece(layer, held);
        is_whole |= meet_tile(box, layer, piece->tile, piece->corner);
    }
    is_whole |= held && meet_tile(box, layer, held, corner);
    if (!is_whole)
        return;
    zoe_vec2 outline[6];
    int count = zoei_grid_cell_outline(&layer->grid, outline);
    for (int i = 0; i < count; i++)
        outline[i] = zoei_add(zoei_add(outline[i], corner), box->offset);
    meet_convex(box, outline, count);
}

static void meet_row(const zoei_cell_row *row, void *user)
{
    mover *box = user;
    for (int i = 0; i < row->count; i++)
        meet_cell(box, &box->map->layers.items[box->layer],
                  (zoe_cell){row->first.column + i * row->step.column,
                             row->first.row + i * row->step.row});
}

/* Tries the cells that the box passes between two shares of its step. */
static void meet_layers(mover *box, double from, double to)
{
    zoei_dvec2 start = along(box->centre, box->step, from);
    zoei_dvec2 end = along(box->centre, box->step, to);
    for (box->layer = 0; box->layer < box->map->layers.count; box->layer++) {
        const zoei_layer *layer = &box->map->layers.items[box->layer];
        const char *wanted = box->solids.layer_name;
        if (!layer->cells || (wanted && strcmp(wanted, layer->facts.name) != 0))
            continue;
        box->offset = zoei_tilemap_total_style(box->map, layer).offset;
        double margin = layer->shape_overhang + layer->farthest_piece + 4 * box->slack;
        zoei_dvec2 half = {box->half.x + margin, box->half.y + margin};
        zoe_rect passed = {(float)(fmin(start.x, end.x) - half.x - box->offset.x),
                           (float)(fmin(start.y, end.y) - half.y - box->offset.y),
                           (float)(fabs(end.x - start.x) + 2 * half.x),
                           (float)(fabs(end.y - start.y) + 2 * half.y)};
        zoei_grid_visit(&layer->grid, passed, layer->reach, meet_row, box);
    }
}

/* A long step is searched a stretch at a time, so that it costs its length and not its area. */
static bool find_contact(mover *box)
{
    const zoe_tile_grid *grid = &box->map->info.grid;
    double stretch = CELLS_PER_STRETCH * (double)SDL_max(grid->cell_width, grid->cell_height);
    int count = (int)fmin(sqrt(zoei_ddot(box->step, box->step)) / stretch + 1, MOST_STRETCHES);
    box->first = (contact){.rank = DBL_MAX, .time = DBL_MAX};
    for (int i = 0; i < count && box->first.time >= (double)i / count; i++)
        meet_layers(box, (double)i / count, (double)(i + 1) / count);
    return box->first.time <= 1;
}

/* The move ----------------------------------------------------------------------------------- */

/* A few steps of a float at the box's place, and no less than 1/1024 of a pixel. */
static void choose_slack(mover *box)
{
    double farthest = fmax(fabs(box->centre.x) + box->half.x, fabs(box->centre.y) + box->half.y);
    box->slack = fmax(1.0 / 1024, farthest * 2 * FLT_EPSILON);
}

static bool start(mover *box, const zoe_tilemap *map, zoe_rect rect, const zoe_solids *solids)
{
    *box = (mover){.map = map,
                   .solids = solids ? *solids : (zoe_solids){0},
                   .centre = {rect.x + rect.w / 2.0, rect.y + rect.h / 2.0}};
    box->half = (zoei_dvec2){fabs(rect.w / 2.0), fabs(rect.h / 2.0)};
    choose_slack(box);
    /* Anything thinner would pass between two solid cells. */
    box->half = (zoei_dvec2){fmax(box->half.x, 4 * box->slack), fmax(box->half.y, 4 * box->slack)};
    return map && fabs(box->centre.x) + fabs(box->centre.y) + box->half.x + box->half.y < 1e12 &&
           !isnan(rect.w + rect.h);
}

static void note_side(zoe_slide *slide, zoei_dvec2 normal)
{
    if (fabs(normal.y) >= fabs(normal.x) - 1e-3)
        *(normal.y < 0 ? &slide->bottom : &slide->top) = true;
    else
        *(normal.x < 0 ? &slide->right : &slide->left) = true;
}

zoe_slide zoe_tilemap_move(const zoe_tilemap *map, zoe_rect box, zoe_vec2 step,
                           const zoe_solids *solids)
{
    zoe_slide slide = {.box = box};
    mover moved;
    if (!start(&moved, map, box, solids) || !(fabsf(step.x) + fabsf(step.y) < 1e12F))
        return slide;
    zoei_dvec2 left = {step.x, step.y}; /* What remains of the step that was asked for. */
    zoei_dvec2 wall = {0, 0};           /* The normal of the contact before. */
    moved.step = left;
    for (int i = 0; i < MOST_CONTACTS && zoei_ddot(moved.step, moved.step) > 1e-16; i++) {
        if (!find_contact(&moved)) {
            moved.centre = along(moved.centre, moved.step, 1);
            break;
        }
        contact met = moved.first;
        double time = fmax(met.time, 0);
        moved.centre = along(along(moved.centre, moved.step, time), met.normal, met.depth);
        choose_slack(&moved);
        note_side(&slide, met.normal);
        left = along(left, left, -time);
        moved.step = along(left, met.normal, -zoei_ddot(left, met.normal));
        if (zoei_ddot(moved.step, wall) < -1e-9)
            break; /* It is wedged between the two. */
        wall = met.normal;
    }
    slide.box.x = (float)(moved.centre.x - box.w / 2.0);
    slide.box.y = (float)(moved.centre.y - box.h / 2.0);
    return slide;
}

bool zoe_tilemap_overlap(const zoe_tilemap *map, zoe_rect box, const zoe_solids *solids)
{
    mover still;
    if (start(&still, map, box, solids))
        meet_layers(&still, 0, 0);
    return still.overlaps;
}
