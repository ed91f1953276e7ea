#include "formats/load/companion.h"
#include "formats/load/context.h"
#include "formats/load/path.h"

#include <string.h>

/* A file that is read again counts as at least a disk block. */
enum {
    BLOCK_BYTES = 4096,
    LEAST_REPEATED_BYTES = 32 << 20
};

typedef struct search {
    zoei_load *load;
    zoei_wanted wanted;
    zoei_found *found;
    size_t folder_length; /* Of the source's path, with the last slash. */
} search;

bool zoei_is_folder(const zoei_load *load, const char *path)
{
    return !load->shared->files.open && zoei_stamp_of(path).is_folder;
}

void zoei_free_listings(zoei_load_shared *shared)
{
    for (int i = 0; i < shared->listings.count; i++) {
        zoei_listing *listing = &shared->listings.items[i];
        zoei_names_free(&listing->names);
        zoei_names_free(&listing->folded);
        SDL_free(listing->spellings.items);
    }
    SDL_free(shared->listings.items);
    zoei_names_free(&shared->folders);
}

static bool index_listing(zoei_listing *listing, zoe_error *error)
{
    for (int id = 1; id <= listing->names.list.count; id++) {
        const char *name = zoei_names_text(&listing->names, id);
        zoei_path folded;
        zoei_path_set(&folded, name, strlen(name));
        zoei_path_fold(&folded);
        int key = zoei_names_add(&listing->folded, folded.text, error);
        if (!key || !zoei_id_map_reserve(&listing->spellings, key, error))
            return false;
        /* The choice between two spellings must not depend on the order of the listing. */
        int *chosen = &listing->spellings.items[key];
        if (!*chosen || strcmp(name, zoei_names_text(&listing->names, *chosen)) > 0)
            *chosen = id;
    }
    return true;
}

/* Each folder is listed once in a load. One that cannot be listed is empty. */
static const zoei_listing *listing_of(zoei_load *load, const char *folder)
{
    zoei_load_shared *shared = load->shared;
    if (!zoei_reserve(&shared->listings, 1, load->error))
        return NULL;
    int id = zoei_names_add(&shared->folders, folder, load->error);
    if (!id)
        return NULL;
    zoei_listing *listing = &shared->listings.items[id - 1];
    if (id <= shared->listings.count)
        return listing;
    shared->listings.count++;
    *listing = (zoei_listing){0};
    zoei_read_result result =
        zoei_read_folder(&shared->files, *folder ? folder : ".", &listing->names, load->error);
    return result != ZOEI_READ_FAILED && index_listing(listing, load->error) ? listing : NULL;
}

static zoei_read_result append_as_spelled(zoei_load *load, zoei_path *path, const char *part,
                                          size_t length)
{
    const zoei_listing *listing = listing_of(load, path->text);
    if (!listing)
        return ZOEI_READ_FAILED;
    bool climbs = length == 2 && memcmp(part, "..", 2) == 0;
    if (!climbs && !zoei_names_find_bytes(&listing->names, part, length)) {
        zoei_path folded;
        zoei_path_set(&folded, part, length);
        zoei_path_fold(&folded);
        int key = zoei_names_find(&listing->folded, folded.text);
        if (!key)
            return ZOEI_READ_MISSING;
        part = zoei_names_text(&listing->names, zoei_id_map_get(&listing->spellings, key));
    }
    return zoei_path_append(path, part, length) ? ZOEI_READ_OK : ZOEI_READ_MISSING;
}

static zoei_read_result open_found(const search *s)
{
    zoei_load *load = s->load;
    zoei_found *found = s->found;
    /* Archives seldom understand "..". On disk it must stay, to pass through linked folders. */
    if (load->shared->files.open)
        zoei_path_tidy(&found->path);
    if (s->wanted.or_folder && zoei_is_folder(load, found->path.text))
        return ZOEI_READ_OK;
    return zoei_read_file(&load->shared->files, found->path.text, &found->bytes, load->error);
}

static zoei_read_result try_exactly(const search *s, const char *name)
{
    size_t folder_length = zoei_path_is_absolute(name) ? 0 : s->folder_length;
    zoei_path *path = &s->found->path;
    if (zoei_path_set(path, s->load->source.path, folder_length) &&
        zoei_path_append(path, name, strlen(name)))
        return open_found(s);
    zoei_error_set(s->load->error, ZOE_ERROR_FILE, "%.200s: the path is too long", name);
    return ZOEI_READ_MISSING;
}

static zoei_read_result try_in_any_case(const search *s, const char *name)
{
    if (s->load->shared->files.open) {
        /* A callback lists no folders, so lower case is the one guess. */
        zoei_path folded;
        zoei_path_set(&folded, name, strlen(name));
        zoei_path_fold(&folded);
        return strcmp(folded.text, name) != 0 ? try_exactly(s, folded.text) : ZOEI_READ_MISSING;
    }
    zoei_path *path = &s->found->path;
    if (!zoei_path_set(path, s->load->source.path, s->folder_length))
        return ZOEI_READ_MISSING;
    for (;;) {
        size_t length = strcspn(name, "/");
        zoei_read_result result = append_as_spelled(s->load, path, name, length);
        if (result != ZOEI_READ_OK)
            return result;
        if (!name[length])
            return open_found(s);
        if (!zoei_path_append(path, "/", 1))
            return ZOEI_READ_MISSING;
        name += length + 1;
    }
}

static zoei_read_result try_guess(const search *s, const char *name)
{
    /* On disk the listing knows of an exact match too, and spares a failed open. */
    zoei_read_result result =
        s->load->shared->files.open ? try_exactly(s, name) : ZOEI_READ_MISSING;
    return result == ZOEI_READ_MISSING ? try_in_any_case(s, name) : result;
}

/* For "C:/art/img/a.png", tries "img/a.png" and then "a.png". */
static zoei_read_result try_tails(const search *s, const char *name)
{
    const char *file = zoei_path_name(name);
    if (file == name)
        return ZOEI_READ_MISSING;
    const char *parent = file - 1;
    while (parent > name && parent[-1] != '/')
        parent--;
    zoei_read_result result = ZOEI_READ_MISSING;
    if (parent > name && strncmp(parent, "../", 3) != 0 && !zoei_path_is_absolute(parent))
        result = try_guess(s, parent);
    return result == ZOEI_READ_MISSING ? try_guess(s, file) : result;
}

/* Tries a name with ".png" in place of its extension, or of the lack of one. */
static zoei_read_result try_as_png(const search *s, const char *name)
{
    zoei_path png;
    if (!zoei_path_set(&png, name, (size_t)(zoei_path_extension(name) - name)) ||
        !zoei_path_append(&png, ".png", 4))
        return ZOEI_READ_MISSING;
    zoei_read_result result =
        zoei_path_is_absolute(name) ? ZOEI_READ_MISSING : try_guess(s, png.text);
    return result == ZOEI_READ_MISSING ? try_tails(s, png.text) : result;
}

/* Packers for the web add a query, as in "a.png?v=123", to get past a browser's cache. */
static zoei_read_result try_without_query(const search *s, const char *name)
{
    zoei_path bare;
    const char *query = strchr(zoei_path_name(name), '?');
    /* "..?" would become a step that is_allowed() never saw. */
    if (!query || query == name || strchr("./ ", query[-1]) ||
        !zoei_path_set(&bare, name, (size_t)(query - name)))
        return ZOEI_READ_MISSING;
    zoei_read_result result =
        zoei_path_is_absolute(name) ? ZOEI_READ_MISSING : try_guess(s, bare.text);
    return result == ZOEI_READ_MISSING ? try_tails(s, bare.text) : result;
}

static bool is_allowed(zoei_load *load, const char *name, const char *tidy)
{
    if (!load->options.untrusted)
        return true;
    /* Windows reads a colon as a drive or a stream, and ".. " as "..". */
    bool absolute = zoei_path_is_absolute(tidy) || strchr(tidy, ':');
    bool leaves = false, is_device = false;
    for (const char *part = tidy; *part && !leaves; part += *part == '/') {
        size_t length = strcspn(part, "/");
        leaves = strspn(part, ". ") == length;
        is_device = is_device || zoei_may_be_device(part);
        part += length;
    }
    return (!absolute && !leaves && !is_device) ||
           zoei_fail(load->error, ZOE_ERROR_FILE,
                     "the path \"%.300s\" %s, which is refused in an untrusted sheet", name,
                     absolute ? "is absolute"
                     : leaves ? "leaves the sheet's folder"
                              : "names a device");
}

static bool take_name(zoei_load *load, const char *name, zoei_path *tidy)
{
    if (SDL_strncasecmp(name, "data:", strlen("data:")) == 0 && strchr(name, ','))
        return zoei_fail(
            load->error, ZOE_ERROR_UNSUPPORTED,
            "expected a file's name, found a data: URI; export the image as a file of its own");
    if (!zoei_path_set(tidy, name, strlen(name)))
        return zoei_fail(load->error, ZOE_ERROR_FILE, "%.200s: the path is too long", name);
    zoei_path_tidy(tidy);
    return is_allowed(load, name, tidy->text);
}

bool zoei_check_companion_name(zoei_load *load, const char *name)
{
    zoei_path tidy;
    return !name || take_name(load, name, &tidy);
}

static bool count_reading(zoei_load *load, const zoei_found *found)
{
    zoei_load_shared *shared = load->shared;
    zoei_path key = found->path;
    zoei_path_tidy(&key);
    zoei_path_fold(&key);
    int before = shared->files_read.list.count;
    int id = zoei_names_add(&shared->files_read, key.text, load->error);
    if (!id || id > before)
        return id != 0;
    shared->repeated_bytes += SDL_max((int64_t)found->bytes.size, BLOCK_BYTES);
    int64_t most = SDL_max(load->options.limits.file_bytes, LEAST_REPEATED_BYTES);
    return zoei_within_limit(shared->repeated_bytes, most, "bytes of files that are read again",
                             "file_bytes", load->error) ||
           zoei_fail_at(load->error, "%s", found->path.text);
}

bool zoei_spend_reading(zoei_load *load, zoei_found *found)
{
    if (count_reading(load, found))
        return true;
    SDL_free(found->bytes.data);
    found->bytes = (zoei_bytes){0};
    return false;
}

/* Tries the guesses after a miss. If all miss too, the error stays that of the first. */
static zoei_read_result guess(const search *s, const char *name)
{
    zoe_error miss = *s->load->error;
    zoei_read_result result = ZOEI_READ_MISSING;
    if (*name && !zoei_path_is_absolute(name))
        result = try_in_any_case(s, name);
    if (result == ZOEI_READ_MISSING)
        result = try_tails(s, name);
    if (result == ZOEI_READ_MISSING)
        result = try_without_query(s, name);
    if (result == ZOEI_READ_MISSING && s->wanted.is_image && *name &&
        !zoei_has_image_extension(name))
        result = try_as_png(s, name);
    if (result == ZOEI_READ_MISSING && s->wanted.or_own_stem)
        result = try_as_png(s, s->load->source.path + s->folder_length);
    if (result == ZOEI_READ_MISSING)
        *s->load->error = miss;
    else if (result == ZOEI_READ_OK && *name)
        zoei_warn(s->load, "\"%.300s\" was not found; using \"%s\"", s->wanted.name,
                  s->found->path.text);
    else if (result == ZOEI_READ_OK)
        zoei_warn(s->load, "it names no image; using \"%s\"", s->found->path.text);
    return result;
}

zoei_read_result zoei_find_companion(zoei_load *load, zoei_wanted wanted, zoei_found *found)
{
    const char *own = load->source.path;
    wanted.name = wanted.name ? wanted.name : "";
    search s = {load, wanted, found, (size_t)(zoei_path_name(own) - own)};
    found->bytes = (zoei_bytes){0};
    zoei_path name;
    if (!take_name(load, wanted.name, &name))
        return ZOEI_READ_FAILED;

    zoei_read_result result = ZOEI_READ_MISSING;
    if (*wanted.name)
        result = try_exactly(&s, name.length ? name.text : ".");
    else
        zoei_error_set(load->error, ZOE_ERROR_DATA, "expected a file's name, found none");
    if (result == ZOEI_READ_MISSING)
        result = guess(&s, name.text);
    return result == ZOEI_READ_OK && !zoei_spend_reading(load, found) ? ZOEI_READ_FAILED : result;
}

bool zoei_read_companion(zoei_load *load, const char *name, zoei_bytes *bytes, char **found)
{
    zoei_found file;
    *bytes = (zoei_bytes){0};
    if (found)
        *found = NULL;
    if (zoei_find_companion(load, (zoei_wanted){.name = name}, &file) != ZOEI_READ_OK)
        return false;
    if (found)
        *found = zoei_copy_text(file.path.text, file.path.length, load->error);
    if (found && !*found) {
        SDL_free(file.bytes.data);
        return false;
    }
    *bytes = file.bytes;
    return true;
}
