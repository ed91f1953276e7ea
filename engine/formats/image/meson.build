engine_sources += files('folder.c', 'image.c')
