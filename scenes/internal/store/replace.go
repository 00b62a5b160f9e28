package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"deadair/maps"
)

// Replace is [maps.WriteFile] into a folder that it makes if need be. Its error names the file.
func Replace(path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = maps.WriteFile(path, data)
	}
	return blame(path, err)
}

// blame words an error as "path: cause", without the system's name for the step.
func blame(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	if err == nil {
		return nil
	}
	if problem, ok := errors.AsType[maps.Problem](err); ok && problem.File == "" {
		problem.File = path
		return problem
	}
	return fmt.Errorf("%s: %w", path, err)
}

// largest is the size of the largest save, season or draft that is read.
const largest = 64 << 20

// read returns the contents of one of the game's own files. Its error names the file.
func read(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, blame(path, err)
	case !info.Mode().IsRegular():
		return nil, blame(path, errors.New("this is not an ordinary file"))
	case info.Size() > largest:
		return nil, blame(path, fmt.Errorf("the file is larger than the limit of %d MB", largest>>20))
	}
	data, err := os.ReadFile(path)
	return data, blame(path, err)
}

// sweep removes from a folder what was half written when a game was killed.
func sweep(dir string) {
	const abandoned = time.Hour
	entries, _ := list(dir, ".tmp") // it is only tidying
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), ".deadair-") && time.Since(e.Written) > abandoned {
			_ = e.Delete()
		}
	}
}
