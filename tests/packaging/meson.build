if on_sdl3
  test('sdl3_install', python, env: script_env, timeout: 900, priority: 2,
    args: [files('test_sdl3_install.py'), meson.project_build_root(), sdl.get_variable('prefix')])
else
  # The tests build it from outside. Here it is built for the compiler's warnings and the linter.
  executable('outside_game', 'game.c', dependencies: zoetrope_dep)
endif

if with_demo and not on_sdl3
  test('release_1_0', python, args: [files('test_release_1_0.py'), meson.project_build_root()],
    depends: zoetrope_lib, env: compiler_env, timeout: 300)
  test('outside', python, args: [files('test_outside.py'), meson.project_version()],
    env: script_env, suite: 'outside', timeout: 1800, priority: 2)
endif
