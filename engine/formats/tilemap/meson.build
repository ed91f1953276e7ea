engine_sources += files('load.c', 'reader.c')
