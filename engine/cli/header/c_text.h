/* Any bytes as C source that C and C++ compilers read alike. */
#ifndef ZOE_CLI_HEADER_C_TEXT_H
#define ZOE_CLI_HEADER_C_TEXT_H

#include <stddef.h>

#define CLI_WORDS_SIZE 96

/*
 * Makes capitals and digits joined by single underscores: "ui/walkDown" gives UI_WALK_DOWN. Bytes
 * outside ASCII are spelled in hexadecimal. A long name is cut, and the result may be empty.
 */
void cli_identifier_words(char words[CLI_WORDS_SIZE], const char *name, size_t length);

/* Spells one byte for a string literal. Returns `escaped`. */
const char *cli_string_byte(char escaped[5], unsigned char byte);

#endif
