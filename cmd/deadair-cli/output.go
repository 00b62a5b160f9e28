package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"deadair/maps"
)

// writeOutput makes a command's output file, and leaves the old one if it fails.
func writeOutput(name string, data []byte) error { return unwritten(name, maps.WriteFile(name, data)) }

// unwritten says why a file could not be written, if it could not.
func unwritten(name string, err error) error {
	if err == nil {
		return nil
	}
	if _, missing := os.Stat(filepath.Dir(name)); errors.Is(missing, fs.ErrNotExist) {
		return fmt.Errorf("%s cannot be written: there is no folder %s", name, filepath.Dir(name))
	}
	if step, ok := errors.AsType[*fs.PathError](err); ok {
		err = step.Err // the path is that of a temporary file
	}
	return fmt.Errorf("%s cannot be written: %w", name, err)
}
