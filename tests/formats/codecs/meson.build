suites += {'image_kinds': files('test_kinds.c')}
internal_suites += {'image_mending': files('test_mending.c')}
