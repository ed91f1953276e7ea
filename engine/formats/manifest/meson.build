if cjson.found()
  engine_sources += files(
    'clips.c',
    'frames.c',
    'graphs.c',
    'keyframes.c',
    'load_keys.c',
    'manifest.c',
    'select.c',
    'sources.c',
    'values.c',
  )
endif
