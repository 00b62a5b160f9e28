// Package disk is the game's one way to change files, so that what holds here
// holds everywhere: a write is whole or not at all, and stays within any bound
// that [Confine] has set. It also reads files of a limited size.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"deadair/internal/textfile"
)

// missing is [fs.ErrNotExist] in plain words.
type missing struct{}

func (missing) Error() string { return "there is no such file" }
func (missing) Unwrap() error { return fs.ErrNotExist }

// TooLarge is the error of a file that is past a limit, which is in bytes.
type TooLarge struct{ Limit int64 }

func (e TooLarge) Error() string {
	return fmt.Sprintf("the file is larger than the limit of %d MB", e.Limit>>20)
}

// Exists reports whether anything has the name, even a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Read returns the contents of an ordinary file of at most limit bytes. Its
// errors do not name the file.
func Read(path string, limit int64) ([]byte, error) {
	return read(anywhere{}, path, limit, readBytes)
}

// ReadText is [Read] through [textfile.Read], with no second copy in memory.
func ReadText(path string, limit int64) ([]byte, error) {
	return read(anywhere{}, path, limit, textfile.Read)
}

// ReadIn is [Read] for a file in or below a folder. It follows no link out of it.
func ReadIn(dir, name string, limit int64) ([]byte, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, unreadable(err)
	}
	data, err := read(root, name, limit, readBytes)
	return data, errors.Join(err, root.Close())
}

// files is an [os.Root], or the whole file system.
type files interface {
	Stat(name string) (fs.FileInfo, error)
	Open(name string) (*os.File, error)
}

type anywhere struct{}

func (anywhere) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }
func (anywhere) Open(name string) (*os.File, error)    { return os.Open(name) }

func read(from files, name string, limit int64, contents func(r io.Reader, size int) ([]byte, error)) ([]byte, error) {
	info, err := from.Stat(name)
	switch {
	case err != nil:
		return nil, unreadable(err)
	case !info.Mode().IsRegular(): // opening a pipe could wait for ever
		return nil, errNotOrdinary
	case info.Size() > limit:
		return nil, TooLarge{limit}
	}
	file, err := from.Open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	data, err := contents(io.LimitReader(file, info.Size()), int(info.Size()))
	if err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}

func readBytes(r io.Reader, size int) ([]byte, error) {
	data := make([]byte, size)
	_, err := io.ReadFull(r, data)
	return data, err
}

func unreadable(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return missing{}
	}
	if _, ok := errors.AsType[textfile.NotUTF8](err); ok {
		return err
	}
	return fmt.Errorf("the file cannot be read: %w", Cause(err))
}

// Cause returns a system error without its path and the name of the call.
func Cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
