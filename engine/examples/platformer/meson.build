platformer = executable('platformer', 'level.c', 'main.c',
  c_args: example_args, dependencies: zoetrope_dep)
