/* Mixing values, and checking and sampling tracks. */
#ifndef ZOE_ANIM_TRACK_H
#define ZOE_ANIM_TRACK_H

#include <zoetrope/error.h>
#include <zoetrope/particles.h>
#include <zoetrope/track.h>

enum {
    ZOEI_TRACK_KINDS = ZOE_TRACK_ALPHA + 1
};

/* A share of exactly 1 gives `to`. One outside 0 to 1 overshoots. */
zoe_value zoei_value_mix(const zoe_value *from, const zoe_value *to, float share);

/* zoe_tracks_sample(), leaving out those that change only the picture if `for_markers`. */
zoe_look zoei_tracks_sample(const zoe_track *tracks, int count, float at, bool for_markers);

/* A checked copy, with its keys, in one block for SDL_free; or NULL. */
zoe_track *zoei_tracks_copy(const zoe_track *tracks, int count, zoe_error *error);

bool zoei_particles_check(const zoe_particles *particles, zoe_error *error);

#endif
