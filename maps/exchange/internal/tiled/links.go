package tiled

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"deadair/internal/textfile"
	"deadair/maps/exchange/internal/markup"
)

// The limits of the files that one map names, all together.
const (
	mostFiles = 2000
	mostBytes = 200 << 20
	// largestDocument is the size of one tileset or template.
	largestDocument = 32 << 20
	// mostFaults is how many are told.
	mostFaults = 10
)

var errFiles = fmt.Errorf("the map names more than the limit of %d files, or of %d MB", mostFiles, mostBytes>>20)

// links opens the templates, tilesets and pictures that a map needs, once each.
type links struct {
	open      func(name string) ([]byte, error)
	documents map[[2]string]*document
	sheets    map[source]*sheet
	known     map[tileID]*Tile
	// missing stands in for a tileset that cannot be used.
	missing *tileset
	faults  []string
	// These count what has been opened.
	files, bytes int
	size         markup.Size
}

func newLinks(open func(name string) ([]byte, error)) *links {
	return &links{open: open, documents: map[[2]string]*document{}, sheets: map[source]*sheet{}, known: map[tileID]*Tile{}, missing: &tileset{}}
}

func (l *links) fault(format string, args ...any) {
	sentence := fmt.Sprintf(format, args...)
	if len(l.faults) >= mostFaults {
		sentence = "There are more files that could not be used."
	}
	if !slices.Contains(l.faults, sentence) {
		l.faults = append(l.faults, sentence)
	}
}

// within returns a name that is written in a file of some folder, as it is from the map's.
func within(dir, name string) string {
	// longest is more than any system allows.
	const longest = 1 << 12
	name = strings.ReplaceAll(name[:min(len(name), longest)], `\`, "/")
	if path.IsAbs(name) || filepath.IsAbs(name) {
		return name
	}
	return path.Join(dir, name)
}

func (l *links) file(name string) ([]byte, error) {
	l.files++
	if l.files > mostFiles || l.bytes > mostBytes {
		return nil, errFiles
	}
	data, err := l.open(name)
	l.bytes += len(data)
	if l.bytes > mostBytes {
		return nil, errFiles
	}
	return data, err
}

// linked returns nil, and notes why, if the file is not a sound one of that kind.
func (l *links) linked(kind, name string) *document {
	d, tried := l.documents[[2]string{kind, name}]
	if !tried {
		var err error
		if d, err = l.readLinked(kind, name); err != nil {
			l.fault("Could not use the %s %.60q: %v.", kind, name, err)
		}
		l.documents[[2]string{kind, name}] = d
	}
	return d
}

func (l *links) readLinked(kind, name string) (*document, error) {
	data, err := l.file(name)
	if err != nil {
		return nil, err
	}
	if len(data) > largestDocument {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", largestDocument>>20)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	if err := l.size.Add(text); err != nil {
		return nil, err
	}
	d, err := readDocument(text)
	if err != nil {
		return nil, err
	}
	if d.Type != kind || kind == "template" && d.Object == nil {
		return nil, errors.New("it is not a " + kind)
	}
	return d, nil
}
