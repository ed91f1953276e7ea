suites += {'image_kinds': files('test_kinds.c')}

# It makes an internal call, so it needs the library's objects and not a shared library's exports.
test('image_mending', executable('test_image_mending', 'test_mending.c',
  objects: zoetrope_lib.extract_all_objects(recursive: false),
  include_directories: private_include,
  dependencies: [test_support_dep, cjson, expat, zlib, zstd, giflib]))
