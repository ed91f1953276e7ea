if not meson.is_cross_build()
  subdir('header')
endif
subdir('tilemap')

test('cli_commands', python, args: [files('test_commands.py'), zoetrope_cli, '-v'],
  env: script_env + {'HAVE_JSON': cjson.found() ? '1' : ''}, timeout: 300)

test('cli_text', python, args: [files('test_text.py'), zoetrope_cli], env: script_env, timeout: 300)

test('viewer', executable('test_viewer', 'viewer.c',
  link_with: commands,
  dependencies: test_support_dep))

if cjson.found() and can_press_keys
  test('viewer_window', python, args: [files('test_viewer_window.py'), zoetrope_cli],
    env: script_env, timeout: 300, is_parallel: not is_windows)
endif
