package dialog

import (
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Browse asks for a file, and calls then if one is chosen.
func (h *Host) Browse(r browse.Request, then func(path string)) {
	b := browse.New(r)
	h.Open(func(f *ui.Frame) {
		path, done := b.Update(f)
		if done {
			h.Close()
		}
		if path != "" {
			then(path)
		}
	})
}

// Write makes a file in the background, and tells of it once it is there.
func (h *Host) Write(path string, contents func() ([]byte, error), tell func(string)) {
	h.InBackground("Writing…", "The file was not written", func() (func(), error) {
		data, err := contents()
		if err == nil {
			err = store.Replace(path, data)
		}
		return func() { tell("Wrote " + path) }, err
	})
}
