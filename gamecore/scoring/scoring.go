// Package scoring keeps an episode's victory points whole while its author adds to them.
//
// The first points that an episode awards take the place of its ruleset's own verdict.
// So that winning by the rules still counts, that is given points too.
package scoring

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// verdictPoints is what the rules' own victory is worth, until the author says otherwise.
const verdictPoints = 3

// KeepVerdict is for calling before any points are added. If they will be the first, it pays
// the players for the rules' own verdict, and reports that it has.
func KeepVerdict(e *maps.Episode, rules gamecore.Ruleset) bool {
	if v := rules.Vocabulary(); v.PointsDecide(e) {
		return false
	}
	PayVerdict(e, rules, Players(e, rules))
	return true
}

// PayVerdict pays some sides for winning by the rules' own verdict, if they have one.
func PayVerdict(e *maps.Episode, rules gamecore.Ruleset, sides []maps.Side) {
	if rules.Vocabulary().Verdict == "" {
		return
	}
	for _, side := range sides {
		pay(e, maps.Score{Side: side.ID, For: maps.Won, Points: verdictPoints})
	}
}

// PayEscapes gives a side a point for each model that gets away, if points decide the episode.
func PayEscapes(e *maps.Episode, rules gamecore.Ruleset, side maps.SideID) {
	if v := rules.Vocabulary(); v.PointsDecide(e) {
		pay(e, maps.Score{Side: side, For: maps.Escaped, Points: 1})
	}
}

// pay adds a score, unless its side has one for that feat.
func pay(e *maps.Episode, score maps.Score) {
	if !slices.ContainsFunc(e.Scores, func(s maps.Score) bool { return s.Side == score.Side && s.For == score.For }) {
		e.Scores = append(e.Scores, score)
	}
}

// Players returns the episode's sides that the rules do not move, or all if there are none.
func Players(e *maps.Episode, rules gamecore.Ruleset) []maps.Side {
	players := slices.DeleteFunc(slices.Clone(e.Sides), func(s maps.Side) bool {
		return slices.ContainsFunc(rules.Sides(), func(info gamecore.SideInfo) bool { return info.ID == s.ID && info.Automatic })
	})
	if len(players) == 0 {
		return e.Sides
	}
	return players
}
