if cjson.found()
  json_suites = ['manifest_clips', 'manifest_errors', 'manifest_manual', 'manifest_sources',
    'texturepacker']
  # One of the fixture's sources is an Aseprite file.
  if zlib.found()
    json_suites += 'manifest_v1'
  endif
  foreach suite : json_suites
    suites += {suite: files('test_' + suite + '.c', 'json_files.c')}
  endforeach
  suites += {'json_syntax': files('test_syntax.c', 'json_files.c')}
endif

# The system's packages belong to its own Python, which need not be the first on the path.
foreach candidate : ['/usr/bin/python3', 'python3']
  schema_python = find_program(candidate, required: false)
  if (schema_python.found() and
      run_command(schema_python, '-c', 'import jsonschema', check: false).returncode() == 0)
    test('manifest_schema', schema_python,
      args: [files('check_schema.py'), meson.project_source_root()])
    break
  endif
endforeach
