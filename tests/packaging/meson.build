# The tests build it from outside. Here it is built for the compiler's warnings and the linter.
executable('outside_game', 'game.c', dependencies: zoetrope_dep)

if with_demo
  test('outside', python, args: [files('test_outside.py'), meson.project_version()],
    env: script_env, suite: 'outside', timeout: 1800, priority: 2)
endif
