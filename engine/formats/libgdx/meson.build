engine_sources += files('block.c', 'libgdx.c')
