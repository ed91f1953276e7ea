if cjson.found()
  engine_sources += files(
    'atlas_frames.c',
    'json.c',
    'manifest/clips.c',
    'manifest/frames.c',
    'manifest/graphs.c',
    'manifest/keyframes.c',
    'manifest/load_keys.c',
    'manifest/manifest.c',
    'manifest/select.c',
    'manifest/sources.c',
    'manifest/values.c',
    'messages.c',
    'parse.c',
    'texturepacker.c',
  )
endif
