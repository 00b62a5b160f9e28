package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"deadair/gamecore"
	"deadair/internal/disk"
	"deadair/maps"
)

// Replace is [disk.Write] into a folder that it makes if need be. Its error names the file.
func Replace(path string, data []byte) error {
	err := disk.MakeDir(filepath.Dir(path))
	if err == nil {
		err = disk.Write(path, data)
	}
	return fileError(path, err)
}

// maxFileSize is the size of the largest save, season or draft.
const maxFileSize = gamecore.MaxSaveSize

// read returns the contents of one of the game's own files. Its error names the file.
func read(path string) ([]byte, error) {
	data, err := disk.Read(path, maxFileSize)
	return data, fileError(path, err)
}

// write is [Replace] for a file that [read] must be able to open again.
func write(path string, data []byte) error {
	if len(data) > maxFileSize {
		return fileError(path, disk.TooLarge{Limit: maxFileSize})
	}
	return Replace(path, data)
}

// fileError returns an error of the form "path: cause", without the name of the system call.
func fileError(path string, err error) error {
	if err == nil {
		return nil
	}
	if problem, ok := errors.AsType[maps.Problem](err); ok && problem.File == "" {
		problem.File = path
		return problem
	}
	return fmt.Errorf("%s: %w", path, disk.Cause(err))
}

// RemoveTempFiles removes what interrupted writes have left in the data folder.
func (f Folder) RemoveTempFiles() {
	_ = filepath.WalkDir(string(f), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			disk.Sweep(path)
		}
		return nil // it is only tidying
	})
}
