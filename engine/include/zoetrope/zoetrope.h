/** @file
 * All of zoetrope.
 *
 * The API only grows, as source: recompile against each release. Any struct but zoe_vec2, zoe_rect,
 * zoe_box and zoe_cell may gain fields at its end, so set fields by name. Any enum may gain values,
 * and private storage may change size.
 */
#ifndef ZOETROPE_ZOETROPE_H
#define ZOETROPE_ZOETROPE_H

#include <zoetrope/ambient.h>
#include <zoetrope/attach.h>
#include <zoetrope/batch.h>
#include <zoetrope/builder.h>
#include <zoetrope/cache.h>
#include <zoetrope/camera.h>
#include <zoetrope/clip.h>
#include <zoetrope/cloth.h>
#include <zoetrope/directions.h>
#include <zoetrope/ease.h>
#include <zoetrope/effects.h>
#include <zoetrope/emitter.h>
#include <zoetrope/error.h>
#include <zoetrope/font.h>
#include <zoetrope/geometry.h>
#include <zoetrope/image.h>
#include <zoetrope/load.h>
#include <zoetrope/machine.h>
#include <zoetrope/marker.h>
#include <zoetrope/particles.h>
#include <zoetrope/player.h>
#include <zoetrope/properties.h>
#include <zoetrope/rig.h>
#include <zoetrope/scene.h>
#include <zoetrope/sheet.h>
#include <zoetrope/skin.h>
#include <zoetrope/space.h>
#include <zoetrope/sprite.h>
#include <zoetrope/swarm.h>
#include <zoetrope/text.h>
#include <zoetrope/tilemap.h>
#include <zoetrope/tilemap_builder.h>
#include <zoetrope/timing.h>
#include <zoetrope/track.h>
#include <zoetrope/tween.h>
#include <zoetrope/version.h>

#endif
