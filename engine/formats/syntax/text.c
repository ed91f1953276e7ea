/* Text as editors save it, and numbers as people write them. */
#include "formats/reader.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Decoding ----------------------------------------------------------------------------------- */

typedef struct encoding {
    const char *name;
    size_t unit; /* In bytes. */
    const char *mark;
    size_t mark_length;
} encoding;

static encoding encoding_of(const uint8_t *bytes, size_t size)
{
    static const encoding marked[] = {
        {"UTF-8", 1, "\xEF\xBB\xBF", 3},    {"UTF-32LE", 4, "\xFF\xFE\0\0", 4},
        {"UTF-32BE", 4, "\0\0\xFE\xFF", 4}, {"UTF-16LE", 2, "\xFF\xFE", 2},
        {"UTF-16BE", 2, "\xFE\xFF", 2},
    };
    for (int i = 0; i < ZOEI_COUNT(marked); i++)
        if (size >= marked[i].mark_length && !memcmp(bytes, marked[i].mark, marked[i].mark_length))
            return marked[i];
    /* UTF-16 with no mark shows by its first two characters being ASCII. */
    if (size >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] && !bytes[1] == !bytes[3])
        return (encoding){bytes[0] ? "UTF-16LE" : "UTF-16BE", 2, "", 0};
    return (encoding){"UTF-8", 1, "", 0};
}

/* Leaves out the NULs or the Ctrl-Z that end some files. False for binary data. */
static bool measure_text(const char *bytes, size_t *size, size_t unit)
{
    size_t end = 0;
    while (end + unit <= *size && (bytes[end] || memcmp(bytes + end, "\0\0\0", unit) != 0))
        end += unit;
    size_t padded = *size - (unit == 1 && *size && bytes[*size - 1] == 0x1A);
    for (size_t at = end; at < padded; at++)
        if (bytes[at] && at < padded / unit * unit)
            return false;
    bool only_padding = !end && padded >= unit;
    *size = SDL_min(end, padded);
    return !only_padding;
}

/* Copies the encoding that an XML declaration names, if it is a code page that includes ASCII. */
static bool find_declared(const char *text, char name[41])
{
    static const char *const families[] = {"windows-", "ISO-8859-", "latin", "CP125",
                                           "KOI8",     "Shift_JIS", "EUC-",  "GB2312",
                                           "GBK",      "GB18030",   "Big5"};
    const char *start = text + strspn(text, " \t\r\n");
    const char *key = strncmp(start, "<?xml", 5) == 0 ? strstr(start, "encoding") : NULL;
    if (!key || key > start + strcspn(start, ">"))
        return false;
    key += strlen("encoding");
    key += strspn(key, " \t\r\n=\"'");
    SDL_strlcpy(name, key, SDL_min(strcspn(key, "\"'/"), 40) + 1);
    for (int i = 0; i < ZOEI_COUNT(families); i++)
        if (SDL_strncasecmp(name, families[i], strlen(families[i])) == 0)
            return true;
    return false;
}

/* SDL_iconv_string() ends its result only if the input ends in a NUL, whatever the width. */
static char *convert(const char *from, const char *bytes, size_t size)
{
    enum {
        PADDING = 8
    };
    char *padded = zoei_allocate(size + PADDING, 1, NULL);
    char *utf8 = padded ? zoei_to_utf8(from, memcpy(padded, bytes, size), size + PADDING) : NULL;
    SDL_free(padded);
    return utf8;
}

bool zoei_decode_text(zoei_load *load, const uint8_t *bytes, size_t size, zoei_bytes *text)
{
    *text = (zoei_bytes){0};
    encoding from = encoding_of(bytes, size);
    const char *start = (const char *)bytes + from.mark_length;
    size -= from.mark_length;
    if (!measure_text(start, &size, from.unit))
        return true;
    char *utf8 = convert(from.name, start, size);
    char declared[41];
    /* Only UTF-8 comes through unchanged. */
    if (utf8 && from.unit == 1 && (strlen(utf8) != size || memcmp(utf8, start, size) != 0)) {
        bool is_declared = find_declared(utf8, declared);
        SDL_free(utf8);
        utf8 = convert(is_declared ? declared : "WINDOWS-1252", start, size);
        if (!utf8 && is_declared)
            return zoei_fail(load->error, ZOE_ERROR_UNSUPPORTED,
                             "cannot read text in the encoding \"%s\"; save it as UTF-8", declared);
        if (!is_declared)
            zoei_warn(load, "the text is not UTF-8; reading it as Windows-1252");
    }
    *text = (zoei_bytes){(uint8_t *)utf8, utf8 ? strlen(utf8) : 0};
    return utf8 || zoei_fail_memory(load->error);
}

void zoei_text_position(const char *text, size_t offset, int *line, int *column)
{
    *line = 1;
    *column = 1;
    for (size_t i = 0; i < offset && text[i]; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
            ++*line;
            *column = 1;
        } else if ((text[i] & 0xC0) != 0x80) {
            ++*column;
        }
    }
}

bool zoei_fail_in_text(zoei_load *load, const char *place)
{
    int line;
    int column;
    zoei_text_position(load->source.text, (size_t)(place - load->source.text), &line, &column);
    return zoei_fail_at(load->error, "line %d, column %d", line, column);
}

const char *zoei_xml_root(const char *text, size_t size, size_t *length)
{
    const char *end = text + size;
    bool in_comment = false;
    for (const char *at = text; end - at > 3; at++) {
        if (in_comment) {
            in_comment = memcmp(at, "-->", 3) != 0;
        } else if (memcmp(at, "<!--", 4) == 0) {
            in_comment = true;
        } else if (at[0] == '<' && at[1] != '?' && at[1] != '!') {
            const char *name = ++at;
            while (at < end && !strchr(" \t\r\n/>", *at))
                at++;
            *length = (size_t)(at - name);
            return name;
        }
    }
    *length = 0;
    return "";
}

/* Numbers ------------------------------------------------------------------------------------ */

enum {
    KEPT_DIGITS = 40,
    HUGE_EXPONENT = 100000
};

typedef struct decimal {
    char digits[KEPT_DIGITS + 32]; /* With room for the exponent. */
    int count;
    long long exponent;
} decimal;

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool is_blank(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

static int read_sign(const char **at, const char *end)
{
    return *at < end && (**at == '-' || **at == '+') && *(*at)++ == '-' ? -1 : 1;
}

static bool read_digits(const char **at, const char *end, decimal *number)
{
    bool any = false;
    bool fraction = false;
    for (; *at < end; ++*at) {
        if (!fraction && (**at == '.' || **at == ',')) {
            fraction = true;
            continue;
        }
        if (!is_digit(**at))
            break;
        any = true;
        number->exponent -= fraction;
        if (number->count == KEPT_DIGITS)
            number->exponent++;
        else if (number->count || **at != '0')
            number->digits[number->count++] = **at;
    }
    return any;
}

static bool read_exponent(const char **at, const char *end, decimal *number)
{
    if (*at == end || (**at != 'e' && **at != 'E'))
        return true;
    ++*at;
    int sign = read_sign(at, end);
    const char *first = *at;
    int exponent = 0;
    for (; *at < end && is_digit(**at); ++*at)
        exponent = SDL_min(exponent * 10 + (**at - '0'), HUGE_EXPONENT);
    number->exponent += sign * exponent;
    return *at > first;
}

static double value_of(decimal *number)
{
    if (number->count == 0 || (number->exponent == 0 && number->count <= 15)) {
        double whole = 0;
        for (int i = 0; i < number->count; i++)
            whole = whole * 10 + (number->digits[i] - '0');
        return whole;
    }
    /* With no decimal point in it, strtod() reads this alike in every locale. */
    snprintf(number->digits + number->count, sizeof number->digits - (size_t)number->count, "e%lld",
             number->exponent);
    return strtod(number->digits, NULL);
}

bool zoei_parse_number(const char *text, size_t length, double *number)
{
    const char *end = text + length;
    while (text < end && is_blank(*text))
        text++;
    while (text < end && is_blank(end[-1]))
        end--;
    decimal read = {0};
    int sign = read_sign(&text, end);
    if (!read_digits(&text, end, &read) || !read_exponent(&text, end, &read) || text != end)
        return false;
    double value = value_of(&read);
    if (!isfinite(value))
        return false;
    *number = sign * value;
    return true;
}

bool zoei_parse_int(const char *text, size_t length, int *number)
{
    double value;
    if (!zoei_parse_number(text, length, &value) || value < INT_MIN || value > INT_MAX ||
        value != floor(value))
        return false;
    *number = (int)value;
    return true;
}

bool zoei_parse_hex_color(const char *text, zoe_color *color)
{
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8))
        return false;
    unsigned long bits = strtoul(text, NULL, 16);
    *color = (zoe_color){(Uint8)(bits >> 16), (Uint8)(bits >> 8), (Uint8)bits,
                         digits == 8 ? (Uint8)(bits >> 24) : 255};
    return true;
}
