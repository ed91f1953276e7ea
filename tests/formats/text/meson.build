text_checks = files('checks.c')
suites += {
  'libgdx': text_checks + files('test_libgdx.c'),
  'sprat': text_checks + files('test_sprat.c'),
}

# Its reader is internal, so it needs the library's objects and not a shared library's exports.
test('ambient_list', executable('test_ambient_list', text_checks, 'test_ambient_list.c',
  objects: zoetrope_lib.extract_all_objects(recursive: false),
  include_directories: private_include,
  dependencies: [test_support_dep, cjson, expat, zlib, giflib]))
