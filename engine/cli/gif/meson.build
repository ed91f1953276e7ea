cli_sources += files('gif_command.c')
if giflib.found()
  cli_sources += files('encoder.c', 'palette.c', 'quantize.c', 'reel.c')
endif
