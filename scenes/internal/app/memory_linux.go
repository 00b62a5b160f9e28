package app

import "github.com/ebitengine/purego"

// trimHeap returns to the system what the graphics driver has freed, which glibc would keep.
// Other C libraries have no such call.
func trimHeap() {
	if trim, err := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim"); err == nil {
		purego.SyscallN(trim, 0)
	}
}
