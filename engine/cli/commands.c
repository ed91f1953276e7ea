/* The zoetrope command: reads its arguments and runs one subcommand. */
#include "cli.h"
#include "platform/sdl.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct command {
    const char *name;
    int (*run)(const cli_request *request);
    const char *second;   /* The name of its second argument, if it takes one. */
    const char *options;  /* Those it takes besides the load options, each followed by a space. */
    const char *required; /* The one that it must have, if any. */
    const char *usage;
    const char *summary;
} command;

static const command COMMANDS[] = {
    {"info", cli_info, NULL, "--json --level ", NULL, "FILE [--json] [--level NAME]",
     "Describe a sheet's frames, clips and graphs, a tile map's layers, or a font's glyphs."},
    {"frames", cli_frames, NULL, "-o --renderer ", "-o",
     "FILE -o DIR [--renderer software|opengl|surface|gl]",
     "Write each frame as DIR/00000.png and so on; with --renderer, as that driver draws it."},
    {"trace", cli_trace, "CLIP", "--steps --speed --offset --then ", "--steps",
     "FILE CLIP --steps MS[,MS...] [--speed X] [--offset MS] [--then CLIP]",
     "Print the events of those updates, then the player's state."},
    {"gif", cli_gif, "CLIP", "-o --scale ", "-o", "FILE CLIP -o OUT.gif [--scale N]",
     "Write one cycle of a clip as an animated GIF."},
    {"header", cli_header, NULL, "-o --prefix ", NULL, "FILE [-o OUT.h] [--prefix NAME]",
     "Write the names of clips, frames, markers, events, windows and states as C constants."},
    {"map", cli_map, NULL, "-o --level --hide-layer --time --background-image --renderer ", "-o",
     "FILE -o OUT.png [--level NAME] [--hide-layer NAME]... [--time MS]\n"
     "               [--background-image] [--renderer NAME]",
     "Draw a Tiled map or an LDtk level as its editor exports it."},
    {"text", cli_text, "STRING", "-o --characters --scale --width --renderer ", "-o",
     "FILE STRING -o OUT.png [--characters LIST] [--scale N] [--width N]\n"
     "               [--renderer NAME]",
     "Draw a string in a BMFont, or in a sheet whose frames are characters."},
    {"view", cli_view, NULL, "--level ", NULL, "FILE [--level NAME]",
     "Open the viewer; it reloads the file when saved."},
};

static const char LOAD_OPTIONS[] =
    "--grid --cell --margin --spacing --format --color-key --pivot --fps --layer --untrusted "
    "--inner-tags --strict --max-pixels --max-file-bytes --max-image-side --max-frames --max-clips "
    "--max-keyframes "
    "--max-markers --max-nesting --max-references --max-cells --max-objects ";

static const char LOAD_HELP[] =
    "\nLoad options, for every command:\n"
    "  --grid COLSxROWS    cut a plain image into that many cells\n"
    "  --grid auto         or guess its grid, and make a clip of each row\n"
    "  --cell WxH          or cut it into cells of that size\n"
    "  --margin N|X,Y      pixels around the cells\n"
    "  --spacing N|X,Y     pixels between the cells\n"
    "  --format NAME       skip detection; only marker-sheet needs it\n"
    "  --color-key RRGGBB  make that colour transparent\n"
    "  --pivot X,Y         for frames whose file gives none\n"
    "  --fps N             for clips whose file gives no timing (10)\n"
    "  --layer NAME        only this Aseprite layer or group; may be repeated\n"
    "  --inner-tags        play the repeats of an Aseprite tag inside the tag around it\n"
    "  --strict            make every warning an error\n"
    "  --untrusted         refuse companion files outside the sheet's folder\n"
    "  --max-pixels N      the limit on pixels decoded or written, in millions (537)\n"
    "  --max-LIMIT N       another limit: file-bytes or cells (in millions), image-side, frames,\n"
    "                      clips, keyframes, markers, objects, nesting or references\n";

enum {
    COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0]
};

static int print_help(FILE *stream, const command *only)
{
    fputs("Usage:\n", stream);
    for (const command *each = COMMANDS; each < COMMANDS + COMMAND_COUNT; each++)
        if (!only || each == only)
            fprintf(stream, "  zoetrope %s %s\n      %s\n", each->name, each->usage, each->summary);
    if (!only)
        fputs("  zoetrope --version\n", stream);
    fputs(LOAD_HELP, stream);
    return stream == stdout ? CLI_DONE : CLI_USAGE;
}

static int wrong_usage(const command *chosen, const char *problem, const char *word)
{
    cli_fail("%s: %s", problem, word);
    if (chosen)
        fprintf(stderr, "Usage: zoetrope %s %s\n", chosen->name, chosen->usage);
    else
        fputs("Try: zoetrope --help\n", stderr);
    return CLI_USAGE;
}

/* Reads a number that ends at `end`, and moves past both. */
static bool take_number(const char **text, char end, double *number)
{
    char digits[64];
    size_t length = end ? strcspn(*text, (char[]){end, (char)SDL_toupper(end), 0}) : strlen(*text);
    if (length == 0 || length >= sizeof digits || (end && !(*text)[length]))
        return false;
    SDL_strlcpy(digits, *text, length + 1);
    *text += length + 1;
    char *rest;
    *number = strtod(digits, &rest);
    return !*rest && isfinite(*number);
}

static bool take_count(const char **text, char end, int least, int *count)
{
    double number;
    if (!take_number(text, end, &number) || number < least || number > INT_MAX ||
        number != floor(number))
        return false;
    *count = (int)number;
    return true;
}

/* One number for both axes, or a pair. */
static bool parse_gap(const char *text, int *x, int *y)
{
    const char *first = text;
    const char *comma = strchr(text, ',');
    text = comma ? comma + 1 : text;
    return take_count(&first, comma ? ',' : 0, 0, x) && take_count(&text, 0, 0, y);
}

static bool parse_color(const char *text, zoe_load_options *load)
{
    text += text[0] == '#';
    unsigned long bits = strtoul(text, NULL, 16);
    load->color_key = (zoe_color){(Uint8)(bits >> 16), (Uint8)(bits >> 8), (Uint8)bits, 255};
    load->use_color_key = true;
    return strlen(text) == 6 && strspn(text, "0123456789abcdefABCDEF") == 6;
}

static bool parse_pivot(const char *text, zoe_vec2 *pivot)
{
    double x;
    double y;
    if (!take_number(&text, ',', &x) || !take_number(&text, 0, &y) || fabs(x) + fabs(y) > 1e9)
        return false;
    *pivot = (zoe_vec2){(float)x, (float)y};
    return true;
}

static bool add_layer(const char *name, const char *layers[CLI_MOST_LAYERS + 1])
{
    int count = 0;
    while (layers[count])
        count++;
    if (count < CLI_MOST_LAYERS)
        layers[count] = name;
    return count < CLI_MOST_LAYERS;
}

static bool set_option(cli_request *request, const char *name, const char *value)
{
    zoe_load_options *load = &request->load;
    const struct {
        const char *name;
        const char **text;
    } texts[] = {{"-o", &request->output},
                 {"--steps", &request->steps},
                 {"--then", &request->then},
                 {"--prefix", &request->prefix},
                 {"--level", &request->level},
                 {"--format", &load->format},
                 {"--characters", &request->characters}};
    for (size_t i = 0; i < SDL_arraysize(texts); i++) {
        if (strcmp(name, texts[i].name) == 0) {
            *texts[i].text = value;
            return true;
        }
    }
    if (strcmp(name, "--grid") == 0 && strcmp(value, "auto") == 0) {
        load->guess_grid = true;
        return true;
    }
    if (strcmp(name, "--grid") == 0)
        return take_count(&value, 'x', 1, &load->columns) && take_count(&value, 0, 1, &load->rows);
    if (strcmp(name, "--cell") == 0)
        return take_count(&value, 'x', 1, &load->cell_width) &&
               take_count(&value, 0, 1, &load->cell_height);
    if (strcmp(name, "--margin") == 0)
        return parse_gap(value, &load->margin_x, &load->margin_y);
    if (strcmp(name, "--spacing") == 0)
        return parse_gap(value, &load->spacing_x, &load->spacing_y);
    if (strcmp(name, "--scale") == 0)
        return take_count(&value, 0, 1, &request->scale);
    if (strcmp(name, "--width") == 0)
        return take_count(&value, 0, 1, &request->width);
    if (strcmp(name, "--speed") == 0)
        return take_number(&value, 0, &request->speed) && fabs(request->speed) <= 1000;
    if (strcmp(name, "--offset") == 0 || strcmp(name, "--time") == 0)
        return take_number(&value, 0, &request->offset_ms) && request->offset_ms >= 0;
    if (strcmp(name, "--fps") == 0)
        return take_number(&value, 0, &load->fps) && load->fps > 0;
    if (strcmp(name, "--color-key") == 0)
        return parse_color(value, load);
    if (strcmp(name, "--pivot") == 0)
        return parse_pivot(value, &load->pivot);
    if (strncmp(name, "--max-", strlen("--max-")) == 0) {
        int count = 0;
        bool is_count = take_count(&value, 0, 1, &count);
        cli_set_limit(&load->limits, name, count);
        return is_count;
    }
    if (strcmp(name, "--layer") == 0) {
        static const char *layers[CLI_MOST_LAYERS + 1];
        load->layers = layers;
        return add_layer(value, layers);
    }
    if (strcmp(name, "--hide-layer") == 0)
        return add_layer(value, request->hidden_layers);
    request->renderer = value;
    return strcmp(value, "software") == 0 || strcmp(value, "opengl") == 0 ||
           strcmp(value, "surface") == 0 || strcmp(value, "gl") == 0;
}

static bool is_listed(const char *list, const char *name)
{
    for (const char *at = list; *at; at = strchr(at, ' ') + 1)
        if (strcspn(at, " ") == strlen(name) && strncmp(at, name, strlen(name)) == 0)
            return true;
    return false;
}

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

/* Reads the option at `*words`, as NAME VALUE or NAME=VALUE, and leaves `*words` on its end. */
static int read_option(const command *chosen, char ***words, cli_request *request, bool *required)
{
    char *name = **words;
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    if (!is_listed(chosen->options, name) && !is_listed(LOAD_OPTIONS, name))
        return wrong_usage(chosen, "unknown option", name);
    bool *flag = strcmp(name, "--json") == 0               ? &request->json
                 : strcmp(name, "--background-image") == 0 ? &request->background_image
                 : strcmp(name, "--untrusted") == 0        ? &request->load.untrusted
                 : strcmp(name, "--inner-tags") == 0       ? &request->load.inner_tags
                 : strcmp(name, "--strict") == 0           ? &request->load.strict
                                                           : NULL;
    if (flag) {
        *flag = true;
        return value ? wrong_usage(chosen, "this option takes no value", name) : CLI_DONE;
    }
    value = value ? value : *++*words;
    if (!value)
        return wrong_usage(chosen, "a value is missing after", name);
    *required = *required || strcmp(name, chosen->required) == 0;
    if (set_option(request, name, value))
        return CLI_DONE;
    char problem[64];
    SDL_snprintf(problem, sizeof problem, "not a value for %s", name);
    return wrong_usage(chosen, problem, value);
}

/* A string to draw may start with a dash, as "-10 HP" does, if it does not look like an option. */
static bool is_string(const command *chosen, const cli_request *request, const char *word)
{
    bool is_like_option = word[1] == '-' ? !word[2] || SDL_isalpha(word[2])
                                         : SDL_isalpha(word[1]) && (!word[2] || word[2] == '=');
    return chosen->run == cli_text && request->file && !request->clip && !is_like_option;
}

static int run(const command *chosen, char **words)
{
    cli_request request = {
        .load = {.warn = cli_warn, .on_read = cli_protect_input}, .speed = 1, .scale = 1};
    bool has_required = !chosen->required;
    bool options_ended = false;
    for (; *words; words++) {
        if (options_ended || (*words)[0] != '-' || !(*words)[1] ||
            is_string(chosen, &request, *words)) {
            const char **slot = request.file ? &request.clip : &request.file;
            if (*slot || (request.file && !chosen->second))
                return wrong_usage(chosen, "one argument too many", *words);
            *slot = *words;
        } else if (strcmp(*words, "--") == 0) {
            options_ended = true;
        } else if (is_help(*words)) {
            return print_help(stdout, chosen);
        } else if (read_option(chosen, &words, &request, &has_required) != CLI_DONE) {
            return CLI_USAGE;
        }
    }
    if (!request.file || (chosen->second && !request.clip))
        return wrong_usage(chosen, "missing", request.file ? chosen->second : "FILE");
    return has_required ? chosen->run(&request) : wrong_usage(chosen, "missing", chosen->required);
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2)
        return print_help(stderr, NULL);
    if (is_help(argv[1]) || strcmp(argv[1], "help") == 0)
        return print_help(stdout, NULL);
    if (strcmp(argv[1], "--version") == 0) {
        printf("zoetrope %s\n", zoe_version());
        return CLI_DONE;
    }
    for (const command *each = COMMANDS; each < COMMANDS + COMMAND_COUNT; each++)
        if (strcmp(argv[1], each->name) == 0)
            return run(each, argv + 2);
    return wrong_usage(NULL, "unknown command", argv[1]);
}

zoe_sheet *cli_load(const cli_request *request)
{
    zoe_error error;
    zoe_sheet *sheet = zoe_sheet_load(request->file, &request->load, &error);
    if (!sheet)
        cli_fail_with(&error);
    return sheet;
}

int cli_main(int argc, char **argv)
{
    int status = dispatch(argc, argv);
    cli_forget_inputs();
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_fail("cannot write to standard output: %s", strerror(errno));
    return status;
}
