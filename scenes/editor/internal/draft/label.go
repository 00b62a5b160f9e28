package draft

import (
	"fmt"

	"deadair/gamecore/sentence"
	"deadair/maps"
)

// Label returns what lists call a thing. No other of its list is called the same.
func (r Ref) Label(names *sentence.Writer) string { return names.Things(r.List.Noun())[r.Index].Name }

// RefAt returns the thing at or above a path in the file, such as "switch[2].needs".
func RefAt(e *maps.Episode, key string) (Ref, bool) {
	var i, j int
	if _, err := fmt.Sscanf(key, "side[%d].post[%d]", &i, &j); err == nil && i < len(e.Sides) && j < len(e.Sides[i].Posts) {
		return PostRef(e, i, j), true
	}
	for l := range Posts {
		if _, err := fmt.Sscanf(key, string(l.Noun())+"[%d]", &i); err == nil {
			r := Ref{l, i}
			return r, r.In(e)
		}
	}
	return Ref{}, false
}
