// Package disk reads files of a limited size, writes them whole or not at all,
// and keeps to one folder when a file's name comes from another file.
package disk

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// ErrMissing is the error of reading a file that is not there.
var ErrMissing = errors.New("there is no such file")

// Read returns the contents of a plain file of at most limit bytes. Its errors
// do not name the file.
func Read(path string, limit int64) ([]byte, error) { return read(path, limit, os.Stat, os.Open) }

// ReadIn is [Read] for a file in or below a folder. It follows no link out of it.
func ReadIn(dir, name string, limit int64) ([]byte, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, unreadable(err)
	}
	data, err := read(name, limit, root.Stat, root.Open)
	return data, errors.Join(err, root.Close())
}

func read(name string, limit int64, stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error)) ([]byte, error) {
	info, err := stat(name)
	switch {
	case err != nil:
		return nil, unreadable(err)
	case !info.Mode().IsRegular(): // opening a pipe could wait for ever
		return nil, errors.New("this is not a plain file")
	case info.Size() > limit:
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", limit>>20)
	}
	file, err := open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}

func unreadable(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrMissing
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return fmt.Errorf("the file cannot be read: %w", err)
}

// WriteIn replaces a file in a folder whole or not at all, and follows no link out of it.
func WriteIn(dir, name string, data []byte) (err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	partial := "." + rand.Text() + ".part"
	file, err := root.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = root.Rename(partial, name)
	}
	if err != nil {
		return errors.Join(err, root.Remove(partial))
	}
	return nil
}
