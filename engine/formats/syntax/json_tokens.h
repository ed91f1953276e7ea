/* cJSON keeps no positions and has a fixed depth limit, so we find both from the text's tokens. */
#ifndef ZOE_FORMATS_SYNTAX_JSON_TOKENS_H
#define ZOE_FORMATS_SYNTAX_JSON_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

/* Start from {.text = TEXT, .size = SIZE}. */
typedef struct zoei_json_tokens {
    const char *text;
    size_t size;
    size_t start; /* Of the current token. */
    size_t end;
} zoei_json_tokens;

/* Steps over a string, a bare word or a mark. Returns its first character, or 0 at the end. */
char zoei_json_token(zoei_json_tokens *tokens);

#endif
