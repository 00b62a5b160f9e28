package editor

import (
	"testing"

	"deadair/maps"
)

// sampleSize returns the size of a test's sample, which is smaller under -short.
func sampleSize(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

// episodes returns the built-in episodes, or under -short only the first.
func episodes() []maps.Entry {
	all := maps.Builtin()
	return all[:sampleSize(len(all), 1)]
}
