if expat.found()
  suites += {'sparrow': text_checks + files('test_sparrow.c')}
endif
if expat.found() or cjson.found()
  suites += {'tiled': text_checks + files('test_tiled.c')}
endif
