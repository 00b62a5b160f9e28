package app

// #include <stdlib.h>
// #ifdef __GLIBC__
// #include <malloc.h>
// static void trim(void) { malloc_trim(0); }
// #else
// static void trim(void) {}
// #endif
import "C"

// trimHeap returns to the system what the graphics driver has freed, which glibc would keep.
func trimHeap() { C.trim() }
