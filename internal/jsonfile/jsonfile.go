// Package jsonfile reads the game's own JSON files, however an editor has saved
// them, and says where they are damaged.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"deadair/maps"
)

// Text returns a file as UTF-8, by its byte order mark if it has one.
func Text(data []byte) []byte {
	if bytes.HasPrefix(data, []byte("{")) {
		return data
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what cannot be read is no JSON either
	return text
}

// IsObject reports whether a file starts as a JSON object does, and as no TOML file can.
func IsObject(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(Text(data[:min(len(data), 4096)])), []byte("{"))
}

// Decode reads a file into v. Its error is a [maps.Problem] that calls the file by a noun, such as "save".
func Decode[T any](noun string, data []byte, v *T) error {
	data = Text(data)
	line := func(offset int64) int { return 1 + bytes.Count(data[:max(offset-1, 0)], []byte("\n")) }
	err := json.Unmarshal(data, v)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return maps.Problem{Line: line(syntax.Offset), Cause: fmt.Sprintf("the %s is damaged or cut short: %v", noun, err)}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return maps.Problem{Line: line(wrong.Offset), Cause: fmt.Sprintf("the %s is damaged: its %q cannot be a JSON %s", noun, wrong.Field, wrong.Value)}
	}
	if err != nil {
		return maps.Problem{Cause: fmt.Sprintf("the %s is damaged: %v", noun, err)}
	}
	return nil
}

// Newer is the error of a file that a later release wrote.
type Newer struct {
	Noun       string
	Has, Reads int
}

func (n Newer) Error() string {
	return fmt.Sprintf("the %s has format %d, and this release reads up to format %d", n.Noun, n.Has, n.Reads)
}

// CheckFormat returns a [Newer] if a file's "format" is above the one given. It judges nothing else.
func CheckFormat(noun string, data []byte, reads int) error {
	var header struct {
		Format int `json:"format"`
	}
	if _ = Decode(noun, data, &header); header.Format > reads {
		return Newer{noun, header.Format, reads}
	}
	return nil
}
