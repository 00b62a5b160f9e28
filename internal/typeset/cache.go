package typeset

import (
	"sync"
	"sync/atomic"
)

// lazy is a value that is slow to make, and is made once, by the first to wait for it.
type lazy[T any] struct {
	value func() T
	made  atomic.Bool
}

func newLazy[T any](build func() T) *lazy[T] { return &lazy[T]{value: sync.OnceValue(build)} }

// get reports false if the value has yet to be made, and the caller will not wait.
func (l *lazy[T]) get(wait bool) (value T, ok bool) {
	if !wait && !l.made.Load() {
		return value, false
	}
	value = l.value()
	l.made.Store(true)
	return value, true
}

type lineKey struct {
	text string
	font Font
}

// lineCache keeps the lines that were shaped lately. When it is full it starts again.
type lineCache struct {
	mu    sync.Mutex
	lines map[lineKey]*Line
	bytes int
}

func (c *lineCache) get(key lineKey) *Line {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.lines[key]
}

func (c *lineCache) put(key lineKey, line *Line) {
	const most = 1 << 17 // bytes of text, whose lines take about 10 MB
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.lines == nil || c.bytes > most {
		c.lines = map[lineKey]*Line{}
		c.bytes = 0
	}
	c.lines[key] = line
	c.bytes += len(key.text)
}
