suites += {
  'companions': files('test_companions.c'),
  'implied_clips': files('test_implied_clips.c'),
  'loading': files('test_loading.c'),
  'point_options': files('test_point_options.c'),
}
if is_web
  skipped += {'loading_threads': 'a page has no threads'}
else
  suites += {'loading_threads': files('test_threads.c')}
endif
