package exchange

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"deadair/internal/disk"
	"deadair/internal/textfile"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/exchange/internal/markup"
	"deadair/physics"
)

// Extensions lists the endings of the files that [Import] reads. It goes by a
// file's contents, so these only serve to pick files out of a folder.
func Extensions() []string { return []string{".dd2vtt", ".uvtt", ".df2vtt", ".tmx", ".tmj", ".json"} }

// Options adjusts an import. The zero value suits most files.
type Options struct {
	// Scale is the inches that one square becomes. Zero means the least, from one up,
	// at which a 25 mm base passes the doors and corridors, within the limits of a table.
	Scale float64
	// NoPicture leaves out the file's picture, unread.
	NoPicture bool
	// AllDoors makes doors of Universal VTT's open portals, and not windows.
	AllDoors bool
	// Layers says what layers of a Tiled map are. A key is a [Layer.Name], the name
	// that several layers share, or a group's.
	Layers map[string]Role
	// Folders may be read for tilesets, templates and pictures, besides the map's own.
	Folders []string
	// Cache, unless it is nil, makes it quick to import the map again.
	Cache *Cache
}

// Imported is a map made from another program's file.
type Imported struct {
	// Episode passes [maps.Episode.Check].
	Episode *maps.Episode
	// Notes says what was changed or left out, a sentence each.
	Notes []string
	// Scale is the inches that one square became.
	Scale float64
	// Suggested is a larger scale at which a base passes more of what is Blocked, or zero.
	Suggested float64
	// Blocked has the middle of each door or narrow place that a 25 mm base cannot pass.
	Blocked []physics.Point
	// Sources are the files that were read.
	Sources []string
	// Layers are a Tiled map's, from the bottom up.
	Layers []Layer
	// Outside lists the folders that hold files which the map names, and which were
	// not read. [Options.Folders] allows them.
	Outside []string
}

// Import reads a Universal VTT or Tiled map. Its error is a [maps.Problems]. If other
// options might do better, a result with no Episode comes with the error, to give any Layers and Outside.
func Import(path string, o Options) (*Imported, error) {
	dir := &folder{path: filepath.Dir(path), allowed: o.Folders}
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
		return imported, maps.Problems{problem}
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
	if errors.Is(err, errPicture) {
		return &Imported{}, err
	}
	if s == nil {
		return nil, err
	}
	var imported *Imported
	if err == nil {
		imported, err = s.build(o.Scale)
	}
	if err != nil && s.layers == nil {
		return nil, err
	}
	imported = cmp.Or(imported, &Imported{})
	imported.Layers = s.layers
	imported.Outside = dir.outside
	return imported, err
}

var errForeign = errors.New("this is neither a Universal VTT file nor a Tiled map")

// read tells the formats apart by their contents.
func read(text []byte, dir *folder, o Options) (*sketch, error) {
	if err := markup.Check(text); err != nil {
		return nil, err
	}
	if !markup.IsXML(text) {
		if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
			return nil, maps.Problem{Line: 1, Cause: fmt.Sprintf("%v: it starts with %.12q, where they have { or <", errForeign, bytes.TrimSpace(text))}
		}
		if s, err := readUVTT(text, dir, o); !errors.Is(err, errForeign) {
			return s, err
		}
	}
	return readTiled(text, dir, o)
}

// titleOf makes "Old mill" of "maps/old_mill.dd2vtt".
func titleOf(path string) string {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return words.Capitalised(plainName(strings.NewReplacer("-", " ", "_", " ").Replace(stem)))
}
