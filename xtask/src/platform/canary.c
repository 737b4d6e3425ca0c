// A driver that leaves a file behind when it is loaded.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void loaded(void) { fclose(fopen(getenv("CANARY_MARK"), "w")); }

// glibc 2.34 gave this a new version, so an older one can't load what is built on today's.
void *needs_new_glibc = pthread_create;

int cuDriverGetVersion(int *version) {
    *version = 12090;
    return 0;
}

int cuInit(unsigned flags) { return 100; }
