#include "formats/sprat/scan.h"

#include "formats/syntax/lines.h"

#include <stdio.h>
#include <string.h>

#define SPACES " \t\r\n\f\v"

zoei_sprat_scanner zoei_sprat_scanner_of(zoei_load *load)
{
    const char *line_end = load->source.text + strcspn(load->source.text, "\r\n");
    return (zoei_sprat_scanner){.load = load, .crlf = strncmp(line_end, "\r\n", 2) == 0};
}

void zoei_sprat_scanner_free(zoei_sprat_scanner *scan)
{
    zoei_names_free(&scan->strings);
}

static void place_error(zoei_sprat_scanner *scan, size_t offset, const char *field)
{
    int line;
    int column;
    zoei_text_position(scan->load->source.text, offset, &line, &column);
    zoei_error_place(scan->load->error, "line %d, column %d: %s%s%s", line, column, scan->record,
                     *field ? "." : "", field);
    scan->failed = true;
}

void zoei_sprat_fail(zoei_sprat_scanner *scan, size_t offset, const char *field, const char *format,
                     ...)
{
    if (scan->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    zoei_error_setv(scan->load->error, ZOE_ERROR_DATA, format, arguments);
    va_end(arguments);
    place_error(scan, offset, field);
}

void zoei_sprat_check(zoei_sprat_scanner *scan, bool ok)
{
    if (ok || scan->failed)
        return;
    place_error(scan, scan->start, "");
}

static zoei_chars peek(const zoei_sprat_scanner *scan)
{
    const char *at = scan->load->source.text + scan->at;
    at += strspn(at, SPACES);
    return (zoei_chars){at, strcspn(at, SPACES)};
}

static zoei_chars take(zoei_sprat_scanner *scan)
{
    if (scan->failed)
        return (zoei_chars){"", 0};
    zoei_chars token = peek(scan);
    scan->token = (size_t)(token.at - scan->load->source.text);
    scan->at = scan->token + token.length;
    return token;
}

static void unexpected(zoei_sprat_scanner *scan, const char *field, const char *wanted,
                       zoei_chars found)
{
    if (found.length)
        zoei_sprat_fail(scan, scan->token, field, "expected %s, found \"%.*s\"", wanted,
                        ZOEI_QUOTE(found));
    else
        zoei_sprat_fail(scan, scan->token, field, "expected %s, found the end of the file", wanted);
}

void zoei_sprat_skip_fields(zoei_sprat_scanner *scan)
{
    while (!scan->failed && peek(scan).length && !SDL_isalpha((unsigned char)*peek(scan).at)) {
        if (zoei_sprat_string_is_next(scan))
            zoei_sprat_string(scan, "");
        else
            take(scan);
    }
}

static bool unknown_record_is_next(const zoei_sprat_scanner *scan)
{
    static const char *const known[] = {"sheet", "atlas", "sprite", "marker", "anim"};
    zoei_chars word = peek(scan);
    for (int i = 0; i < ZOEI_COUNT(known); i++)
        if (zoei_chars_is(word, known[i]))
            return false;
    return SDL_isalpha((unsigned char)*word.at);
}

static void skip_unknown_records(zoei_sprat_scanner *scan)
{
    while (scan->skips_unknown && !scan->failed && unknown_record_is_next(scan)) {
        zoei_chars word = take(scan);
        if (!scan->skipped++)
            scan->first_skipped = word.at;
        zoei_sprat_skip_fields(scan);
    }
}

bool zoei_sprat_record_is_next(zoei_sprat_scanner *scan, const char *keyword)
{
    skip_unknown_records(scan);
    return zoei_chars_is(peek(scan), keyword);
}

void zoei_sprat_record(zoei_sprat_scanner *scan, const char *keyword, const char *path, ...)
{
    va_list arguments;
    va_start(arguments, path);
    SDL_vsnprintf(scan->record, sizeof scan->record, path, arguments);
    va_end(arguments);
    skip_unknown_records(scan);
    zoei_chars token = take(scan);
    scan->start = scan->token;
    if (!zoei_chars_is(token, keyword)) {
        char wanted[32];
        snprintf(wanted, sizeof wanted, "\"%s\"", keyword);
        unexpected(scan, "", wanted, token);
    }
}

int zoei_sprat_int(zoei_sprat_scanner *scan, const char *field, int least, int most)
{
    zoei_chars token = take(scan);
    int value;
    if (zoei_parse_int(token.at, token.length, &value) && value >= least && value <= most)
        return value;
    char wanted[64] = "nothing, as there are none to refer to";
    if (least <= most)
        snprintf(wanted, sizeof wanted, "an integer from %d to %d", least, most);
    unexpected(scan, field, wanted, token);
    return least;
}

double zoei_sprat_number(zoei_sprat_scanner *scan, const char *field, double least, double most)
{
    zoei_chars token = take(scan);
    double value;
    if (zoei_parse_number(token.at, token.length, &value) && value >= least && value <= most)
        return value;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a number from %.8g to %.8g", least, most);
    unexpected(scan, field, wanted, token);
    return least;
}

static size_t digits_before_colon(const char *at)
{
    size_t digits = strspn(at, "0123456789");
    return at[digits] == ':' ? digits : 0;
}

bool zoei_sprat_string_is_next(const zoei_sprat_scanner *scan)
{
    return digits_before_colon(peek(scan).at) > 0;
}

/* Copies `length` bytes, or as many as there are. Returns whether the string ends where it says. */
static bool take_bytes(zoei_sprat_scanner *scan, char *to, size_t length)
{
    const char *text = scan->load->source.text;
    size_t copied = 0;
    while (copied < length && text[scan->at]) {
        if (scan->crlf && text[scan->at] == '\r' && text[scan->at + 1] == '\n')
            scan->at++;
        to[copied++] = text[scan->at++];
    }
    return copied == length && (!text[scan->at] || strchr(SPACES, text[scan->at]));
}

const char *zoei_sprat_string(zoei_sprat_scanner *scan, const char *field)
{
    zoei_chars token = take(scan);
    size_t digits = digits_before_colon(token.at);
    int length;
    if (!digits || !zoei_parse_int(token.at, digits, &length)) {
        unexpected(scan, field, "a string such as 4:hero", token);
        return "";
    }
    scan->at = scan->token + digits + 1;
    size_t room = SDL_min((size_t)length, scan->load->source.text_size - scan->at);
    char *bytes = zoei_allocate(room + 1, 1, scan->load->error);
    if (bytes && !take_bytes(scan, bytes, (size_t)length))
        zoei_sprat_fail(scan, scan->token, field,
                        "expected %d bytes of UTF-8 and then a space, found \"%.*s\"", length,
                        ZOEI_QUOTE(token));
    int id = bytes && !scan->failed ? zoei_names_add(&scan->strings, bytes, scan->load->error) : 0;
    SDL_free(bytes);
    zoei_sprat_check(scan, id > 0);
    scan->string_bytes += length;
    return zoei_names_text(&scan->strings, id);
}

void zoei_sprat_end(zoei_sprat_scanner *scan)
{
    skip_unknown_records(scan);
    if (scan->skipped && !scan->failed)
        zoei_warn(scan->load,
                  "puppets and other records that a sheet has no use for are skipped (%d), "
                  "starting with \"%.*s\"",
                  scan->skipped, (int)SDL_min(strcspn(scan->first_skipped, SPACES), 40),
                  scan->first_skipped);
    zoei_chars token = take(scan);
    SDL_strlcpy(scan->record, "sheet", sizeof scan->record);
    if (token.length)
        unexpected(scan, "", "the end of the file after the records that it counts", token);
}
