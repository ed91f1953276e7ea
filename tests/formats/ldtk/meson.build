if cjson.found()
  suites += {'ldtk': tilemap_support + files('test_ldtk.c')}
endif
