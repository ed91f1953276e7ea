/* Text as editors save it, and numbers as people write them. */
#include "formats/reader.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Decoding ----------------------------------------------------------------------------------- */

typedef struct encoded {
    const uint8_t *at;
    const uint8_t *end;
    int unit; /* Bytes: 1, 2 or 4. */
    bool big_endian;
    bool guessed; /* A byte was not UTF-8. */
} encoded;

enum {
    REPLACEMENT = 0xFFFD
};

static encoded sniff(const uint8_t *bytes, size_t size)
{
    static const struct {
        const char *mark;
        size_t length;
        int unit;
        bool big_endian;
    } marks[] = {
        {"\xEF\xBB\xBF", 3, 1, false}, {"\xFF\xFE\0\0", 4, 4, false}, {"\0\0\xFE\xFF", 4, 4, true},
        {"\xFF\xFE", 2, 2, false},     {"\xFE\xFF", 2, 2, true},
    };
    for (int i = 0; i < ZOEI_COUNT(marks); i++)
        if (size >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0)
            return (encoded){bytes + marks[i].length, bytes + size, marks[i].unit,
                             marks[i].big_endian, false};
    /* UTF-16 with no mark shows by its first two characters being ASCII. */
    bool wide =
        size >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] && !bytes[1] == !bytes[3];
    return (encoded){bytes, bytes + size, wide ? 2 : 1, wide && !bytes[0], false};
}

static uint32_t next_unit(encoded *text)
{
    uint32_t code = 0;
    for (int i = 0; i < text->unit; i++)
        code = code << 8 | text->at[text->big_endian ? i : text->unit - 1 - i];
    text->at += text->unit;
    return code;
}

static bool is_character(uint32_t code)
{
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

static uint32_t next_wide(encoded *text)
{
    uint32_t code = next_unit(text);
    if (text->unit == 2 && code >> 10 == 0xD800 >> 10 && text->end - text->at >= 2) {
        uint32_t low = next_unit(text);
        if (low >> 10 == 0xDC00 >> 10)
            return 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
        text->at -= 2;
    }
    return is_character(code) ? code : REPLACEMENT;
}

static uint32_t next_narrow(encoded *text)
{
    static const uint16_t windows_1252[32] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint8_t lead = *text->at++;
    if (lead < 0x80)
        return lead;
    int more = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0;
    uint32_t code = lead & (0x3FU >> more);
    int got = 0;
    while (got < more && got < text->end - text->at && (text->at[got] & 0xC0) == 0x80)
        code = code << 6 | (text->at[got++] & 0x3FU);
    if (more && got == more && code >= least[more] && is_character(code)) {
        text->at += more;
        return code;
    }
    text->guessed = true;
    return lead < 0xA0 ? windows_1252[lead - 0x80] : lead;
}

static size_t put_utf8(uint8_t *to, uint32_t code)
{
    static const uint8_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (to) {
        for (size_t i = length - 1; i > 0; i--, code >>= 6)
            to[i] = (uint8_t)(0x80 | (code & 0x3F));
        to[0] = (uint8_t)(leads[length] | code);
    }
    return length;
}

/* Measures the UTF-8, and writes it unless `to` is NULL. False for binary data. */
static bool transcode(encoded *text, uint8_t *to, size_t *size)
{
    bool ended = false;
    *size = 0;
    while (text->end - text->at >= text->unit) {
        uint32_t code = text->unit == 1 ? next_narrow(text) : next_wide(text);
        /* Some programs pad a file with NULs, or end it with Ctrl-Z. */
        if (code == 0 || (code == 0x1A && text->at == text->end))
            ended = true;
        else if (ended)
            return false;
        else
            *size += put_utf8(to ? to + *size : NULL, code);
    }
    return *size > 0 || !ended;
}

bool zoei_decode_text(const uint8_t *bytes, size_t size, zoei_bytes *text, zoe_error *error)
{
    *text = (zoei_bytes){0};
    encoded measured = sniff(bytes, size);
    encoded written = measured;
    size_t length;
    if (!transcode(&measured, NULL, &length))
        return true;
    text->data = zoei_allocate(length + 1, 1, error);
    return text->data && transcode(&written, text->data, &text->size);
}

bool zoei_text_was_guessed(const uint8_t *bytes, size_t size)
{
    encoded text = sniff(bytes, size);
    size_t length;
    return transcode(&text, NULL, &length) && text.guessed;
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
