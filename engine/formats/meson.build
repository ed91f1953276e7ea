subdir('loader')
subdir('image')
subdir('json')
subdir('aseprite')
subdir('gif')
subdir('text')
subdir('xml')

engine_sources += files('packing.c')
if giflib.found() or zlib.found()
  engine_sources += files('canvas.c')
endif
