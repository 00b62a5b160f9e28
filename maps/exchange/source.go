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
	}
	return text, nil
}

func isXML(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) }

// plainName cuts a name from another program down to one short line.
func plainName(name string) string {
	gap := func(c rune) bool { return unicode.IsSpace(c) || unicode.In(c, unicode.Cc, unicode.Bidi_Control) }
	return fmt.Sprintf("%.100s", strings.Join(strings.FieldsFunc(strings.ToValidUTF8(name, " "), gap), " "))
}
