engine_sources += files('anims.c', 'maps.c', 'scan.c', 'sprat.c')
