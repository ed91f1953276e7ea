if expat.found() or cjson.found()
  suites += {'tiled': text_checks + files('test_tileset.c')}
endif
if expat.found()
  suites += {'tiled_map': tilemap_support + files('test_map.c')}
endif
