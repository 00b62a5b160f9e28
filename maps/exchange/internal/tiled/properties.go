package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
)

// Properties has each value as text, by its name in lower case.
type Properties map[string]string

// longestValue is how much of a value is kept. Longer ones are scripts and dialogue.
const longestValue = 200

func (ps Properties) set(name, value string) {
	value = strings.TrimSpace(value)
	ps[strings.ToLower(strings.TrimSpace(name))] = value[:min(len(value), longestValue)]
}

// UnmarshalJSON reads a list of names and values, or the object that Tiled wrote before 1.2.
func (ps *Properties) UnmarshalJSON(data []byte) error {
	var list []struct {
		Name  string
		Value json.RawMessage
	}
	var old map[string]json.RawMessage
	if json.Unmarshal(data, &list) != nil && json.Unmarshal(data, &old) != nil {
		return errors.New("properties must be a list of names and values")
	}
	*ps = Properties{}
	set := func(name string, value []byte) {
		text := string(value)
		if bytes.HasPrefix(value, []byte(`"`)) {
			_ = json.Unmarshal(value, &text) // it has been parsed once already
		}
		ps.set(name, text)
	}
	for _, p := range list {
		set(p.Name, p.Value)
	}
	for name, value := range old {
		set(name, value)
	}
	return nil
}
