#include "anim/tween.h"

#include "anim/track.h"
#include "base/clock.h"

static const char TAG[] = "ZOET";
enum {
    VERSION = 1
};

static int passes_of(const zoe_tween *tween)
{
    return tween->repeat > 0 ? tween->repeat : tween->yoyo ? 2 : 1;
}

/* With its delay. */
static zoe_time length_of(const zoe_tween *tween)
{
    const zoe_time pass = zoei_elapsed(tween->seconds);
    if (pass && (tween->loop || pass > ZOEI_LONGEST_TIME / passes_of(tween)))
        return INT64_MAX;
    return zoei_elapsed(tween->delay) + pass * passes_of(tween);
}

bool zoe_tween_is_done(const zoe_tween *tween)
{
    return !tween || tween->elapsed >= length_of(tween);
}

static zoe_value value_of(const zoe_tween *tween)
{
    if (zoe_tween_is_done(tween))
        return tween->yoyo && passes_of(tween) % 2 == 0 ? tween->from : tween->to;
    const zoe_time time = tween->elapsed - zoei_elapsed(tween->delay);
    const zoe_time pass = zoei_elapsed(tween->seconds);
    if (time <= 0 || !pass)
        return tween->from;
    const zoe_time within = tween->yoyo && time / pass % 2 ? pass - time % pass : time % pass;
    return zoei_value_mix(&tween->from, &tween->to,
                          zoe_ease_at(tween->ease, (float)((double)within / (double)pass)));
}

zoe_value zoei_tween_update(zoe_tween *tweens, int count, zoe_time time)
{
    for (zoe_tween *tween = tweens;; tween++) {
        const zoe_time length = SDL_min(length_of(tween), ZOEI_LONGEST_TIME);
        tween->elapsed = SDL_clamp(tween->elapsed, 0, length);
        const zoe_time used = SDL_min(time, length - tween->elapsed);
        tween->elapsed += used;
        time -= used;
        if (tween == tweens + count - 1 || !zoe_tween_is_done(tween))
            return value_of(tween);
    }
}

zoe_value zoe_tween_update(zoe_tween *tweens, int count, double seconds)
{
    return tweens && count > 0 ? zoei_tween_update(tweens, count, zoei_elapsed(seconds))
                               : (zoe_value){0};
}

static void put_value(zoei_record_writer *writer, zoe_value value)
{
    zoei_record_put_float(writer, value.number);
    zoei_record_put_vec2(writer, value.vector);
    zoei_record_put_color(writer, value.color);
}

static zoe_value get_value(zoei_record_reader *reader)
{
    zoe_value value = {.number = zoei_record_get_float(reader)};
    value.vector = zoei_record_get_vec2(reader);
    value.color = zoei_record_get_color(reader);
    return value;
}

void zoei_tween_put(zoei_record_writer *writer, const void *state)
{
    const zoe_tween *tween = state;
    put_value(writer, tween->from);
    put_value(writer, tween->to);
    zoei_record_put(writer, zoei_elapsed(tween->seconds), 8);
    zoei_record_put(writer, zoei_elapsed(tween->delay), 8);
    zoei_record_put(writer, tween->elapsed, 8);
    zoei_record_put(writer, tween->ease.curve, 1);
    zoei_record_put(writer, tween->ease.count, 4);
    zoei_record_put_vec2(writer, tween->ease.handles[0]);
    zoei_record_put_vec2(writer, tween->ease.handles[1]);
    zoei_record_put(writer, tween->repeat, 4);
    zoei_record_put(writer, tween->loop | tween->yoyo << 1, 1);
}

zoe_tween zoei_tween_get(zoei_record_reader *reader)
{
    zoe_tween tween = {.from = get_value(reader)};
    tween.to = get_value(reader);
    tween.seconds = zoe_time_to_seconds(zoei_record_get(reader, 8));
    tween.delay = zoe_time_to_seconds(zoei_record_get(reader, 8));
    tween.elapsed = zoei_record_get(reader, 8);
    tween.ease.curve = (zoe_curve)zoei_record_get(reader, 1);
    tween.ease.count = (int)zoei_record_get(reader, 4);
    tween.ease.handles[0] = zoei_record_get_vec2(reader);
    tween.ease.handles[1] = zoei_record_get_vec2(reader);
    tween.repeat = (int)zoei_record_get(reader, 4);
    const int64_t flags = zoei_record_get(reader, 1);
    tween.loop = flags & 1;
    tween.yoyo = flags & 2;
    return tween;
}

size_t zoe_tween_save(const zoe_tween *tween, void *bytes, size_t capacity)
{
    const zoe_tween none = {0};
    return zoei_record_save(TAG, VERSION, zoei_tween_put, tween ? tween : &none, bytes, capacity);
}

bool zoe_tween_restore(zoe_tween *tween, const void *bytes, size_t size, zoe_error *error)
{
    zoei_record_reader reader;
    if (!zoei_require(tween && bytes, error) ||
        !zoei_record_open(&reader, TAG, VERSION, "tween", bytes, size, error))
        return false;
    const zoe_tween restored = zoei_tween_get(&reader);
    if (!zoei_record_close(&reader, true, "tween", error))
        return false;
    *tween = restored;
    return true;
}
