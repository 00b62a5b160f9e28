// Package markup holds other programs' XML and JSON to the limits of an import,
// before any memory is spent on them, and says where their JSON is wrong.
package markup

import (
	"bytes"
	"errors"
	"fmt"

	"deadair/maps"
)

// The limits of an import. docs/import.md and docs/tiled.md state them.
const (
	// MostParts counts points, objects and properties. It is half as much again as a table can hold.
	MostParts = maps.MaxPoints * 3 / 2
	// MostTiles counts the cells of all of a map's tile layers.
	MostTiles = 8_000_000
	// mostValues counts the attributes of XML, or the members of JSON's objects.
	mostValues = 10 * MostParts
	// mostEntries counts those of JSON's lists.
	mostEntries = 4 * MostParts
	// longestTag is in bytes, and admits a polygon with all the points of a table.
	longestTag = 4 << 20
	// mostText counts the bytes of XML's tags, or of JSON's strings but for pictures and tiles.
	mostText = 32 << 20
	// mostTileText counts the bytes of JSON's tiles. It admits [MostTiles] in plain base64.
	mostTileText = 48 << 20
)

// The errors of a file that is past a limit.
var (
	ErrCrowded  = fmt.Errorf("the file has more than the limit of %d points, objects and properties", MostParts)
	ErrTiles    = fmt.Errorf("the map's layers have more than the limit of %d million tiles", MostTiles/1_000_000)
	errValues   = fmt.Errorf("the file has more than the limit of %d attributes", mostValues)
	errTag      = fmt.Errorf("a tag is longer than the limit of %d MB", longestTag>>20)
	errText     = fmt.Errorf("the file has more than the limit of %d MB of names and values", mostText>>20)
	errTileText = fmt.Errorf("the map's tiles take more than the limit of %d MB; save them compressed", mostTileText>>20)
)

// IsXML tells XML from JSON.
func IsXML(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) }

// Size counts what the files of one import hold, by their punctuation.
type Size struct{ parts, tiles, values, entries, text, tileText int }

// Check refuses a file that is empty, or too much to read.
func Check(text []byte) error { return new(Size).Add(text) }

// Add is [Check] for a file together with those before it. One that is refused does not count.
func (s *Size) Add(text []byte) error {
	sum := *s
	var err error
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		err = errors.New("the file is empty")
	case IsXML(text):
		err = sum.addXML(text)
	default:
		err = sum.addJSON(text)
	}
	if err == nil {
		*s = sum
	}
	return err
}

func (s *Size) check() error {
	switch {
	case s.parts > MostParts || s.entries > mostEntries:
		return ErrCrowded
	case s.tiles > MostTiles:
		return ErrTiles
	case s.values > mostValues:
		return errValues
	case s.text > mostText:
		return errText
	case s.tileText > mostTileText:
		return errTileText
	}
	return nil
}

// addXML relies on this: no tag has a < within it, and tile data has no >. The text after
// a tag costs nothing to read, unless it has entities: then it counts as a part of the tag.
func (s *Size) addXML(text []byte) error {
	_, text, _ = bytes.Cut(text, []byte("<"))
	for tag := range bytes.SplitSeq(text, []byte("<")) {
		if end := bytes.LastIndexByte(tag, '>'); end >= 0 && !bytes.ContainsRune(tag[end:], '&') {
			tag = tag[:end]
		}
		values := bytes.Count(tag, []byte("="))
		switch {
		case len(tag) > longestTag:
			return errTag
		case bytes.HasPrefix(tag, []byte("/")):
		case values == 1 && bytes.HasPrefix(tag, []byte("tile gid")) || string(bytes.TrimRight(tag, " /")) == "tile":
			s.tiles++
		default:
			s.parts++
			s.values += values
			s.text += len(tag)
		}
		if bytes.HasPrefix(tag, []byte("poly")) { // each point has a comma
			s.parts += bytes.Count(tag, []byte(","))
		}
		if err := s.check(); err != nil {
			return err
		}
	}
	return nil
}

func (s *Size) addJSON(text []byte) error {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i += s.addString(text[i:]) - 1
		case '{':
			s.parts++
			s.entries++
		case '[', 'n':
			s.parts++
		case ',':
			s.entries++
		case ':':
			s.values++
			s.entries-- // the brace or the comma before it began a member, and not an entry
		default:
			continue
		}
		if err := s.check(); err != nil {
			return err
		}
	}
	return nil
}

// addString counts the JSON string at the start of a text, and returns its length. If it is
// the key of tiles or of a picture, the length takes in the value.
func (s *Size) addString(text []byte) int {
	n := stringLength(text)
	s.text += n
	switch string(text[:n]) {
	case `"data"`:
		value := bulkValue(text[n:])
		s.tiles += bytes.Count(value, []byte(","))
		s.tileText += len(value)
		return n + len(value)
	case `"image"`:
		return n + len(bulkValue(text[n:]))
	}
	return n
}

// stringLength measures the JSON string at the start of a text, with its quotes.
func stringLength(text []byte) int {
	for n := 1; ; {
		part, _, closed := bytes.Cut(text[n:], []byte(`"`))
		if !closed {
			return len(text)
		}
		n += len(part) + 1
		if backslashes := len(part) - len(bytes.TrimRight(part, `\`)); backslashes%2 == 0 {
			return n
		}
	}
}

// bulkValue returns the start of what follows a key, for as far as it is a string or a list of whole numbers.
func bulkValue(text []byte) []byte {
	rest, isKey := bytes.CutPrefix(bytes.TrimLeft(text, " \t\n"), []byte(":"))
	rest = bytes.TrimLeft(rest, " \t\n")
	switch {
	case isKey && bytes.HasPrefix(rest, []byte(`"`)):
		rest = rest[stringLength(rest):]
	case isKey && bytes.HasPrefix(rest, []byte("[")):
		rest = bytes.TrimLeft(rest[1:], "-0123456789, \t\n")
	default:
		return nil
	}
	return text[:len(text)-len(rest)]
}
