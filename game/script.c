#include "script.h"

#include <string.h>

/* Any key that SDL has a name for, such as "space", "c" or "f1". */
static const char *read_keys(Script *script)
{
    for (script->key_count = 0;; script->rest++) {
        char name[32];
        size_t length = strcspn(script->rest, "+:,");
        SDL_strlcpy(name, script->rest, SDL_min(length + 1, sizeof name));
        script->rest += length;
        if (SDL_strcasecmp(name, "none") != 0) {
            SDL_Scancode key =
                SDL_GetScancodeFromName(SDL_strcasecmp(name, "esc") ? name : "escape");
            if (key == SDL_SCANCODE_UNKNOWN || script->key_count == MOST_KEYS_AT_ONCE)
                return "an unknown key, or too many at once";
            script->keys[script->key_count++] = key;
        }
        if (*script->rest != '+')
            return NULL;
    }
}

static const char *read_step(Script *script)
{
    const char *fault = read_keys(script);
    if (fault)
        return fault;
    size_t digits = *script->rest == ':' ? strspn(script->rest + 1, "0123456789") : 0;
    if (digits == 0 || digits > 9 || (script->rest[digits + 1] && script->rest[digits + 1] != ','))
        return "a key without a whole number of milliseconds";
    script->ms += SDL_strtol(script->rest + 1, NULL, 10);
    script->rest = script->rest[digits + 1] ? script->rest + digits + 2 : NULL;
    return NULL;
}

const char *script_fault(const char *text)
{
    Script script = {.rest = text};
    const char *fault = NULL;
    while (script.rest && !fault)
        fault = read_step(&script);
    return fault;
}

static void send_keys(const Script *script, Input *input, SDL_EventType type)
{
    for (int i = 0; i < script->key_count; i++) {
        SDL_Event event = {.key = {.type = type}};
        sdl_scancode_of(event.key) = script->keys[i];
        input_handle(input, &event);
    }
}

bool script_advance(Script *script, Input *input)
{
    /* From the running total, so that rounding does not add up. */
    while (script->updates >= (script->ms * UPDATES_PER_SECOND + 500) / 1000) {
        send_keys(script, input, SDL_KEYUP);
        if (!script->rest || read_step(script))
            return false;
        send_keys(script, input, SDL_KEYDOWN);
    }
    script->updates++;
    return true;
}
