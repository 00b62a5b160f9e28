package generate

import (
	"hash/crc32"
	"math/rand/v2"

	"deadair/physics"
)

// Dice makes every choice. It uses only the generator's raw output, which no
// release of Go may change.
type Dice struct{ source *rand.PCG }

func newDice(theme Theme, seed Seed) Dice {
	return Dice{rand.NewPCG(uint64(seed), uint64(crc32.ChecksumIEEE([]byte(theme))))}
}

// Roll returns a number from lo to hi, both included.
func (d Dice) Roll(lo, hi int) int { return lo + int(d.source.Uint64()%uint64(hi-lo+1)) }

func (d Dice) oneIn(n int) bool { return d.Roll(1, n) == 1 }

func (d Dice) length(lo, hi physics.Length) physics.Length {
	return physics.Length(d.Roll(int(lo), int(hi)))
}

// Pick returns one of some values.
func Pick[T any](d Dice, from ...T) T { return from[d.Roll(0, len(from)-1)] }

// Shuffled reorders a list in place, and returns it.
func Shuffled[T any](d Dice, list ...T) []T {
	for i := range list {
		j := d.Roll(0, i)
		list[i], list[j] = list[j], list[i]
	}
	return list
}
