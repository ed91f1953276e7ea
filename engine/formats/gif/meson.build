if giflib.found()
  engine_sources += files('gif.c', 'survey.c')
endif
