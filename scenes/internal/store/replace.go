package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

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
	return fmt.Errorf("%s: %w", path, err)
}
