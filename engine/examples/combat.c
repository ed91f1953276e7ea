/* A lunge that moves its sprite. Space or a timer buffers the next, which waits for a window. */
#include "example.h"

static const zoe_window WINDOWS[] = {{"active", 1, 3}, {"cancel", 4, 2}};
static const zoe_state_desc STATES[] = {{.name = "Idle"}, {.name = "Lunge"}};
static const zoe_transition_desc TRANSITIONS[] = {
    {.from = "Idle", .to = "Lunge", .when = {{.parameter = "attack", .test = ZOE_IF_TRIGGERED}}},
    {.from = "Lunge",
     .to = "Lunge",
     .when = {{.parameter = "attack", .test = ZOE_IF_TRIGGERED}},
     .window = "cancel"},
    {.from = "Lunge", .to = "Idle", .at_end = true},
};

static void on_event(zoe_sprite *sprite, const zoe_event *event)
{
    if (zoe_event_is(event, ZOE_EVENT_WINDOW_OPENED, "active"))
        sprite->style.flash = (zoe_color){255, 60, 60, 120};
    if (zoe_event_is(event, ZOE_EVENT_WINDOW_CLOSED, "active"))
        sprite->style.flash.a = 0;
}

static const zoe_sprite_class FIGHTER = {.on_event = on_event, .hears = ZOE_HEAR_WINDOWS};

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *sheet = example_load(
        &app, "hero.png", &(zoe_load_options){.columns = 6, .rows = 4, .pivot = {16, 27}});
    const zoe_grid_clip idle = {.name = "Idle", .to = {3, 0}, .seconds = 1.4, .loop = true};
    const zoe_grid_clip lunge = {.name = "Lunge",
                                 .from = {0, 3},
                                 .to = {5, 3},
                                 .fps = 16,
                                 .motion = {6, 0},
                                 .windows = WINDOWS,
                                 .window_count = SDL_arraysize(WINDOWS)};
    const zoe_graph_desc graph = {.name = "fighter",
                                  .states = STATES,
                                  .state_count = SDL_arraysize(STATES),
                                  .transitions = TRANSITIONS,
                                  .transition_count = SDL_arraysize(TRANSITIONS),
                                  .expiries = &(zoe_expiry){"attack", 0.2},
                                  .expiry_count = 1};
    zoe_machine machine;
    example_check(&app,
                  zoe_sheet_add_grid_clip(sheet, &idle, &app.error) &&
                      zoe_sheet_add_grid_clip(sheet, &lunge, &app.error) &&
                      zoe_clips_add_graph(zoe_sheet_edit_clips(sheet), &graph, &app.error) &&
                      zoe_machine_init(&machine, zoe_sheet_clips(sheet), "fighter", &app.error));

    zoe_sprite fighter;
    zoe_sprite_init(&fighter, &(zoe_sprite_options){&FIGHTER, sheet, {60, 80}});
    fighter.machine = &machine;
    while (example_next_frame(&app)) {
        if (SDL_GetKeyboardState(NULL)[SDL_SCANCODE_SPACE] || SDL_fmod(app.seconds, 0.8) < 0.1)
            zoe_machine_set_flag(&machine, "attack", true);
        zoe_sprite_update(&fighter, app.step);
        /* Root motion mirrors with the sprite. */
        if (SDL_fabsf(fighter.transform.position.x - 120) > 70)
            fighter.transform.flip =
                fighter.transform.position.x > 120 ? ZOE_FLIP_X : ZOE_FLIP_NONE;
        zoe_sprite_draw(&fighter, app.batch);
    }
    zoe_sheet_free(sheet);
    return example_close(&app);
}
