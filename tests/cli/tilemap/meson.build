if cjson.found() and expat.found() and zlib.found()
  test('map_commands', python, args: [files('test_map_commands.py'), zoetrope_cli],
    env: script_env, timeout: 300)
  rasterizer = find_program('tmxrasterizer', required: false)
  if rasterizer.found() and not meson.is_cross_build()
    test('map_against_tiled', python,
      args: [files('test_against_tiled.py'), zoetrope_cli, rasterizer.full_path()],
      env: script_env, timeout: 600)
  endif
  if can_press_keys
    test('map_viewer_window', python, args: [files('test_map_window.py'), zoetrope_cli],
      env: script_env, timeout: 300, is_parallel: not is_windows)
  endif
endif
