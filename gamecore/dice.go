package gamecore

import "math/rand/v2"

// Dice is where a game's rolls come from.
type Dice interface {
	Roll(Die) Face
}

// stream is the seeded source of a real game. PCG's output is specified, so it
// is the same in every Go release, and its state can be saved.
type stream struct{ pcg rand.PCG }

func newStream(seed Seed) stream {
	// Neighbouring seeds are spread out, since simulations count up from one.
	const golden = 0x9e3779b97f4a7c15
	return stream{*rand.NewPCG(uint64(seed)*golden, ^uint64(seed))}
}

// SeededDice returns dice that fall the same way for one seed, on any machine.
func SeededDice(seed Seed) Dice { return new(newStream(seed)) }

// Roll takes the remainder itself: [rand.Rand] does not promise to keep its
// method. The bias is under one part in 10^16.
func (s *stream) Roll(d Die) Face { return Face(s.pcg.Uint64()%uint64(d)) + 1 }
