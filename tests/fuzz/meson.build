fuzz_formats = ['image', 'marker-sheet', 'sprat', 'libgdx', 'ambient', 'bmfont']
if cjson.found()
  fuzz_formats += ['manifest', 'aseprite-json', 'texturepacker', 'tiled-json', 'ldtk']
endif
if expat.found()
  fuzz_formats += ['sparrow', 'tiled-xml']
endif
if with_aseprite
  fuzz_formats += 'aseprite'
endif
if expat.found() or cjson.found()
  fuzz_formats += 'tiled-map'
endif
if giflib.found()
  fuzz_formats += 'gif'
endif

# Some of what the harness calls is internal, so it needs the library's objects and not its exports.
fuzz_harness = static_library('fuzz_harness', 'harness.c',
  objects: zoetrope_lib.extract_all_objects(recursive: false),
  c_args: '-DFUZZ_DIR="@0@"'.format(meson.current_source_dir()),
  include_directories: [public_include, private_include],
  dependencies: [sdl, sdl_image, maths, cjson, expat, zlib, zstd, giflib],
)

replay = executable('test_seeds', 'test_seeds.c',
  c_args: '-DFUZZ_DIR="@0@"'.format(meson.current_source_dir()),
  link_with: fuzz_harness,
  dependencies: test_support_dep,
)
foreach format : fuzz_formats
  test('seeds_' + format, replay, args: format, timeout: 180)
endforeach

if get_option('fuzz')
  foreach format : fuzz_formats
    executable('fuzz_' + format, 'fuzz.c',
      c_args: '-DFUZZ_FORMAT="@0@"'.format(format),
      link_args: '-fsanitize=fuzzer',
      link_with: fuzz_harness,
      include_directories: [public_include, private_include],
      dependencies: sdl,
    )
  endforeach
endif
