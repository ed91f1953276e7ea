/* The warnings, defaults and counts that every reader shares. */
#include "formats/load/context.h"

#include "base/lock.h"

#include <string.h>

enum {
    MOST_WARNINGS = 100
};

void zoei_put_path_first(zoe_error *error, const char *path)
{
    zoe_error printable;
    zoei_error_set(&printable, error->code, "%.500s: ", path);
    if (strncmp(error->message, printable.message, strlen(printable.message)) != 0)
        zoei_error_place(error, "%s", path);
}

void zoei_log_warning(const char *message, void *unused)
{
    /* Before SDL_Init(), the first message makes the log's own mutex, unguarded. */
    static SDL_SpinLock lock;
    (void)unused;
    zoei_lock(&lock);
    SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "zoetrope: %s", message);
    zoei_unlock(&lock);
}

static void tell(zoei_load *load, bool refuses, const char *format, va_list arguments)
    ZOEI_PRINTF(3, 0);

static void tell(zoei_load *load, bool refuses, const char *format, va_list arguments)
{
    zoei_load_shared *shared = load->shared;
    if (shared->quiet || shared->refusal.code != ZOE_OK ||
        (!refuses && shared->warnings > MOST_WARNINGS))
        return;
    zoe_error warning;
    zoei_error_setv(&warning, ZOE_ERROR_DATA, format, arguments);
    if (refuses)
        zoei_error_place(&warning, "refused in a strict load");
    else if (shared->warnings++ == MOST_WARNINGS)
        zoei_error_set(&warning, ZOE_OK, "warnings after the first %d are left out", MOST_WARNINGS);
    zoei_put_path_first(&warning, load->source.path);
    if (refuses)
        shared->refusal = warning;
    else
        load->options.warn(warning.message, load->options.user);
}

void zoei_warn(zoei_load *load, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(load, load->options.strict, format, arguments);
    va_end(arguments);
}

void zoei_report(zoei_load *load, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell(load, false, format, arguments);
    va_end(arguments);
}

bool zoei_check_strict(zoei_load *load)
{
    if (load->shared->refusal.code == ZOE_OK)
        return true;
    *load->error = load->shared->refusal;
    return false;
}

zoe_vec2 zoei_default_pivot(const zoei_load *load, int width, int height)
{
    const zoe_load_options *options = &load->options;
    return (zoe_vec2){options->pivot.x + options->anchor.x * (float)width,
                      options->pivot.y + options->anchor.y * (float)height};
}

zoe_time zoei_default_duration(const zoei_load *load)
{
    zoe_time duration = zoe_time_from_seconds(1 / load->options.fps);
    return SDL_max(duration, 1);
}

bool zoei_spend_pixels(zoei_load *load, int64_t width, int64_t height)
{
    if (width <= 0 || height <= 0)
        return true;
    int64_t room = INT64_MAX - load->shared->pixels;
    int64_t total = width > room / height ? INT64_MAX : load->shared->pixels + width * height;
    if (!zoei_within_limit(total, load->options.limits.pixels, "decoded pixels", "pixels",
                           load->error))
        return false;
    load->shared->pixels = total;
    return true;
}

bool zoei_format_is(const zoei_load *load, const char *name)
{
    return load->own->format && strcmp(load->own->format->name, name) == 0;
}

bool zoei_spend_layer_pixels(zoei_load *load, int64_t pixels)
{
    int64_t most = 4 * SDL_min(load->options.limits.pixels, INT64_MAX / 32);
    load->shared->layer_pixels += pixels;
    return load->shared->layer_pixels <= most ||
           zoei_fail(load->error, ZOE_ERROR_LIMIT,
                     "the cels have over %lld pixels in all (4 times limits.pixels)",
                     (long long)most);
}
