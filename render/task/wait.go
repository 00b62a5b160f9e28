package task

import "sync"

// tally counts the tasks of the whole process.
var tally struct {
	sync.Mutex
	started, running int
	// idle is closed when running next falls to zero.
	idle chan struct{}
}

func countStart() {
	tally.Lock()
	defer tally.Unlock()
	if tally.running == 0 {
		tally.idle = make(chan struct{})
	}
	tally.started++
	tally.running++
}

func countEnd() {
	tally.Lock()
	defer tally.Unlock()
	tally.running--
	if tally.running == 0 {
		close(tally.idle)
	}
}

func started() int {
	tally.Lock()
	defer tally.Unlock()
	return tally.started
}

// Idle returns a channel that is closed once no task is running, and each has called its wake function.
func Idle() <-chan struct{} {
	tally.Lock()
	defer tally.Unlock()
	if tally.idle == nil {
		tally.idle = make(chan struct{})
		close(tally.idle)
	}
	return tally.idle
}

// Drain waits for every task and then calls collect, which may start more. It repeats this
// until collect starts none. Tests use it in place of sleeping; the window never waits.
func Drain(collect func()) {
	for {
		<-Idle()
		before := started()
		collect()
		if started() == before {
			return
		}
	}
}
