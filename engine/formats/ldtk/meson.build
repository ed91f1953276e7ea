if cjson.found()
  engine_sources += files('entities.c', 'layers.c', 'project.c', 'tilesets.c', 'values.c')
endif
