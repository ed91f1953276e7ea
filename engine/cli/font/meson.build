cli_sources += files('font_info.c')
