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
)

// The errors of a file that is past a limit.
var (
	ErrCrowded = fmt.Errorf("the file has more than the limit of %d points, objects and properties", MostParts)
	ErrTiles   = fmt.Errorf("the map's layers have more than the limit of %d million tiles", MostTiles/1_000_000)
	errValues  = fmt.Errorf("the file has more than the limit of %d attributes", mostValues)
	errTag     = fmt.Errorf("a tag is longer than the limit of %d MB", longestTag>>20)
)

// IsXML tells XML from JSON.
func IsXML(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) }

// Size counts what the files of one import hold, by their punctuation.
type Size struct{ parts, tiles, values, entries int }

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
	}
	return nil
}

// addXML relies on this: no tag has a < within it, and tile data has no >.
func (s *Size) addXML(text []byte) error {
	_, text, _ = bytes.Cut(text, []byte("<"))
	for tag := range bytes.SplitSeq(text, []byte("<")) {
		if end := bytes.LastIndexByte(tag, '>'); end >= 0 {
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
			end := i + stringLength(text[i:])
			if string(text[i:end]) == `"data"` {
				list := tileList(text[end:])
				s.tiles += bytes.Count(list, []byte(","))
				end += len(list)
			}
			i = end - 1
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

// stringLength measures the JSON string at the start of a text, with its quotes.
func stringLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}

// tileList returns the start of what follows a key, for as far as it is a list of whole numbers.
func tileList(text []byte) []byte {
	rest, isList := bytes.CutPrefix(bytes.TrimLeft(text, ": \t\n"), []byte("["))
	if !isList {
		return nil
	}
	return text[:len(text)-len(bytes.TrimLeft(rest, "0123456789, \t\n"))]
}
