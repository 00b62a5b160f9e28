package form

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ToUTF8 undoes what text editors do to a file: byte order marks, UTF-16 and
// other systems' line ends.
func ToUTF8(data []byte) ([]byte, []Fault) {
	var decoder transform.Transformer = transform.Nop
	switch {
	case len(data) < 2:
	case data[0] == 0:
		decoder = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case data[1] == 0:
		decoder = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	if decoder == transform.Nop && utf8.Valid(data) && !bytes.ContainsRune(data, '\r') {
		return bytes.TrimPrefix(data, []byte("\ufeff")), nil // a large file is spared three copies
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	if err != nil {
		return nil, []Fault{{Line: 1, Cause: "the file is not text: " + err.Error()}}
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	number := 0
	for line := range bytes.Lines(data) {
		number++
		switch {
		case utf8.Valid(line):
		case bytes.IndexByte(data, 0) >= 0:
			return nil, []Fault{{Line: 1, Cause: "this is not a text file, as an episode, a map or a cast is"}}
		default: // guessing at an old code page could change a name without a word
			return nil, []Fault{{Line: number, Cause: "this line is not UTF-8 text; save the file with the UTF-8 encoding"}}
		}
	}
	return data, nil
}

var (
	decimalComma = regexp.MustCompile(`=\s*-?\d+,\d+\s*(#|$)`)
	withUnit     = regexp.MustCompile(`=\s*[\d.]+\s*("|in\b|inches\b)`)
	bareDecimal  = regexp.MustCompile(`[=\[,]\s*-?\.\d`)
	bareWord     = regexp.MustCompile(`=\s*\[?\s*\pL`)
)

// hint names the usual slip behind a line that is not TOML.
func hint(line string) string {
	switch {
	case strings.HasPrefix(line, "```"):
		return " (remove the ``` lines around it)"
	case strings.ContainsAny(line, "“”‘’„"):
		return ` (use straight quotes, like "this")`
	case strings.ContainsRune(line, '\u00a0'):
		return " (the line has a no-break space; use a plain one)"
	case decimalComma.MatchString(line):
		return " (write decimals with a point, like 0.25)"
	case withUnit.MatchString(line):
		return " (lengths are in inches, with no unit)"
	case bareDecimal.MatchString(line):
		return " (write a digit before the point, like 0.25)"
	case bareWord.MatchString(line):
		return ` (words go in quotes, like "this"; true and false are in lower case)`
	}
	return ""
}
