package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"deadair/internal/disk"
	"deadair/scenes/cmdline"
	"deadair/scenes/crash"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
)

var errReproducing = errors.New("nothing can be written here while a crash report is being repeated")

// enterScratch returns an empty data folder to reproduce a report in. Until leave is called,
// nothing outside it can be changed, whatever files the report's input opens.
func enterScratch() (folder store.Folder, leave func(), err error) {
	dir, err := os.MkdirTemp("", "deadair")
	if err != nil {
		return "", nil, err
	}
	release := disk.Confine(dir, errReproducing)
	return store.Folder(dir), func() {
		_ = disk.RemoveAll(dir) // the system clears it out eventually
		release()
	}, nil
}

// reproduce shows the scene that a crash report starts from, and returns the input that follows.
func reproduce(a *app.App, path string) ([]app.TimedInput, error) {
	report, err := crash.Read(path)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(open(a, cmdline.Args{}), report.Restore(a)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return report.Inputs, nil
}
