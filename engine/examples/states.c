/* A state machine made in code: walk to the mouse, and swing once on arriving. */
#include "example.h"

static const zoe_state_desc STATES[] = {
    {.name = "Idle"},
    {.name = "Walk",
     .directions = {.down = "WalkDown", .up = "WalkUp", .right = "WalkRight", .mirror = true}},
    {.name = "Swing", .clip = "SwingDown"},
};

static const zoe_transition_desc TRANSITIONS[] = {
    {.from = "Idle", .to = "Walk", .when = {{"distance", ZOE_IF_ABOVE, 12}}},
    {.from = "Walk", .to = "Swing", .when = {{"distance", ZOE_IF_BELOW, 4}}},
    {.from = "Swing", .to = "Idle", .at_end = true},
};

int main(int argc, char **argv)
{
    example app;
    example_open(&app, argc, argv);
    zoe_sheet *person = example_person(&app, 1);
    zoe_graph_desc graph = {.name = "follow",
                            .states = STATES,
                            .state_count = SDL_arraysize(STATES),
                            .transitions = TRANSITIONS,
                            .transition_count = SDL_arraysize(TRANSITIONS)};
    zoe_machine machine;
    example_check(&app,
                  zoe_clips_add_graph(zoe_sheet_edit_clips(person), &graph, &app.error) &&
                      zoe_machine_init(&machine, zoe_sheet_clips(person), "follow", &app.error));

    zoe_sprite sprite;
    zoe_sprite_init(&sprite, &(zoe_sprite_options){.sheet = person, .position = {160, 90}});
    sprite.machine = &machine;
    while (example_next_frame(&app)) {
        zoe_vec2 *at = &sprite.transform.position;
        zoe_vec2 way = {app.mouse.x - at->x, app.mouse.y - at->y};
        float distance = SDL_sqrtf(way.x * way.x + way.y * way.y);
        zoe_machine_set(&machine, "distance", distance);
        zoe_machine_set_heading(&machine, way);
        zoe_sprite_update(&sprite, app.step);
        if (SDL_strcmp(zoe_machine_state(&machine), "Walk") == 0) {
            float share = SDL_min(50 * (float)app.step / distance, 1);
            *at = (zoe_vec2){at->x + way.x * share, at->y + way.y * share};
        }
        zoe_sprite_draw(&sprite, app.batch);
    }
    zoe_sheet_free(person);
    return example_close(&app);
}
