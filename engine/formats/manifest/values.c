/* The manifest's small kinds of value, and the check of an object's keys. */
#include "formats/manifest/manifest.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define MOST_UNKNOWN_KEYS 100

static int index_of(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (strcmp(words[i], word) == 0)
            return i;
    return -1;
}

static void warn_of_unknown_key(zoei_manifest *manifest, zoei_json member, const char *const *keys)
{
    if (manifest->is_rereading || manifest->unknown_keys > MOST_UNKNOWN_KEYS)
        return;
    if (manifest->unknown_keys++ == MOST_UNKNOWN_KEYS) {
        zoei_json_warn(member, "further unknown keys are ignored without a warning");
        return;
    }
    zoei_suggestions nearest = {.wanted = member.key};
    for (int i = 0; keys[i]; i++)
        zoei_suggest(&nearest, keys[i]);
    zoei_json_warn(member, "unknown key \"%.100s\" is ignored; did you mean \"%s\"?", member.key,
                   nearest.names[0]);
}

bool zoei_manifest_keys(zoei_manifest *manifest, zoei_json object, const char *const *keys)
{
    if (!zoei_json_object(object))
        return false;
    uint64_t seen = 0;
    for (zoei_json member = zoei_json_first(object); member.node; member = zoei_json_next(member)) {
        int index = index_of(keys, member.key);
        if (index >= 0 && (seen >> index & 1))
            return zoei_json_fail(member, "the key \"%s\" is given twice", member.key);
        if (index >= 0)
            seen |= (uint64_t)1 << index;
        else if (strcmp(member.key, "comment") != 0)
            warn_of_unknown_key(manifest, member, keys);
    }
    return true;
}

bool zoei_manifest_at_most_one(zoei_json object, const char *const *keys)
{
    const char *first = NULL;
    for (int i = 0; keys[i]; i++) {
        zoei_json member = zoei_json_get(object, keys[i]);
        if (!zoei_json_given(member))
            continue;
        if (first)
            return zoei_json_fail(member, "give \"%s\" or \"%s\", not both", first, keys[i]);
        first = keys[i];
    }
    return true;
}

void *zoei_manifest_scratch(zoei_manifest *manifest, int count, size_t size)
{
    if (!zoei_reserve(&manifest->scratch, 1, manifest->error))
        return NULL;
    void *memory = zoei_allocate((size_t)count, size, manifest->error);
    manifest->scratch.items[manifest->scratch.count++] = memory;
    return memory;
}

bool zoei_manifest_spend(zoei_manifest *manifest, zoei_json place, int64_t visits)
{
    manifest->work += visits;
    return zoei_within_limit(manifest->work, 4LL * manifest->load->options.limits.keyframes,
                             "uses and changes of frames", "keyframes, times 4", manifest->error) ||
           zoei_json_fail_at(place);
}

zoei_json zoei_first_of_some(zoei_json some)
{
    return cJSON_IsArray(some.node) || !zoei_json_given(some) ? zoei_json_first(some) : some;
}

zoei_json zoei_next_of_some(zoei_json some, zoei_json item)
{
    if (item.node == some.node)
        item.node = NULL;
    return zoei_json_next(item);
}

static bool is_list_of(zoei_json value, const char *shape, int count)
{
    return (cJSON_IsArray(value.node) && cJSON_GetArraySize(value.node) == count) ||
           zoei_json_expected(value, shape);
}

bool zoei_manifest_floats(zoei_json value, const char *shape, float *numbers, int count)
{
    bool ok = is_list_of(value, shape, count);
    for (zoei_json item = zoei_json_first(value); ok && item.node; item = zoei_json_next(item))
        ok = zoei_json_float(item, numbers++);
    return ok;
}

bool zoei_manifest_ints(zoei_json value, const char *shape, int least, int *numbers, int count)
{
    bool ok = is_list_of(value, shape, count);
    for (zoei_json item = zoei_json_first(value); ok && item.node; item = zoei_json_next(item))
        ok = zoei_json_range(item, least, INT_MAX, numbers++);
    return ok;
}

bool zoei_manifest_keyframe_run(zoei_json value, int count, zoe_section *run)
{
    int ends[2] = {0, 0};
    if (!zoei_manifest_ints(value, "[first, last]", 0, ends, 2))
        return false;
    if (ends[0] > ends[1] || ends[1] >= count)
        return zoei_json_fail(value, "keyframes %d to %d are not a run within the clip's %d",
                              ends[0], ends[1], count);
    *run = (zoe_section){ends[0], ends[1] - ends[0] + 1};
    return true;
}

bool zoei_manifest_check_name(zoei_json place, const char *name)
{
    size_t length = strlen(name);
    return (length > 0 && length <= ZOEI_LONGEST_NAME) ||
           zoei_json_fail(place, "expected a name of 1 to %d bytes, found one of %lld",
                          ZOEI_LONGEST_NAME, (long long)length);
}

bool zoei_manifest_name(zoei_json value, const char **name)
{
    return zoei_json_text(value, name) && zoei_manifest_check_name(value, *name);
}

bool zoei_manifest_color(zoei_json value, zoe_color *color)
{
    const char *text = cJSON_GetStringValue(value.node);
    if (text && *text == '#')
        text++;
    if (!text || strlen(text) != 6 || strspn(text, "0123456789abcdefABCDEF") != 6)
        return zoei_json_expected(value, "a colour such as \"#ff00ff\"");
    unsigned long bits = SDL_strtoul(text, NULL, 16);
    *color = (zoe_color){(Uint8)(bits >> 16), (Uint8)(bits >> 8), (Uint8)bits, 255};
    return true;
}

bool zoei_manifest_vec2(zoei_json value, zoe_vec2 *vector)
{
    float xy[2] = {vector->x, vector->y};
    if (zoei_json_given(value) && !zoei_manifest_floats(value, "[x, y]", xy, 2))
        return false;
    *vector = (zoe_vec2){xy[0], xy[1]};
    return true;
}

bool zoei_manifest_positive(zoei_json value, double *number)
{
    return !zoei_json_given(value) ||
           (zoei_json_number(value, number) &&
            (*number > 0 || zoei_json_expected(value, "a number above 0")));
}

bool zoei_manifest_choice(zoei_json value, const char *const *words, int *index)
{
    if (!zoei_json_given(value))
        return true;
    const char *word = cJSON_GetStringValue(value.node);
    char choices[200] = "";
    size_t used = 0;
    for (int i = 0; words[i]; i++) {
        if (word && SDL_strcasecmp(word, words[i]) == 0) {
            *index = i;
            return true;
        }
        const char *before = i == 0 ? "" : words[i + 1] ? ", " : " or ";
        used +=
            (size_t)snprintf(choices + used, sizeof choices - used, "%s\"%s\"", before, words[i]);
    }
    return zoei_json_expected(value, choices);
}
