package tiled

import (
	"bytes"
	"encoding/xml"
	"io"
)

// scanner is an XML decoder that takes plain text straight from the file. The
// decoder by itself reads a byte at a time into a growing buffer, and tile data may be 100 MB.
type scanner struct {
	*xml.Decoder
	text []byte
	rest *bytes.Reader
	// These count what the decoder has not seen.
	skippedBytes, skippedLines int
}

func newScanner(text []byte) *scanner {
	s := &scanner{text: text, rest: bytes.NewReader(text)}
	s.Decoder = xml.NewDecoder(s.rest)
	// The text is UTF-8 by now, whatever it declares.
	s.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	return s
}

// line returns the one that the next token starts on.
func (s *scanner) line() int {
	line, _ := s.InputPos()
	return line + s.skippedLines
}

// next returns a token. Its text may be kept, but not changed.
func (s *scanner) next() (xml.Token, error) {
	at := int(s.InputOffset()) + s.skippedBytes
	run, _, _ := bytes.Cut(s.text[at:], []byte("<"))
	if len(run) == 0 || bytes.ContainsRune(run, '&') {
		token, err := s.Token()
		if text, ok := token.(xml.CharData); ok {
			token = text.Copy()
		}
		return token, err
	}
	s.skippedBytes += len(run)
	s.skippedLines += bytes.Count(run, []byte("\n"))
	_, err := s.rest.Seek(int64(len(run)), io.SeekCurrent)
	return xml.CharData(run), err
}
