package scenario

import (
	"deadair/gamecore"
	"deadair/maps"
)

// Stake is the points that ride on one model.
type Stake struct {
	// Hope is what its side may yet earn by it, and Bounty what its enemies earn by its loss.
	// That is negative for one of the dead whom the living must spare.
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
		if worth, _ := s.objectiveWorth(i, m.Side); s.isOpenObjective(i) {
			s.addStake(&stake, m, when, worth)
		}
	}
	for _, p := range s.story.payoffs[m.Side] {
		if s.mayFire(p.trigger) && max(p.worth, -p.worth) >= Point {
			s.addStake(&stake, m, s.story.triggers[p.trigger], p.worth)
		}
	}
	return stake
}

// addStake counts some tests whose holding has a worth to the model's side.
func (s *Scenario) addStake(stake *Stake, m *gamecore.Model, when tests, worth int) {
	switch gain := worth * s.bearing(when, m, mostLinks) / whole; {
	case gain < 0 && worth > 0 && !s.game.OfTheHorde(m):
		stake.Hope -= gain
	case gain < 0 || s.game.OfTheHorde(m):
		stake.Bounty -= gain
	}
}

const (
	// whole is the bearing of one model on a test that is about no other.
	whole = 60
	// mostLinks of a story are looked back through, as they may form a ring.
	mostLinks = 2
)

// bearing is how far the loss of a model that some tests single out would help them to hold. It is negative if it would
// hinder them. It looks back through some number of the triggers and objectives that they wait for.
func (s *Scenario) bearing(list tests, m *gamecore.Model, links int) int {
	for i := range list {
		var bearing int
		switch t := &list[i]; {
		case t.who.by != bySide && s.includes(t.who, m):
			bearing = signed(whole/max(t.Number, 1), t.Kind == maps.IfLost || t.Kind == maps.IfWounded)
		case t.Kind == maps.IfWon && links > 0 && s.isOpenObjective(t.index):
			bearing = s.bearing(s.story.objectives[t.index], m, links-1)
		case t.Kind == maps.IfFired && links > 0 && s.Plot.Triggers[t.index].Times == 0:
			bearing = s.bearing(s.story.triggers[t.index], m, links-1)
		default:
			bearing = signed(s.bearing(t.parts, m, links), t.Kind != maps.IfNot)
		}
		if bearing != 0 {
			return bearing
		}
	}
	return 0
}
