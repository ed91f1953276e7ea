/* `zoetrope header`: a sheet's names as C constants, so that a mistyped one fails to compile. */
#include "../cli.h"
#include "c_text.h"

#include <stdlib.h>
#include <string.h>
#include <zoetrope/machine.h>

typedef struct constant {
    const char *name; /* The sheet's own. */
    char words[CLI_WORDS_SIZE];
} constant;

typedef struct name_list {
    const char **names; /* NULL only counts. */
    size_t count;
} name_list;

typedef void (*name_finder)(const zoe_sheet *sheet, name_list *list);

typedef struct header {
    const zoe_sheet *sheet;
    char prefix[sizeof "SHEET_" + CLI_WORDS_SIZE];
    SDL_RWops *file; /* NULL for standard output, which the caller checks. */
    bool failed;
} header;

static void add_name(name_list *list, const char *name)
{
    if (list->names)
        list->names[list->count] = name;
    list->count++;
}

static void find_clips(const zoe_sheet *sheet, name_list *list)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    for (int i = 0; i < zoe_clips_count(clips); i++)
        add_name(list, zoe_clip_name(zoe_clips_at(clips, i)));
}

static void find_frames(const zoe_sheet *sheet, name_list *list)
{
    for (int i = 0; i < zoe_sheet_frame_count(sheet); i++) {
        const char *name = zoe_sheet_frame(sheet, i).name;
        if (*name)
            add_name(list, name);
    }
}

static void find_markers(const zoe_sheet *sheet, name_list *list)
{
    zoe_marker marker;
    for (int i = 0; i < zoe_sheet_frame_count(sheet); i++)
        for (int nth = 0; zoe_sheet_marker(sheet, i, NULL, nth, &marker); nth++)
            add_name(list, marker.name);
}

static void find_events(const zoe_sheet *sheet, name_list *list)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    for (int i = 0; i < zoe_clips_count(clips); i++) {
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(clips, i));
        for (int cue = 0; cue < clip.cue_count; cue++)
            add_name(list, clip.cues[cue].name);
    }
}

static void find_windows(const zoe_sheet *sheet, name_list *list)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    for (int i = 0; i < zoe_clips_count(clips); i++) {
        zoe_clip_desc clip = zoe_clip_describe(zoe_clips_at(clips, i));
        for (int window = 0; window < clip.window_count; window++)
            add_name(list, clip.windows[window].name);
    }
}

static void find_graphs(const zoe_sheet *sheet, name_list *list)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    for (int i = 0; i < zoe_clips_graph_count(clips); i++)
        add_name(list, zoe_clips_describe_graph(clips, i).name);
}

static void find_states(const zoe_sheet *sheet, name_list *list)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    for (int i = 0; i < zoe_clips_graph_count(clips); i++) {
        zoe_graph_desc graph = zoe_clips_describe_graph(clips, i);
        for (int state = 0; state < graph.state_count; state++)
            add_name(list, graph.states[state].name);
    }
}

static void find_parameters(const zoe_sheet *sheet, name_list *list)
{
    const zoe_clips *clips = zoe_sheet_clips(sheet);
    for (int i = 0; i < zoe_clips_graph_count(clips); i++) {
        zoe_graph_desc graph = zoe_clips_describe_graph(clips, i);
        for (int t = 0; t < graph.transition_count; t++)
            for (int c = 0; c < ZOE_MAX_CONDITIONS && graph.transitions[t].when[c].parameter; c++)
                add_name(list, graph.transitions[t].when[c].parameter);
    }
}

static int compare_names(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    return a == b ? 0 : strcmp(a, b);
}

static int compare_constants(const void *first, const void *second)
{
    const constant *a = first;
    const constant *b = second;
    int order = strcmp(a->words, b->words);
    return order ? order : strcmp(a->name, b->name);
}

static void drop_repeats(name_list *list)
{
    qsort(list->names, list->count, sizeof *list->names, compare_names);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (kept == 0 || compare_names(&list->names[kept - 1], &list->names[i]) != 0)
            list->names[kept++] = list->names[i];
    list->count = kept;
}

/* Sorted, so that reordering a sheet changes nothing. Returns an array for SDL_free, or NULL. */
static constant *make_constants(const zoe_sheet *sheet, name_finder find, size_t *count)
{
    name_list list = {0};
    find(sheet, &list);
    list = (name_list){SDL_calloc(list.count + 1, sizeof *list.names), 0};
    if (!list.names)
        return NULL;
    find(sheet, &list);
    drop_repeats(&list);
    constant *constants = SDL_calloc(list.count + 1, sizeof *constants);
    for (size_t i = 0; constants && i < list.count; i++) {
        constants[i].name = list.names[i];
        cli_identifier_words(constants[i].words, list.names[i], strlen(list.names[i]));
        if (!*constants[i].words)
            SDL_strlcpy(constants[i].words, "UNNAMED", CLI_WORDS_SIZE);
    }
    SDL_free(list.names);
    if (constants)
        qsort(constants, list.count, sizeof *constants, compare_constants);
    *count = list.count;
    return constants;
}

static void put(header *out, const char *text)
{
    size_t length = strlen(text);
    if (!out->file)
        fputs(text, stdout);
    else if (SDL_RWwrite(out->file, text, 1, length) != length)
        out->failed = true;
}

static void put_constant(header *out, const char *kind, const constant *each, int variant)
{
    char text[sizeof out->prefix + CLI_WORDS_SIZE + 32];
    snprintf(text, sizeof text, "#define %s_%s_%s", out->prefix, kind, each->words);
    put(out, text);
    /* Words have no small letters, so no other name can give this ending. */
    snprintf(text, sizeof text, "_v%d", variant);
    put(out, variant > 1 ? text : "");
    put(out, " \"");
    for (const char *at = each->name; *at; at++)
        put(out, cli_string_byte(text, (unsigned char)*at));
    put(out, "\"\n");
}

static bool put_kind(header *out, const char *kind, name_finder find)
{
    size_t count;
    constant *constants = make_constants(out->sheet, find, &count);
    if (!constants)
        return false;
    int variant = 0;
    for (size_t i = 0; i < count; i++) {
        bool collides = i > 0 && strcmp(constants[i].words, constants[i - 1].words) == 0;
        variant = collides ? variant + 1 : 1;
        put_constant(out, kind, &constants[i], variant);
    }
    put(out, count ? "\n" : "");
    SDL_free(constants);
    return true;
}

static bool write_header(SDL_RWops *file, void *user, zoe_error *error)
{
    header *out = user;
    out->file = file;
    char guard[sizeof out->prefix * 2 + 64];
    snprintf(guard, sizeof guard, "#ifndef %s_SHEET_NAMES_H\n#define %s_SHEET_NAMES_H\n\n",
             out->prefix, out->prefix);
    put(out, "/* The names in a sheet. Written by `zoetrope header`; do not edit. */\n");
    put(out, guard);
    if (!put_kind(out, "CLIP", find_clips) || !put_kind(out, "FRAME", find_frames) ||
        !put_kind(out, "MARKER", find_markers) || !put_kind(out, "EVENT", find_events) ||
        !put_kind(out, "WINDOW", find_windows) || !put_kind(out, "GRAPH", find_graphs) ||
        !put_kind(out, "STATE", find_states) || !put_kind(out, "PARAMETER", find_parameters)) {
        *error = (zoe_error){ZOE_ERROR_MEMORY, "out of memory"};
        return false;
    }
    put(out, "#endif\n");
    return !out->failed;
}

/* "art/hero.zoe.json" gives HERO, and the folder "art/walk/" gives WALK. */
static void stem_words(char words[CLI_WORDS_SIZE], const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (strchr("/\\", at[0]) && at[1] && !strchr("/\\", at[1]))
            name = at + 1;
    cli_identifier_words(words, name, strcspn(name, "."));
}

static void choose_prefix(header *out, const cli_request *request)
{
    char words[CLI_WORDS_SIZE];
    if (request->prefix)
        cli_identifier_words(words, request->prefix, strlen(request->prefix));
    else
        stem_words(words, request->file);
    /* Both libraries have EVENT constants of their own. */
    bool is_taken = strcmp(words, "ZOE") == 0 || strcmp(words, "SDL") == 0;
    const char *lead = is_taken || (*words >= '0' && *words <= '9') ? "SHEET_" : "";
    snprintf(out->prefix, sizeof out->prefix, "%s%s", lead, *words ? words : "SHEET");
}

int cli_header(const cli_request *request)
{
    zoe_sheet *sheet = cli_load(request);
    if (!sheet)
        return CLI_FAILED;
    header out = {.sheet = sheet};
    choose_prefix(&out, request);
    zoe_error error;
    bool written = request->output ? cli_write_file(request->output, write_header, &out, &error)
                                   : write_header(NULL, &out, &error);
    zoe_sheet_free(sheet);
    return written ? CLI_DONE : cli_fail_with(&error);
}
