if with_aseprite or cjson.found()
  engine_sources += files('tags.c', 'timeline.c')
endif
if with_aseprite
  engine_sources += files('aseprite.c', 'blend.c', 'cel_pixels.c', 'chunks.c', 'compose.c',
    'document.c', 'layers.c')
endif
if cjson.found()
  engine_sources += files('aseprite_json.c', 'placing.c', 'strips.c')
endif
