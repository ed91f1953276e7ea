engine_sources += files('binary.c', 'bmfont.c', 'pages.c', 'tags.c')
