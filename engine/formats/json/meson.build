if cjson.found()
  engine_sources += files(
    'atlas_frames.c',
    'json.c',
    'messages.c',
    'parse.c',
  )
endif
