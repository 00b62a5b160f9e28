package recap

import (
	"math"
	"slices"

	"deadair/gamecore"
)

// Spread is how one kind of die fell.
type Spread struct {
	Die gamecore.Die
	// Faces counts the throws of each face, from 1.
	Faces []int
}

// Thrown is the number of throws.
func (s Spread) Thrown() (n int) {
	for _, count := range s.Faces {
		n += count
	}
	return n
}

// Mean is the average face.
func (s Spread) Mean() float64 {
	pips := 0
	for i, count := range s.Faces {
		pips += (i + 1) * count
	}
	return float64(pips) / float64(s.Thrown())
}

// Par is the average face of a fair die.
func (s Spread) Par() float64 { return float64(s.Die+1) / 2 }

// Luck is one side's dice against their expectation.
type Luck struct {
	// Spreads has each kind of die that was thrown, the smallest first.
	Spreads []Spread
	// Tests counts the dice that had a number to reach, and Passed those that
	// did so without help bought afterwards. Fair dice would pass Expected.
	Tests, Passed int
	Expected      float64
	variance      float64
}

// Deviations is how far Passed is above Expected, in standard deviations.
func (l *Luck) Deviations() float64 {
	if l.variance == 0 {
		return 0
	}
	return (float64(l.Passed) - l.Expected) / math.Sqrt(l.variance)
}

// Dice tallies, for each of so many sides, the dice that it threw for its models.
// A re-roll is another die. Rolls for the whole table, such as for daybreak, are nobody's.
func Dice(sides int, events []gamecore.Event) []Luck {
	luck := make([]Luck, sides)
	for i := range events {
		if e := &events[i]; e.Kind == gamecore.Rolled && e.Model != 0 && !e.Roll.Restated {
			for _, face := range e.Roll.Faces {
				luck[e.Side].spread(e.Roll.Die).Faces[face-1]++
				luck[e.Side].test(e.Roll, face)
			}
		}
	}
	return luck
}

func (l *Luck) spread(d gamecore.Die) Spread {
	i, found := slices.BinarySearchFunc(l.Spreads, d, func(s Spread, d gamecore.Die) int { return int(s.Die - d) })
	if !found {
		l.Spreads = slices.Insert(l.Spreads, i, Spread{d, make([]int, d)})
	}
	return l.Spreads[i]
}

// test counts a die that could have passed and could have failed.
func (l *Luck) test(r *gamecore.Roll, face gamecore.Face) {
	need := int(r.Need)
	for _, m := range r.Modifiers {
		if !m.Dice {
			need -= m.Value
		}
	}
	// A number beyond the die is for a total of several.
	if r.Need == 0 || r.Need > gamecore.Face(r.Die) && len(r.Faces) > 1 || need <= 1 || need > int(r.Die) {
		return
	}
	p := float64(int(r.Die)-need+1) / float64(r.Die)
	l.Tests++
	l.Expected += p
	l.variance += p * (1 - p)
	if int(face) >= need {
		l.Passed++
	}
}
