tilemap_support = files('maps.c')
suites += {
  'tilemap': tilemap_support + files('test_tilemap.c'),
  'tilemap_move': tilemap_support + files('test_move.c'),
}
tilemap_drawing = tilemap_support + files('test_drawing.c')

# Reloading is internal, so it needs the library's objects and not a shared library's exports.
if expat.found()
  test('tilemap_renew', executable('test_tilemap_renew', 'test_renew.c', tilemap_support,
    objects: zoetrope_lib.extract_all_objects(recursive: false),
    include_directories: private_include,
    dependencies: [test_support_dep, cjson, expat, zlib, zstd, giflib]))
endif

nm = find_program('nm', required: false)
if with_demo and nm.found() and not meson.is_cross_build() and get_option('default_library') == 'static'
  foreach example : examples
    if example.name() == 'directions' # It draws sheets and no map.
      test('tilemap_linking', python, args: [files('test_linking.py'), nm.full_path(), example])
    endif
  endforeach
endif
