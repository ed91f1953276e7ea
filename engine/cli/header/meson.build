cli_sources += files('c_text.c', 'header.c')
