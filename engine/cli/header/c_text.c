#include "c_text.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum kind {
    OTHER,
    CAPITAL,
    SMALL,
    DIGIT,
    BEYOND_ASCII
} kind;

static kind kind_of(unsigned char byte)
{
    if (byte >= 'A' && byte <= 'Z')
        return CAPITAL;
    if (byte >= 'a' && byte <= 'z')
        return SMALL;
    if (byte >= '0' && byte <= '9')
        return DIGIT;
    return byte >= 0x80 ? BEYOND_ASCII : OTHER;
}

static bool starts_word(kind before, kind now)
{
    return before == OTHER || (before == SMALL && now == CAPITAL) ||
           (before == BEYOND_ASCII) != (now == BEYOND_ASCII);
}

void cli_identifier_words(char words[CLI_WORDS_SIZE], const char *name, size_t length)
{
    size_t used = 0;
    kind before = OTHER;
    for (size_t i = 0; i < length && used + sizeof "_FF" <= CLI_WORDS_SIZE; i++) {
        unsigned char byte = (unsigned char)name[i];
        kind now = kind_of(byte);
        if (now != OTHER && used > 0 && starts_word(before, now))
            words[used++] = '_';
        if (now == BEYOND_ASCII)
            used += (size_t)snprintf(words + used, 3, "%02X", byte);
        else if (now != OTHER)
            words[used++] = (char)(now == SMALL ? byte - 'a' + 'A' : byte);
        before = now;
    }
    words[used] = '\0';
}

const char *cli_string_byte(char escaped[5], unsigned char byte)
{
    /* Octal stops after three digits, where hexadecimal would swallow the next character. */
    if (byte < ' ' || byte > '~')
        snprintf(escaped, 5, "\\%03o", byte);
    else if (byte == '"' || byte == '\\' || byte == '?') /* Two ? could start a trigraph. */
        snprintf(escaped, 5, "\\%c", byte);
    else
        snprintf(escaped, 5, "%c", byte);
    return escaped;
}
