/* Tweens on the integer clock, and inside other saved records. */
#ifndef ZOE_ANIM_TWEEN_H
#define ZOE_ANIM_TWEEN_H

#include "base/record.h"

#include <zoetrope/tween.h>

/* zoe_tween_update() for at least one tween. */
zoe_value zoei_tween_update(zoe_tween *tweens, int count, zoe_time time);

void zoei_tween_put(zoei_record_writer *writer, const void *state);
zoe_tween zoei_tween_get(zoei_record_reader *reader);

#endif
