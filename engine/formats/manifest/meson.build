if cjson.found()
  engine_sources += files(
    'clips.c',
    'facings.c',
    'frames.c',
    'graphs.c',
    'keyframes.c',
    'load_keys.c',
    'manifest.c',
    'particles.c',
    'select.c',
    'sources.c',
    'tracks.c',
    'values.c',
    'windows.c',
  )
endif
