/* What SDL2main is to SDL2: the entry point that a platform needs before main(). */
#ifdef ZOE_SDL3
#include <SDL3/SDL_main.h>
#else
typedef int nothing; /* ISO C has no empty files. */
#endif
