package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"deadair/internal/disk"
	"deadair/internal/textfile"
	"deadair/maps"
)

// Extensions lists the endings of the files that [Import] reads. It goes by a
// file's contents, so these only serve to pick files out of a folder.
func Extensions() []string { return []string{".dd2vtt", ".uvtt", ".df2vtt", ".tmx", ".tmj", ".json"} }

// Options adjusts an import. The zero value suits most files.
type Options struct {
	// Scale is the inches that one square becomes. Zero means one, or the nearest
	// to it that gives a table within the limits.
	Scale float64
	// NoPicture leaves out the file's picture, unread.
	NoPicture bool
	// AllDoors makes doors of Universal VTT's open portals, and not windows.
	AllDoors bool
}

// Imported is a map made from another program's file.
type Imported struct {
	// Episode passes [maps.Episode.Check].
	Episode *maps.Episode
	// Notes says what was changed or left out, a sentence each.
	Notes []string
	// Scale is the inches that one square became.
	Scale float64
	// Suggested is a larger scale at which 25 mm bases fit the doors, or zero if
	// they fit already or no table is large enough.
	Suggested float64
	// Sources are the files that were read.
	Sources []string
}

// Import reads a Universal VTT or Tiled map. Its error is a [maps.Problems].
func Import(path string, o Options) (*Imported, error) {
	dir := &folder{path: filepath.Dir(path)}
	text, err := disk.ReadText(path, MaxFileSize)
	var imported *Imported
	if err == nil {
		imported, err = convert(text, dir, o)
	} else if maps.IsPictureName(path) && disk.Exists(path) {
		err = errors.New("this is a picture, which has no walls to import; it can be a table's ground")
	}
	if err != nil {
		problem := problemOf(err)
		problem.File = path
		return nil, maps.Problems{problem}
	}
	imported.Episode.Title = titleOf(path)
	imported.Sources = slices.Concat(dir.opened, []string{path})
	return imported, nil
}

// Readable reports whether some data is a Universal VTT file or a Tiled map that [Import] could read.
func Readable(data []byte) bool {
	text, err := textfile.Decode(data)
	if err == nil {
		_, err = read(text, &folder{}, Options{NoPicture: true})
	}
	return err == nil
}

func problemOf(err error) maps.Problem {
	if problem, ok := errors.AsType[maps.Problem](err); ok {
		return problem
	}
	fault, _ := errors.AsType[textfile.NotUTF8](err)
	return maps.Problem{Line: fault.Line, Cause: err.Error()}
}

func convert(text []byte, dir *folder, o Options) (*Imported, error) {
	if !(o.Scale >= 0 && o.Scale <= maps.MaxTable.Inches()) {
		return nil, fmt.Errorf("the scale must be a number of inches above 0 and up to %g, not %g", maps.MaxTable.Inches(), o.Scale)
	}
	s, err := read(text, dir, o)
	if err != nil {
		return nil, err
	}
	return s.build(o.Scale)
}

var errForeign = errors.New("this is neither a Universal VTT file nor a Tiled map")

// read tells the formats apart by their contents.
func read(text []byte, dir *folder, o Options) (*sketch, error) {
	if err := checkSize(text); err != nil {
		return nil, err
	}
	if !isXML(text) {
		if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
			return nil, maps.Problem{Line: 1, Cause: fmt.Sprintf("%v: it starts with %.12q, where they have { or <", errForeign, bytes.TrimSpace(text))}
		}
		if s, err := readUVTT(text, o); !errors.Is(err, errForeign) {
			return s, err
		}
	}
	return readTiled(text, dir, o)
}

// titleOf makes "Old mill" of "maps/old_mill.dd2vtt".
func titleOf(path string) string {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	title := []rune(plainName(strings.NewReplacer("-", " ", "_", " ").Replace(stem)))
	if len(title) == 0 {
		return ""
	}
	return strings.ToUpper(string(title[0])) + string(title[1:])
}
