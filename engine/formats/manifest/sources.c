/* Loads the files that a manifest names, each once, and appends their frames. */
#include "formats/manifest/manifest.h"

#include <string.h>

static const char *const load_keys[] = {ZOEI_LOAD_KEYS};

/* Tells one way of loading a file from another. */
typedef struct source_key {
    char zero; /* No path starts so, and both share one table. */
    char padding[3];
    int path;
    int values[ZOEI_COUNT(load_keys)];
} source_key;

static int add_key(zoei_manifest *manifest, const void *bytes, size_t size)
{
    int id = zoei_names_add_bytes(&manifest->source_keys, bytes, size, manifest->error);
    return id && zoei_id_map_reserve(&manifest->source_by_key, id, manifest->error) ? id : 0;
}

static int add_value_key(zoei_manifest *manifest, const cJSON *value)
{
    char *text = cJSON_PrintUnformatted(value);
    int id = text ? add_key(manifest, text, strlen(text)) : zoei_fail_memory(manifest->error);
    cJSON_free(text);
    return id;
}

/* The id of a path with an entry's load keys, which is the path's own if it has none; or 0. */
static int add_entry_key(zoei_manifest *manifest, zoei_json entry, int path)
{
    source_key key = {.path = path};
    bool has_any = false;
    for (int i = 0; i < ZOEI_COUNT(load_keys); i++) {
        const cJSON *value = zoei_json_get(entry, load_keys[i]).node;
        if (!value)
            continue;
        has_any = true;
        key.values[i] = add_value_key(manifest, value);
        if (!key.values[i])
            return 0;
    }
    return has_any ? add_key(manifest, &key, sizeof key) : path;
}

/* Notes how long each frame plays in its own file: a GIF's shortest delays are lengthened there. */
static bool note_frames(zoei_manifest *manifest, const zoe_sheet *sheet)
{
    int count = zoe_sheet_frame_count(sheet);
    if (!zoei_reserve(&manifest->frames, count, manifest->error))
        return false;
    zoe_clip_desc whole = {0};
    const zoe_clip *clip = zoe_sheet_find_clip(sheet, "default", NULL);
    if (clip)
        whole = zoe_clip_describe(clip);
    for (int i = 0; i < count; i++) {
        zoe_frame frame = zoe_sheet_frame(sheet, i);
        bool played = frame.timed && i < whole.keyframe_count && whole.keyframes[i].frame == i;
        manifest->frames.items[manifest->frames.count++] =
            (zoei_frame_use){.duration = played ? whole.keyframes[i].duration : frame.duration};
    }
    return true;
}

/* The clip of all a plain image's cells is of use only while the manifest has none of its own. */
static bool keeps_clips(const zoei_manifest *manifest, const zoe_sheet *sheet)
{
    return strcmp(zoe_sheet_format(sheet), "image") != 0 ||
           !zoei_json_first(zoei_json_get(manifest->root, "clips")).node;
}

static bool load_source(zoei_manifest *manifest, const char *path, zoe_load_options options,
                        bool shared)
{
    if (!zoei_reserve(&manifest->sources, 1, manifest->error))
        return false;
    zoe_sheet *sheet = zoei_load_companion_sheet(manifest->load, path, &options);
    if (!sheet)
        return false;
    manifest->sources.items[manifest->sources.count++] =
        (zoei_manifest_source){.sheet = sheet, .first = manifest->frames.count};
    return zoei_builder_add_sheet(manifest->load->builder, sheet,
                                  shared && keeps_clips(manifest, sheet), manifest->error) &&
           note_frames(manifest, sheet);
}

/* Returns the source, or NULL. One that is `shared` is always loaded, and brings its clips. */
static zoei_manifest_source *add_source(zoei_manifest *manifest, zoei_json name, zoei_json entry,
                                        bool shared)
{
    const char *path = "";
    if (!zoei_json_text(name, &path))
        return NULL;
    int path_id = add_key(manifest, path, strlen(path));
    int key = path_id ? add_entry_key(manifest, entry, path_id) : 0;
    if (!key)
        return NULL;
    int *numbers = manifest->source_by_key.items;
    if (numbers[key] && !shared)
        return &manifest->sources.items[numbers[key] - 1];

    zoe_load_options options = manifest->inherited;
    if (!zoei_manifest_load_keys(manifest, entry, &options) ||
        (shared && !zoei_manifest_positive(zoei_json_get(entry, "fps"), &options.fps)))
        return NULL;
    if (!load_source(manifest, path, options, shared)) {
        zoei_json_error_place(name);
        return NULL;
    }
    if (!numbers[key])
        numbers[key] = manifest->sources.count;
    if (!numbers[path_id])
        numbers[path_id] = manifest->sources.count;
    return &manifest->sources.items[manifest->sources.count - 1];
}

static bool add_listed_source(zoei_manifest *manifest, zoei_json entry)
{
    static const char *const keys[] = {"source", "fps", ZOEI_LOAD_KEYS, ZOEI_FRAME_KEYS, NULL};
    if (cJSON_IsString(entry.node))
        return add_source(manifest, entry, entry, true) != NULL;
    if (!cJSON_IsObject(entry.node))
        return zoei_json_expected(entry, "a path or an object");
    if (!zoei_manifest_keys(manifest, entry, keys))
        return false;
    zoei_manifest_source *source =
        add_source(manifest, zoei_json_get(entry, "source"), entry, true);
    if (source)
        source->entry = entry;
    return source != NULL;
}

bool zoei_manifest_add_sources(zoei_manifest *manifest)
{
    zoei_json main_source = zoei_json_get(manifest->root, "source");
    zoei_json list = zoei_json_get(manifest->root, "sources");
    if (!zoei_json_opt_array(list) ||
        (zoei_json_given(main_source) && !add_source(manifest, main_source, main_source, true)))
        return false;
    for (zoei_json entry = zoei_json_first(list); entry.node; entry = zoei_json_next(entry))
        if (!add_listed_source(manifest, entry))
            return false;
    manifest->shared_frames = manifest->frames.count;
    for (int i = 0; i < zoe_clips_count(manifest->clips); i++)
        if (strcmp(zoe_clip_name(zoe_clips_at(manifest->clips, i)), "default") != 0)
            manifest->has_named_clips = true;
    return true;
}

static zoei_scope whole_sheet(const zoei_manifest *manifest)
{
    return (zoei_scope){zoe_builder_sheet(manifest->load->builder), 0};
}

bool zoei_manifest_clip_scope(zoei_manifest *manifest, zoei_json entry, zoei_scope *scope)
{
    zoei_json name = zoei_json_get(entry, "source");
    if (zoei_json_given(name)) {
        const zoei_manifest_source *source = add_source(manifest, name, entry, false);
        if (source)
            *scope = (zoei_scope){source->sheet, source->first};
        return source != NULL;
    }
    for (int i = 0; i < ZOEI_COUNT(load_keys); i++) {
        zoei_json stray = zoei_json_get(entry, load_keys[i]);
        if (zoei_json_given(stray))
            return zoei_json_fail(stray, "this key needs a \"source\" beside it");
    }
    *scope = whole_sheet(manifest);
    return true;
}

bool zoei_manifest_find_scope(zoei_manifest *manifest, zoei_json entry, zoei_scope *scope)
{
    zoei_json name = zoei_json_get(entry, "source");
    const char *path = NULL;
    if (!zoei_json_opt_text(name, &path))
        return false;
    *scope = whole_sheet(manifest);
    if (!path)
        return true;
    int id = zoei_names_find(&manifest->source_keys, path);
    int number = zoei_id_map_get(&manifest->source_by_key, id);
    if (!number)
        return zoei_json_expected(name, "a path as \"source\", \"sources\" or a clip spells it");
    const zoei_manifest_source *source = &manifest->sources.items[number - 1];
    *scope = (zoei_scope){source->sheet, source->first};
    return true;
}
