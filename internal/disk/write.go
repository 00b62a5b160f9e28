package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

var errNotOrdinary = errors.New("this is not an ordinary file")

// Write replaces a file whole or not at all. It keeps an old file's permissions,
// gives a new one the usual ones, and follows a link, even one that leads nowhere yet.
func Write(path string, data []byte) error {
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	return write(target, filler(data), robustio.Rename)
}

// WriteIn is [Write] for a name that comes from another file. It follows no link.
func WriteIn(dir, name string, data []byte) error {
	return write(filepath.Join(dir, filepath.Base(name)), filler(data), robustio.Rename)
}

func filler(data []byte) func(*os.File) error {
	return func(f *os.File) error {
		_, err := f.Write(data)
		return err
	}
}

// followLinks returns the name that a write to path would reach.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		target, err := os.Readlink(path)
		if err != nil { // it is no link
			return path, nil
		}
		path = target
		if !filepath.IsAbs(target) {
			path = dir + string(filepath.Separator) + target // Join would cancel ".." against a link
		}
	}
	return "", errors.New("its links lead round in a circle")
}

func write(path string, fill func(*os.File) error, rename func(from, to string) error) error {
	if err := allowed(path); err != nil {
		return err
	}
	old, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return errNotOrdinary
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("the file is read-only")
	}
	temporary, err := createTemporary(filepath.Dir(path))
	if err != nil {
		return err
	}
	if old != nil {
		_ = temporary.Chmod(old.Mode().Perm()) // some disks have no permissions to keep
	}
	err = errors.Join(fill(temporary), temporary.Sync(), temporary.Close())
	if err == nil {
		err = rename(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name()) // the first failure is the one to report
	}
	return err
}

// MakeDir makes a folder, and any above it that are missing.
func MakeDir(dir string) error {
	if err := allowed(dir); err != nil {
		return err
	}
	return os.MkdirAll(dir, 0o777)
}

// Rename moves a file, in place of any that has the new name.
func Rename(from, to string) error {
	if err := allowed(from, to); err != nil {
		return err
	}
	return robustio.Rename(from, to)
}

// Link gives a file a second name. Some disks cannot.
func Link(from, to string) error {
	if err := allowed(from, to); err != nil {
		return err
	}
	return os.Link(from, to)
}

// Remove deletes a file. One that has already gone is no fault.
func Remove(path string) error {
	if err := allowed(path); err != nil {
		return err
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// RemoveAll deletes a folder and all that is in it.
func RemoveAll(dir string) error {
	if err := allowed(dir); err != nil {
		return err
	}
	return robustio.RemoveAll(dir)
}
