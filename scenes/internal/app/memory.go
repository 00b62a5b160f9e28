package app

import (
	"runtime/debug"
	"time"
)

// freeMemorySoon frees the last scene's memory once the next has had time to appear. An
// image keeps its texture until it is collected, and the garbage collector does not count
// that memory.
func (a *App) freeMemorySoon() {
	const soon = time.Second / 2
	if a.freeTimer == nil {
		a.freeTimer = time.AfterFunc(soon, func() {
			debug.FreeOSMemory()
			time.AfterFunc(soon, trimHeap) // the textures are freed in the following frames
		})
	}
	a.freeTimer.Reset(soon)
}
