if expat.found()
  engine_sources += files('sparrow.c', 'tiled_xml.c', 'xml.c')
endif
if cjson.found()
  engine_sources += files('tiled_json.c')
endif
if expat.found() or cjson.found()
  engine_sources += files('tileset.c', 'tileset_objects.c')
endif
