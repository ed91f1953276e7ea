text_checks = files('checks.c')
suites += {
  'ambient_list': text_checks + files('test_ambient_list.c'),
  'libgdx': text_checks + files('test_libgdx.c'),
  'sprat': text_checks + files('test_sprat.c'),
}
