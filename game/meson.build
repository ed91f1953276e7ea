village_sources = files(
  'assets.c', 'avatar.c', 'cape.c', 'creator.c', 'crowd.c', 'game.c', 'hud.c',
  'input.c', 'level.c', 'person.c', 'screen.c', 'script.c', 'villager.c',
)
demo_main = files('main.c')

assets_dir = get_option('datadir') / 'zoetrope' / 'assets'
# From the program's own folder, so that an installed tree can be moved.
to_prefix = ''
foreach _ : get_option('bindir').split('/')
  to_prefix += '../'
endforeach
demo_args = [
  '-DINSTALLED_ASSETS="@0@"'.format(to_prefix + assets_dir),
  '-DSOURCE_ASSETS="@0@"'.format(meson.project_source_root() / 'assets'),
]

village = static_library('village', village_sources, c_args: demo_args,
  include_directories: private_include, dependencies: zoetrope_dep)

install_subdir('../assets', install_dir: assets_dir, strip_directory: true,
  exclude_directories: 'src')
