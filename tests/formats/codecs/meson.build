suites += {
  'image_kinds': files('test_kinds.c'),
  'image_mending': files('test_mending.c'),
}
