package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Agenda is what the episode has a side do just now, and keep clear of.
type Agenda struct {
	// Leads are toward its own ends, and Denials against the enemy's.
	Leads, Denials []Lead
	Hazards        []Hazard
	// Wards are the models who must get out.
	Wards []gamecore.ModelID
	// Restless is set if a condition behind it asks where the dead stand.
	Restless bool
}

// Agenda works back from the objectives that a side knows of, the triggers that
// would help or harm it, the enemies that are worth points, and each of its exits.
func (s *Scenario) Agenda(side gamecore.Side) Agenda {
	k := s.track(side)
	k.pursue()
	k.oppose()
	k.shunStrikes()
	if !slices.ContainsFunc(s.game.Episode.Exits, k.isOurs) {
		k.followBounties()
	}
	k.stake = Point
	for i, exit := range s.game.Episode.Exits {
		if k.isOurs(exit) && !s.hopeless(s.story.exits[i]) {
			k.followExit(i)
		}
	}
	return k.Agenda
}

// leadsWith reports whether a side would win now, with some more points.
func (s *Scenario) leadsWith(side gamecore.Side, points int) bool {
	score := s.Score()
	for other := range gamecore.Side(len(s.game.Sides)) {
		if s.story.byPoints && other != side && score.Points(other) >= score.Points(side)+points {
			return false
		}
	}
	return true
}

// Openings lists what a side can do toward any trigger that would unlock or clear something.
func (s *Scenario) Openings(side gamecore.Side) []Lead {
	k := s.track(side)
	for _, i := range s.story.opening {
		k.followTrigger(i)
	}
	return k.Leads
}

// LeadsHaveConditions reports whether any side's leads come from the story's conditions.
func (s *Scenario) LeadsHaveConditions() bool {
	return len(s.story.objectives)+len(s.story.opening) > 0 || slices.ContainsFunc(s.story.payoffs, func(p []payoff) bool { return len(p) > 0 }) ||
		slices.ContainsFunc(s.story.exits, func(t tests) bool { return len(t) > 0 })
}

// pursue follows all that would pay the side. An ending that would not win waits for whatever else there is to do.
func (k *tracker) pursue() {
	k.pursueObjectives(func(o *maps.Objective) bool { return !o.Ends })
	for _, p := range k.story.payoffs[k.side] {
		if p.worth > 0 {
			k.stake = p.worth
			k.followTrigger(p.trigger)
		}
	}
	busy := len(k.Leads) > 0
	k.pursueObjectives(func(o *maps.Objective) bool { return o.Ends && (!busy || k.leadsWith(k.side, o.Points)) })
}

func (k *tracker) pursueObjectives(match func(*maps.Objective) bool) {
	for i := range k.story.objectives {
		if worth, wanted := k.objectiveWorth(i, k.side); wanted && match(&k.game.Episode.Objectives[i]) {
			k.stake = max(worth, Point)
			k.followObjective(i)
		}
	}
}

// oppose prevents all that would cost the side something.
func (k *tracker) oppose() {
	for i := range k.story.objectives {
		if worth, _ := k.objectiveWorth(i, k.side); worth < 0 {
			k.stake = -worth
			k.preventObjective(i)
		}
	}
	for _, p := range k.story.payoffs[k.side] {
		if p.worth < 0 {
			k.stake = -p.worth
			k.preventTrigger(p.trigger)
		}
	}
}

func (k *tracker) isOurs(exit maps.Exit) bool { return exit.Side == k.game.Sides[k.side].ID }

// followExit leads to an exit, and to whatever would open it.
func (k *tracker) followExit(i int) {
	k.exit = &k.game.Episode.Exits[i]
	k.visited = nil
	if k.exit.Across > 0 && k.Gateway == (physics.Point{}) {
		return
	}
	if k.isOurs(*k.exit) {
		k.followAll(k.story.exits[i])
	}
	there := Lead{Deed: Leave}
	if k.exit.Across == 0 {
		there.zone = k.game.Layout.Zone(k.exit.Zone)
	}
	where := physics.Base{At: k.ExitSpot(k.exit), Level: k.exit.Level}
	label := k.exit.Name
	if k.fetchAll(k.exit.Needs, there, where, label) {
		label = ""
	}
	k.add(there, where, label)
}

// followBounties leads to the nearest enemy that is worth points.
func (k *tracker) followBounties() {
	for i := range k.game.Episode.Scores {
		score := &k.game.Episode.Scores[i]
		if score.For != maps.Eliminated || score.Points <= 0 || k.game.SideOf(score.Side) != k.side {
			continue
		}
		if m, _ := k.nearest(func(m *gamecore.Model) bool { return k.isFoe(m) && k.Counts(score, m.ID) }); m != nil {
			k.add(Lead{Deed: Attack, Model: m.ID}, m.Base, "")
		}
	}
}
