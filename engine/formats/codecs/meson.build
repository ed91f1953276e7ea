engine_sources += files('decode.c', 'header.c', 'header_rare.c', 'mend.c', 'png.c', 'tiff.c')
