/* Seeded properties of players, over random clips. */
#include "clips.h"

enum {
    CLIPS = 4,
    MOST_EVENTS = 8192
};

typedef struct history {
    int count;
    int64_t entries[MOST_EVENTS][4];
} history;

static zoe_clips *random_clips(uint64_t *seed)
{
    static const char *const names[CLIPS] = {"A", "B", "C", "D"};
    zoe_clips *clips = zoe_clips_create(0, 0, NULL);
    for (int i = 0; i < CLIPS; i++) {
        zoe_keyframe keys[5];
        int count = 1 + random_below(seed, COUNT(keys));
        for (int k = 0; k < count; k++)
            keys[k] = (zoe_keyframe){.frame = k, .duration = MS(60) + random_below(seed, 1 << 26)};
        zoe_cue cue = {.name = "cue", .keyframe = random_below(seed, count)};
        zoe_clip_desc desc = {.name = names[i], .keyframes = keys, .cues = &cue, .cue_count = 1};
        desc.direction = (zoe_clip_direction)random_below(seed, 4);
        desc.loop = random_below(seed, 3) == 0;
        desc.repeat = desc.loop ? 0 : random_below(seed, 5);
        desc.next = random_below(seed, 2) ? names[random_below(seed, CLIPS)] : NULL;
        desc.section.first = random_below(seed, count);
        desc.section.count =
            random_below(seed, 3) ? 0 : 1 + random_below(seed, count - desc.section.first);
        add_clip(clips, count, desc);
    }
    return clips;
}

static void meddle(zoe_player *player, const zoe_clips *clips, uint64_t *seed)
{
    static const double speeds[] = {1, 1, -1, 0.37, -0.9, 2.5, -3, 0, 1.0 / 3};
    const zoe_clip *clip = zoe_clips_at(clips, random_below(seed, CLIPS));
    double seconds = random_below(seed, 900) / 1000.0;
    switch (random_below(seed, 14)) {
    case 0:
        zoe_player_queue(player, clip);
        break;
    case 1:
        zoe_player_switch(player, clip);
        break;
    case 2:
        zoe_player_set_loop(player, (zoe_loop)random_below(seed, 3));
        break;
    case 3:
        zoe_player_seek(player, seconds);
        break;
    case 4:
        zoe_player_set_time_offset(player, seconds);
        break;
    case 5:
        zoe_player_play_from(player, clip, (zoe_start){random_below(seed, 3), true, seconds});
        break;
    case 6:
        zoe_player_stop(player);
        break;
    case 7:
        zoe_player_rewind(player);
        break;
    case 8:
        zoe_player_pause(player);
        break;
    case 9:
        zoe_player_resume(player);
        break;
    case 10:
    case 11:
        zoe_player_play(player, clip);
        break;
    default:
        zoe_player_set_speed(player, speeds[random_below(seed, COUNT(speeds))]);
    }
}

static void record(history *log, zoe_player *player, zoe_time start, zoe_time time)
{
    zoe_step step = zoe_step_make_exact(time);
    for (zoe_event event; zoe_player_next(player, &step, &event);) {
        require(log->count < MOST_EVENTS);
        const int64_t entry[4] = {start + event.time, event.kind, event.keyframe,
                                  zoe_clip_name(event.clip)[0]};
        memcpy(log->entries[log->count++], entry, sizeof entry);
    }
    require(step.used == time);
}

static void assert_same_state(const zoe_player *a, const zoe_player *b)
{
    uint8_t bytes[2][128];
    size_t size = zoe_player_save(a, bytes[0], sizeof bytes[0]);
    assert_int_equal(zoe_player_save(b, bytes[1], sizeof bytes[1]), size);
    assert_memory_equal(bytes[0], bytes[1], size);
}

static void cutting_time_differently_changes_neither_state_nor_events(void **state)
{
    (void)state;
    static history whole_log, cut_log;
    for (uint64_t trial = 0; trial < 600; trial++) {
        uint64_t seed = trial;
        zoe_clips *clips = random_clips(&seed);
        zoe_player whole = zoe_player_make(zoe_clips_at(clips, 0));
        for (int round = 0; round < 12; round++) {
            meddle(&whole, clips, &seed);
            zoe_player cut = whole;
            zoe_player quiet = whole;
            zoe_time time = 1 + random_below(&seed, 700000000);
            whole_log.count = cut_log.count = 0;
            record(&whole_log, &whole, 0, time);
            for (zoe_time now = 0, piece; now < time; now += piece) {
                piece = random_below(&seed, random_below(&seed, 4) ? 40000000 : 3);
                piece = SDL_min(piece, time - now);
                record(&cut_log, &cut, now, piece);
                zoe_player_update_exact(&quiet, 1, piece);
            }
            assert_int_equal(cut_log.count, whole_log.count);
            assert_memory_equal(cut_log.entries, whole_log.entries,
                                sizeof cut_log.entries[0] * (size_t)cut_log.count);
            assert_same_state(&cut, &whole);
            assert_same_state(&quiet, &whole);
            require(zoe_player_progress(&whole) >= 0 && zoe_player_time(&whole) >= 0);
        }
        zoe_clips_free(clips);
    }
}

static void folding_ends_where_small_steps_do(void **state)
{
    (void)state;
    for (uint64_t trial = 0; trial < 100; trial++) {
        uint64_t seed = trial;
        zoe_clips *clips = random_clips(&seed);
        zoe_player folded = zoe_player_make(zoe_clips_at(clips, 0));
        meddle(&folded, clips, &seed);
        zoe_player stepped = folded;
        zoe_player_update_exact(&folded, 1, 500 * ZOE_SECOND);
        for (int second = 0; second < 500; second++)
            zoe_player_update_exact(&stepped, 1, ZOE_SECOND);
        assert_same_state(&folded, &stepped);
        zoe_clips_free(clips);
    }
}

static void sampling_agrees_with_playing(void **state)
{
    (void)state;
    for (uint64_t trial = 0; trial < 300; trial++) {
        uint64_t seed = trial;
        zoe_clips *clips = random_clips(&seed);
        const zoe_clip *clip = zoe_clips_at(clips, 0);
        zoe_player player = zoe_player_make(clip);
        for (int tick = 0; tick < 200 && !zoe_clip_describe(clip).next; tick++) {
            int keyframe = zoe_player_pose(&player).keyframe;
            assert_int_equal(zoe_clip_sample(clip, tick / 60.0).keyframe, keyframe);
            assert_int_equal(zoe_clip_sample_ticks(clip, tick + 7, 7, ZOE_SECOND / 60).keyframe,
                             keyframe);
            zoe_player_update(&player, 1.0 / 60);
        }
        zoe_clips_free(clips);
    }
}

static void a_player_restored_on_fresh_clips_plays_on_the_same(void **state)
{
    (void)state;
    for (uint64_t trial = 0; trial < 300; trial++) {
        uint64_t seed = trial;
        zoe_clips *clips = random_clips(&seed);
        zoe_clips *fresh = random_clips(&(uint64_t){trial});
        zoe_player player = {0};
        for (int round = 0; round < 12; round++) {
            uint8_t bytes[128];
            zoe_player restored;
            zoe_error error;
            meddle(&player, clips, &seed);
            size_t size = zoe_player_save(&player, bytes, sizeof bytes);
            assert_ok(zoe_player_restore(&restored, fresh, bytes, size, &error), error);
            double seconds = random_below(&seed, 500) / 1000.0;
            zoe_player_update(&player, seconds);
            zoe_player_update(&restored, seconds);
            assert_same_state(&player, &restored);
        }
        zoe_clips_free(clips);
        zoe_clips_free(fresh);
    }
}

/* With the checksum made right again, as an edited save would have it. */
static void any_saved_values_are_refused_or_safe_to_play(void **state)
{
    (void)state;
    int accepted = 0;
    for (uint64_t trial = 0; trial < 4000; trial++) {
        uint64_t seed = trial;
        zoe_clips *clips = random_clips(&seed);
        zoe_player player = zoe_player_make(zoe_clips_at(clips, 0));
        meddle(&player, clips, &seed);
        uint8_t bytes[128];
        size_t size = zoe_player_save(&player, bytes, sizeof bytes) - 4;
        int at = random_below(&seed, (int)size);
        bytes[at] =
            (uint8_t)(random_below(&seed, 2) ? random_below(&seed, 256) : random_below(&seed, 7));
        Uint32 check = SDL_SwapLE32(SDL_crc32(0, bytes, size));
        memcpy(bytes + size, &check, 4);
        accepted += zoe_player_restore(&player, clips, bytes, size + 4, NULL);
        zoe_player_update(&player, 30);
        assert_in_range(zoe_player_pose(&player).keyframe + 1, 0, 5);
        zoe_clips_free(clips);
    }
    assert_in_range(accepted, 100, 3900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cutting_time_differently_changes_neither_state_nor_events),
        cmocka_unit_test(folding_ends_where_small_steps_do),
        cmocka_unit_test(sampling_agrees_with_playing),
        cmocka_unit_test(a_player_restored_on_fresh_clips_plays_on_the_same),
        cmocka_unit_test(any_saved_values_are_refused_or_safe_to_play),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
