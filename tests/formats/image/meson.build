suites += {
  'folder': files('test_folder.c'),
  'image': files('test_image.c', 'png.c'),
}
