tilemap_support = files('maps.c')
suites += {
  'tilemap': tilemap_support + files('test_tilemap.c'),
  'tilemap_move': tilemap_support + files('test_move.c'),
}
tilemap_drawing = tilemap_support + files('test_drawing.c')

if expat.found()
  internal_suites += {'tilemap_renew': tilemap_support + files('test_renew.c')}
endif

nm = find_program('nm', required: false)
if with_demo and nm.found() and not meson.is_cross_build() and get_option('default_library') == 'static'
  foreach example : examples
    if example.name() == 'directions' # It draws sheets and no map.
      test('tilemap_linking', python, args: [files('test_linking.py'), nm.full_path(), example])
    endif
  endforeach
endif
