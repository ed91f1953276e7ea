if can_press_keys
  test('arena_window', system_python, args: [files('test_arena_window.py'), arena], env: script_env,
    timeout: 300, is_parallel: not is_windows)
endif
