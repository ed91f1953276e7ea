public_include = include_directories('include')
private_include = include_directories('.')
public_headers = files(
  'include/zoetrope/ambient.h',
  'include/zoetrope/attach.h',
  'include/zoetrope/batch.h',
  'include/zoetrope/builder.h',
  'include/zoetrope/cache.h',
  'include/zoetrope/camera.h',
  'include/zoetrope/clip.h',
  'include/zoetrope/cloth.h',
  'include/zoetrope/directions.h',
  'include/zoetrope/ease.h',
  'include/zoetrope/effects.h',
  'include/zoetrope/emitter.h',
  'include/zoetrope/error.h',
  'include/zoetrope/font.h',
  'include/zoetrope/geometry.h',
  'include/zoetrope/image.h',
  'include/zoetrope/load.h',
  'include/zoetrope/machine.h',
  'include/zoetrope/marker.h',
  'include/zoetrope/particles.h',
  'include/zoetrope/player.h',
  'include/zoetrope/properties.h',
  'include/zoetrope/rig.h',
  'include/zoetrope/scene.h',
  'include/zoetrope/sdl.h',
  'include/zoetrope/sheet.h',
  'include/zoetrope/skin.h',
  'include/zoetrope/space.h',
  'include/zoetrope/sprite.h',
  'include/zoetrope/swarm.h',
  'include/zoetrope/text.h',
  'include/zoetrope/tilemap.h',
  'include/zoetrope/tilemap_builder.h',
  'include/zoetrope/timing.h',
  'include/zoetrope/track.h',
  'include/zoetrope/tween.h',
  'include/zoetrope/version.h',
  'include/zoetrope/zoetrope.h',
)
platform_sources = files('platform/posix.c', 'platform/web.c', 'platform/windows.c')

engine_sources = []
foreach line : import('fs').read('sources.txt').split('\n')
  words = line.split()
  is_wanted = words.length() == 1
  foreach word : words
    is_wanted = is_wanted or optional_parts.get(word, false)
  endforeach
  if is_wanted and not line.startswith('#')
    engine_sources += files(words[0])
  endif
endforeach

version_parts = meson.project_version().split('.')
installs = not meson.is_subproject()

# Hidden visibility alone lets the linker's own symbols through.
export_args = get_option('default_library') == 'static' ? [] : cc.get_supported_link_arguments(
  '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map')

zoetrope_lib = library(package, engine_sources,
  include_directories: [public_include, private_include],
  dependencies: [sdl, sdl_image, maths, cjson, expat, zlib, zstd, giflib],
  c_args: get_option('default_library') == 'static' ? [] : '-DZOE_BUILDING_SHARED',
  gnu_symbol_visibility: 'hidden',
  link_args: export_args,
  version: meson.project_version(),
  soversion: version_parts[0] + '.' + version_parts[1],
  install: installs or get_option('default_library') != 'static',
)
zoetrope_dep = declare_dependency(
  link_with: zoetrope_lib,
  include_directories: public_include,
  compile_args: users_args,
  dependencies: [sdl, maths],
)
meson.override_dependency(package, zoetrope_dep)

# For our own programs, which use platform/ too.
program_dep = declare_dependency(
  link_with: static_library('platform', platform_sources,
    include_directories: private_include, dependencies: sdl),
  include_directories: private_include,
  sources: on_sdl3 ? files('platform/sdl3_main.c') : [],
  dependencies: [zoetrope_dep, sdl_main],
)

if installs
  header_folder = on_sdl3 ? package : '.'
  install_headers(public_headers, subdir: header_folder / 'zoetrope')
  import('pkgconfig').generate(zoetrope_lib,
    description: 'A sprite animation engine for ' + (on_sdl3 ? 'SDL3' : 'SDL2'),
    libraries: [sdl, maths],
    # SDL's wrap installs nothing, so a game brings its own SDL. Meson would not name it.
    requires: sdl.type_name() == 'internal' ? get_option('sdl') : [],
    subdirs: header_folder,
    extra_cflags: users_args,
  )
  foreach name : ['config.cmake', 'config-version.cmake']
    configure_file(input: 'zoetrope-' + name + '.in', output: package + '-' + name,
      format: 'cmake@', configuration: {'VERSION': meson.project_version(), 'PACKAGE': package},
      install_dir: get_option('libdir') / 'cmake' / package)
  endforeach
endif

if with_programs
  subdir('cli')
endif
