suites += {'cache': files('sharing.c')}
if cjson.found()
  suites += {'reload': files('reload.c')}
endif
if cjson.found() and expat.found()
  suites += {'cache_worlds': files('worlds.c')}
endif
if expat.found()
  if is_web
    skipped += {'background': 'a page has no threads; background_without_threads runs'}
  else
    suites += {'background': files('background.c')}
  endif
  if is_windows or on_sdl3
    skipped += {'background_without_threads': 'it stands in for SDL_CreateThread, a macro here'}
  else
    test('background_without_threads', executable('test_background_without_threads',
      'background.c', c_args: '-DWITHOUT_THREADS', dependencies: test_support_dep))
  endif
endif

nm = find_program('nm', required: false)
if nm.found() and not meson.is_cross_build() and get_option('default_library') == 'static'
  test('cache_linking', python, args: [files('test_linking.py'), nm.full_path(),
    executable('sheets_only', 'sheets_only.c', dependencies: zoetrope_dep)])
endif
