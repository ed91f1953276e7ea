if expat.found() or cjson.found()
  engine_sources += files(
    'map.c', 'map_data.c', 'map_objects.c', 'map_properties.c', 'map_tilesets.c',
    'tileset.c', 'tileset_objects.c', 'tileset_read.c', 'tree.c',
  )
endif
if expat.found()
  engine_sources += files('tree_xml.c')
endif
if cjson.found()
  engine_sources += files('tree_json.c')
endif
