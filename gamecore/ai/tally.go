package ai

import (
	"cmp"
	"crypto/subtle"
	"math"
	"slices"

	"deadair/gamecore"
)

// Tally sums up a batch. It does not grow with the number of games, nor depend
// on the order in which they end.
type Tally struct {
	Games int
	// Wins and Victories are indexed by side. The narrowest victory comes first.
	Wins              []int
	Victories         [][]Victory
	Draws, Unfinished int
	Length            Length
	// Fates are in the order of the casts.
	Fates []Fate
	// Triggers and Objectives run parallel to the episode's.
	Triggers, Objectives []Beat
	// Falls and Usage are nil unless the batch asked for them.
	Falls *Falls
	Usage Usage
	// Digest is the exclusive or of the games' digests.
	Digest gamecore.Digest
}

// Victory counts a side's wins of one grade.
type Victory struct {
	Level string
	Games int
	// margin is the least lead that earned it, which puts the grades in order.
	margin int
}

// Length describes how many turns the games took.
type Length struct {
	Shortest, Longest int
	n, sum, squares   int
}

func (l *Length) add(turns int) {
	if l.n == 0 {
		l.Shortest = turns
	}
	*l = Length{min(l.Shortest, turns), max(l.Longest, turns), l.n + 1, l.sum + turns, l.squares + turns*turns}
}

// Mean is zero if there were no games.
func (l Length) Mean() float64 { return float64(l.sum) / float64(max(l.n, 1)) }

// Deviation is the sample's standard deviation, or zero for fewer than two games.
func (l Length) Deviation() float64 {
	if l.n < 2 {
		return 0
	}
	return math.Sqrt(float64(l.n*l.squares-l.sum*l.sum) / float64(l.n*(l.n-1)))
}

// Interval returns the 95% Wilson score interval for the chance of something
// that happened in count of n trials.
func Interval(count, n int) (low, high float64) {
	if n == 0 {
		return 0, 1
	}
	const z = 1.959963984540054
	lower := func(k int) float64 {
		if k == 0 {
			return 0
		}
		return (float64(k) + z*z/2 - z*math.Sqrt(float64(k*(n-k))/float64(n)+z*z/4)) / (float64(n) + z*z)
	}
	return lower(count), 1 - lower(n-count)
}

func (t *Tally) add(b *gamecore.Board, d gamecore.Digest) {
	t.Games++
	t.Length.add(b.Turn)
	switch {
	case !b.Result.Over:
		t.Unfinished++
	case b.Result.Draw:
		t.Draws++
	default:
		t.win(&b.Result)
	}
	subtle.XORBytes(t.Digest[:], t.Digest[:], d[:])
}

func (t *Tally) win(r *gamecore.Result) {
	t.Wins[r.Winner]++
	margin := math.MaxInt
	for side := range gamecore.Side(len(t.Wins)) {
		if side != r.Winner {
			margin = min(margin, r.Points(r.Winner)-r.Points(side))
		}
	}
	grades := t.Victories[r.Winner]
	i := slices.IndexFunc(grades, func(v Victory) bool { return v.Level == r.Level })
	if i < 0 {
		i = len(grades)
		grades = append(grades, Victory{Level: r.Level, margin: margin})
	}
	grades[i].Games++
	grades[i].margin = min(grades[i].margin, margin)
	slices.SortFunc(grades, func(a, b Victory) int { return cmp.Or(a.margin-b.margin, cmp.Compare(a.Level, b.Level)) })
	t.Victories[r.Winner] = grades
}
