cxx_program = find_program('c++', required: false)
test('cli_header', find_program('python3'),
  args: [files('test_header.py'), zoetrope_cli],
  env: script_env + {
    'CC': ' '.join(cc.cmd_array()),
    'CXX': cxx_program.found() ? cxx_program.full_path() : '',
    'HAVE_JSON': cjson.found() ? '1' : '',
  },
  timeout: 180,
)
