package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Point is a victory point, in the thousandths that stakes are counted in.
const Point = 1000

// decisive is what a model is worth if the game turns on it.
const decisive = 6 * Point

// Stake is the points that ride on one model.
type Stake struct {
	// Hope is what its side may yet earn by it, and Bounty what its enemies earn by its loss.
	Hope, Bounty int
}

// StakeOf reads a model's from the scores, and from the objectives and triggers that name it.
func (s *Scenario) StakeOf(m *gamecore.Model) (stake Stake) {
	for i := range s.game.Episode.Scores {
		score := &s.game.Episode.Scores[i]
		points := score.Points * Point
		if score.PerHit {
			points *= m.MaxHits
		}
		switch side := s.game.SideOf(score.Side); {
		case score.For == maps.Escaped && side == m.Side && s.Counts(score, m.ID):
			stake.Hope += points
		case score.For == maps.Eliminated && s.enemyOf(side, m) && s.Counts(score, m.ID):
			stake.Bounty += points
		case score.For == maps.Halved && s.enemyOf(side, m) && len(s.Starting) > 0:
			stake.Bounty += 2 * points / max(s.Starting[m.Side], 2)
		}
	}
	for i, when := range s.story.objectives {
		if o := &s.game.Episode.Objectives[i]; s.isOpenObjective(i) && s.singlesOut(when, m) {
			s.addStake(&stake, m, s.game.SideOf(o.Side), o.Points*Point, o.Ends)
		}
	}
	for side, paying := range s.story.paying {
		for _, i := range paying {
			if s.Plot.Triggers[i].Times == 0 && s.singlesOut(s.story.triggers[i], m) {
				ends := slices.ContainsFunc(s.game.Episode.Triggers[i].Do, func(a maps.Action) bool { return a.Kind == maps.DoEnd })
				s.addStake(&stake, m, gamecore.Side(side), Point, ends)
			}
		}
	}
	return stake
}

func (s *Scenario) addStake(stake *Stake, m *gamecore.Model, side gamecore.Side, points int, ends bool) {
	if ends {
		points = max(points, decisive)
	}
	if s.enemyOf(side, m) {
		stake.Bounty += points
	} else {
		stake.Hope += max(points, -points)
	}
}

// singlesOut reports whether some tests are about a model, by its id or its kind.
func (s *Scenario) singlesOut(list tests, m *gamecore.Model) bool {
	for i := range list {
		if t := &list[i]; t.who.by != bySide && t.Number <= 1 && s.includes(t.who, m) || s.singlesOut(t.parts, m) {
			return true
		}
	}
	return false
}
