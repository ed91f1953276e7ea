if giflib.found()
  suites += {'gif': files('test_reading.c')}
endif
