/* Text to a cJSON tree, with syntax errors that a person can act on. */
#include "formats/syntax/json.h"
#include "formats/syntax/json_tokens.h"

#include <errno.h>
#include <string.h>

static bool is_space(char c)
{
    return (unsigned char)c <= ' '; /* As cJSON has it. */
}

static bool is_mark(char c)
{
    return c == ',' || c == ':' || c == '[' || c == ']' || c == '{' || c == '}';
}

char zoei_json_token(zoei_json_tokens *tokens)
{
    const char *text = tokens->text;
    size_t size = tokens->size;
    size_t at = tokens->end;
    while (at < size && is_space(text[at]))
        at++;
    tokens->start = tokens->end = at;
    if (at == size)
        return '\0';
    char first = text[at++];
    if (first == '"') {
        while (at < size && text[at] != '"')
            at += text[at] == '\\' ? 2 : 1;
        at++;
    } else if (!is_mark(first)) {
        while (at < size && !is_space(text[at]) && !is_mark(text[at]) && text[at] != '"')
            at++;
    }
    tokens->end = SDL_min(at, size);
    return first;
}

static void place_error(zoe_error *error, const char *text, size_t offset)
{
    int line = 0;
    int column = 0;
    zoei_text_position(text, offset, &line, &column);
    zoei_error_place(error, "line %d, column %d", line, column);
}

static bool check_nesting(zoei_load *load, const char *text, size_t size)
{
    int limit = SDL_min(load->options.limits.nesting, CJSON_NESTING_LIMIT);
    zoei_json_tokens tokens = {.text = text, .size = size};
    int depth = 0;
    for (char token = zoei_json_token(&tokens); token; token = zoei_json_token(&tokens)) {
        if (token == '[' || token == '{')
            depth++;
        else if ((token == ']' || token == '}') && depth > 0)
            depth--;
        if (depth > limit) {
            zoei_within_limit(depth, limit, "levels of nesting", "nesting", load->error);
            place_error(load->error, text, tokens.start);
            return false;
        }
    }
    return true;
}

/* What the grammar wants next, which is all that a syntax error needs to know of it. */
typedef struct expectation {
    char open[CJSON_NESTING_LIMIT + 1]; /* The brackets not yet closed, from index 1. */
    int depth;
    char last;
    bool last_was_key;
} expectation;

static bool wants_key(const expectation *state)
{
    return state->open[state->depth] == '{' && (state->last == '{' || state->last == ',');
}

static bool wants_value(const expectation *state)
{
    return !wants_key(state) && (!state->last || strchr("[,:", state->last));
}

static void pass_token(expectation *state, char token)
{
    state->last_was_key = wants_key(state) && token == '"';
    if ((token == '[' || token == '{') && state->depth < CJSON_NESTING_LIMIT)
        state->open[++state->depth] = token;
    else if ((token == ']' || token == '}') && state->depth > 0)
        state->depth--;
    state->last = token;
}

static const char *describe_wanted(const expectation *state)
{
    if (wants_key(state))
        return "a key in double quotes";
    if (wants_value(state))
        return "a value";
    if (state->last_was_key)
        return "\":\"";
    if (state->depth == 0)
        return "the end of the file";
    return state->open[state->depth] == '{' ? "\",\" or \"}\"" : "\",\" or \"]\"";
}

static const char *hint_for(const expectation *state, char token)
{
    if (token == '/' || token == '#')
        return " (JSON has no comments)";
    if (state->last == ',' && (token == ']' || token == '}'))
        return " (JSON allows no comma after the last item)";
    return "";
}

/* Whether cJSON, which stopped at `stop`, took the current token. */
static bool was_accepted(const zoei_json_tokens *tokens, const expectation *state, size_t stop)
{
    char token = tokens->text[tokens->start];
    /* It stops one character late at a bad key. */
    if (wants_key(state) && token != '"' && !(token == '}' && state->last == '{'))
        return false;
    return tokens->end <= stop;
}

static void explain_syntax(zoe_error *error, const char *text, size_t size, size_t stop)
{
    zoei_json_tokens tokens = {.text = text, .size = size};
    expectation state = {.depth = 0};
    char token = zoei_json_token(&tokens);
    for (; token && was_accepted(&tokens, &state, stop); token = zoei_json_token(&tokens))
        pass_token(&state, token);

    int length = (int)SDL_min(tokens.end - tokens.start, 40);
    const char *quote = token == '"' ? "" : "\"";
    if (!token)
        zoei_error_set(error, ZOE_ERROR_DATA,
                       "invalid JSON: expected %s, found the end of the file",
                       describe_wanted(&state));
    else if (token == '"' && (wants_key(&state) || wants_value(&state)))
        zoei_error_set(error, ZOE_ERROR_DATA,
                       "invalid JSON: a string is not closed or has a bad escape (write a "
                       "backslash as \\\\): %.*s",
                       length, text + tokens.start);
    else
        zoei_error_set(error, ZOE_ERROR_DATA, "invalid JSON: expected %s, found %s%.*s%s%s",
                       describe_wanted(&state), quote, length, text + tokens.start, quote,
                       hint_for(&state, token));
    place_error(error, text, tokens.start);
}

cJSON *zoei_json_parse(zoei_load *load, const char *text, size_t size)
{
    if (!check_nesting(load, text, size))
        return NULL;
    /* cJSON is shown the NUL too, so that it can stop there when the file is cut short. */
    const char *stop = text;
    errno = 0; /* It has no other way to say that its malloc() failed. */
    cJSON *json = cJSON_ParseWithLengthOpts(text, size + 1, &stop, true);
    if (!json && errno == ENOMEM)
        zoei_error_memory(load->error);
    else if (!json)
        explain_syntax(load->error, text, size, (size_t)(stop - text));
    return json;
}

void zoei_json_free(cJSON *json)
{
    cJSON_Delete(json);
}
