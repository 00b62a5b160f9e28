package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"deadair/maps"
	"deadair/maps/internal/disk"
	"deadair/maps/internal/form"
	"deadair/maps/internal/raster"
)

// MaxFileSize is the size in bytes of the largest file that can be imported.
const MaxFileSize = 100 << 20

// folder is where a map lies. Nothing that the map names outside it is opened.
type folder string

func (f folder) read(name string) ([]byte, error) {
	name = filepath.FromSlash(name)
	if !filepath.IsLocal(name) {
		return nil, errors.New("it lies outside the map's folder")
	}
	return disk.ReadIn(string(f), name, MaxFileSize)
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
	case parts(text) > mostParts:
		return nil, errCrowded
	}
	return text, nil
}

// mostParts bounds the time and memory that a file can cost. It is half as much again as a table can hold.
const mostParts = maps.MaxPoints * 3 / 2

var errCrowded = fmt.Errorf("the file has more than the limit of %d points, objects and properties", mostParts)

// parts counts a file's points, objects and the like by its punctuation, before any
// memory is spent on them. Painted tiles are not read, and do not count.
func parts(text []byte) int {
	count := func(s string) int { return bytes.Count(text, []byte(s)) }
	if isXML(text) {
		return count("<") - count("</") - count("<tile gid") - count("<tile/")
	}
	return count("{") + count("[") + count("null")
}

func isXML(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) }

// plainName cuts a name from another program down to one short line.
func plainName(name string) string {
	gap := func(c rune) bool { return unicode.IsSpace(c) || unicode.In(c, unicode.Cc, unicode.Bidi_Control) }
	return fmt.Sprintf("%.100s", strings.Join(strings.FieldsFunc(strings.ToValidUTF8(name, " "), gap), " "))
}
