if cjson.found()
  suites += {'json_syntax': json_files + files('test_json.c')}
endif
