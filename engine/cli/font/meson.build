cli_sources += files('font_info.c', 'text_command.c')
