arena_rules = static_library('arena_rules', 'draw.c', 'fight.c', dependencies: zoetrope_dep)
arena_main = files('main.c')
arena = executable('arena', arena_main,
  c_args: example_args,
  link_with: arena_rules,
  link_args: node_args,
  dependencies: program_dep,
  win_subsystem: 'windows',
)
