if giflib.found()
  engine_sources += files('gif.c', 'survey.c')
endif
if giflib.found() or zlib.found()
  engine_sources += files('../canvas.c')
endif
