subdir('load')
subdir('codecs')
subdir('syntax')
subdir('common')

subdir('aseprite')
subdir('gif')
subdir('grid')
subdir('image')
subdir('ldtk')
subdir('libgdx')
subdir('manifest')
subdir('marker_sheet')
subdir('sprat')
subdir('tiled')
subdir('tilemap')

engine_sources += files('ambient_list.c')
if cjson.found()
  engine_sources += files('texturepacker.c')
endif
if expat.found()
  engine_sources += files('sparrow.c')
endif
