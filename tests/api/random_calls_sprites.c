/* Sprites with every hook, their players, machines and effects, and scenes. */
#include "random_calls.h"

struct actor {
    zoe_sprite sprite;
    zoe_machine machine;
    game *all;
    int slot;
    bool is_open[2]; /* The windows "open" and "late", as its events have told. */
    bool is_moving;
    bool is_unsure; /* Its windows cannot be followed. */
};

void react(game *all)
{
    static void (*const calls[])(game *) = {call_sprite, call_sprite, call_scene, call_world};
    if (all->is_muted || all->depth >= 2 || !one_in(all, 8))
        return;
    all->depth++;
    calls[below(all, COUNT(calls))](all);
    all->depth--;
}

static void update(zoe_sprite *sprite, double seconds)
{
    game *all = ((actor *)sprite)->all;
    require(seconds >= 0);
    note(all, &seconds, sizeof seconds);
    react(all);
    zoe_sprite_base_update(sprite, seconds);
    react(all);
}

static void draw(zoe_sprite *sprite, zoe_batch *batch)
{
    game *all = ((actor *)sprite)->all;
    react(all);
    zoe_sprite_base_draw(sprite, batch);
    if (!all->depth && one_in(all, 4)) {
        all->depth++;
        call_batch(all);
        all->depth--;
    }
}

static void on_event(zoe_sprite *sprite, const zoe_event *event)
{
    actor *own = (actor *)sprite;
    const bool opens = event->kind == ZOE_EVENT_WINDOW_OPENED;
    require(event->clip && event->name && event->text && event->time >= 0);
    /* An update from inside `on_move` overtakes the event that is waiting for that call. */
    own->is_unsure |= own->is_moving;
    if (!own->all->is_muted && !own->is_unsure &&
        (opens || event->kind == ZOE_EVENT_WINDOW_CLOSED)) {
        bool *is_open = &own->is_open[strcmp(event->name, "late") == 0];
        require(*is_open != opens);
        *is_open = opens;
    }
    note_number(own->all, event->time * 8 + event->kind);
    note(own->all, event->name, strlen(event->name));
    react(own->all);
}

static void on_stopped(zoe_sprite *sprite, const zoe_clip *clip)
{
    require(clip);
    react(((actor *)sprite)->all);
}

static void on_move(zoe_sprite *sprite, zoe_vec2 distance)
{
    actor *own = (actor *)sprite;
    note(own->all, &distance, sizeof distance);
    own->is_moving = true;
    react(own->all);
    own->is_moving = false;
}

static void destroy(zoe_sprite *sprite)
{
    actor *own = (actor *)sprite;
    game *all = own->all;
    require(all->actors[own->slot] == own && !zoe_sprite_parent(sprite));
    all->actors[own->slot] = NULL;
    SDL_free(own);
    react(all);
}

static const zoe_sprite_class KINDS[] = {
    {update, draw, on_event, on_stopped, destroy, on_move, ZOE_HEAR_WINDOWS | ZOE_HEAR_STATES},
    {.on_event = on_event, .destroy = destroy, .hears = ZOE_HEAR_WINDOWS},
    {.update = update, .on_stopped = on_stopped, .destroy = destroy},
    {.destroy = destroy}};

zoe_sprite *actor_at(const game *all, int slot)
{
    return (zoe_sprite *)all->actors[slot];
}

bool is_actor(const zoe_sprite *sprite)
{
    return zoe_sprite_kind(sprite)->destroy == destroy;
}

static void spawn(game *all, int slot)
{
    actor *own = all->actors[slot] = SDL_malloc(sizeof *own);
    require(own);
    *own = (actor){.all = all, .slot = slot};
    zoe_sprite *sprite = &own->sprite;
    zoe_sprite_init(sprite, &(zoe_sprite_options){&KINDS[below(all, COUNT(KINDS))], some_sheet(all),
                                                  some_point(all)});
    require(zoe_machine_init(&own->machine, zoe_sheet_clips(sprite->sheet), NULL, NULL));
    /* A window that a reload takes away is not reported closed. */
    own->is_unsure = ZOE_HAVE_JSON && sprite->sheet == all->sheets[MANIFEST_SHEET];
    if (one_in(all, 3))
        sprite->machine = &own->machine;
    else
        zoe_sprite_play(sprite, some_clip_name(all), NULL);
    note_number(all, zoe_scene_add(all->scenes[below(all, SCENES)], sprite, NULL));
}

static void call_player(game *all, zoe_sprite *sprite)
{
    zoe_player *player = &sprite->player;
    const zoe_clip *clip = zoe_sheet_find_clip(sprite->sheet, some_clip_name(all), NULL);
    static void (*const plain[])(zoe_player *) = {zoe_player_restart, zoe_player_stop,
                                                  zoe_player_pause,   zoe_player_resume,
                                                  zoe_player_resume,  zoe_player_rewind};
    switch (below(all, 10)) {
    case 0:
        zoe_player_play(player, clip);
        break;
    case 1:
        zoe_player_play_from(player, clip, (zoe_start){below(all, 2), false, some_seconds(all)});
        break;
    case 2:
        zoe_player_switch(player, clip);
        break;
    case 3:
        zoe_player_queue(player, clip);
        break;
    case 4:
        zoe_player_seek(player, some_seconds(all));
        break;
    case 5:
        zoe_player_set_speed(player, one_in(all, 2) ? 1 : between(all, -2, 3));
        break;
    case 6:
        zoe_player_set_loop(player, (zoe_loop)below(all, 3));
        break;
    case 7:
        zoe_player_set_time_offset(player, some_seconds(all));
        break;
    default:
        plain[below(all, COUNT(plain))](player);
    }
    require(zoe_player_progress(player) >= 0 && zoe_player_progress(player) <= 1);
}

static void call_machine(game *all, zoe_machine *machine)
{
    zoe_machine_set(machine, "speed", (float)below(all, 2));
    zoe_machine_set_flag(machine, "attack", one_in(all, 2));
    zoe_machine_set_heading(machine, zoe_facing_vector((zoe_facing)below(all, 8)));
    if (one_in(all, 4))
        zoe_machine_enter(machine, "B", NULL);
}

/* A destroyed sprite and too many tweens are refused. */
static bool call_effects(game *all, zoe_sprite *sprite, zoe_error *error)
{
    const zoe_tween tweens[] = {some_tween(all), some_tween(all), some_tween(all)};
    const zoe_transform drawn = some_transform(all);
    const zoe_afterimages trail = {0.05 * below(all, 3), some_seconds(all), some_color(all), 0};
    switch (below(all, 6)) {
    case 0:
        return zoe_sprite_set_draw_transform(sprite, one_in(all, 2) ? &drawn : NULL, error);
    case 1:
        return zoe_sprite_set_time_scale(sprite, one_in(all, 2) ? 1 : between(all, 0, 2), error);
    case 2:
        return zoe_sprite_freeze(sprite, some_seconds(all), error);
    case 3:
        return zoe_sprite_set_afterimages(sprite, one_in(all, 2) ? &trail : NULL, error);
    default:
        return zoe_sprite_tween(sprite, (zoe_tween_target)below(all, ZOE_TWEEN_DRAW_DEGREES + 1),
                                tweens, below(all, 4), error);
    }
}

/* A cycle is refused. */
static bool attach(game *all, zoe_sprite *child, zoe_error *error)
{
    const zoe_attachment attachment = {
        .point = some_marker_name(all),
        .toward = one_in(all, 4) ? some_marker_name(all) : NULL,
        .snap_degrees = (float)(below(all, 2) * 45),
        .offset = {between(all, -4, 4), 2},
        .behind = one_in(all, 2),
        .except_in = (const char *[]){one_in(all, 2) ? some_clip_name(all) : NULL, NULL},
        .in_step = one_in(all, 4),
        .offset_turns = one_in(all, 2)};
    zoe_sprite *parent = actor_at(all, below(all, ACTORS));
    return !parent || zoe_sprite_attach(child, parent, &attachment, error);
}

static void set_fields(game *all, zoe_sprite *sprite)
{
    sprite->transform = some_transform(all);
    sprite->style = some_style(all);
    sprite->hidden = one_in(all, 8);
    sprite->frame = below(all, FRAMES + 3) - 2;
    if (sprite->sheet == all->built || sprite->sheet == all->skinned)
        sprite->sheet = one_in(all, 2) ? all->built : all->skinned;
}

static void call_on(game *all, zoe_sprite *sprite)
{
    zoe_error error = {0};
    bool succeeded = true;
    const int choice = below(all, 16);
    if (choice < 4)
        call_player(all, sprite);
    else if (choice < 6)
        call_machine(all, sprite->machine);
    else if (choice < 10)
        succeeded = call_effects(all, sprite, &error);
    else if (choice < 12)
        succeeded = attach(all, sprite, &error);
    else if (choice == 12)
        zoe_sprite_detach(sprite);
    else if (choice == 13)
        set_fields(all, sprite);
    else if (choice == 14)
        zoe_sprite_update(sprite, some_seconds(all));
    else
        zoe_sprite_destroy(sprite);
    require(succeeded == (error.code == ZOE_OK) && succeeded == !error.message[0]);
    note_number(all, error.code);
}

void call_sprite(game *all)
{
    const int slot = below(all, ACTORS);
    if (all->actors[slot])
        call_on(all, actor_at(all, slot));
    else
        spawn(all, slot);
}

static void renew_scene(game *all, int index)
{
    zoe_scene *old = all->scenes[index];
    all->scenes[index] = zoe_scene_create(NULL);
    zoe_scene_free(old);
}

/* Sprites may come and go meanwhile, but the scene must stay. */
static void walk(game *all, int index)
{
    const zoe_scene *scene = all->scenes[index];
    int count = 0;
    for (int cursor = 0; zoe_scene_next(scene, &cursor);)
        count++;
    assert_int_equal(zoe_scene_count(scene), count);
    const int depth = all->depth;
    all->depth = 2;
    zoe_sprite *sprite;
    for (int cursor = 0; (sprite = zoe_scene_next(scene, &cursor)) != NULL;)
        if (one_in(all, 4))
            call_on(all, sprite);
    all->depth = depth;
}

void call_scene(game *all)
{
    const int index = below(all, SCENES);
    zoe_scene *scene = all->scenes[index];
    zoe_sprite *sprite = actor_at(all, below(all, ACTORS));
    const int choice = below(all, 32);
    if (choice == 0) {
        renew_scene(all, index);
    } else if (choice < 5) {
        note_number(all, zoe_scene_add(scene, sprite, NULL));
    } else if (choice < 7) {
        zoe_scene_remove(scene, sprite);
    } else if (choice < 11) {
        sprite = zoe_scene_play(scene, some_sheet(all), some_clip_name(all), some_point(all), NULL);
        if (sprite)
            call_on(all, sprite);
    } else if (choice < 14) {
        walk(all, index);
    } else {
        zoe_scene_update(scene, some_seconds(all));
    }
}
