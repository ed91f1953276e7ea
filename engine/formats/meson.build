subdir('load')
subdir('codecs')
subdir('syntax')
subdir('common')

subdir('aseprite')
subdir('gif')
subdir('grid')
subdir('image')
subdir('libgdx')
subdir('manifest')
subdir('marker_sheet')
subdir('sprat')
subdir('tiled')

engine_sources += files('ambient_list.c')
if cjson.found()
  engine_sources += files('texturepacker.c')
endif
if expat.found()
  engine_sources += files('sparrow.c')
endif
