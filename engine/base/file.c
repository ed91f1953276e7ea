#include "base/file.h"
#include "platform/sdl.h"

#include <string.h>
#include <time.h>

enum {
    /* FAT keeps file times in steps of two seconds. */
    COARSEST_CLOCK_SECONDS = 3,
    QUIET_MILLISECONDS = 250
};

static zoei_seen_file look_at(const zoei_files *files, const char *path)
{
    if (files->open)
        return (zoei_seen_file){0};
    zoei_stamp stamp = zoei_stamp_of(path);
    int64_t age = (int64_t)time(NULL) - stamp.changed_ns / 1000000000;
    return (zoei_seen_file){.stamp = stamp, .settled = age > COARSEST_CLOCK_SECONDS};
}

/* A file that is there but gave no bytes may be locked, and its stamp will not show the release. */
static bool may_rest(const zoei_seen_file *seen)
{
    return seen->settled && (seen->hash || !seen->stamp.exists);
}

static bool remember(const zoei_files *files, const char *path, zoei_seen_file seen,
                     zoe_error *error)
{
    zoei_file_log *log = files->log;
    if (!log)
        return true;
    if (!zoei_reserve(&log->files, 1, error))
        return false;
    int id = zoei_names_add(&log->paths, path, error);
    /* The first look counts, so that a save in the middle of a load is noticed. */
    if (id > log->files.count)
        log->files.items[log->files.count++] = seen;
    return id != 0;
}

static bool read_stream(SDL_RWops *stream, int64_t most, zoei_bytes *bytes, zoe_error *error)
{
    int64_t promised = SDL_RWsize(stream);
    if (!zoei_within_limit(promised, most, "bytes", "file_bytes", error))
        return false;
    size_t capacity = 0;
    for (size_t got = 1; got > 0; bytes->size += got) {
        if (!zoei_within_limit((long long)bytes->size, most, "bytes", "file_bytes", error))
            return false;
        if (bytes->size == capacity) {
            capacity = capacity ? capacity * 2 : promised >= 0 ? (size_t)promised + 1 : 4096;
            uint8_t *grown = SDL_realloc(bytes->data, capacity + 1);
            if (!grown)
                return zoei_fail_memory(error);
            bytes->data = grown;
        }
        got = SDL_RWread(stream, bytes->data + bytes->size, 1, capacity - bytes->size);
    }
    bytes->data[bytes->size] = 0;
    return (int64_t)bytes->size >= promised ||
           zoei_fail(error, ZOE_ERROR_FILE, "reading stopped after %lld of %lld bytes",
                     (long long)bytes->size, (long long)promised);
}

static SDL_RWops *open_file(const zoei_files *files, const char *path, zoei_stamp stamp,
                            zoe_error *error)
{
    SDL_RWops *stream = NULL;
    const char *cause = "the open callback did not find it";
    if (files->open) {
        stream = files->open(path, files->user);
    } else if (stamp.is_folder || stamp.is_special) {
        cause = stamp.is_folder ? "it is a folder" : "it is not a regular file";
    } else {
        stream = zoei_open_file(path, "rb", &cause);
    }
    if (!stream && strstr(cause, "ut of memory"))
        zoei_error_memory(error);
    else if (!stream)
        zoei_error_set(error, ZOE_ERROR_FILE, "cannot open it: %s", cause);
    return stream;
}

zoei_read_result zoei_read_file(const zoei_files *files, const char *path, zoei_bytes *bytes,
                                zoe_error *error)
{
    *bytes = (zoei_bytes){0};
    if (files->log && SDL_AtomicGet(&files->log->is_cancelled)) {
        zoei_error_set(error, ZOE_ERROR_FILE, "%s: the load was cancelled", path);
        return ZOEI_READ_FAILED;
    }
    zoei_seen_file seen = look_at(files, path);
    SDL_RWops *stream = open_file(files, path, seen.stamp, error);
    /* A file that is there but will not open must not be passed over for a guess. */
    zoei_read_result result =
        seen.stamp.exists && !seen.stamp.is_folder ? ZOEI_READ_FAILED : ZOEI_READ_MISSING;
    if (stream) {
        bool whole = read_stream(stream, files->most_bytes, bytes, error);
        result = whole ? ZOEI_READ_OK : ZOEI_READ_FAILED;
        SDL_RWclose(stream);
    }
    if (result == ZOEI_READ_OK && files->on_read)
        files->on_read(path, files->user);
    if (result == ZOEI_READ_OK && files->log)
        seen.hash = zoei_hash(bytes->data, bytes->size) | 1;
    seen.settled = may_rest(&seen);
    if (!seen.stamp.is_folder && !remember(files, path, seen, error))
        result = ZOEI_READ_FAILED;
    if (result != ZOEI_READ_OK) {
        SDL_free(bytes->data);
        *bytes = (zoei_bytes){0};
        zoei_error_place(error, "%s", path);
    }
    return result;
}

typedef struct listing {
    zoei_names *names; /* May be NULL. */
    uint64_t hash;
    bool out_of_memory;
} listing;

static bool list_entry(const char *name, void *user)
{
    listing *list = user;
    list->hash += zoei_hash(name, strlen(name)) << 1;
    list->out_of_memory = list->names && !zoei_names_add(list->names, name, NULL);
    return !list->out_of_memory;
}

zoei_read_result zoei_read_folder(const zoei_files *files, const char *path, zoei_names *names,
                                  zoe_error *error)
{
    zoei_seen_file seen = look_at(files, path);
    listing list = {.names = names, .hash = 1};
    if (!seen.stamp.is_folder || !zoei_list_folder(path, list_entry, &list)) {
        zoei_error_set(error, ZOE_ERROR_FILE, "%s: cannot list it as a folder", path);
        return ZOEI_READ_MISSING;
    }
    if (files->on_read)
        files->on_read(path, files->user);
    seen.hash = list.hash;
    if (list.out_of_memory || !remember(files, path, seen, error)) {
        zoei_error_set(error, ZOE_ERROR_MEMORY, "%s: out of memory", path);
        return ZOEI_READ_FAILED;
    }
    return ZOEI_READ_OK;
}

static uint64_t current_hash(const zoei_files *files, const char *path, zoei_stamp stamp)
{
    if (stamp.is_folder) {
        listing list = {.hash = 1};
        return zoei_list_folder(path, list_entry, &list) ? list.hash : 0;
    }
    zoei_files unlogged = *files;
    unlogged.log = NULL;
    zoei_bytes bytes;
    if (zoei_read_file(&unlogged, path, &bytes, NULL) != ZOEI_READ_OK)
        return 0;
    uint64_t hash = zoei_hash(bytes.data, bytes.size) | 1;
    SDL_free(bytes.data);
    return hash;
}

static bool same_stamp(zoei_stamp a, zoei_stamp b)
{
    return a.exists == b.exists && a.size == b.size && a.changed_ns == b.changed_ns &&
           a.identity == b.identity;
}

static bool has_stopped_changing(zoei_seen_file *before, const zoei_seen_file *now)
{
    uint64_t tick = SDL_GetTicks64();
    if (before->new_hash != now->hash) {
        before->new_hash = now->hash;
        before->new_at = tick;
    }
    return now->settled || now->stamp.is_folder || !now->hash ||
           tick - before->new_at >= QUIET_MILLISECONDS;
}

zoei_change zoei_file_log_check(zoei_file_log *log, const zoei_files *files,
                                bool (*needs_no_wait)(const char *path))
{
    zoei_change change = ZOEI_UNCHANGED;
    for (int i = 0; i < log->files.count; i++) {
        const char *path = zoei_names_text(&log->paths, i + 1);
        zoei_seen_file *before = &log->files.items[i];
        zoei_seen_file now = look_at(files, path);
        if (before->settled && same_stamp(before->stamp, now.stamp))
            continue;
        now.hash = current_hash(files, path, now.stamp);
        now.settled = may_rest(&now);
        if (now.hash == before->hash)
            *before = now;
        else if (!needs_no_wait(path) && !has_stopped_changing(before, &now))
            change = ZOEI_STILL_CHANGING;
        else
            change = SDL_max(change, ZOEI_CHANGED);
    }
    return change;
}

void zoei_file_log_free(zoei_file_log *log)
{
    zoei_names_free(&log->paths);
    SDL_free(log->files.items);
    *log = (zoei_file_log){0};
}
