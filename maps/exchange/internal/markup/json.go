package markup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"deadair/maps"
)

// DecodeJSON is [json.Unmarshal] with errors for the file's owner to read.
func DecodeJSON[T any](text []byte, v *T) error {
	err := json.Unmarshal(text, v)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if rest := text[max(syntax.Offset-1, 0):]; len(rest) >= 3 && slices.Contains([]string{"nan", "inf"}, strings.ToLower(string(rest[:3]))) {
			return problemAt(text, syntax.Offset, "a number here is NaN or infinite, and must be finite")
		}
		return problemAt(text, syntax.Offset, "the JSON is damaged or cut short: "+syntax.Error())
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return problemAt(text, wrong.Offset, fmt.Sprintf("%s must be %s, not %s", wrong.Field, wanted(wrong.Type), found(wrong.Value)))
	}
	return err
}

// problemAt gives the column too, as many exports are a single line.
func problemAt(text []byte, offset int64, cause string) error {
	before := text[:max(0, min(int(offset), len(text))-1)]
	column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return maps.Problem{Line: 1 + bytes.Count(before, []byte("\n")), Cause: fmt.Sprintf("%s (column %d)", cause, column)}
}

func wanted(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text"
	case reflect.Slice:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	}
	return "a number"
}

// found rewords what package json calls a value.
func found(value string) string {
	if number, ok := strings.CutPrefix(value, "number "); ok {
		return fmt.Sprintf("%.20s", number)
	}
	return map[string]string{"string": "text", "number": "a number", "bool": "true or false", "array": "a list", "object": "an object"}[value]
}
