package objectives

import (
	"slices"

	"deadair/gamecore/scoring"
	"deadair/maps"
)

// AddScore adds a point for each enemy lost, to the side with the fewest ways to score.
func (w Writer) AddScore() {
	scoring.KeepVerdict(w.e, w.rules)
	ways := func(side maps.Side) int {
		return len(slices.DeleteFunc(slices.Clone(w.e.Scores), func(s maps.Score) bool { return s.Side != side.ID }))
	}
	side := slices.MinFunc(scoring.Players(w.e, w.rules), func(a, b maps.Side) int { return ways(a) - ways(b) })
	w.e.Scores = append(w.e.Scores, maps.Score{Side: side.ID, For: maps.Eliminated, Points: 1})
}
