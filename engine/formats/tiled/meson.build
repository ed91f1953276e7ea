if expat.found() or cjson.found()
  engine_sources += files('tileset.c', 'tileset_objects.c')
endif
if expat.found()
  engine_sources += files('tileset_xml.c')
endif
if cjson.found()
  engine_sources += files('tileset_json.c')
endif
