/* Decoding through SDL2_image, with the limits checked first and its known slips mended. */
#include "formats/codecs/decode.h"
#include "base/lock.h"
#include "formats/codecs/header.h"
#include "formats/formats.h"
#include "formats/load/context.h"
#include "formats/load/foreign.h"
#include "platform/sdl_image.h"
#include "sheet/pixels.h"

#include <limits.h>

/* SDL2_image starts its codecs, and reads XPM, through globals of its own. This guards those. */
static SDL_SpinLock sdl_image_lock;

typedef struct picture {
    zoei_span file;
    const zoei_image_kind *kind;
    zoei_image_header header;
} picture;

void zoei_clear_color(zoe_image *image, zoe_color color)
{
    size_t count = image->pixels ? (size_t)image->width * (size_t)image->height : 0;
    for (size_t i = 0; i < count; i++) {
        zoe_color *pixel = &image->pixels[i];
        if (pixel->r == color.r && pixel->g == color.g && pixel->b == color.b)
            *pixel = (zoe_color){0};
    }
}

bool zoei_check_image_size(zoei_load *load, int64_t width, int64_t height)
{
    int most = load->options.limits.image_side;
    return (width <= most && height <= most) ||
           zoei_fail(load->error, ZOE_ERROR_LIMIT,
                     "an image of %lldx%lld is over the limit of %d a side (limits.image_side)",
                     (long long)width, (long long)height, most);
}

static bool fail_as_no_image(zoei_span file, zoe_error *error)
{
    size_t length;
    const char *root = zoei_xml_root((const char *)file.bytes, SDL_min(file.size, 1024), &length);
    if (!zoei_refuse_known_kind(file.bytes, file.size, error))
        return false;
    if (length == 4 && SDL_strncasecmp(root, "html", 4) == 0)
        return zoei_fail(error, ZOE_ERROR_UNSUPPORTED,
                         "expected an image, found a web page (HTML)");
    return zoei_fail(error, ZOE_ERROR_UNSUPPORTED,
                     "expected an image, found a kind of file that SDL2_image does not read");
}

static bool is_kind(const picture *p, const char *name)
{
    return strcmp(p->kind->name, name) == 0;
}

static bool inspect(zoei_load *load, const void *bytes, size_t size, picture *p)
{
    zoe_error *error = load->error;
    p->file = (zoei_span){bytes, size};
    p->kind = zoei_probe_image(p->file, &p->header);
    if (!p->kind)
        return fail_as_no_image(p->file, error);
    const char *name = p->kind->name;
    if (load->options.untrusted && !p->kind->for_untrusted)
        return zoei_fail(error, ZOE_ERROR_UNSUPPORTED,
                         "%s images are refused in an untrusted sheet; save it as a PNG", name);
    if (p->header.refusal)
        return zoei_fail(error, ZOE_ERROR_DATA, "cannot decode the %s image: %s", name,
                         p->header.refusal);
    if (p->header.width <= 0 || p->header.height <= 0)
        return zoei_fail(error, ZOE_ERROR_DATA, "the %s image is damaged: its header has no size",
                         name);
    return zoei_within_limit((long long)size, INT_MAX, "bytes", "file_bytes", error) &&
           zoei_check_image_size(load, p->header.width, p->header.height);
}

/* Several decoders never look at what a read returns, and go on with whatever was in the buffer. */
typedef struct watched_stream {
    sdl_stream_calls calls;
    SDL_RWops *memory;
    bool was_read;
    bool ran_out;
} watched_stream;

static long long size_watched(sdl_stream_calls *calls)
{
    return SDL_RWsize(((watched_stream *)calls)->memory);
}

static long long seek_watched(sdl_stream_calls *calls, long long offset, int whence)
{
    return SDL_RWseek(((watched_stream *)calls)->memory, offset, whence);
}

static size_t read_watched(sdl_stream_calls *calls, void *to, size_t size)
{
    watched_stream *watched = (watched_stream *)calls;
    size_t got = SDL_RWread(watched->memory, to, 1, size);
    watched->was_read = true;
    if (got < size) {
        memset((uint8_t *)to + got, 0, size - got);
        watched->ran_out = true;
    }
    return got;
}

static SDL_Surface *run_decoder(const picture *p, SDL_RWops *stream)
{
    /* Whatever size the decoder finds in it, the picture is then no larger than was checked. */
    SDL_Surface *(SDLCALL *const decode_sized)(SDL_RWops *, int, int) = IMG_SIZED_SVG_DECODER;
    if (decode_sized && is_kind(p, "SVG"))
        return decode_sized(stream, (int)p->header.width, (int)p->header.height);
    bool uses_globals = is_kind(p, "XPM");
    zoei_lock(&sdl_image_lock);
    if (p->kind->codec)
        IMG_START(p->kind->codec);
    SDL_Surface *surface = uses_globals ? p->kind->decode(stream) : NULL;
    zoei_unlock(&sdl_image_lock);
    return uses_globals ? surface : p->kind->decode(stream);
}

/*
 * SDL2_image's stb back end gives no cause when the buffer for a PNG's data cannot be had, and
 * calls a JPEG unknown when its decoder cannot.
 */
static bool ran_out_of_memory(const picture *p, zoei_span file, const char *cause)
{
    return strstr(cause, "ut of memory") ||
           (is_kind(p, "PNG") && !*cause && zoei_png_is_intact(file)) ||
           (is_kind(p, "JPEG") && strstr(cause, "not of any known type"));
}

static bool decode_by_surface(const picture *p, zoei_span file, zoe_image *image, zoe_error *error)
{
    SDL_RWops *memory = SDL_RWFromConstMem(file.bytes, (int)SDL_min(file.size, INT_MAX));
    watched_stream watched = {{.size = size_watched, .seek = seek_watched, .read = read_watched},
                              .memory = memory};
    SDL_RWops *stream = memory ? sdl_open_stream(&watched.calls) : NULL;
    SDL_ClearError();
    SDL_Surface *surface = stream ? run_decoder(p, stream) : NULL;
    if (memory)
        SDL_RWclose(memory);
    if (!stream)
        return zoei_fail_memory(error);
    SDL_RWclose(stream);
    /* The other decoders either notice the end themselves, or read up to it on purpose. */
    if (watched.ran_out &&
        (is_kind(p, "TGA") || is_kind(p, "BMP") || is_kind(p, "ICO") || is_kind(p, "CUR"))) {
        SDL_FreeSurface(surface);
        return zoei_fail(error, ZOE_ERROR_DATA, "cannot decode the %s image: " ZOEI_CUT_SHORT,
                         p->kind->name);
    }
    if (!surface) {
        const char *cause = SDL_GetError();
        if (ran_out_of_memory(p, file, cause))
            return zoei_fail_memory(error);
        /* Most decoders that SDL_image was built without say nothing. */
        if (!*cause && !watched.was_read)
            cause = "such images are not supported by this build of SDL_image";
        const bool is_left_out = strstr(cause, "not supported") || strstr(cause, "built without");
        zoe_error_code code = is_left_out ? ZOE_ERROR_UNSUPPORTED : ZOE_ERROR_DATA;
        return zoei_fail(error, code, "cannot decode the %s image: %s", p->kind->name,
                         *cause ? cause : "it is damaged");
    }
    bool converted = zoe_image_from_surface(image, surface, error);
    SDL_FreeSurface(surface);
    return converted;
}

static bool decode_bytes(const picture *p, zoei_span file, zoe_image *image, zoe_error *error)
{
    /* Surfaces share pixel formats under a lock inside SDL, which the sanitizer cannot see. */
    AnnotateIgnoreWritesBegin(__FILE__, __LINE__);
    bool decoded = decode_by_surface(p, file, image, error);
    AnnotateIgnoreWritesEnd(__FILE__, __LINE__);
    return decoded;
}

static bool decode_png(zoei_load *load, const picture *p, zoe_image *image)
{
    zoe_error *error = load->error;
    if (load->options.untrusted && !zoei_check_png_data(p->file, error))
        return false;
    zoei_bare_png bare;
    if (!zoei_strip_png(p->file, &bare, error))
        return false;
    bool decoded = decode_bytes(p, (zoei_span){bare.bytes, bare.size}, image, error);
    SDL_free(bare.bytes);
    if (decoded && bare.has_key)
        zoei_clear_color(image, bare.key);
    return decoded;
}

/* Decodes one picture of an animated WebP, given its ANMF chunk's content, as a file of its own. */
static bool decode_webp_picture(const picture *p, zoei_span chunk, zoe_image *image,
                                zoe_error *error)
{
    static const uint8_t start[24] = {'R', 'I', 'F', 'F', 0,   0,  0, 0, 'W', 'E', 'B',
                                      'P', 'V', 'P', '8', 'X', 10, 0, 0, 0,   0x10};
    size_t size = sizeof start + 6 + chunk.size - 16;
    uint8_t *still = zoei_allocate(size, 1, error);
    if (!still)
        return false;
    uint32_t length = SDL_SwapLE32((uint32_t)size - 8);
    memcpy(still, start, sizeof start);
    memcpy(still + 4, &length, 4);
    memcpy(still + sizeof start, chunk.bytes + 6, 6);
    memcpy(still + sizeof start + 6, chunk.bytes + 16, chunk.size - 16);
    bool decoded = decode_bytes(p, (zoei_span){still, size}, image, error);
    SDL_free(still);
    return decoded;
}

/* Makes the image that the header states, with `part` in a box on it. */
static bool lay_on_canvas(const picture *p, const zoe_image *part, zoe_box box, zoe_image *image,
                          zoe_error *error)
{
    if (!zoe_image_create(image, (int)p->header.width, (int)p->header.height, error))
        return false;
    zoei_copy_box(image, box.x, box.y, part,
                  (zoe_box){0, 0, SDL_min(box.w, part->width), SDL_min(box.h, part->height)});
    return true;
}

/* SDL2_image gives a GIF's first picture without its canvas. */
static bool decode_gif_without_giflib(const picture *p, zoe_image *image, zoe_error *error)
{
    const zoei_image_header *header = &p->header;
    zoe_box box = {header->left, header->top, (int)header->width - header->left,
                   (int)header->height - header->top};
    zoe_image first = {0};
    bool ok =
        decode_bytes(p, p->file, &first, error) && lay_on_canvas(p, &first, box, image, error);
    zoe_image_free(&first);
    return ok;
}

/* Before 2.8, SDL2_image decodes no part of an animated WebP. */
static bool decode_animated_webp(const picture *p, zoe_image *image, zoe_error *error)
{
    zoei_span file = p->file;
    uint64_t at = 12;
    while (zoei_span_has(file, at, 8) && !zoei_span_is(file, at, "ANMF"))
        at += 8 + (zoei_little(file, at + 4, 4) + 1ULL) / 2 * 2;
    uint32_t length = zoei_little(file, at + 4, 4);
    zoe_box box = {2 * (int)zoei_little(file, at + 8, 3), 2 * (int)zoei_little(file, at + 11, 3),
                   1 + (int)zoei_little(file, at + 14, 3), 1 + (int)zoei_little(file, at + 17, 3)};
    if (length < 16 || !zoei_span_has(file, at + 8, length) || box.x + box.w > p->header.width ||
        box.y + box.h > p->header.height)
        return zoei_fail(error, ZOE_ERROR_DATA,
                         "cannot decode the WebP image: its first picture is damaged");
    zoe_image first = {0};
    bool ok = decode_webp_picture(p, (zoei_span){file.bytes + at + 8, length}, &first, error) &&
              lay_on_canvas(p, &first, box, image, error);
    zoe_image_free(&first);
    return ok;
}

static void warn_of_losses(zoei_load *load, const picture *p)
{
    const char *path = load->own ? load->own->image_path : NULL;
    if (p->header.animated)
        zoei_warn(load, "%s is an animated %s; only its first picture is read",
                  path ? path : "the image", p->kind->name);
    if (p->header.caveat)
        zoei_warn(load, "%s: %s", path ? path : "the image", p->header.caveat);
}

static bool decode_straight_tiff(const picture *p, zoe_image *image, zoe_error *error)
{
    uint8_t *copy = zoei_relabel_tiff_alpha(p->file, &p->header, error);
    bool decoded = copy && decode_bytes(p, (zoei_span){copy, p->file.size}, image, error);
    SDL_free(copy);
    return decoded;
}

static bool decode_svg(const picture *p, zoe_image *image, zoe_error *error)
{
    size_t size;
    uint8_t *copy = zoei_double_svg_stops(p->file, &size, error);
    bool decoded = copy && decode_bytes(p, (zoei_span){copy, size}, image, error);
    SDL_free(copy);
    return decoded;
}

static bool decode_and_mend(const picture *p, zoe_image *image, zoe_error *error)
{
    if (!decode_bytes(p, p->file, image, error))
        return false;
    if (p->header.premultiplied)
        zoei_undo_premultiplying(image);
    if (is_kind(p, "ICO") || is_kind(p, "CUR"))
        zoei_restore_icon_alpha(p->file, image);
    if (p->header.orientation <= 1 || zoei_apply_orientation(image, p->header.orientation, error))
        return true;
    zoe_image_free(image);
    return false;
}

static bool has_decoder(zoei_load *load, const picture *p)
{
    if (p->kind->decode && (IMG_IS_PRESENT || !load->options.untrusted))
        return true;
    return zoei_fail(
        load->error, ZOE_ERROR_UNSUPPORTED, "%s images need " IMG_NEEDED "%s", p->kind->name,
        p->kind->decode ? " in an untrusted sheet; SDL's own decoder is for trusted files" : "");
}

static bool decode(zoei_load *load, const picture *p, zoe_image *image)
{
#if ZOE_HAVE_GIF
    if (is_kind(p, "GIF"))
        return zoei_decode_still_gif(load, p->file.bytes, p->file.size, image);
#endif
    if (!zoei_spend_pixels(load, p->header.width, p->header.height) || !has_decoder(load, p))
        return false;
    if (is_kind(p, "PNG"))
        return decode_png(load, p, image);
    if (is_kind(p, "GIF"))
        return decode_gif_without_giflib(p, image, load->error);
    if (is_kind(p, "WebP") && p->header.animated)
        return decode_animated_webp(p, image, load->error);
    if (is_kind(p, "SVG"))
        return decode_svg(p, image, load->error);
    if (p->header.straight_alpha_at)
        return decode_straight_tiff(p, image, load->error);
    return decode_and_mend(p, image, load->error);
}

bool zoei_decode_image(zoei_load *load, const void *bytes, size_t size, zoe_image *image)
{
    picture p;
    *image = (zoe_image){0};
    if (!inspect(load, bytes, size, &p) || !decode(load, &p, image))
        return false;
    warn_of_losses(load, &p);
    return true;
}

bool zoei_measure_image(zoei_load *load, const void *bytes, size_t size, zoe_image *image)
{
    picture p;
    *image = (zoe_image){0};
    if (!inspect(load, bytes, size, &p))
        return false;
    zoe_image measured = {(int)p.header.width, (int)p.header.height, NULL};
    if (p.header.at_most && !decode(load, &p, &measured))
        return false;
    *image = (zoe_image){measured.width, measured.height, NULL};
    zoe_image_free(&measured);
    warn_of_losses(load, &p);
    return true;
}
