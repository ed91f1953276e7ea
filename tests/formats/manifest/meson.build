if cjson.found()
  manifest_suites = ['clips', 'errors', 'manual', 'motion', 'sources']
  # One of each fixture's sources is an Aseprite file.
  if with_aseprite
    manifest_suites += ['v1', 'v1_1']
  endif
  foreach suite : manifest_suites
    suites += {'manifest_' + suite: json_files + files('test_' + suite + '.c')}
  endforeach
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
