package objectives

import (
	"slices"

	"deadair/maps"
)

// verdictPoints is what the rules' own victory is worth, until the author says otherwise.
const verdictPoints = 3

// AddScore adds a point for each enemy lost, to the side with the fewest ways to score.
func (w Writer) AddScore() {
	w.KeepVerdict()
	ways := func(side maps.Side) int {
		return len(slices.DeleteFunc(slices.Clone(w.e.Scores), func(s maps.Score) bool { return s.Side != side.ID }))
	}
	side := slices.MinFunc(w.players(), func(a, b maps.Side) int { return ways(a) - ways(b) })
	w.e.Scores = append(w.e.Scores, maps.Score{Side: side.ID, For: maps.Eliminated, Points: 1})
}

// KeepVerdict is for calling before any points are added. The first points take the place of
// the rules' own verdict, so it adds points for that too, and reports whether it has.
func (w Writer) KeepVerdict() bool {
	if w.vocabulary.PointsDecide(w.e) {
		return false
	}
	w.scoreVerdict(w.players())
	return true
}

// scoreVerdict pays some sides for winning by the rules' own verdict, if they have one.
func (w Writer) scoreVerdict(sides []maps.Side) {
	for _, side := range sides {
		if w.vocabulary.Verdict != "" && !w.scoresFor(side.ID, maps.Won) {
			w.e.Scores = append(w.e.Scores, maps.Score{Side: side.ID, For: maps.Won, Points: verdictPoints})
		}
	}
}

// players returns the sides that the rules do not move, or all if there are none.
func (w Writer) players() []maps.Side {
	players := slices.DeleteFunc(slices.Clone(w.e.Sides), func(s maps.Side) bool { return w.info(s.ID).Automatic })
	if len(players) == 0 {
		return w.e.Sides
	}
	return players
}

func (w Writer) scoresFor(side maps.SideID, feat maps.Feat) bool {
	return slices.ContainsFunc(w.e.Scores, func(s maps.Score) bool { return s.Side == side && s.For == feat })
}
