if giflib.found()
  suites += {'gif': files('test_reading.c')}
  if meson.is_cross_build()
    skipped += {'gif_writing': 'it starts the command through the host\'s shell'}
  elif with_programs
    test('gif_writing',
      executable('test_gif_writing', 'test_writing.c', dependencies: test_support_dep),
      env: {'ZOETROPE': zoetrope_cli.full_path()}, depends: zoetrope_cli, timeout: 180)
  endif
endif
