/*
 * Plays each seed twice. The second game keeps saving, running ahead and rolling back, and must
 * see all that the first did. RANDOM_CALLS_SEED in the environment plays that seed alone.
 */
#include "random_calls.h"

enum {
    SEEDS = 8,
    STEPS = 1000
};

typedef struct saved {
    size_t size;
    uint8_t bytes[16384];
} saved;

#define SAVE(kind, value, to)                                                                      \
    do {                                                                                           \
        (to)->size = zoe_##kind##_save(value, (to)->bytes, sizeof(to)->bytes);                     \
        require((to)->size <= sizeof(to)->bytes);                                                  \
    } while (0)

/* What was restored saves the same bytes again. */
#define RESTORE(kind, value, from)                                                                 \
    do {                                                                                           \
        static saved again;                                                                        \
        zoe_error error;                                                                           \
        assert_ok(zoe_##kind##_restore(value, (from)->bytes, (from)->size, &error), error);        \
        SAVE(kind, value, &again);                                                                 \
        assert_int_equal(again.size, (from)->size);                                                \
        assert_memory_equal(again.bytes, (from)->bytes, again.size);                               \
    } while (0)

#define NOTE(all, kind, value)                                                                     \
    do {                                                                                           \
        static saved state;                                                                        \
        SAVE(kind, value, &state);                                                                 \
        note(all, state.bytes, state.size);                                                        \
    } while (0)

static void note_state(game *all)
{
    for (int i = 0; i < ACTORS; i++)
        NOTE(all, sprite, actor_at(all, i));
    for (int i = 0; i < EMITTERS; i++)
        NOTE(all, emitter, all->emitters[i]);
    NOTE(all, cloth, all->cloth);
    NOTE(all, ambient, all->ambient);
}

/* A one-shot would end if it ran ahead, and its parent's bytes would then no longer fit. */
static bool carries_one_shot(const game *all, const zoe_sprite *root)
{
    for (int i = 0; i < SCENES; i++) {
        const zoe_sprite *sprite;
        for (int cursor = 0; (sprite = zoe_scene_next(all->scenes[i], &cursor)) != NULL;)
            for (const zoe_sprite *up = sprite; up && !is_actor(sprite); up = zoe_sprite_parent(up))
                if (up == root)
                    return true;
    }
    return false;
}

static void roll_back_sprite(const game *all, zoe_sprite *sprite)
{
    static saved before;
    zoe_error refusal;
    SAVE(sprite, sprite, &before);
    /* A reload may have taken its clip away. */
    if (!zoe_sprite_restore(sprite, before.bytes, before.size, &refusal)) {
        assert_contains(refusal.message, "\"F\"");
        return;
    }
    require(zoe_sprite_freeze(sprite, 0.01, NULL));
    if (!carries_one_shot(all, sprite))
        zoe_sprite_update(sprite, 0.3);
    RESTORE(sprite, sprite, &before);
}

static void roll_back(game *all, int slot)
{
    static saved emitters[EMITTERS];
    static saved before;
    all->is_muted = true;
    for (int i = 0; i < EMITTERS; i++)
        SAVE(emitter, all->emitters[i], &emitters[i]);
    if (actor_at(all, slot))
        roll_back_sprite(all, actor_at(all, slot));
    for (int i = 0; i < EMITTERS; i++) {
        zoe_emitter_update(all->emitters[i], NULL, 0.1);
        if (all->emitters[i])
            RESTORE(emitter, all->emitters[i], &emitters[i]);
    }
    SAVE(cloth, all->cloth, &before);
    zoe_cloth_update(all->cloth, (zoe_vec2){9, 0}, (zoe_vec2){0, 0}, 0.01);
    RESTORE(cloth, all->cloth, &before);
    SAVE(ambient, all->ambient, &before);
    zoe_ambient_update(all->ambient, 0.3);
    RESTORE(ambient, all->ambient, &before);
    SAVE(tween, all->tweens, &before);
    zoe_tween_update(all->tweens, 1, 0.3);
    RESTORE(tween, all->tweens, &before);
    all->is_muted = false;
}

static void take_step(game *all)
{
    const int choice = below(all, 100);
    if (choice < 40)
        call_sprite(all);
    else if (choice < 60)
        call_scene(all);
    else if (choice < 75)
        call_world(all);
    else if (choice < 93)
        call_batch(all);
    else if (choice < 97)
        call_cache(all);
    else if (choice < 99)
        show_frame(all);
    else
        change_assets(all);
}

/* The first game fills in the history after each step, and the second checks it. */
static void play(int seed, bool rolls_back, uint64_t history[STEPS])
{
    void *on = NULL;
    const int allocations = SDL_GetNumAllocations();
    require(enter_stage(&on) == 0);
    game all = {.seed = (uint64_t)seed, .history = 1, .on = on};
    open_assets(&all);
    open_world(&all);
    for (int step = 0; step < STEPS; step++) {
        take_step(&all);
        if (step % 8 == 0)
            note_state(&all);
        if (rolls_back && all.history != history[step])
            fail_msg("seed %d goes another way at step %d", seed, step);
        history[step] = all.history;
        if (rolls_back && step % 2)
            roll_back(&all, step / 2 % ACTORS);
    }
    show_frame(&all);
    close_world(&all);
    close_assets(&all);
    leave_stage(&on);
    /* SDL keeps some memory from the first game, and its renderers from any. */
    if (rolls_back && is_back_end("surface"))
        assert_int_equal(SDL_GetNumAllocations(), allocations);
}

static void a_rollback_changes_nothing_that_a_random_game_sees(void **state)
{
    (void)state;
    static uint64_t history[STEPS];
    const char *wanted = SDL_getenv("RANDOM_CALLS_SEED");
    const int first = wanted ? SDL_atoi(wanted) : 1;
    for (int seed = first; seed < first + (wanted ? 1 : SEEDS); seed++) {
        play(seed, false, history);
        play(seed, true, history);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_with_files(a_rollback_changes_nothing_that_a_random_game_sees),
    };
    return open_renderer() ? close_renderer(cmocka_run_group_tests(tests, NULL, NULL))
                           : EXIT_SKIPPED;
}
