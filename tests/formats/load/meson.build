suites += {
  'companions': files('test_companions.c'),
  'implied_clips': files('test_implied_clips.c'),
  'loading': files('test_loading.c'),
  'loading_threads': files('test_threads.c'),
  'point_options': files('test_point_options.c'),
}
