#include "input.h"

static const float DEAD_ZONE = 0.4F;

#define NO_BUTTON SDL_CONTROLLER_BUTTON_INVALID

static const struct {
    SDL_Scancode key;
    SDL_GameControllerButton button;
    Action action;
} BINDINGS[] = {
    {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, ACTION_LEFT},
    {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ACTION_RIGHT},
    {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, ACTION_UP},
    {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, ACTION_DOWN},
    {SDL_SCANCODE_A, NO_BUTTON, ACTION_LEFT},
    {SDL_SCANCODE_D, NO_BUTTON, ACTION_RIGHT},
    {SDL_SCANCODE_W, NO_BUTTON, ACTION_UP},
    {SDL_SCANCODE_S, NO_BUTTON, ACTION_DOWN},
    {SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A, ACTION_SWING},
    {SDL_SCANCODE_C, SDL_CONTROLLER_BUTTON_Y, ACTION_CREATE},
    {SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_START, ACTION_PAUSE},
    {SDL_SCANCODE_F1, SDL_CONTROLLER_BUTTON_BACK, ACTION_MARKERS},
    {SDL_SCANCODE_ESCAPE, NO_BUTTON, ACTION_QUIT},
};

static void set_held(Input *input, size_t binding, bool is_down)
{
    Uint32 bit = 1U << binding;
    if (is_down && !(input->held & bit))
        input->pressed[BINDINGS[binding].action] = true;
    input->held = is_down ? input->held | bit : input->held & ~bit;
}

/* WASD goes by the keys' places; a letter that the screen names goes by what is printed on it. */
static bool is_key(const SDL_KeyboardEvent *press, SDL_Scancode key)
{
    if (key == SDL_SCANCODE_C || key == SDL_SCANCODE_P)
        if (sdl_key_of(*press) >= SDLK_a && sdl_key_of(*press) <= SDLK_z)
            return sdl_key_of(*press) == (key == SDL_SCANCODE_C ? SDLK_c : SDLK_p);
    return sdl_scancode_of(*press) == key;
}

void input_handle(Input *input, const SDL_Event *event)
{
    bool is_keyboard = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    bool is_button =
        event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    for (size_t i = 0; i < SDL_arraysize(BINDINGS); i++) {
        if (is_keyboard && is_key(&event->key, BINDINGS[i].key))
            set_held(input, i, event->type == SDL_KEYDOWN);
        if (is_button && sdl_pad_button_of(*event).button == BINDINGS[i].button)
            set_held(input, i, event->type == SDL_CONTROLLERBUTTONDOWN);
    }
    if (event->type == SDL_CONTROLLERAXISMOTION &&
        sdl_pad_axis_of(*event).axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        bool is_x = sdl_pad_axis_of(*event).axis == SDL_CONTROLLER_AXIS_LEFTX;
        *(is_x ? &input->stick.x : &input->stick.y) = (float)sdl_pad_axis_of(*event).value / 32768;
    }
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        SDL_GameControllerOpen(sdl_pad_of(*event).which);
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(sdl_pad_of(*event).which));
        *input = (Input){0};
    }
    if (event->type == SDL_QUIT)
        input->pressed[ACTION_QUIT] = true;
}

void input_end_update(Input *input)
{
    SDL_zeroa(input->pressed);
}

static float axis(const Input *input, float stick, Action less, Action more)
{
    bool wants[2] = {stick<-DEAD_ZONE, stick> DEAD_ZONE};
    for (size_t i = 0; i < SDL_arraysize(BINDINGS); i++)
        if (input->held >> i & 1 && (BINDINGS[i].action == less || BINDINGS[i].action == more))
            wants[BINDINGS[i].action == more] = true;
    return (float)(wants[1] - wants[0]);
}

zoe_vec2 input_heading(const Input *input)
{
    return (zoe_vec2){axis(input, input->stick.x, ACTION_LEFT, ACTION_RIGHT),
                      axis(input, input->stick.y, ACTION_UP, ACTION_DOWN)};
}
