engine_sources += files(
  'companion.c',
  'context.c',
  'detect.c',
  'foreign.c',
  'images.c',
  'implied_clips.c',
  'load.c',
  'path.c',
  'points.c',
)
