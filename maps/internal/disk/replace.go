package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Replace writes a file whole or not at all. It keeps an old file's permissions,
// gives a new one the usual ones, and follows a link.
func Replace(path string, data []byte) error {
	fill := func(f *os.File) error { _, err := f.Write(data); return err }
	return replace(path, fill, atomic.ReplaceFile)
}

func replace(path string, fill func(*os.File) error, rename func(from, to string) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case err != nil:
	case !old.Mode().IsRegular():
		err = errors.New("this is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0:
		err = errors.New("the file is read-only")
	}
	if err != nil {
		return err
	}
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf(".deadair-%x.tmp", rand.Uint64()))
	temporary, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = temporary.Chmod(old.Mode().Perm()) // some disks have no permissions to keep
	}
	if err = errors.Join(fill(temporary), temporary.Sync(), temporary.Close()); err == nil {
		err = rename(name, path)
	}
	if err != nil {
		_ = os.Remove(name) // the first failure is the one to report
	}
	return err
}
