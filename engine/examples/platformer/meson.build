platformer = executable('platformer', 'level.c', 'main.c',
  c_args: example_args, link_args: node_args, dependencies: program_dep)
