suites += {'cache': files('sharing.c')}
if cjson.found()
  suites += {'reload': files('reload.c')}
endif
if cjson.found() and expat.found()
  suites += {'cache_worlds': files('worlds.c')}
endif
if expat.found()
  suites += {'background': files('background.c')}
  # On Windows, SDL_CreateThread is a macro, which the test cannot stand in for.
  if host_machine.system() != 'windows'
    test('background_without_threads', executable('test_background_without_threads',
      'background.c', c_args: '-DWITHOUT_THREADS', dependencies: test_support_dep))
  endif
endif

nm = find_program('nm', required: false)
if nm.found() and get_option('default_library') == 'static'
  test('cache_linking', python, args: [files('test_linking.py'), nm.full_path(),
    executable('sheets_only', 'sheets_only.c', dependencies: zoetrope_dep)])
endif
