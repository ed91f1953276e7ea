engine_sources += files('clips.c', 'guess.c', 'profile.c')
