/* NAME.zoe.json: the top level, and the order in which its parts are applied. */
#include "formats/manifest/manifest.h"

#include <limits.h>

#define VERSION 1

static bool has_key(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key) != NULL;
}

bool zoei_detect_manifest(const zoei_source *source)
{
    const cJSON *root = source->json;
    if (!cJSON_IsObject(root))
        return false;
    /* One that lacks its version is still recognised, so that the error can say so. */
    return has_key(root, "zoetrope") || (!has_key(root, "meta") && !has_key(root, "tilewidth") &&
                                         (has_key(root, "source") || has_key(root, "sources")) &&
                                         (has_key(root, "clips") || has_key(root, "grid")));
}

static bool check_version(zoei_json value)
{
    if (!value.node)
        return zoei_json_fail(value, "a manifest starts with its version: \"zoetrope\": %d",
                              VERSION);
    int version = 0;
    if (!zoei_json_range(value, 1, INT_MAX, &version))
        return false;
    if (version == VERSION)
        return true;
    zoei_error_set(value.file->load->error, ZOE_ERROR_UNSUPPORTED,
                   "this manifest is version %d, and needs a newer zoetrope; this one reads "
                   "version %d",
                   version, VERSION);
    return zoei_json_fail_at(value);
}

static bool read_top_level(zoei_manifest *manifest)
{
    static const char *const keys[] = {"zoetrope", "$schema",      "source",        "sources",
                                       "clips",    "frames",       "graphs",        "filter",
                                       "fps",      ZOEI_LOAD_KEYS, ZOEI_FRAME_KEYS, NULL};
    static const char *const filters[] = {"nearest", "linear", NULL};
    zoei_json root = manifest->root;
    zoe_load_options *options = &manifest->inherited;
    *options = manifest->load->options;
    options->format = NULL; /* The caller's names this file's format, not its sources'. */
    int filter = (int)options->filter;
    if (!zoei_json_object(root) || !check_version(zoei_json_get(root, "zoetrope")) ||
        !zoei_manifest_keys(manifest, root, keys) ||
        !zoei_manifest_choice(zoei_json_get(root, "filter"), filters, &filter) ||
        !zoei_manifest_positive(zoei_json_get(root, "fps"), &options->fps))
        return false;
    options->filter = (zoe_filter)filter;
    return zoei_manifest_load_keys(manifest, root, options);
}

static bool check_has_source(const zoei_manifest *manifest)
{
    return manifest->sources.count > 0 ||
           zoei_json_expected(zoei_json_get(manifest->root, "source"),
                              "the path of an image or a sheet");
}

static void free_manifest(zoei_manifest *manifest)
{
    for (int i = 0; i < manifest->sources.count; i++)
        zoe_sheet_free(manifest->sources.items[i].sheet);
    for (int i = 0; i < manifest->scratch.count; i++)
        SDL_free(manifest->scratch.items[i]);
    SDL_free(manifest->sources.items);
    SDL_free(manifest->scratch.items);
    SDL_free(manifest->frames.items);
    SDL_free(manifest->source_by_key.items);
    zoei_names_free(&manifest->source_keys);
    zoei_names_free(&manifest->entry_names);
}

bool zoei_read_manifest(zoei_load *load)
{
    zoei_json_file file;
    zoei_manifest manifest = {.load = load,
                              .error = load->error,
                              .clips = zoe_builder_clips(load->builder),
                              .root = zoei_json_open(&file, load)};
    zoei_clip_drafts drafts = {0};
    bool ok = read_top_level(&manifest) && zoei_manifest_add_sources(&manifest) &&
              zoei_manifest_draft_clips(&manifest, &drafts) && check_has_source(&manifest) &&
              zoei_manifest_edit_frames(&manifest) && zoei_manifest_add_clips(&manifest, &drafts) &&
              zoei_manifest_add_graphs(&manifest);
    if (zoei_json_given(zoei_json_get(manifest.root, "filter")))
        zoei_builder_set_filter(load->builder, manifest.inherited.filter);
    zoei_clip_drafts_free(&drafts);
    free_manifest(&manifest);
    return ok || zoei_json_blame_file(load);
}
