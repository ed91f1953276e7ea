/*
 * Exact overlap of two placed markers. Points and rectangles are treated as polygons. When one is a
 * circle, the other is taken into the space where that is the unit circle.
 */
#include "base/affine.h"
#include "sheet/sheet_model.h"

typedef struct matrix {
    zoei_dvec2 x_axis, y_axis, origin;
} matrix;

/* For an ellipse, `to_space` places the unit circle. */
typedef struct figure {
    const zoe_marker *marker;
    matrix to_space;
    int corner_count;
    bool is_ellipse;
} figure;

static zoei_dvec2 minus(zoei_dvec2 a, zoei_dvec2 b)
{
    return (zoei_dvec2){a.x - b.x, a.y - b.y};
}

static double cross(zoei_dvec2 a, zoei_dvec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static zoei_dvec2 apply(const matrix *m, zoei_dvec2 p)
{
    return (zoei_dvec2){m->x_axis.x * p.x + m->y_axis.x * p.y + m->origin.x,
                        m->x_axis.y * p.x + m->y_axis.y * p.y + m->origin.y};
}

/* A vector's coordinates along the axes of `m`. */
static zoei_dvec2 resolve(const matrix *m, zoei_dvec2 vector)
{
    double area = cross(m->x_axis, m->y_axis);
    return (zoei_dvec2){cross(vector, m->y_axis) / area, cross(m->x_axis, vector) / area};
}

static bool make_figure(const zoe_world_marker *placed, figure *out)
{
    const zoe_marker *marker = &placed->marker;
    zoe_affine affine = zoei_affine_of(&placed->transform);
    matrix m = {{affine.x_axis.x, affine.x_axis.y},
                {affine.y_axis.x, affine.y_axis.y},
                {affine.origin.x, affine.origin.y}};
    double area = cross(m.x_axis, m.y_axis);
    m.origin = apply(&m, (zoei_dvec2){-placed->pivot.x, -placed->pivot.y});
    double radius = marker->shape == ZOE_SHAPE_CIRCLE ? marker->radius : 0;
    if (radius > 0)
        m = (matrix){{m.x_axis.x * radius, m.x_axis.y * radius},
                     {m.y_axis.x * radius, m.y_axis.y * radius},
                     apply(&m, (zoei_dvec2){marker->position.x, marker->position.y})};
    *out = (figure){marker, m, zoei_marker_corner_count(marker), radius > 0};
    return area != 0 && isfinite(area + m.origin.x + m.origin.y) && out->corner_count > 0 &&
           zoei_is_finite(marker->position) && zoei_is_finite(marker->size);
}

static zoei_dvec2 corner_of(const figure *polygon, int index)
{
    zoe_vec2 corner = zoei_marker_corner(polygon->marker, index % polygon->corner_count);
    return apply(&polygon->to_space, (zoei_dvec2){corner.x, corner.y});
}

static bool encloses(const figure *polygon, zoei_dvec2 p)
{
    bool inside = false;
    for (int i = 0; i < polygon->corner_count; i++) {
        zoei_dvec2 a = corner_of(polygon, i);
        zoei_dvec2 b = corner_of(polygon, i + 1);
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

static bool ranges_meet(double a, double b, double c, double d)
{
    return fmax(a, b) >= fmin(c, d) && fmax(c, d) >= fmin(a, b);
}

static bool straddles(zoei_dvec2 a, zoei_dvec2 b, zoei_dvec2 c, zoei_dvec2 d)
{
    zoei_dvec2 line = minus(b, a);
    return cross(line, minus(c, a)) * cross(line, minus(d, a)) <= 0;
}

static bool polygons_overlap(const figure *p, const figure *q)
{
    for (int i = 0; i < p->corner_count; i++) {
        zoei_dvec2 a = corner_of(p, i);
        zoei_dvec2 b = corner_of(p, i + 1);
        for (int j = 0; j < q->corner_count; j++) {
            zoei_dvec2 c = corner_of(q, j);
            zoei_dvec2 d = corner_of(q, j + 1);
            if (ranges_meet(a.x, b.x, c.x, d.x) && ranges_meet(a.y, b.y, c.y, d.y) &&
                straddles(a, b, c, d) && straddles(c, d, a, b))
                return true;
        }
    }
    return encloses(p, corner_of(q, 0)) || encloses(q, corner_of(p, 0));
}

/* Lets shapes that touch exactly count as touching after rounding. */
static const double UNIT_SQUARED = 1 + 1e-12;

static bool polygon_meets_unit_circle(const figure *polygon)
{
    for (int i = 0; i < polygon->corner_count; i++) {
        zoei_dvec2 a = corner_of(polygon, i);
        zoei_dvec2 edge = minus(corner_of(polygon, i + 1), a);
        double length = zoei_ddot(edge, edge);
        double along = length > 0 ? fmin(fmax(-zoei_ddot(a, edge) / length, 0), 1) : 0;
        zoei_dvec2 nearest = {a.x + edge.x * along, a.y + edge.y * along};
        if (zoei_ddot(nearest, nearest) <= UNIT_SQUARED)
            return true;
    }
    return encloses(polygon, (zoei_dvec2){0, 0});
}

static bool ellipse_meets_unit_circle(const matrix *m)
{
    zoei_dvec2 inside = resolve(m, m->origin);
    if (zoei_ddot(inside, inside) <= 1)
        return true;
    /* The ellipse's own axes are the eigenvectors of M times its transpose. */
    double xx = m->x_axis.x * m->x_axis.x + m->y_axis.x * m->y_axis.x;
    double yy = m->x_axis.y * m->x_axis.y + m->y_axis.y * m->y_axis.y;
    double xy = m->x_axis.x * m->x_axis.y + m->y_axis.x * m->y_axis.y;
    double angle = atan2(2 * xy, xx - yy) / 2;
    double major = (xx + yy) / 2 + hypot((xx - yy) / 2, xy);
    double area = cross(m->x_axis, m->y_axis);
    double minor = area * area / major;
    zoei_dvec2 axis = {cos(angle), sin(angle)};
    zoei_dvec2 p = {zoei_ddot(m->origin, axis), cross(axis, m->origin)};

    /* Circles, and most ellipses, are settled by the circles within and around this one. */
    const double distance = sqrt(zoei_ddot(p, p));
    if (distance > (1 + sqrt(major)) * UNIT_SQUARED || distance <= 1 + sqrt(minor))
        return distance <= 1 + sqrt(minor);

    /* The nearest point is (major x / (t + major), minor y / (t + minor)) for one t above 0. */
    double low = 0;
    double high = sqrt(major * zoei_ddot(p, p));
    for (int i = 0; i < 80; i++) {
        double t = (low + high) / 2;
        zoei_dvec2 scaled = {p.x / (t + major), p.y / (t + minor)};
        if (major * scaled.x * scaled.x + minor * scaled.y * scaled.y > 1)
            low = t;
        else
            high = t;
    }
    zoei_dvec2 gap = {p.x * low / (low + major), p.y * low / (low + minor)};
    return zoei_ddot(gap, gap) <= UNIT_SQUARED;
}

/* How far a marker reaches from its position along each axis of the world, at most. */
static zoei_dvec2 reach_of(const figure *shape)
{
    const matrix *m = &shape->to_space;
    const zoei_dvec2 size = shape->is_ellipse
                                ? (zoei_dvec2){1, 1}
                                : (zoei_dvec2){shape->marker->size.x, shape->marker->size.y};
    return (zoei_dvec2){fabs(m->x_axis.x * size.x) + fabs(m->y_axis.x * size.y),
                        fabs(m->x_axis.y * size.x) + fabs(m->y_axis.y * size.y)};
}

/* Most pairs are far apart, and the exact tests are slow. Polygons are left to those. */
static bool are_far_apart(const figure *a, const figure *b)
{
    if (a->marker->shape == ZOE_SHAPE_POLYGON || b->marker->shape == ZOE_SHAPE_POLYGON)
        return false;
    const zoei_dvec2 apart = minus(a->is_ellipse ? a->to_space.origin : corner_of(a, 0),
                                   b->is_ellipse ? b->to_space.origin : corner_of(b, 0));
    const zoei_dvec2 first = reach_of(a);
    const zoei_dvec2 second = reach_of(b);
    const double slack = 1 + 1e-6;
    return fabs(apart.x) > (first.x + second.x) * slack + 1e-6 ||
           fabs(apart.y) > (first.y + second.y) * slack + 1e-6;
}

bool zoe_world_marker_overlap(const zoe_world_marker *a, const zoe_world_marker *b)
{
    figure first;
    figure second;
    if (!a || !b || !make_figure(a, &first) || !make_figure(b, &second) ||
        are_far_apart(&first, &second))
        return false;
    if (!first.is_ellipse && !second.is_ellipse)
        return polygons_overlap(&first, &second);
    const matrix *circle = first.is_ellipse ? &first.to_space : &second.to_space;
    figure other = first.is_ellipse ? second : first;
    other.to_space =
        (matrix){resolve(circle, other.to_space.x_axis), resolve(circle, other.to_space.y_axis),
                 resolve(circle, minus(other.to_space.origin, circle->origin))};
    return other.is_ellipse ? ellipse_meets_unit_circle(&other.to_space)
                            : polygon_meets_unit_circle(&other);
}
