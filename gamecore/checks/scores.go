package checks

import (
	"fmt"
	"slices"

	"deadair/maps"
)

// checkScores makes sure that each side has a way to come out ahead.
func (s *checker) checkScores() {
	if !s.words.PointsDecide(s.Episode) {
		return
	}
	hopeless := slices.Clone(s.forces)
	// A side gains by its own points, and by anyone else's penalties.
	award := func(side maps.SideID, points int) {
		hopeless = slices.DeleteFunc(hopeless, func(t force) bool { return t.ID == side && points > 0 || t.ID != side && points < 0 })
	}
	for i, score := range s.Scores {
		if why := s.unearned(score); why != "" {
			s.warn(fmt.Sprintf("score[%d]", i), nil, fmt.Sprintf("the %s can never score for %q: %s", score.Side, score.For, why))
		} else {
			award(score.Side, score.Points)
		}
	}
	s.storyAwards(award)
	if len(hopeless) > 0 && len(hopeless) == len(s.forces) {
		s.warn("score", nil, "no one can win: no side has a way to earn victory points")
		return
	}
	for _, t := range hopeless {
		s.warn("score", nil, fmt.Sprintf("the %s cannot win: they have no way to earn victory points", t.ID))
	}
}

// storyAwards visits the points that the story can give. An outright win counts as one.
func (s *checker) storyAwards(award func(side maps.SideID, points int)) {
	for _, o := range s.Objectives {
		if !s.outlook.happens(maps.AnObjective, o.ID) {
			continue
		}
		award(o.Side, o.Points)
		if o.Ends && !s.ByPoints() {
			award(o.Side, 1)
		}
	}
	for _, t := range s.Triggers {
		for _, a := range t.Do {
			switch {
			case !s.outlook.happens(maps.ATrigger, t.ID):
			case a.Kind == maps.DoScore:
				award(a.Side, a.Number)
			case a.Kind == maps.DoEnd && a.Side != "":
				award(a.Side, 1)
			}
		}
	}
}

// unearned says why a score can never be earned, or nothing if it can.
func (s *checker) unearned(score maps.Score) string {
	own := func(t force) bool { return t.ID == score.Side && s.outlook.fields(t.ID, score.Of) }
	enemy := func(t force) bool { return t.ID != score.Side && s.outlook.fields(t.ID, score.Of) }
	switch {
	case score.For == maps.Escaped && !s.words.OwnExits && !slices.ContainsFunc(s.Exits, func(x maps.Exit) bool { return x.Side == score.Side }):
		return "they have no exit"
	case score.For == maps.Escaped && !slices.ContainsFunc(s.forces, own):
		return "none of their models is of a kind that counts"
	case score.For == maps.Eliminated && !slices.ContainsFunc(s.forces, enemy):
		return "none of the enemy's models is of a kind that counts"
	case score.For == maps.Lasted && score.Every > s.outlook.last:
		return fmt.Sprintf("that takes %d turns, and the episode ends after %d", score.Every, s.outlook.last)
	}
	return ""
}

// fields reports whether a side may ever have a model of one of some profiles or ranks.
func (o *outlook) fields(side maps.SideID, kinds []string) bool {
	return len(kinds) == 0 || slices.ContainsFunc(kinds, func(kind string) bool {
		return slices.ContainsFunc(o.named[maps.Who(kind)], func(i int) bool { return o.bands[i].force.ID == side && o.inPlay(&o.bands[i]) })
	})
}
