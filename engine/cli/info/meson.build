cli_sources += files('graphs.c', 'info.c', 'motion.c', 'values.c')
