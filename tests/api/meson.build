no_pycache = {'PYTHONDONTWRITEBYTECODE': '1'}
test('api_record', python, args: files('check_record.py'), env: no_pycache)

misuse_calls = custom_target(
  output: 'misuse_calls.inc',
  command: [python, files('write_misuse.py'), '@OUTPUT@'],
  depend_files: [public_headers, 'headers.py'],
  env: no_pycache,
)
test('misuse', executable('test_misuse', 'misuse.c', misuse_calls,
  override_options: 'optimization=0',
  dependencies: test_support_dep), timeout: 300)
