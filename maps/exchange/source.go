package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"deadair/maps"
)

// MaxFileSize is the size in bytes of the largest file that can be imported.
const MaxFileSize = 100 << 20

// checkSize refuses a text that is empty, or too much to read.
func checkSize(text []byte) error {
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return errors.New("the file is empty")
	case parts(text) > mostParts:
		return errCrowded
	}
	return nil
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
