/* A clip's `windows`: named ranges of keyframes. */
#include "formats/manifest/manifest.h"

static bool add_window(zoei_json place, zoe_window window, zoei_clip_parts *parts,
                       zoe_clip_desc *desc)
{
    if (desc->window_count == ZOE_MAX_WINDOWS)
        return zoei_json_fail(place, "a clip can have at most %d windows", ZOE_MAX_WINDOWS);
    parts->windows[desc->window_count++] = window;
    return true;
}

static bool add_range(zoei_json range, const char *name, zoei_clip_parts *parts,
                      zoe_clip_desc *desc)
{
    zoe_section run = {0};
    return zoei_manifest_keyframe_run(range, desc->keyframe_count, &run) &&
           add_window(range, (zoe_window){name, run.first, run.count}, parts, desc);
}

/* `some` is [first, last], or a list of those. */
static bool add_ranges(zoei_json some, zoei_clip_parts *parts, zoe_clip_desc *desc)
{
    zoei_json range = zoei_json_first(some);
    if (!cJSON_IsArray(some.node) || (range.node && !cJSON_IsArray(range.node)))
        return add_range(some, some.key, parts, desc);
    for (; range.node; range = zoei_json_next(range))
        if (!add_range(range, some.key, parts, desc))
            return false;
    return true;
}

bool zoei_manifest_edit_windows(zoei_json names, zoei_clip_parts *parts, zoe_clip_desc *desc)
{
    const zoe_clip_desc before = *desc;
    desc->windows = parts->windows;
    desc->window_count = 0;
    bool ok = zoei_json_opt_object(names);
    for (int i = 0; ok && i < before.window_count; i++)
        if (!zoei_json_get(names, before.windows[i].name).node)
            ok = add_window(names, before.windows[i], parts, desc);
    for (zoei_json some = zoei_json_first(names); ok && some.node; some = zoei_json_next(some))
        ok = zoei_manifest_check_name(some, some.key) && add_ranges(some, parts, desc);
    return ok;
}
