/* Messages, names and times, as the commands print them. */
#include "cli.h"
#include "platform/platform.h"
#include "platform/sdl.h"

#include <stdarg.h>

/* Reads one character and moves past it. A byte that is not UTF-8 gives minus its value. */
static long next_character(const char **at)
{
    static const long least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *text = (const unsigned char *)(*at)++;
    int extra = text[0] >= 0xF0 ? 3 : text[0] >= 0xE0 ? 2 : text[0] >= 0xC0;
    if (text[0] < 0x80)
        return text[0];
    long code = text[0] & (0x3F >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return -text[0];
        code = code << 6 | (text[i] & 0x3F);
    }
    if (!extra || text[0] > 0xF4 || code < least[extra] || code > 0x10FFFF ||
        (code >= 0xD800 && code <= 0xDFFF))
        return -text[0];
    *at += extra;
    return code;
}

/* Line separators and changes of writing direction can disguise a line too. */
static bool is_control(long code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

const char *cli_escape_next(const char **text, bool json, char piece[CLI_PIECE_SIZE])
{
    const char *start = *text;
    long code = next_character(text);
    bool needs_slash = json && (code == '"' || code == '\\');
    if (!is_control(code))
        snprintf(piece, CLI_PIECE_SIZE, "%s%.*s", needs_slash ? "\\" : "", (int)(*text - start),
                 start);
    else if (json || code > 0xFF)
        snprintf(piece, CLI_PIECE_SIZE, "\\u%04X", (unsigned)(code < 0 ? 0xFFFD : code) & 0xFFFF);
    else
        snprintf(piece, CLI_PIECE_SIZE, "\\x%02X", (unsigned)(code < 0 ? -code : code) & 0xFF);
    return piece;
}

static void print_escaped(FILE *stream, const char *text, bool json)
{
    char piece[CLI_PIECE_SIZE];
    while (*text)
        fputs(cli_escape_next(&text, json, piece), stream);
}

void cli_print_text(FILE *stream, const char *text)
{
    print_escaped(stream, text, false);
}

void cli_print_json_text(FILE *stream, const char *text)
{
    fputc('"', stream);
    print_escaped(stream, text, true);
    fputc('"', stream);
}

int cli_fail(const char *format, ...)
{
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fputs("zoetrope: ", stderr);
    cli_print_text(stderr, message);
    fputc('\n', stderr);
    return CLI_FAILED;
}

void cli_warn(const char *message, void *unused)
{
    (void)unused;
    cli_fail("warning: %s", message);
}

void cli_print_ms(zoe_time time)
{
    long long whole = time / ZOE_MILLISECOND;
    long long part = (time % ZOE_MILLISECOND * 1000 + ZOE_MILLISECOND / 2) / ZOE_MILLISECOND;
    int digits = 3;
    printf("%lld", whole + part / 1000);
    for (part %= 1000; part && part % 10 == 0; part /= 10)
        digits--;
    if (part)
        printf(".%0*lld", digits, part);
}

void cli_progress(const char *what, int done, int total)
{
    enum {
        QUIET_MS = 300,
        REFRESH_MS = 100
    };
    static Uint64 next_time;
    static bool shown;
    Uint64 now = SDL_GetTicks64();
    if (done >= total) {
        if (shown)
            fputs("\r\033[K", stderr);
        next_time = 0;
        shown = false;
    } else if (!next_time) {
        next_time = now + QUIET_MS;
    } else if (now >= next_time && zoei_stderr_is_terminal()) {
        fprintf(stderr, "\r%s %d of %d\033[K", what, done, total);
        next_time = now + REFRESH_MS;
        shown = true;
    }
}
