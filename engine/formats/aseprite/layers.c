/* Which layers are drawn: those that Aseprite shows, or those that the load options name. */
#include "formats/aseprite/document.h"

#include <string.h>

typedef enum choice {
    CHOICE_NAMED = 1,   /* In `layers`. */
    CHOICE_SKIPPED = 2, /* In `skip_layers`. */
    CHOICE_SHOWN = 4,   /* Drawn, unless it is skipped. */
    CHOICE_INHERITED = CHOICE_NAMED | CHOICE_SKIPPED
} choice;

/* Whether `path` is the layer's name, with any number of its nearest groups before it. */
static bool has_path(const zoei_ase_layer *layers, int index, const char *path)
{
    for (size_t left = strlen(path); index >= 0; index = layers[index].parent) {
        size_t length = strlen(layers[index].name);
        if (length > left || memcmp(path + left - length, layers[index].name, length) != 0)
            return false;
        left -= length;
        if (!left)
            return true;
        if (path[--left] != '/')
            return false;
    }
    return false;
}

static bool fail_unknown(const zoei_ase_document *document, const char *path)
{
    zoei_suggestions suggestions = {.wanted = path};
    for (int i = 0; i < document->layers.count; i++)
        zoei_suggest(&suggestions, document->layers.items[i].name);
    zoei_error_unknown(document->load->error, "layer", &suggestions);
    return false;
}

static bool mark(const zoei_ase_document *document, const char *const *paths, choice how,
                 int *choices)
{
    for (; paths && *paths; paths++) {
        bool found = false;
        for (int i = 0; i < document->layers.count; i++) {
            if (has_path(document->layers.items, i, *paths)) {
                choices[i] |= (int)how;
                found = true;
            }
        }
        if (!found)
            return fail_unknown(document, *paths);
    }
    return true;
}

/* Says why a layer that is wanted cannot be drawn, if it cannot. */
static const char *obstacle(const zoei_ase_document *document, const zoei_ase_layer *layer)
{
    if (layer->reference)
        return "is a reference layer";
    if (layer->kind > ZOEI_ASE_TILEMAP)
        return "is of an unknown kind";
    if (layer->kind == ZOEI_ASE_TILEMAP && !zoei_ase_find_tileset(document, layer))
        return "has an external or missing tileset";
    return NULL;
}

static void apply_choices(zoei_ase_document *document, int *choices)
{
    const char *const *only = document->load->options.layers;
    int top = only && *only ? 0 : CHOICE_NAMED | CHOICE_SHOWN;
    for (int i = 0; i < document->layers.count; i++) {
        zoei_ase_layer *layer = &document->layers.items[i];
        int above = layer->parent < 0 ? top : choices[layer->parent];
        bool asked_for = choices[i] & CHOICE_NAMED;
        choices[i] |= above & CHOICE_INHERITED;
        if (asked_for || (layer->visible && !layer->reference && above & CHOICE_SHOWN))
            choices[i] |= CHOICE_SHOWN;
        layer->raises_cues = (choices[i] & CHOICE_INHERITED) == CHOICE_NAMED;
        if (!(choices[i] & CHOICE_SHOWN) || choices[i] & CHOICE_SKIPPED)
            continue;
        const char *reason = obstacle(document, layer);
        if (reason)
            zoei_warn(document->load, "layer \"%s\" %s, and is not drawn", layer->name, reason);
        layer->drawn = !reason && layer->kind != ZOEI_ASE_GROUP;
    }
}

bool zoei_ase_choose_layers(zoei_ase_document *document)
{
    const zoe_load_options *options = &document->load->options;
    int *choices = zoei_allocate(document->layers.count, sizeof *choices, document->load->error);
    bool known = choices && mark(document, options->layers, CHOICE_NAMED, choices) &&
                 mark(document, options->skip_layers, CHOICE_SKIPPED, choices);
    if (known)
        apply_choices(document, choices);
    SDL_free(choices);
    return known;
}
