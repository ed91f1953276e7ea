suites += {
  'folder': files('test_folder.c'),
  'grid_guess': files('test_grid_guess.c'),
  'image': files('test_image.c', 'png.c'),
}
