package bundle

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"deadair/internal/disk"
)

// Install unpacks the bundle into a new folder in dir, called stem or else stem and a number, and returns
// the path of its main file. It replaces nothing, and the folder appears whole or not at all.
// If such a folder holds the bundle already, that is used, and fresh is false.
func (b *Bundle) Install(dir, stem string) (main string, fresh bool, err error) {
	folder := filepath.Join(dir, stem)
	for n := 2; disk.Exists(folder); n++ {
		if b.isIn(folder) {
			return filepath.Join(folder, b.Main), false, nil
		}
		folder = filepath.Join(dir, fmt.Sprintf("%s-%d", stem, n))
	}
	hidden := filepath.Join(dir, fmt.Sprintf(".installing-%d", os.Getpid()))
	err = b.writeTo(hidden)
	if err == nil {
		err = disk.Rename(hidden, folder)
	}
	if err != nil {
		return "", false, errors.Join(fmt.Errorf("%s: %w", folder, disk.Cause(err)), disk.RemoveAll(hidden))
	}
	return filepath.Join(folder, b.Main), true, nil
}

func (b *Bundle) writeTo(folder string) error {
	if err := errors.Join(disk.RemoveAll(folder), disk.MakeDir(folder)); err != nil {
		return err
	}
	for name, data := range b.Files {
		if err := disk.WriteIn(folder, name, data); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bundle) isIn(folder string) bool {
	for name, data := range b.Files {
		if there, err := disk.ReadIn(folder, name, int64(len(data))); err != nil || !bytes.Equal(there, data) {
			return false
		}
	}
	return true
}
