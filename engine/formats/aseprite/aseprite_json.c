/* The JSON that Aseprite exports beside a sprite sheet, as a hash or as an array. */
#include "formats/aseprite/placing.h"
#include "formats/common/atlas_frames.h"

#include <limits.h>
#include <string.h>

bool zoei_detect_aseprite_json(const zoei_source *source)
{
    const cJSON *frames = cJSON_GetObjectItemCaseSensitive(source->json, "frames");
    const cJSON *meta = cJSON_GetObjectItemCaseSensitive(source->json, "meta");
    const char *app = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(meta, "app"));
    if (!frames)
        return false;
    if (cJSON_GetObjectItemCaseSensitive(meta, "frameTags") ||
        (app &&
         (strstr(app, "aseprite") || strstr(app, "libresprite") || strstr(app, "LibreSprite"))))
        return true;
    /* Other packers write durations too, along with keys that only their reader knows. */
    return !app && !cJSON_GetObjectItemCaseSensitive(source->json, "animations") &&
           cJSON_GetObjectItemCaseSensitive(zoei_first_atlas_frame(frames), "duration");
}

/* A missing name is "". */
static bool read_name(zoei_ase_timeline *timeline, zoei_json value, const char **name)
{
    const char *text = "";
    if (!zoei_json_opt_text(value, &text))
        return false;
    *name = zoei_ase_keep_name(timeline, value.file->load, text, strlen(text));
    return *name != NULL;
}

/* Tags --------------------------------------------------------------------------------------- */

static bool read_direction(zoei_json value, zoe_clip_direction *direction)
{
    static const char *const names[] = {[ZOE_FORWARD] = "forward",
                                        [ZOE_REVERSE] = "reverse",
                                        [ZOE_PING_PONG] = "pingpong",
                                        [ZOE_PING_PONG_REVERSE] = "pingpong_reverse"};
    const char *name = names[ZOE_FORWARD];
    if (!zoei_json_opt_text(value, &name))
        return false;
    for (int i = 0; i < ZOEI_COUNT(names); i++) {
        if (SDL_strcasecmp(name, names[i]) == 0) {
            *direction = (zoe_clip_direction)i;
            return true;
        }
    }
    return zoei_json_expected(value, "forward, reverse, pingpong or pingpong_reverse");
}

static bool read_tag(zoei_ase_timeline *timeline, zoei_json value, int index)
{
    zoei_ase_tag tag = {0};
    (void)index;
    return read_name(timeline, zoei_json_get(value, "name"), &tag.name) &&
           zoei_json_range(zoei_json_get(value, "from"), -INT_MAX, INT_MAX, &tag.from) &&
           zoei_json_range(zoei_json_get(value, "to"), -INT_MAX, INT_MAX, &tag.to) &&
           read_direction(zoei_json_get(value, "direction"), &tag.direction) &&
           zoei_json_opt_range(zoei_json_get(value, "repeat"), 0, UINT16_MAX, &tag.repeat) &&
           zoei_push(&timeline->tags, tag, value.file->load->error);
}

/* Slices ------------------------------------------------------------------------------------- */

static bool read_box(zoei_json value, zoe_box *box)
{
    const int most = ZOEI_ASE_FARTHEST;
    return zoei_json_object(value) &&
           zoei_json_range(zoei_json_get(value, "x"), -most, most, &box->x) &&
           zoei_json_range(zoei_json_get(value, "y"), -most, most, &box->y) &&
           zoei_json_range(zoei_json_get(value, "w"), -most, most, &box->w) &&
           zoei_json_range(zoei_json_get(value, "h"), -most, most, &box->h);
}

static bool read_key(zoei_json value, zoei_ase_key *key)
{
    zoei_json center = zoei_json_get(value, "center"), pivot = zoei_json_get(value, "pivot");
    key->has_pivot = zoei_json_given(pivot);
    return zoei_json_object(value) &&
           zoei_json_opt_range(zoei_json_get(value, "frame"), 0, INT_MAX, &key->frame) &&
           read_box(zoei_json_get(value, "bounds"), &key->bounds) &&
           (!zoei_json_given(center) || read_box(center, &key->center)) &&
           (!key->has_pivot || zoei_json_xy(pivot, &key->pivot));
}

static bool read_slice(zoei_ase_timeline *timeline, zoei_json value, int index)
{
    zoei_json keys = zoei_json_get(value, "keys");
    const char *name;
    if (!read_name(timeline, zoei_json_get(value, "name"), &name) || !zoei_json_opt_array(keys))
        return false;
    for (zoei_json item = zoei_json_first(keys); item.node; item = zoei_json_next(item)) {
        zoei_ase_key key = {.name = name, .slice = index};
        if (!read_key(item, &key) || !zoei_ase_add_key(timeline, key, value.file->load->error))
            return false;
    }
    return true;
}

/* Layers ------------------------------------------------------------------------------------- */

static bool read_cel_texts(zoei_ase_timeline *timeline, zoei_json layer, int index)
{
    zoei_json cels = zoei_json_get(layer, "cels");
    if (!zoei_json_opt_array(cels))
        return false;
    for (zoei_json cel = zoei_json_first(cels); cel.node; cel = zoei_json_next(cel)) {
        zoei_ase_text text = {.layer = index};
        if (!zoei_json_object(cel) ||
            !zoei_json_range(zoei_json_get(cel, "frame"), 0, INT_MAX, &text.frame) ||
            !read_name(timeline, zoei_json_get(cel, "data"), &text.text) ||
            (*text.text && !zoei_push(&timeline->texts, text, layer.file->load->error)))
            return false;
    }
    return true;
}

static void warn_of_layer_options(zoei_load *load)
{
    const zoe_load_options *options = &load->options;
    if ((options->layers && *options->layers) || (options->skip_layers && *options->skip_layers))
        zoei_warn(load, "an exported sheet is flat, so its layers cannot be chosen; load the "
                        ".aseprite file for that");
}

/* The sheet ---------------------------------------------------------------------------------- */

static bool read_each(zoei_ase_timeline *timeline, zoei_json list,
                      bool (*read)(zoei_ase_timeline *timeline, zoei_json object, int index))
{
    if (!zoei_json_opt_array(list))
        return false;
    int index = 0;
    for (zoei_json item = zoei_json_first(list); item.node; item = zoei_json_next(item)) {
        if (!zoei_json_object(item) || !read(timeline, item, index++))
            return false;
    }
    return true;
}

/* Before 1.2.35 the exporter moved the tags when it left out empty frames. */
static bool shifts_its_tags(zoei_json meta)
{
    const char *text = cJSON_GetStringValue(zoei_json_get(meta, "version").node);
    char *rest;
    if (!text || SDL_strncmp(text, "1.", 2) != 0)
        return false;
    long minor = SDL_strtol(text + 2, &rest, 10);
    return minor < 2 || (minor == 2 && (*rest != '.' || SDL_strtol(rest + 1, NULL, 10) < 35));
}

bool zoei_read_aseprite_json(zoei_load *load)
{
    zoei_json_file file;
    zoei_json root = zoei_json_open(&file, load), meta = zoei_json_get(root, "meta");
    zoei_ase_timeline timeline = {0};
    warn_of_layer_options(load);
    bool done = zoei_json_object(root) && zoei_json_opt_object(meta) &&
                zoei_read_atlas_frames(zoei_json_get(root, "frames"), meta, true) &&
                read_each(&timeline, zoei_json_get(meta, "frameTags"), read_tag) &&
                read_each(&timeline, zoei_json_get(meta, "slices"), read_slice) &&
                read_each(&timeline, zoei_json_get(meta, "layers"), read_cel_texts) &&
                zoei_ase_place_tags(&timeline, load, shifts_its_tags(meta)) &&
                zoei_ase_apply_timeline(&timeline, load);
    zoei_ase_free_timeline(&timeline);
    return done;
}
