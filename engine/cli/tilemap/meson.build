cli_sources += files('map_info.c', 'map_picture.c', 'map_view.c')
