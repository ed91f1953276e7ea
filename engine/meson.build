public_include = include_directories('include')
private_include = include_directories('.')
platform_source = files('platform/platform.c')

engine_sources = platform_source + files(
  'base/fail.c',
  'base/file.c',
  'base/geometry.c',
  'base/memory.c',
  'base/names.c',
  'base/record.c',
  'base/timing.c',
  'base/version.c',
  'anim/adopt.c',
  'anim/clip.c',
  'anim/clips.c',
  'anim/directions.c',
  'anim/graph.c',
  'anim/grid_clip.c',
  'anim/machine.c',
  'anim/machine_save.c',
  'anim/player.c',
  'anim/player_save.c',
  'anim/player_step.c',
  'anim/timeline.c',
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
  'draw/assemble.c',
  'draw/atlas.c',
  'draw/batch.c',
  'draw/camera.c',
  'draw/mesh.c',
  'draw/nine_slice.c',
  'draw/pages.c',
  'draw/shapes.c',
  'draw/shelves.c',
  'draw/software.c',
  'draw/sort.c',
  'draw/submit.c',
  'draw/texels.c',
  'scene/ambient.c',
  'scene/ambient_load.c',
  'scene/attach.c',
  'scene/cloth.c',
  'scene/placement.c',
  'scene/scene.c',
  'scene/sprite.c',
  'cache/cache.c',
  'cache/recipe.c',
)
subdir('formats')

zoetrope_lib = library('zoetrope', engine_sources,
  include_directories: [public_include, private_include],
  dependencies: [sdl, sdl_image, maths, cjson, expat, zlib, giflib],
  gnu_symbol_visibility: 'hidden',
)
zoetrope_dep = declare_dependency(
  link_with: zoetrope_lib,
  include_directories: public_include,
  dependencies: [sdl, maths],
)
meson.override_dependency('zoetrope', zoetrope_dep)

if with_programs
  subdir('cli')
endif
