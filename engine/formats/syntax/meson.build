engine_sources += files('lines.c', 'text.c')
if cjson.found()
  engine_sources += files('json.c', 'json_messages.c', 'json_parse.c')
endif
if expat.found()
  engine_sources += files('xml.c')
endif
