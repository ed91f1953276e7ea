/* What the commands share. They use the engine through its public headers only. */
#ifndef CLI_H
#define CLI_H

#include "platform/sdl.h"

#include <stdio.h>
#include <zoetrope/load.h>

enum {
    CLI_DONE = 0,
    CLI_FAILED = 1,
    CLI_USAGE = 2
};

enum {
    CLI_MOST_LAYERS = 64
};

#if defined(__GNUC__) && !defined(_WIN32)
#define CLI_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define CLI_PRINTF(format_at)
#endif

/* A command line that has been checked. Text that was not given is NULL. */
typedef struct cli_request {
    const char *file;
    const char *clip;      /* Or the string that `text` draws. */
    zoe_load_options load; /* Its warnings go to standard error. */
    const char *output;
    const char *renderer;
    const char *steps;
    const char *then;
    const char *prefix;
    const char *level;
    const char *characters;
    const char *hidden_layers[CLI_MOST_LAYERS + 1]; /* Ends with NULL. */
    double speed;
    double offset_ms;
    int scale;
    int width;
    bool json;
    bool background_image;
} cli_request;

/* Each returns the exit status. */
int cli_info(const cli_request *request);
int cli_frames(const cli_request *request);
int cli_trace(const cli_request *request);
int cli_gif(const cli_request *request);
int cli_header(const cli_request *request);
int cli_view(const cli_request *request);

/* Reads the command line and runs its command. */
int cli_main(int argc, char **argv);
int cli_map(const cli_request *request);
int cli_map_info(const cli_request *request);
int cli_text(const cli_request *request);
int cli_font_info(const cli_request *request);

/* Whether a sheet failed to load because the file is a font. */
static inline bool cli_is_font(const zoe_error *error)
{
    return error->code == ZOE_ERROR_UNSUPPORTED &&
           SDL_strstr(error->message, "zoe_font_load()") != NULL;
}

/* Whether a sheet failed to load because the file is a tile map. */
bool cli_is_map(const zoe_error *error);

/* Loads the request's file, or says why not and returns NULL. */
zoe_sheet *cli_load(const cli_request *request);

/* The grid that a sheet's first frames were cut by, with each axis's own gaps; or all zero. */
zoe_grid cli_grid_of(const zoe_sheet *sheet);

/* Whether that is a plain image which the options left uncut. */
bool cli_is_uncut(const zoe_sheet *sheet, const zoe_load_options *options);

/* Prints "zoetrope: MESSAGE" on standard error, made safe for a terminal. Returns CLI_FAILED. */
int cli_fail(const char *format, ...) CLI_PRINTF(1);
void cli_warn(const char *message, void *unused);

/* cli_fail() with an error's message. If it is about a limit, adds the option that raises it. */
int cli_fail_with(const zoe_error *error);

/* Takes any of the --max options. */
void cli_set_limit(zoe_limits *limits, const char *option, int value);

/* Fails if all that a command would write has more pixels than --max-pixels allows. */
bool cli_may_write_pixels(const cli_request *request, double pixels, zoe_error *error);

/* Text with control characters and broken UTF-8 escaped: for a terminal, and as a JSON string. */
void cli_print_text(FILE *stream, const char *text);
void cli_print_json_text(FILE *stream, const char *text);

/* Gives one character as those two print it, and moves past it. */
enum {
    CLI_PIECE_SIZE = 8
};
const char *cli_escape_next(const char **text, bool json, char piece[CLI_PIECE_SIZE]);

/* With up to three decimals and no trailing zeros. */
void cli_print_ms(zoe_time time);

/* One cycle's time, whatever the repeat count. */
zoe_time cli_cycle_time(const zoe_clip *clip);

/* Writes a file's content. On failure it may set the error's message. */
typedef bool (*cli_write_fn)(SDL_RWops *stream, void *user, zoe_error *error);

/* A zoe_read_fn: notes a file or folder that must not be written over. */
void cli_protect_input(const char *path, void *unused);
void cli_forget_inputs(void);

/* Fails if `path` is one of those, by whatever name. */
bool cli_check_output(const char *path, zoe_error *error);

/* Writes beside `path` and renames, so that the file appears whole or not at all. Follows links. */
bool cli_write_file(const char *path, cli_write_fn write, void *user, zoe_error *error);

/* Makes a folder and those above it. */
bool cli_make_folders(const char *path, zoe_error *error);

/* Shows how far long work is, on a terminal only. Call it with `done` equal to `total` last. */
void cli_progress(const char *what, int done, int total);

#endif
