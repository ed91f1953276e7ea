/* A spin lock around another library's globals, and what ThreadSanitizer needs to follow it. */
#ifndef ZOE_BASE_LOCK_H
#define ZOE_BASE_LOCK_H

#include "platform/sdl.h"

/* ThreadSanitizer cannot see the locks in a prebuilt SDL, so it is told. */
#ifdef __has_feature
#if __has_feature(thread_sanitizer)
#define UNDER_THREAD_SANITIZER
#endif
#endif
#if defined(UNDER_THREAD_SANITIZER) || defined(__SANITIZE_THREAD__)
void AnnotateIgnoreWritesBegin(const char *file, int line);
void AnnotateIgnoreWritesEnd(const char *file, int line);
void AnnotateHappensBefore(const char *file, int line, const volatile void *address);
void AnnotateHappensAfter(const char *file, int line, const volatile void *address);
#else
#define AnnotateIgnoreWritesBegin(file, line) (void)0
#define AnnotateIgnoreWritesEnd(file, line) (void)0
#define AnnotateHappensBefore(file, line, address) (void)0
#define AnnotateHappensAfter(file, line, address) (void)0
#endif

static inline void zoei_lock(SDL_SpinLock *lock)
{
    SDL_AtomicLock(lock);
    AnnotateHappensAfter(__FILE__, __LINE__, lock);
}

static inline void zoei_unlock(SDL_SpinLock *lock)
{
    AnnotateHappensBefore(__FILE__, __LINE__, lock);
    SDL_AtomicUnlock(lock);
}

#endif
