if on_sdl3
  test('sdl3_results', python, env: script_env,
    args: [files('test_sdl3_results.py'), sdl.get_variable('includedir')])
endif

if is_windows and with_demo
  test('windows_programs', python, env: script_env, timeout: 300, is_parallel: false,
    args: [files('test_windows.py'), zoetrope_cli, zoetrope_view, zoetrope_demo])
endif

if is_web and with_demo
  test('page', system_python, env: script_env, timeout: 600,
    args: [files('test_page.py'), zoetrope_demo, meson.project_build_root() / 'web'],
    depends: [demo_page, arena_page], is_parallel: false)
endif
