package disk

import (
	"path/filepath"
	"sync/atomic"
)

type confinement struct {
	dir     string
	refusal error
}

var confined atomic.Pointer[confinement]

// Confine makes every change outside a folder fail with the given error, in the
// whole process, until release is called.
func Confine(dir string, refusal error) (release func()) {
	confined.Store(&confinement{realPath(dir), refusal})
	return func() { confined.Store(nil) }
}

var observer atomic.Pointer[func(path string)]

// Observe calls before ahead of every change, in the whole process, until release is called.
// What is on the disk at that moment is what a kill would leave, which is how tests use it.
func Observe(before func(path string)) (release func()) {
	observer.Store(&before)
	return func() { observer.Store(nil) }
}

// allowed is the gate that every change passes.
func allowed(paths ...string) error {
	if before := observer.Load(); before != nil {
		(*before)(paths[0])
	}
	c := confined.Load()
	if c == nil {
		return nil
	}
	for _, path := range paths {
		within, err := filepath.Rel(c.dir, realPath(path))
		if err != nil || !filepath.IsLocal(within) {
			return c.refusal
		}
	}
	return nil
}

// realPath returns an absolute path without links, as far as it exists.
func realPath(path string) string {
	path, _ = filepath.Abs(path) // with no working folder it is empty, and so in no folder
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}
