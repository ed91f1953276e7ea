/* A clip's `particles`: how an emitter throws it. */
#include "formats/manifest/manifest.h"

#include <limits.h>

static bool read_range(zoei_json value, zoe_range *range)
{
    float ends[2] = {0, 0};
    if (!zoei_json_given(value))
        return true;
    bool is_pair = cJSON_IsArray(value.node);
    if (is_pair ? !zoei_manifest_floats(value, "a number or [least, most]", ends, 2)
                : !zoei_json_float(value, &ends[0]))
        return false;
    *range = (zoe_range){ends[0], ends[is_pair]};
    return range->least <= range->most ||
           zoei_json_fail(value, "expected [least, most], but %g is above %g", (double)ends[0],
                          (double)ends[1]);
}

static bool read_particles(zoei_json object, zoe_particles *particles)
{
    static const char *const areas[] = {"box", "ellipse", "ring", NULL};
    int area = (int)particles->area;
    bool ok = zoei_json_opt_float(zoei_json_get(object, "rate"), &particles->rate) &&
              zoei_json_opt_range(zoei_json_get(object, "burst"), 1, INT_MAX, &particles->burst) &&
              read_range(zoei_json_get(object, "life"), &particles->life) &&
              zoei_manifest_choice(zoei_json_get(object, "area"), areas, &area) &&
              zoei_manifest_vec2(zoei_json_get(object, "size"), &particles->size) &&
              read_range(zoei_json_get(object, "speed"), &particles->speed) &&
              zoei_json_opt_float(zoei_json_get(object, "direction"), &particles->direction) &&
              zoei_json_opt_float(zoei_json_get(object, "spread"), &particles->spread) &&
              zoei_manifest_vec2(zoei_json_get(object, "gravity"), &particles->gravity) &&
              zoei_json_opt_float(zoei_json_get(object, "drag"), &particles->drag) &&
              read_range(zoei_json_get(object, "scale"), &particles->scale) &&
              read_range(zoei_json_get(object, "degrees"), &particles->degrees) &&
              read_range(zoei_json_get(object, "spin"), &particles->spin) &&
              zoei_json_opt_bool(zoei_json_get(object, "faces_motion"), &particles->faces_motion) &&
              zoei_json_opt_bool(zoei_json_get(object, "fits_clip"), &particles->fits_clip);
    particles->area = (zoe_area)area;
    return ok;
}

bool zoei_manifest_edit_particles(zoei_manifest *manifest, zoei_json object, zoei_clip_parts *parts,
                                  zoe_clip_desc *desc)
{
    static const char *const keys[] = {
        "rate",    "burst", "life",  "area",    "size", "speed",        "direction", "spread",
        "gravity", "drag",  "scale", "degrees", "spin", "faces_motion", "fits_clip", NULL};
    if (cJSON_IsNull(object.node))
        desc->particles = NULL;
    if (!zoei_json_given(object))
        return true;
    parts->particles = desc->particles ? *desc->particles : (zoe_particles){0};
    desc->particles = &parts->particles;
    return zoei_manifest_keys(manifest, object, keys) &&
           read_particles(object, &parts->particles) &&
           (zoei_particles_check(desc->particles, manifest->error) || zoei_json_fail_at(object));
}
