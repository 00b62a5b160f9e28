package app

import (
	"runtime/debug"
	"time"
)

// sweepSoon frees what the last scene held, once the next has had time to appear. A picture keeps
// its texture until it is collected, and the collector, which cannot see that memory, is in no hurry.
func (s *Stage) sweepSoon() {
	const soon = time.Second / 2
	if s.sweeper == nil {
		s.sweeper = time.AfterFunc(soon, func() {
			debug.FreeOSMemory()
			time.AfterFunc(soon, trimHeap) // the textures go in the frames that follow
		})
	}
	s.sweeper.Reset(soon)
}
