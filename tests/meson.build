test_support_dep = declare_dependency(
  link_with: static_library('test_support',
    'support/files.c', 'support/faults.c', 'support/pictures.c', platform_source,
    include_directories: private_include,
    dependencies: [zoetrope_dep, cmocka]),
  include_directories: include_directories('support'),
  dependencies: [zoetrope_dep, cmocka, sdl_image],
)

# Each folder adds its cmocka programs: name to sources.
suites = {}
subdir('formats')

foreach name, sources : suites
  test(name, executable('test_' + name, sources,
    c_args: '-DTESTS_DIR="@0@"'.format(meson.current_source_dir()),
    dependencies: [test_support_dep, zlib, giflib]), timeout: 180)
endforeach

subdir('fuzz')
