if expat.found() or cjson.found()
  suites += {'tiled': text_checks + files('test_tileset.c')}
endif
