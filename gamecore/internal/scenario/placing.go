package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/lookup"
	"deadair/maps"
	"deadair/physics"
)

// AskPlacement is the question at which a player rearranges arrivals.
const AskPlacement gamecore.QuestionID = "placement"

// ArrivalHabit lets a player leave the dead that arrive in play where they are put.
var ArrivalHabit = gamecore.Habit{ID: "arrivals", Label: "Leave new zombies where they are put", Default: gamecore.Ask}

// Arrive sets models down on suggested spots. Their players can then rearrange them.
func (s *Scenario) Arrive(arrivals []Arrival) {
	var finder siteFinder
	var unplaced []gamecore.ModelID
	for _, a := range arrivals {
		p := s.placement(a)
		spot, ok := finder.suggest(p)
		if !ok && (a.Spills || p.ground.Spills || !s.game.OfTheHorde(p.model) || s.game.Board.Turn == 0) {
			spot, ok = p.spill()
		}
		if !ok {
			s.game.Figure(a.Model).Pose(gamecore.Removed, s.style.Deployment, "")
			unplaced = append(unplaced, a.Model)
			continue
		}
		s.setDown(a.Model, spot)
		s.LetRearrange(a)
	}
	s.noteUnplaced(unplaced)
}

// noteUnplaced logs those who found no room, in one line.
func (s *Scenario) noteUnplaced(ids []gamecore.ModelID) {
	switch {
	case len(ids) == 1:
		s.game.Figure(ids[0]).Note(s.style.Deployment, "There is no room for {model}.")
	case len(ids) > 1:
		s.game.Emit(gamecore.Event{Kind: gamecore.Noted, Rule: s.style.Deployment, Value: len(ids), Text: "There is no room for {value} of those who arrive."})
	}
}

// LetRearrange gives a player the chance to move a model that has just been set down.
func (s *Scenario) LetRearrange(a Arrival) {
	if a.Fixed || s.game.Sides[s.game.Board.Model(a.Model).Side].Automatic {
		s.host.Arrived([]Arrival{a})
	} else {
		s.Arrivals = append(s.Arrivals, a)
	}
}

// Allows returns a test of the spots that an arrival could be set down on. Its model must be on the board.
func (s *Scenario) Allows(a Arrival) func(physics.Point) bool {
	p := s.placement(a)
	return func(at physics.Point) bool {
		return p.onGround(p.baseAt(at), p.Zones) && p.mayStand(p.baseAt(at)) == ""
	}
}

// spill finds a spot as near to an arrival's ground as there is room.
func (p placement) spill() (physics.Point, bool) {
	heart := p.heart()
	p.Apart = 0
	p.Together = 0
	return p.crowd.FreeSpot(p.baseAt(heart), func(at physics.Point) bool { return p.mayStand(p.baseAt(at)) == "" })
}

// heart is the spot that an arrival belongs nearest to.
func (p *placement) heart() physics.Point {
	for friend := range p.game.InPlay(p.model.Side) {
		if p.Together > 0 {
			return friend.Base.At
		}
	}
	if len(p.Zones) > 0 {
		return p.game.Layout.Zone(p.Zones[0]).Centre()
	}
	bounds := p.bounds(nil)
	return cmp.Or(p.ground.Heart, bounds.Lo.Toward(bounds.Hi, bounds.Lo.Dist(bounds.Hi)/2))
}

func (s *Scenario) setDown(id gamecore.ModelID, at physics.Point) {
	s.game.Emit(gamecore.Event{Kind: gamecore.Placed, Model: id, At: at, Facing: s.facingAt(s.game.Board.Model(id), at)})
}

// facingAt is the way that a model faces when it is set down on a spot.
func (s *Scenario) facingAt(m *gamecore.Model, at physics.Point) physics.Point {
	to, _ := move.Nearest(s.Attractions(s.game.OfTheHorde(m)), at)
	return cmp.Or(to.Sub(at), m.Facing)
}

// Placing reports whether a player is being asked to rearrange arrivals.
func (s *Scenario) Placing() bool { return len(s.Arrivals) > 0 }

func (s *Scenario) placer() gamecore.Side { return s.game.Board.Model(s.Arrivals[0].Model).Side }

func (s *Scenario) arrivalOf(id gamecore.ModelID) *Arrival {
	return lookup.First(s.Arrivals, func(a Arrival) bool { return a.Model == id })
}

// placeable returns the arrival of a model that the player who is being asked can move, or nil.
func (s *Scenario) placeable(id gamecore.ModelID) *Arrival {
	if a := s.arrivalOf(id); a != nil && s.game.Board.Model(id).Side == s.placer() {
		return a
	}
	return nil
}

// rearrange is one step of a player's rearranging.
func (s *Scenario) rearrange() {
	side := s.placer()
	q := gamecore.Question{ID: AskPlacement, Model: s.Arrivals[0].Model, TakesOrders: true, Options: tabletop.Done("Ready", s.style.Deployment)}
	switch {
	case s.game.Board.Turn > 0:
		q.Prompt = "Here is where they arrive."
		if s.game.OfTheHorde(s.game.Board.Model(q.Model)) {
			q.Habit = ArrivalHabit.ID
		}
	case len(s.Arrivals[0].Choice) > 1:
		q.Prompt = "Your models are in place. Put one in another shaded area, and the rest follow."
	default:
		q.Prompt = "Your models are in place."
	}
	q.Prompt += " Move any of them within the shaded ground, then press Ready."
	if s.game.Board.Turn == 0 && s.game.Board.Phase == DeploymentPhase {
		s.game.Announce(side, DeploymentPhase)
	}
	a := s.game.Ask(side, q)
	if a.Verb == gamecore.Done {
		s.settleArrivals(side)
		return
	}
	ghost := s.PlacementGhost(a)
	s.game.Emit(gamecore.Event{Kind: gamecore.Placed, Model: a.Model, At: ghost.Path[0], Facing: ghost.Facing})
	s.regroup(a.Model)
}

// settleArrivals makes a side's arrivals final.
func (s *Scenario) settleArrivals(side gamecore.Side) {
	var settled, others []Arrival
	for _, a := range s.Arrivals {
		if s.game.Board.Model(a.Model).Side == side {
			settled = append(settled, a)
		} else {
			others = append(others, a)
		}
	}
	s.Arrivals = others
	s.settleItems()
	s.host.Arrived(settled)
}

// regroup sets down afresh the models whose ground has changed with the placing
// of one: those who must be near it, or in the same zone.
func (s *Scenario) regroup(id gamecore.ModelID) {
	placed := s.placement(*s.arrivalOf(id))
	base := placed.model.Base
	if s.infiltrating(base, &placed.Arrival) {
		return
	}
	rezoned := len(placed.Choice) > 0 && !placed.onGround(base, placed.Zones)
	scattered := placed.mayStand(base) != ""
	var kept, again []Arrival
	for _, a := range s.Arrivals {
		m := s.game.Board.Model(a.Model)
		stays := a.Model == id || m.Side != placed.model.Side || s.infiltrating(m.Base, &a)
		moved := a.Follows == id || rezoned && len(a.Choice) > 0
		if rezoned && len(a.Choice) > 0 {
			a.Zones = []maps.ID{s.zoneHolding(base, placed.Choice)}
		}
		if a.Follows == id {
			a.Anchor = base
		}
		if stays || !scattered && (!moved || s.placement(a).onGround(m.Base, a.Zones)) {
			kept = append(kept, a)
			continue
		}
		again = append(again, a)
		s.game.Figure(a.Model).Pose(gamecore.Waiting, "", "")
	}
	s.Arrivals = kept
	s.Arrive(again)
}

func (p *placement) snap(at physics.Point) physics.Point {
	if p.ground.Snap == nil {
		return at
	}
	return p.ground.Snap(at)
}

// mayPlace holds the conditions of a player's own placing. The rest of a group
// that must stay together will follow.
func (p placement) mayPlace(at physics.Point) gamecore.Refusal {
	b := p.baseAt(p.snap(at))
	if !p.onGround(b, p.widest()) && !p.infiltrating(b, &p.Arrival) {
		return "That is outside the shaded ground."
	}
	p.Together = 0
	return p.mayStand(b)
}

// PlacementOptions returns the order that moves an arriving model, if it has one.
func (s *Scenario) PlacementOptions(id gamecore.ModelID) []gamecore.Option {
	if s.placeable(id) == nil {
		return nil
	}
	return []gamecore.Option{{
		Kind: gamecore.MoveOrder, Answer: gamecore.Answer{Verb: gamecore.Place, Model: id}, NeedsSpot: true,
		Label: "Place", Help: "Set the model down anywhere in the shaded ground.", Rule: s.style.Deployment,
	}}
}

// CheckPlacement says why an answer does not move an arriving model.
func (s *Scenario) CheckPlacement(a gamecore.Answer) gamecore.Refusal {
	arrival := s.placeable(a.Model)
	if arrival == nil || len(a.Models) > 0 || !a.Same(gamecore.Answer{Verb: gamecore.Place, Model: a.Model}) {
		return "Place your arriving models one at a time, or press Ready."
	}
	return s.placement(*arrival).mayPlace(a.At)
}

// PlacementGhost shows where an answer that passes CheckPlacement puts its model.
func (s *Scenario) PlacementGhost(a gamecore.Answer) gamecore.Ghost {
	p := s.placement(*s.arrivalOf(a.Model))
	at := p.snap(a.At)
	return gamecore.Ghost{Model: a.Model, Path: []physics.Point{at}, Facing: cmp.Or(a.Facing, s.facingAt(p.model, at))}
}

// PlacementReach shades where an arriving model may go. The game must not change afterwards.
func (s *Scenario) PlacementReach(id gamecore.ModelID) gamecore.Reach {
	arrival := s.placeable(id)
	if arrival == nil {
		return gamecore.Reach{}
	}
	p := s.placement(*arrival)
	return move.Shade(p.bounds(slices.Concat(p.Zones, p.Choice, p.Behind)), func(at physics.Point) bool { return p.mayPlace(at) == "" })
}
