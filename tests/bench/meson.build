add_languages('cpp', native: false)
bench_gl = dependency('gl', include_type: 'system')

# Shared, so that LÖVE can load it too.
crowd_dep = declare_dependency(
  link_with: shared_library('crowd', 'crowd.c', dependencies: [sdl, bench_gl]),
  dependencies: [sdl, bench_gl],
)
screen = static_library('screen', 'sdl_screen.c', 'own_screen.c',
  dependencies: [zoetrope_dep, crowd_dep])

foreach name : ['zoetrope', 'swarm', 'plain_sdl', 'tuned_sdl', 'players', 'loading', 'particles',
                'chains', 'tiles']
  executable('bench_' + name, name + '.c', link_with: screen,
    dependencies: [zoetrope_dep, crowd_dep])
endforeach
executable('bench_allegro', 'allegro.c',
  dependencies: [crowd_dep, dependency('allegro-5', include_type: 'system')])
executable('bench_sfml', 'sfml.cpp',
  dependencies: [crowd_dep, dependency('sfml-graphics', include_type: 'system')])

executable('bench_growth', 'growth.c', dependencies: zoetrope_dep)

executable('bench_queries', 'queries.c', dependencies: [zoetrope_dep, crowd_dep],
  c_args: '-DASSETS="@0@"'.format(meson.project_source_root() / 'assets'))
executable('bench_prepare', 'prepare.c', dependencies: [zoetrope_dep, bench_gl])
