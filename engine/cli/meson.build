cli_sources = files('frames.c', 'info.c', 'main.c', 'output.c', 'print.c', 'trace.c')
subdir('gif')
subdir('header')
