engine_sources += files(
  'companion.c',
  'detect.c',
  'foreign.c',
  'images.c',
  'implied_clips.c',
  'load.c',
  'path.c',
  'points.c',
)
