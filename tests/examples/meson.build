if can_press_keys and window_drivers.length() > 0
  test('arena_window', system_python, args: [files('test_arena_window.py'), arena], env: script_env,
    timeout: 300)
endif
