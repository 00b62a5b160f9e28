package generate

import (
	"hash/crc32"
	"math/rand/v2"

	"deadair/physics"
)

// dice makes every choice. It uses only the generator's raw output, which no
// release of Go may change.
type dice struct{ source *rand.PCG }

func newDice(theme Theme, seed Seed) dice {
	return dice{rand.NewPCG(uint64(seed), uint64(crc32.ChecksumIEEE([]byte(theme))))}
}

// roll returns a number from lo to hi, both included.
func (d dice) roll(lo, hi int) int { return lo + int(d.source.Uint64()%uint64(hi-lo+1)) }

func (d dice) oneIn(n int) bool { return d.roll(1, n) == 1 }

func (d dice) length(lo, hi physics.Length) physics.Length {
	return physics.Length(d.roll(int(lo), int(hi)))
}

func pick[T any](d dice, from ...T) T { return from[d.roll(0, len(from)-1)] }

// shuffled reorders a list in place, and returns it.
func shuffled[T any](d dice, list ...T) []T {
	for i := range list {
		j := d.roll(0, i)
		list[i], list[j] = list[j], list[i]
	}
	return list
}
