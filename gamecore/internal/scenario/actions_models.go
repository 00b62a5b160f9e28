package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

// bringOn does a spawn action. Those who find the zone full stand as near to it as they can.
func (s *Scenario) bringOn(a *maps.Action) {
	side := s.sideOfSpawn(a)
	arrivals := make([]Arrival, max(min(s.Allow(side, a.Profile, a.Number), MostModels-len(s.game.Board.Models)), 0))
	for i := range arrivals {
		id := s.host.AddModel(side, maps.Member{Profile: a.Profile, Count: 1})
		arrivals[i] = Arrival{Model: id, Zones: []maps.ID{a.Zone}, Clear: physics.Inch, Spills: true}
	}
	if len(arrivals) > 0 {
		s.game.Note(storyRule, words.CountAs(len(arrivals), "more arrives.", "more arrive."))
		s.Arrive(arrivals)
	}
}

func (s *Scenario) sideOfSpawn(a *maps.Action) gamecore.Side {
	return s.game.SideOf(cmp.Or(a.Side, s.game.Owners[a.Profile]))
}

func (s *Scenario) join(post maps.ID) {
	for m := range s.members(group{by: byID, name: maps.Who(post)}) {
		if m.Posture == gamecore.Bystander {
			s.Starting = with(s.Starting, int(m.Side), s.Starting[m.Side]+1)
			s.game.Figure(m.ID).Pose(gamecore.Standing, storyRule, "{model} joins in.")
		}
	}
}

// targets lists those of an action's group who are on the table, and in its zone if it has one.
func (s *Scenario) targets(a *maps.Action) (ids []gamecore.ModelID) {
	for m := range s.members(s.story.group(s.game, a.Who)) {
		if m.OnTable() && (a.Zone == "" || s.game.Layout.Zone(a.Zone).Holds(m.Base)) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

func (s *Scenario) remove(a *maps.Action) {
	for _, id := range s.targets(a) {
		s.host.TakeOff(id, gamecore.Removed, storyRule, "{model} is gone.")
	}
}

// raise puts the rules' basic zombie in the place of each of the living.
func (s *Scenario) raise(a *maps.Action) {
	horde := gamecore.Side(slices.IndexFunc(s.game.Sides, func(info gamecore.SideInfo) bool { return info.Undead }))
	for _, id := range s.targets(a) {
		was := *s.game.Board.Model(id)
		if s.game.Sides[was.Side].Dead(&was) {
			continue
		}
		s.host.TakeOff(id, gamecore.Removed, "", "")
		risen := s.game.Figure(s.host.AddModel(horde, maps.Member{Profile: s.host.BasicZombie(), Count: 1}))
		risen.Alter(func(m *gamecore.Model) {
			m.Name = was.Name
			m.Was = was.ID
			m.Base.At = was.Base.At
			m.Base.Level = was.Base.Level
		})
		if at, ok := s.game.Crowd(risen.ID, nil).FreeSpot(risen.Base, nil); ok {
			risen.Emit(gamecore.Event{Kind: gamecore.Placed, At: at, Level: was.Base.Level, Facing: was.Facing, Rule: storyRule, Text: "{model} is one of them now."})
		} else {
			risen.Pose(gamecore.Removed, storyRule, "There is no room for {model}.")
		}
	}
}

// blast touches models on any level. Walls are no shelter.
func (s *Scenario) blast(a *maps.Action) {
	template := physics.Base{At: s.game.Layout.Zone(a.Zone).Centre(), Radius: a.Diameter / 2}
	s.game.Emit(gamecore.Event{Kind: gamecore.Blasted, At: template.At, Radius: template.Radius, Rule: storyRule, Text: "There is an explosion."})
	var caught []gamecore.ModelID
	for i := range s.game.Board.Models {
		if m := &s.game.Board.Models[i]; m.InPlay() && physics.Within(template, m.Base, 0) {
			caught = append(caught, m.ID)
		}
	}
	for _, id := range caught {
		if s.game.Board.Model(id).InPlay() {
			s.host.Blast(id)
		}
	}
}

// mayStillBring reports whether a trigger that can still fire would add to the horde.
func (s *Scenario) mayStillBring() bool {
	for i := range s.story.triggers {
		if s.mayFire(i) && slices.ContainsFunc(s.game.Episode.Triggers[i].Do, s.addsToHorde) {
			return true
		}
	}
	return false
}

func (s *Scenario) addsToHorde(a maps.Action) bool {
	switch a.Kind {
	case maps.DoSpawn:
		return s.game.Sides[s.sideOfSpawn(&a)].Undead
	case maps.DoJoin:
		for m := range s.members(group{by: byID, name: maps.Who(a.Thing)}) {
			return m.Posture == gamecore.Bystander && s.game.OfTheHorde(m)
		}
	}
	return a.Kind == maps.DoRaise
}
