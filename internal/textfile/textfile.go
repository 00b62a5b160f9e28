// Package textfile turns a file's bytes into text. Every reader of the game's
// files, and of other programs' maps, goes through it.
package textfile

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NotUTF8 is the error of a file that is neither UTF-8 nor marked as UTF-16.
type NotUTF8 struct{ Line int }

func (NotUTF8) Error() string {
	return "this line is not UTF-8 text; save the file with the UTF-8 encoding"
}

// Decode is [Read] for a file that is in memory.
func Decode(data []byte) ([]byte, error) { return Read(bytes.NewReader(data), len(data)) }

// Read returns a file of about size bytes as UTF-8, with no byte order mark and
// with "\n" for its line ends. With a [NotUTF8] comes the text before the fault.
func Read(r io.Reader, size int) ([]byte, error) {
	decoded := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := decoded.ReadFrom(transform.NewReader(r, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)))
	text, _, hasNUL := bytes.Cut(decoded.Bytes(), []byte{0})
	text = withNewlines(text)
	if hasNUL || errors.Is(err, encoding.ErrInvalidUTF8) {
		err = NotUTF8{Line: 1 + bytes.Count(text, []byte("\n"))}
	}
	return text, err
}

// withNewlines replaces "\r\n" and "\r" with "\n". It works in place, as a file may be 100 MB.
func withNewlines(text []byte) []byte {
	kept := text[:0]
	for {
		line, rest, found := bytes.Cut(text, []byte("\r"))
		kept = append(kept, line...)
		if !found {
			return kept
		}
		text = bytes.TrimPrefix(rest, []byte("\n"))
		kept = append(kept, '\n')
	}
}
