/* Small clips and a readable log of events, for the tests of players. */
#ifndef TESTS_ANIM_CLIPS_H
#define TESTS_ANIM_CLIPS_H

#include "support.h"

#include <zoetrope/machine.h>

/* The state of a test is an empty set of clips. */
int make_clips(void **state);
int free_clips(void **state);
#define test_with_clips(test) cmocka_unit_test_setup_teardown(test, make_clips, free_clips)

/* Unless `desc` has keyframes, it gets `count` of 100 ms, showing frames 0, 1 and so on. */
const zoe_clip *add_clip(zoe_clips *clips, int count, zoe_clip_desc desc);

/* Appends an event to a log such as "0 1 step loop 0 finished stopped". */
void log_event(char *log, size_t capacity, const zoe_event *event);

/* The log of one update. Valid until the next call. */
const char *play_ms(zoe_player *player, int ms);

#define assert_place(player, want_keyframe, want_ms)                                               \
    do {                                                                                           \
        assert_int_equal(zoe_player_pose(player).keyframe, want_keyframe);                         \
        assert_int_equal(zoe_player_time(player), MS(want_ms));                                    \
    } while (0)

#endif
