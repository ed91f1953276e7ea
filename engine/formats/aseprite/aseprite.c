/* Native .ase and .aseprite files. */
#include "formats/aseprite/compose.h"
#include "formats/common/canvas.h"
#include "formats/formats.h"

typedef struct reader {
    zoei_ase_document document;
    zoei_ase_composer composer;
    zoei_canvas canvas;
    /* A recipe is the cels and palette of a frame. Linked frames have the same one. */
    zoei_names recipes;
    ZOEI_LIST(zoe_frame_desc) pictures; /* By recipe id - 1. */
} reader;

/* The id of the gathered cels' recipe, or 0. */
static int identify_recipe(reader *state, int frame)
{
    zoei_ase_composer *composer = &state->composer;
    zoe_error *error = state->document.load->error;
    zoei_ase_cel palette = {.content = state->document.frames.items[frame].palette};
    if (!zoei_reserve(&composer->cels, 1, error))
        return 0;
    composer->cels.items[composer->cels.count] = palette;
    return zoei_names_add_bytes(&state->recipes, composer->cels.items,
                                (composer->cels.count + 1) * sizeof palette, error);
}

/* Refuses a file that is over the limits before any of it is drawn. */
static bool count_pixels(reader *state)
{
    if (state->document.load->options.metadata_only)
        return true;
    for (int frame = 0; frame < state->document.frames.count; frame++) {
        int known = state->recipes.list.count;
        int recipe =
            zoei_ase_gather_cels(&state->composer, frame) ? identify_recipe(state, frame) : 0;
        if (!recipe || (recipe > known && !zoei_ase_count_pixels(&state->composer)))
            return false;
    }
    return true;
}

static bool draw_picture(reader *state, int frame, zoe_frame_desc *desc)
{
    zoei_load *load = state->document.load;
    if (load->options.metadata_only)
        return zoei_canvas_store_nothing(&state->canvas, desc);
    if (!zoei_ase_gather_cels(&state->composer, frame))
        return false;
    int recipe = identify_recipe(state, frame);
    if (!recipe)
        return false;
    if (recipe <= state->pictures.count) {
        *desc = state->pictures.items[recipe - 1];
        return true;
    }
    zoei_ase_patch patch;
    bool drawn = zoei_ase_compose(&state->composer, &patch) &&
                 zoei_canvas_store(&state->canvas, &patch.image, patch.box.x, patch.box.y, desc);
    zoe_image_free(&patch.image);
    return drawn && zoei_push(&state->pictures, *desc, load->error);
}

static bool collect_texts(zoei_ase_document *document, int frame)
{
    const zoei_ase_frame *source = &document->frames.items[frame];
    for (int i = 0; i < source->cel_count; i++) {
        const zoei_ase_cel *cel = &document->cels.items[source->first_cel + i];
        zoei_ase_text text = {document->contents.items[cel->content].text, frame, cel->layer};
        if (text.text && document->layers.items[cel->layer].raises_cues &&
            !zoei_push(&document->timeline.texts, text, document->load->error))
            return false;
    }
    return true;
}

static bool add_frames(reader *state)
{
    zoei_ase_document *document = &state->document;
    zoei_load *load = document->load;
    for (int i = 0; i < document->frames.count; i++) {
        zoe_frame_desc desc = zoei_canvas_frame(&state->canvas, 0);
        if (!draw_picture(state, i, &desc))
            return zoei_fail_at(load->error, "frame %d", i);
        desc.duration = document->frames.items[i].milliseconds * ZOE_MILLISECOND;
        if (zoe_builder_add_frame(load->builder, &desc, load->error) < 0 ||
            !collect_texts(document, i))
            return false;
    }
    return true;
}

bool zoei_read_aseprite(zoei_load *load)
{
    reader state = {0};
    zoei_ase_document *document = &state.document;
    bool done = zoei_ase_parse(document, load) && zoei_ase_choose_layers(document) &&
                zoei_canvas_init(&state.canvas, load, document->width, document->height) &&
                zoei_ase_composer_init(&state.composer, document) && count_pixels(&state) &&
                add_frames(&state) && zoei_ase_apply_timeline(&document->timeline, load);
    zoei_ase_composer_free(&state.composer);
    zoei_canvas_free(&state.canvas);
    zoei_ase_free_document(document);
    zoei_names_free(&state.recipes);
    SDL_free(state.pictures.items);
    return done;
}
