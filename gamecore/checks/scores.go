package checks

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// checkScores makes sure that each side has a way to come out ahead.
func (s *checker) checkScores() {
	if !s.words.PointsDecide(s.Episode) {
		return
	}
	hopeless := slices.Clone(s.forces)
	for i, score := range s.Scores {
		if why := s.unearned(score); why != "" {
			s.warn(fmt.Sprintf("score[%d]", i), nil, fmt.Sprintf("the %s can never score for %q: %s", score.Side, score.For, why))
			continue
		}
		// A side gains by its own points, and by anyone else's penalties.
		hopeless = slices.DeleteFunc(hopeless, func(t force) bool {
			return t.ID == score.Side && score.Points > 0 || t.ID != score.Side && score.Points < 0
		})
	}
	if len(hopeless) > 0 && len(hopeless) == len(s.forces) {
		s.warn("score", nil, "no one can win: no side has a way to earn victory points")
		return
	}
	for _, t := range hopeless {
		s.warn("score", nil, fmt.Sprintf("the %s cannot win: they have no way to earn victory points", t.ID))
	}
}

// unearned says why a score can never be earned, or nothing if it can.
func (s *checker) unearned(score maps.Score) string {
	own := func(t force) bool { return t.ID == score.Side && s.fields(t, score.Of) }
	enemy := func(t force) bool { return t.ID != score.Side && s.fields(t, score.Of) }
	switch {
	case score.For == maps.Escaped && !slices.ContainsFunc(s.Exits, func(x maps.Exit) bool { return x.Side == score.Side }):
		return "they have no exit"
	case score.For == maps.Escaped && !slices.ContainsFunc(s.forces, own):
		return "none of their models is of a kind that counts"
	case score.For == maps.Eliminated && !slices.ContainsFunc(s.forces, enemy):
		return "none of the enemy's models is of a kind that counts"
	case score.For == maps.Lasted && score.Every > s.End.Turns:
		return fmt.Sprintf("that takes %d turns, and the episode ends after %d", score.Every, s.End.Turns)
	}
	return ""
}

// fields reports whether a troupe may ever have a model of one of some kinds.
// Only the ruleset knows who holds a rank, so a rank is taken on trust.
func (s *checker) fields(t force, kinds []string) bool {
	reinforced := slices.ContainsFunc(s.Spawns, func(spawn maps.Spawn) bool { return spawn.Side == t.ID })
	return len(kinds) == 0 || slices.ContainsFunc(kinds, func(kind string) bool {
		profile := maps.ProfileID(kind)
		hires := func(t force) bool {
			return slices.ContainsFunc(t.roles, func(r gamecore.Role) bool { return r.Profile == profile })
		}
		return !slices.ContainsFunc(s.forces, hires) || hires(t) && (reinforced || len(s.Searches) > 0) ||
			slices.ContainsFunc(slices.Concat(t.cast, t.posts), func(p model) bool { return p.profile == profile })
	})
}
