// Package jsonfile reads the game's own JSON files, however an editor has saved
// them, and says where they are damaged.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"deadair/internal/textfile"
	"deadair/maps"
)

// IsObject reports whether a file starts as a JSON object does, and as no TOML file can.
func IsObject(data []byte) bool {
	start, _ := textfile.Decode(data[:min(len(data), 4096)]) // the text before any fault is enough
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("{"))
}

// Decode reads a file into v. Its error is a [maps.Problem] that calls the file by a noun, such as "save".
func Decode[T any](noun string, data []byte, v *T) error {
	data, err := textfile.Decode(data)
	if fault, ok := errors.AsType[textfile.NotUTF8](err); ok {
		return maps.Problem{Line: fault.Line, Cause: fault.Error()}
	}
	line := func(offset int64) int { return 1 + bytes.Count(data[:max(offset-1, 0)], []byte("\n")) }
	err = json.Unmarshal(data, v)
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
	// Noun is the kind of file, and Version what has moved on, such as "format".
	Noun, Version string
	Has, Reads    int
}

func (n Newer) Error() string {
	return fmt.Sprintf("the %s has %s %d, and this release reads up to %[2]s %[4]d", n.Noun, n.Version, n.Has, n.Reads)
}

// IsNewer reports whether an error is a [Newer].
func IsNewer(err error) bool {
	_, newer := errors.AsType[Newer](err)
	return newer
}

// CheckFormat returns a [Newer] if a file's "format" is above the one given. It judges nothing else.
func CheckFormat(noun string, data []byte, reads int) error {
	var header struct {
		Format int `json:"format"`
	}
	_ = Decode(noun, data, &header)
	if header.Format > reads {
		return Newer{noun, "format", header.Format, reads}
	}
	return nil
}
