engine_sources += files(
  'clips.c',
  'companion.c',
  'decode.c',
  'detect.c',
  'foreign.c',
  'image_header.c',
  'image_header_rare.c',
  'images.c',
  'load.c',
  'path.c',
  'points.c',
  'text.c',
)
