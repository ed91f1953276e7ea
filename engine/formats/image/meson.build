engine_sources += files('image.c')
