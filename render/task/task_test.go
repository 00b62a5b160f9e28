package task

import (
	"strings"
	"sync/atomic"
	"testing"

	"deadair/internal/fault"
)

func TestIdleWaitsForTheWorkAndItsWake(t *testing.T) {
	var woken atomic.Bool
	release := make(chan struct{})
	job := Go(func() { woken.Store(true) }, func() int { <-release; return 7 })
	idle := Idle()
	select {
	case <-idle:
		t.Fatal("it is idle while a task is running")
	default:
	}
	close(release)
	<-idle
	if n, ok := job.Result(); !ok || n != 7 || !woken.Load() {
		t.Errorf("the result is %d, %v, and woken is %v", n, ok, woken.Load())
	}
}

func TestDrainFollowsWorkThatStartsMoreWork(t *testing.T) {
	last := 0
	next := func(n int) *Task[int] { return Go(func() {}, func() int { return n + 1 }) }
	job := next(0)
	Drain(func() {
		last, _ = job.Result()
		if last < 5 {
			job = next(last)
		}
	})
	if last != 5 {
		t.Errorf("it stopped at task %d of 5", last)
	}
}

func TestAPanicIsRaisedWhereTheResultIsCollected(t *testing.T) {
	job := Go(func() {}, func() int { panic("deep") })
	<-Idle()
	if p := fault.Catch(func() { job.Result() }); p == nil || p.Cause != "deep" || !strings.Contains(p.Stack, "TestAPanicIsRaised") {
		t.Errorf("got %v", p)
	}
}
