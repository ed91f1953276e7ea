/* Joining and parting sprites. placement.c says where a child then is. */
#include "scene/sprite_state.h"

#include <string.h>

enum {
    LONGEST_CHAIN = 64
};

void zoei_family_free(zoei_family *family)
{
    if (family) {
        SDL_free(family->storage);
        SDL_free(family->effects);
        SDL_free(family->children.items);
    }
    SDL_free(family);
}

zoei_family *zoei_family_make(zoe_sprite *sprite, zoe_error *error)
{
    zoei_sprite *state = zoei_sprite_of(sprite);
    if (!state->family)
        state->family = zoei_allocate(1, sizeof *state->family, error);
    return state->family;
}

void zoei_family_compact(zoe_sprite *parent)
{
    zoei_family *family = zoei_sprite_of(parent)->family;
    if (!family)
        return;
    family->has_holes = zoei_sprite_of(parent)->busy;
    if (family->has_holes)
        return;
    int kept = 0;
    for (int i = 0; i < family->children.count; i++)
        if (family->children.items[i])
            family->children.items[kept++] = family->children.items[i];
    family->children.count = kept;
    if (!kept && !family->parent && !family->effects) {
        zoei_family_free(family);
        zoei_sprite_of(parent)->family = NULL;
    }
}

static void leave_parent(zoe_sprite *child)
{
    zoe_sprite *parent = zoei_parent_of(child);
    zoei_family *family = zoei_sprite_of(parent)->family;
    for (int i = 0; i < family->children.count; i++)
        if (family->children.items[i] == child)
            family->children.items[i] = NULL;
    zoei_sprite_of(child)->family->parent = NULL;
    zoei_family_compact(parent);
}

void zoe_sprite_detach(zoe_sprite *child)
{
    if (child && zoei_parent_of(child)) {
        zoei_sprite_keep_place(child);
        leave_parent(child);
        zoei_family_compact(child);
    }
}

void zoei_family_disband(zoe_sprite *sprite)
{
    zoei_family *family = zoei_sprite_of(sprite)->family;
    zoei_sprite_of(sprite)->busy++;
    for (int i = 0; family && i < family->children.count; i++)
        zoe_sprite_detach(family->children.items[i]);
    zoei_sprite_of(sprite)->busy--;
    if (family && family->parent)
        leave_parent(sprite);
}

zoe_sprite *zoe_sprite_parent(const zoe_sprite *child)
{
    return child ? zoei_parent_of(child) : NULL;
}

static int chain_below(const zoe_sprite *sprite)
{
    const zoei_family *family = zoei_sprite_view(sprite)->family;
    int longest = 0;
    for (int i = 0; family && i < family->children.count; i++) {
        int length = family->children.items[i] ? 1 + chain_below(family->children.items[i]) : 0;
        longest = SDL_max(longest, length);
    }
    return longest;
}

static bool check_link(const zoe_sprite *child, const zoe_sprite *parent, zoe_error *error)
{
    if (zoei_sprite_view(child)->is_doomed || zoei_sprite_view(parent)->is_doomed)
        return zoei_fail(error, ZOE_ERROR_ARGUMENT, "a destroyed sprite cannot be attached");
    int length = chain_below(child);
    for (const zoe_sprite *up = parent; up; up = zoei_parent_of(up), length++)
        if (up == child)
            return zoei_fail(error, ZOE_ERROR_ARGUMENT, "that attachment would make a cycle");
    return length <= LONGEST_CHAIN ||
           zoei_fail(error, ZOE_ERROR_LIMIT, "a chain of %d attachments is over the limit of %d",
                     length, LONGEST_CHAIN);
}

static size_t size_of(const char *text)
{
    return text ? strlen(text) + 1 : 0;
}

static const char *keep(char **end, const char *text)
{
    if (!text)
        return NULL;
    char *copy = memcpy(*end, text, size_of(text));
    *end += size_of(text);
    return copy;
}

/* Points the attachment's strings at copies, in one block that it returns. */
static void *copy_strings(zoe_attachment *attachment, zoe_error *error)
{
    size_t count = 0;
    size_t size = size_of(attachment->point) + size_of(attachment->toward);
    for (; attachment->except_in && attachment->except_in[count]; count++)
        size += size_of(attachment->except_in[count]);
    const char **clips = zoei_allocate((count + 1) * sizeof *clips + size, 1, error);
    if (!clips)
        return NULL;
    char *end = (char *)(clips + count + 1);
    for (size_t i = 0; i < count; i++)
        clips[i] = keep(&end, attachment->except_in[i]);
    attachment->point = keep(&end, attachment->point);
    attachment->toward = keep(&end, attachment->toward);
    attachment->except_in = count ? clips : NULL;
    return (void *)clips;
}

bool zoe_sprite_attach(zoe_sprite *child, zoe_sprite *parent, const zoe_attachment *attachment,
                       zoe_error *error)
{
    if (!zoei_require(child && parent, error) || !check_link(child, parent, error))
        return false;
    zoe_attachment copy = attachment ? *attachment : (zoe_attachment){0};
    zoei_family *own = zoei_family_make(child, error);
    zoei_family *family = own ? zoei_family_make(parent, error) : NULL;
    void *storage =
        family && zoei_reserve(&family->children, 1, error) ? copy_strings(&copy, error) : NULL;
    if (!storage) {
        zoei_family_compact(child);
        zoei_family_compact(parent);
        return false;
    }
    SDL_free(own->storage);
    own->storage = storage;
    own->attachment = copy;
    if (own->parent == parent)
        return true;
    if (own->parent)
        leave_parent(child);
    own->parent = parent;
    family->children.items[family->children.count++] = child;
    return true;
}
