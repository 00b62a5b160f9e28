package persona

import (
	"slices"
	"sync"

	"deadair/assets"
	"deadair/maps"
)

// voice is the lines that suit some figures.
type voice struct {
	Figures []maps.Style
	// Shared marks the lines of a whole period or species. The first such voice is for any figure that no other lists.
	Shared bool
	Lines  map[occasion][]string
}

var voices = sync.OnceValue(func() []voice {
	return assets.Decode[struct{ Voice []voice }]("persona", "lines.toml").Voice
})

// linesFor returns what a figure has left to say on an occasion: its own lines while they last, and then its period's.
func linesFor(figure maps.Style, o occasion, said map[string]bool) []string {
	unsaid := func(v *voice) []string {
		return slices.DeleteFunc(slices.Clone(v.Lines[o]), func(line string) bool { return said[line] })
	}
	shared := &voices()[0]
	for i := range voices() {
		switch v := &voices()[i]; {
		case !slices.Contains(v.Figures, figure):
		case v.Shared:
			shared = v
		case len(unsaid(v)) > 0:
			return unsaid(v)
		}
	}
	return unsaid(shared)
}
