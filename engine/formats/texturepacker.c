/* TexturePacker's JSON: hash, array, Phaser's several pages, PixiJS's animations and linked packs.
 */
#include "formats/common/atlas_frames.h"

#define MOST_LINKED_PACKS 4096

typedef struct pack {
    zoei_json_file file;
    zoei_load load; /* With the pack's path, so that its image is looked for beside it. */
    cJSON *parsed;  /* These three are the pack's own, and NULL for the first. */
    char *text;
    char *path;
} pack;

typedef struct atlas_reader {
    zoei_load *load;
    pack *packs; /* Never moved, since their values point into them. */
    int pack_count;
    zoei_names hashes; /* Of the packs, so that each is added once. */
    int64_t bytes;
} atlas_reader;

static const cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

bool zoei_detect_texturepacker(const zoei_source *source)
{
    const cJSON *frames = member(source->json, "frames");
    const cJSON *pages = member(source->json, "textures");
    if (cJSON_IsArray(pages) && member(pages->child, "frames"))
        return true;
    return zoei_first_atlas_frame(frames) || (frames && member(source->json, "meta"));
}

static zoei_json top_of(pack *from)
{
    return (zoei_json){.file = &from->file, .node = from->file.root};
}

static bool read_pages(zoei_json top)
{
    zoei_json pages = zoei_json_get(top, "textures");
    if (!zoei_json_object(top))
        return false;
    if (zoei_json_given(zoei_json_get(top, "frames")) || !pages.node)
        return zoei_read_atlas_frames(zoei_json_get(top, "frames"), zoei_json_get(top, "meta"),
                                      true);
    /* The file's own name can stand for only one image. */
    bool guess = !zoei_json_next(zoei_json_first(pages)).node;
    bool ok = zoei_json_array(pages);
    for (zoei_json page = zoei_json_first(pages); ok && page.node; page = zoei_json_next(page))
        ok = zoei_json_object(page) &&
             zoei_read_atlas_frames(zoei_json_get(page, "frames"), page, guess);
    return ok;
}

/* Linked packs ------------------------------------------------------------------------------- */

/* One file has many spellings, so packs are told apart by what they hold. */
static bool note_content(atlas_reader *reader, const uint8_t *bytes, size_t size, bool *is_new)
{
    zoei_load *load = reader->load;
    uint64_t hash = zoei_hash(bytes, size);
    *is_new = !zoei_names_find_bytes(&reader->hashes, &hash, sizeof hash);
    reader->bytes += (int64_t)size;
    return zoei_within_limit(reader->bytes, load->options.limits.file_bytes,
                             "bytes of linked packs", "file_bytes", load->error) &&
           zoei_names_add_bytes(&reader->hashes, &hash, sizeof hash, load->error);
}

static bool parse_pack(zoei_load *load, const zoei_bytes *bytes, pack *linked)
{
    zoei_bytes text = {0};
    if (!zoei_decode_text(load, bytes->data, bytes->size, &text))
        return false;
    if (!text.data)
        return zoei_fail(load->error, ZOE_ERROR_DATA, "expected JSON, found a binary file");
    linked->text = (char *)text.data;
    linked->parsed = zoei_json_parse(load, linked->text, text.size);
    linked->load = *load;
    linked->load.source.path = linked->path;
    linked->file = (zoei_json_file){
        .load = &linked->load, .root = linked->parsed, .text = linked->text, .size = text.size};
    return linked->parsed != NULL;
}

static bool read_linked_pack(atlas_reader *reader, zoei_json link)
{
    zoei_load *load = reader->load;
    pack *linked = &reader->packs[reader->pack_count++];
    *linked = (pack){.file.load = load};
    const char *name = NULL;
    zoei_bytes bytes = {0};
    if (!zoei_json_text(link, &name))
        return false;
    if (!zoei_read_companion(load, name, &bytes, &linked->path))
        return zoei_json_fail_at(link);
    bool is_new = false;
    bool ok = note_content(reader, bytes.data, bytes.size, &is_new) &&
              (!is_new || (parse_pack(load, &bytes, linked) && read_pages(top_of(linked))));
    SDL_free(bytes.data);
    return ok || zoei_fail_at(load->error, "%s", linked->path);
}

/* As in PixiJS, the links of a linked pack are not followed: every pack lists all the others. */
static bool read_linked_packs(atlas_reader *reader, zoei_json links)
{
    const zoei_source *own = &reader->load->source;
    zoei_json link = zoei_json_first(links);
    bool is_new = false;
    bool ok = !link.node || note_content(reader, own->bytes, own->size, &is_new);
    for (; ok && link.node; link = zoei_json_next(link))
        ok = read_linked_pack(reader, link);
    return ok;
}

/* Animations --------------------------------------------------------------------------------- */

typedef ZOEI_LIST(zoe_keyframe) keyframe_list;

static bool find_frames(zoei_json names, keyframe_list *keyframes)
{
    zoei_load *load = names.file->load;
    const zoe_sheet *sheet = zoe_builder_sheet(load->builder);
    const char *first_missing = NULL;
    int missing = 0;
    for (zoei_json item = zoei_json_first(names); item.node; item = zoei_json_next(item)) {
        const char *name = NULL;
        if (!zoei_json_text(item, &name))
            return false;
        zoe_keyframe keyframe = {.frame = zoe_sheet_find_frame(sheet, name, NULL)};
        if (keyframe.frame == ZOE_NO_FRAME) {
            first_missing = missing++ ? first_missing : name;
            continue;
        }
        keyframe.duration = zoe_sheet_frame(sheet, keyframe.frame).duration;
        if (!zoei_push(keyframes, keyframe, load->error))
            return false;
    }
    if (missing)
        zoei_json_warn(names,
                       "the animation skips %d of its frames, such as \"%.200s\", which no "
                       "pack has",
                       missing, first_missing);
    return true;
}

static bool add_animation(zoei_json names)
{
    zoei_load *load = names.file->load;
    keyframe_list keyframes = {0};
    bool ok = zoei_json_array(names) && find_frames(names, &keyframes);
    zoe_clip_desc desc = {.name = names.key,
                          .keyframes = keyframes.items,
                          .keyframe_count = keyframes.count,
                          .fps = load->options.fps,
                          .loop = true};
    ok = ok && (zoe_clips_add(zoe_builder_clips(load->builder), &desc, load->error) ||
                zoei_json_fail_at(names));
    SDL_free(keyframes.items);
    return ok;
}

/* Packs may each repeat an animation that runs across them; `known` has the earlier packs'. */
static bool add_animations(zoei_json animations, zoei_names *known)
{
    /* PHP and Lua writers cannot tell an empty object from an empty list. */
    if (cJSON_IsArray(animations.node) && !zoei_json_first(animations).node)
        return true;
    if (!zoei_json_opt_object(animations))
        return false;
    zoe_error *error = animations.file->load->error;
    int earlier = known->list.count;
    for (zoei_json names = zoei_json_first(animations); names.node; names = zoei_json_next(names)) {
        char *spelling = cJSON_PrintUnformatted(names.node);
        if (!spelling)
            return zoei_fail_memory(error);
        int pair[2] = {zoei_names_add(known, names.key, error),
                       zoei_names_add(known, spelling, error)};
        cJSON_free(spelling);
        int id = pair[0] && pair[1] ? zoei_names_add_bytes(known, pair, sizeof pair, error) : 0;
        if (!id || (id > earlier && !add_animation(names)))
            return false;
    }
    return true;
}

static bool add_all_animations(atlas_reader *reader)
{
    zoei_names known = {0};
    bool ok = true;
    for (int i = 0; ok && i < reader->pack_count; i++) {
        pack *from = &reader->packs[i];
        ok = add_animations(zoei_json_get(top_of(from), "animations"), &known);
        if (!ok && from->path)
            zoei_error_place(reader->load->error, "%s", from->path);
    }
    zoei_names_free(&known);
    return ok;
}

static bool read_atlas(atlas_reader *reader)
{
    zoei_json_file file;
    zoei_json top = zoei_json_open(&file, reader->load);
    zoei_json links = zoei_json_get(zoei_json_get(top, "meta"), "related_multi_packs");
    if (!read_pages(top) || !zoei_json_opt_array(links))
        return false;
    int link_count = cJSON_GetArraySize(links.node);
    if (link_count > MOST_LINKED_PACKS)
        return zoei_json_fail(links, "expected at most %d linked packs, found %d",
                              MOST_LINKED_PACKS, link_count);
    reader->packs = zoei_allocate(1 + (size_t)link_count, sizeof(pack), reader->load->error);
    if (!reader->packs)
        return false;
    reader->packs[reader->pack_count++] = (pack){.file = file};
    return read_linked_packs(reader, links) && add_all_animations(reader);
}

bool zoei_read_texturepacker(zoei_load *load)
{
    atlas_reader reader = {.load = load};
    bool ok = read_atlas(&reader);
    for (int i = 0; i < reader.pack_count; i++) {
        zoei_json_free(reader.packs[i].parsed);
        SDL_free(reader.packs[i].text);
        SDL_free(reader.packs[i].path);
    }
    SDL_free(reader.packs);
    zoei_names_free(&reader.hashes);
    return ok;
}
