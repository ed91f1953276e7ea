test('village', executable('test_village', 'village.c',
  link_with: village,
  c_args: demo_args,
  dependencies: test_support_dep), timeout: 600, priority: 1)

test('demo', python, args: [files('test_demo.py'), zoetrope_demo, '-v'], env: script_env, timeout: 300,
  is_parallel: not is_windows)
