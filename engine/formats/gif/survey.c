#include "formats/gif/survey.h"

#include <string.h>

enum {
    SQUARE_PIXELS = 49,
    LOOP_COUNT_BLOCK = 1
};

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int supply_bytes(GifFileType *file, GifByteType *bytes, int wanted)
{
    zoei_gif *gif = file->UserData;
    size_t size = SDL_min((size_t)wanted, gif->size - gif->offset);
    memcpy(bytes, gif->bytes + gif->offset, size);
    gif->offset += size;
    gif->ran_out |= size < (size_t)wanted;
    return (int)size;
}

static bool fail_with(const zoei_gif *gif, int code, const char *what)
{
    zoe_error *error = gif->load->error;
    if (gif->ran_out)
        return zoei_fail(error, ZOE_ERROR_DATA,
                         "byte %zu: expected more of %s, found the end of the file; it was cut "
                         "short",
                         gif->offset, what);
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM)
        return zoei_fail_memory(error);
    const char *reason = GifErrorString(code);
    return zoei_fail(error, ZOE_ERROR_DATA, "byte %zu: expected %s, found damaged data (%s)",
                     gif->offset, what, reason ? reason : "no reason given");
}

bool zoei_gif_fail(const zoei_gif *gif, int frame)
{
    char what[32];
    SDL_snprintf(what, sizeof what, "frame %d", frame);
    return fail_with(gif, gif->file->Error, what);
}

static bool names_loop_count(const GifByteType *block)
{
    return block[0] == 11 &&
           (memcmp(block + 1, "NETSCAPE2.0", 11) == 0 || memcmp(block + 1, "ANIMEXTS1.0", 11) == 0);
}

/* A block is its length and then its bytes. */
static bool read_extension(zoei_gif *gif, GraphicsControlBlock *control, bool *has_text)
{
    int code;
    GifByteType *block;
    if (!DGifGetExtension(gif->file, &code, &block))
        return zoei_gif_fail(gif, gif->frames.count);
    if (code == GRAPHICS_EXT_FUNC_CODE && block && block[0] >= 4)
        DGifExtensionToGCB(4, block + 1, control);
    if (code == PLAINTEXT_EXT_FUNC_CODE) {
        *has_text = true;
        *control = no_control;
    }
    bool looping = code == APPLICATION_EXT_FUNC_CODE && block && names_loop_count(block);
    while (block) {
        if (!DGifGetExtensionNext(gif->file, &block))
            return zoei_gif_fail(gif, gif->frames.count);
        if (looping && block && block[0] >= 3 && block[1] == LOOP_COUNT_BLOCK) {
            /* Browsers count the plays after the first. */
            int repeats = block[2] | block[3] << 8;
            gif->plays = repeats ? repeats + 1 : 0;
        }
    }
    return true;
}

static bool skip_image_data(zoei_gif *gif)
{
    GifByteType *block;
    do {
        if (!DGifGetCodeNext(gif->file, &block))
            return zoei_gif_fail(gif, gif->frames.count);
    } while (block);
    return true;
}

/* As in browsers, the first frame enlarges a canvas that is too small for it. */
static void fit_canvas(zoei_gif *gif, zoe_box first)
{
    int width = SDL_max(gif->width, first.x + first.w);
    int height = SDL_max(gif->height, first.y + first.h);
    if (width != gif->width || height != gif->height)
        zoei_warn(gif->load, "the canvas of %dx%d is too small for frame 0; using %dx%d",
                  gif->width, gif->height, width, height);
    gif->width = width;
    gif->height = height;
}

static bool read_image(zoei_gif *gif, const GraphicsControlBlock *control)
{
    zoei_load *load = gif->load;
    zoei_gif_frame frame = {.offset = gif->offset, .control = *control};
    if (!DGifGetImageHeader(gif->file))
        return zoei_gif_fail(gif, gif->frames.count);
    const GifImageDesc *image = &gif->file->Image;
    frame.box = (zoe_box){image->Left, image->Top, image->Width, image->Height};
    if (!gif->frames.count)
        fit_canvas(gif, frame.box);
    if (!skip_image_data(gif))
        return false;
    int64_t pixels = SDL_max((int64_t)gif->width * gif->height, (int64_t)frame.box.w * frame.box.h);
    bool will_decode = gif->is_still || !load->options.metadata_only;
    return zoei_within_limit(gif->frames.count + 1, load->options.limits.frames, "frames", "frames",
                             load->error) &&
           (!will_decode || zoei_spend_pixels(load, pixels, 1)) &&
           zoei_push(&gif->frames, frame, load->error);
}

/* `type` is undefined at the end of the file. */
static bool read_record_type(zoei_gif *gif, GifRecordType *type)
{
    /* Some encoders end an image with one terminator too many. */
    while (gif->offset < gif->size && !gif->bytes[gif->offset])
        gif->offset++;
    *type = UNDEFINED_RECORD_TYPE;
    return gif->offset == gif->size || DGifGetRecordType(gif->file, type) ||
           zoei_fail(gif->load->error, ZOE_ERROR_DATA,
                     "byte %zu: expected an image, an extension or the trailer, found 0x%02X",
                     gif->offset - 1, gif->bytes[gif->offset - 1]);
}

static bool read_records(zoei_gif *gif)
{
    GraphicsControlBlock control = no_control;
    GifRecordType type;
    bool has_text = false, frame_begun = false;
    do {
        if (!read_record_type(gif, &type))
            return false;
        if (type == EXTENSION_RECORD_TYPE) {
            if (!read_extension(gif, &control, &has_text))
                return false;
            frame_begun = true;
        } else if (type == IMAGE_DESC_RECORD_TYPE) {
            if (!read_image(gif, &control))
                return false;
            if (gif->is_still)
                return true;
            control = no_control;
            frame_begun = false;
        }
    } while (type == EXTENSION_RECORD_TYPE || type == IMAGE_DESC_RECORD_TYPE);

    gif->ran_out = type != TERMINATE_RECORD_TYPE && (frame_begun || !gif->frames.count);
    if (gif->ran_out)
        return zoei_gif_fail(gif, gif->frames.count);
    if (type != TERMINATE_RECORD_TYPE)
        zoei_warn(gif->load, "byte %zu: no trailer follows frame %d; the file may be cut short",
                  gif->offset, gif->frames.count - 1);
    if (has_text)
        zoei_warn(gif->load, "plain text blocks are not drawn");
    return true;
}

bool zoei_gif_survey(zoei_gif *gif)
{
    zoei_load *load = gif->load;
    int code = 0;
    gif->plays = 1;
    gif->file = DGifOpen(gif, supply_bytes, &code);
    if (!gif->file)
        return fail_with(gif, code, "the GIF header");
    gif->width = gif->file->SWidth;
    gif->height = gif->file->SHeight;
    if (gif->file->AspectByte && gif->file->AspectByte != SQUARE_PIXELS)
        zoei_warn(load, "the pixel ratio of %d:64 is not applied", gif->file->AspectByte + 15);
    if (!read_records(gif))
        return false;
    if (!gif->frames.count)
        return zoei_fail(load->error, ZOE_ERROR_DATA,
                         "byte %zu: expected an image, found the trailer", gif->offset - 1);
    return (gif->width && gif->height) ||
           zoei_fail(load->error, ZOE_ERROR_DATA,
                     "byte 6: expected a canvas of at least 1x1, found %dx%d", gif->width,
                     gif->height);
}

void zoei_gif_close(zoei_gif *gif)
{
    if (gif->file)
        DGifCloseFile(gif->file, NULL);
    SDL_free(gif->frames.items);
}
