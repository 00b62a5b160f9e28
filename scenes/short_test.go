package scenes

import (
	"deadair/internal/slowtest"
	"deadair/maps"
)

// episodes returns the built-in episodes, or under -short only the first.
func episodes() []maps.Entry {
	all := maps.Builtin()
	return all[:slowtest.Size(len(all), 1)]
}
