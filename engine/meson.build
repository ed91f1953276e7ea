public_include = include_directories('include')
private_include = include_directories('.')
public_headers = files(
  'include/zoetrope/ambient.h',
  'include/zoetrope/attach.h',
  'include/zoetrope/batch.h',
  'include/zoetrope/builder.h',
  'include/zoetrope/cache.h',
  'include/zoetrope/camera.h',
  'include/zoetrope/clip.h',
  'include/zoetrope/cloth.h',
  'include/zoetrope/directions.h',
  'include/zoetrope/ease.h',
  'include/zoetrope/effects.h',
  'include/zoetrope/emitter.h',
  'include/zoetrope/error.h',
  'include/zoetrope/font.h',
  'include/zoetrope/geometry.h',
  'include/zoetrope/image.h',
  'include/zoetrope/load.h',
  'include/zoetrope/machine.h',
  'include/zoetrope/marker.h',
  'include/zoetrope/particles.h',
  'include/zoetrope/player.h',
  'include/zoetrope/properties.h',
  'include/zoetrope/rig.h',
  'include/zoetrope/scene.h',
  'include/zoetrope/sheet.h',
  'include/zoetrope/skin.h',
  'include/zoetrope/space.h',
  'include/zoetrope/sprite.h',
  'include/zoetrope/swarm.h',
  'include/zoetrope/text.h',
  'include/zoetrope/tilemap.h',
  'include/zoetrope/tilemap_builder.h',
  'include/zoetrope/timing.h',
  'include/zoetrope/track.h',
  'include/zoetrope/tween.h',
  'include/zoetrope/version.h',
  'include/zoetrope/zoetrope.h',
)
platform_source = files('platform/platform.c')

engine_sources = platform_source + files(
  'base/fail.c',
  'base/file.c',
  'base/geometry.c',
  'base/memory.c',
  'base/names.c',
  'base/record.c',
  'base/timing.c',
  'base/vec2.c',
  'base/version.c',
  'anim/adopt.c',
  'anim/clip.c',
  'anim/clips.c',
  'anim/directions.c',
  'anim/ease.c',
  'anim/follow.c',
  'anim/graph.c',
  'anim/graph_desc.c',
  'anim/grid_clip.c',
  'anim/machine.c',
  'anim/machine_save.c',
  'anim/player.c',
  'anim/player_save.c',
  'anim/player_step.c',
  'anim/timeline.c',
  'anim/track.c',
  'anim/travel.c',
  'anim/tween.c',
  'anim/windows.c',
  'sheet/builder.c',
  'sheet/builder_frame.c',
  'sheet/grid.c',
  'sheet/image.c',
  'sheet/marker.c',
  'sheet/merge.c',
  'sheet/overlap.c',
  'sheet/picture.c',
  'sheet/points.c',
  'sheet/sheet.c',
  'sheet/skin.c',
  'scene/afterimages.c',
  'scene/ambient.c',
  'scene/ambient_load.c',
  'scene/ambient_save.c',
  'scene/attach.c',
  'scene/cloth.c',
  'scene/cloth_save.c',
  'scene/effects.c',
  'scene/emitter.c',
  'scene/emitter_draw.c',
  'scene/emitter_save.c',
  'scene/in_step.c',
  'scene/one_shot.c',
  'scene/placement.c',
  'scene/scene.c',
  'scene/space.c',
  'scene/sprite.c',
  'scene/sprite_draw.c',
  'scene/sprite_save.c',
  'scene/sprite_update.c',
)
subdir('cache')
subdir('world')
subdir('draw')
subdir('backend')
subdir('formats')

version_parts = meson.project_version().split('.')
installs = not meson.is_subproject()

# Hidden visibility alone lets the linker's own symbols through.
export_args = cc.get_supported_link_arguments(
  '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map')

zoetrope_lib = library('zoetrope', engine_sources,
  include_directories: [public_include, private_include],
  dependencies: [sdl, sdl_image, maths, cjson, expat, zlib, zstd, giflib],
  c_args: get_option('default_library') == 'static' ? [] : '-DZOE_BUILDING_SHARED',
  gnu_symbol_visibility: 'hidden',
  link_args: export_args,
  version: meson.project_version(),
  soversion: version_parts[0] + '.' + version_parts[1],
  install: installs or get_option('default_library') != 'static',
)
zoetrope_dep = declare_dependency(
  link_with: zoetrope_lib,
  include_directories: public_include,
  dependencies: [sdl, maths],
)
meson.override_dependency('zoetrope', zoetrope_dep)

if installs
  install_headers(public_headers, subdir: 'zoetrope')
  import('pkgconfig').generate(zoetrope_lib,
    description: 'A sprite animation engine for SDL2',
    libraries: [sdl, maths],
  )
  foreach name : ['zoetrope-config.cmake', 'zoetrope-config-version.cmake']
    configure_file(input: name + '.in', output: name, format: 'cmake@',
      configuration: {'VERSION': meson.project_version()},
      install_dir: get_option('libdir') / 'cmake' / 'zoetrope')
  endforeach
endif

if with_programs
  subdir('cli')
endif
