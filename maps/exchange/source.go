package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"deadair/maps"
	"deadair/maps/internal/form"
	"deadair/maps/internal/raster"
)

// MaxFileSize is the size in bytes of the largest file that can be imported.
const MaxFileSize = 100 << 20

func readFile(path string) ([]byte, error) { return readWith(path, os.Stat, os.Open) }

// folder is where a map lies. Nothing that the map names outside it is opened.
type folder string

func (f folder) read(name string) ([]byte, error) {
	name = filepath.FromSlash(name)
	if !filepath.IsLocal(name) {
		return nil, errors.New("it lies outside the map's folder")
	}
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, unreadable(err)
	}
	data, err := readWith(name, root.Stat, root.Open)
	return data, errors.Join(err, root.Close())
}

func readWith(name string, stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error)) ([]byte, error) {
	info, err := stat(name)
	switch {
	case err != nil:
		return nil, unreadable(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("this is not a plain file")
	case info.Size() > MaxFileSize:
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", MaxFileSize>>20)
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
		return errors.New("there is no such file")
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return fmt.Errorf("the file cannot be read: %w", err)
}

// asText returns a file as plain UTF-8, however it was saved.
func asText(data []byte) ([]byte, error) {
	if _, err := raster.Examine(data); err == nil {
		return nil, errors.New("this is a picture, which has no walls to import; it can be a table's ground")
	}
	text, faults := form.ToUTF8(data)
	switch {
	case faults != nil && bytes.IndexByte(data, 0) >= 0: // not text in any code page
		return nil, errForeign
	case faults != nil:
		return nil, maps.Problem{Line: faults[0].Line, Cause: faults[0].Cause}
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("the file is empty")
	}
	return text, nil
}

func isXML(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) }

// plainName cuts a name from another program down to one short line.
func plainName(name string) string {
	gap := func(c rune) bool { return unicode.IsSpace(c) || unicode.In(c, unicode.Cc, unicode.Bidi_Control) }
	return fmt.Sprintf("%.100s", strings.Join(strings.FieldsFunc(strings.ToValidUTF8(name, " "), gap), " "))
}
