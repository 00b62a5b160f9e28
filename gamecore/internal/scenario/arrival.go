package scenario

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Arrival is a model that is being set on the table, and where it may go.
type Arrival struct {
	Model gamecore.ModelID `json:"model"`
	// Ground names a place that the rules know, which [Host.Ground] describes.
	Ground GroundID `json:"ground,omitempty"`
	// It must be in one of Zones, if there are any, or else among the enemy, in one of Behind.
	Zones  []maps.ID `json:"zones,omitempty"`
	Behind []maps.ID `json:"behind,omitempty"`
	// Choice lists the zones that its whole group may move to, in place of Zones.
	Choice []maps.ID `json:"choice,omitempty"`
	// It must be wholly or partly in one of Boxes, if there are any.
	Boxes []physics.Box `json:"boxes,omitempty"`
	// Its gap to Anchor must be at least Beyond, and at most Within unless that is zero.
	Anchor physics.Base   `json:"anchor,omitzero"`
	Beyond physics.Length `json:"beyond,omitempty"`
	Within physics.Length `json:"within,omitempty"`
	// Follows is the model that Anchor is the base of, if that is also being placed.
	Follows gamecore.ModelID `json:"follows,omitempty"`
	// Relocates is set for a model that was already on the table, on Anchor.
	Relocates bool `json:"relocates,omitempty"`
	// Spills lets it stand as near to its ground as it can, if that is full.
	Spills bool `json:"spills,omitempty"`
	// Fixed leaves the player no say.
	Fixed bool `json:"fixed,omitempty"`
	// Apart and Together bound its gaps to friends, and Clear that to enemies.
	Apart    physics.Length `json:"apart,omitempty"`
	Together physics.Length `json:"together,omitempty"`
	Clear    physics.Length `json:"clear,omitempty"`
}

// GroundID names a kind of place that a ruleset brings models on at.
type GroundID string

// StartingGround is where a side sets up if its episode gives it no zone.
const StartingGround GroundID = "start"

// Ground is what a ruleset asks of an arrival. Any part may be left out.
type Ground struct {
	// Holds tells the bases that are on it. They all lie in Area, and the best are nearest to Heart.
	Holds func(physics.Base) bool
	Area  physics.Box
	Heart physics.Point
	// Snap moves a spot to where the model would really go.
	Snap func(physics.Point) physics.Point
	// Forbids says why a base cannot be somewhere, even if its own ground is full.
	Forbids func(physics.Base) gamecore.Refusal
	// Spills lets a model that finds the ground full stand as near to it as it can. A cast always does.
	Spills bool
}

// Within is the ground of the bases whose centres are in a box.
func Within(area physics.Box) Ground {
	return Ground{Area: area, Holds: func(b physics.Base) bool { return area.Holds(b.At) }}
}

// Around is the ground of the bases that are within some distance of another.
func Around(heart physics.Base, within physics.Length) Ground {
	return Ground{
		Area:  physics.Around(heart.At).Grown(heart.Radius + within + physics.StandardRadius),
		Holds: func(b physics.Base) bool { return physics.Within(heart, b, within) },
	}
}

// placement judges the spots of one arrival, on the board as it stands.
type placement struct {
	*Scenario
	Arrival
	model  *gamecore.Model
	ground Ground
	crowd  *physics.Scene
}

func (s *Scenario) placement(a Arrival) *placement {
	return &placement{s, a, s.game.Board.Model(a.Model), s.host.Ground(&a), s.game.Crowd(a.Model, nil)}
}

func (p *placement) baseAt(at physics.Point) physics.Base {
	b := p.model.Base
	b.At = at
	return b
}

// zoneHolding returns the first of some zones that holds a base, or nothing.
func (s *Scenario) zoneHolding(b physics.Base, zones []maps.ID) maps.ID {
	for _, id := range zones {
		if s.game.Layout.Zone(id).Holds(b) {
			return id
		}
	}
	return ""
}

// inBounds holds the quickest of the conditions.
func (a *Arrival) inBounds(b physics.Base) bool {
	if a.Within > 0 && !physics.Within(a.Anchor, b, a.Within) || a.Beyond > 0 && physics.Within(a.Anchor, b, a.Beyond-1) {
		return false
	}
	return len(a.Boxes) == 0 || slices.ContainsFunc(a.Boxes, func(box physics.Box) bool { return box.Gap(b) == 0 })
}

// onGround reports whether a base is on the arrival's ground, with some zones in place of its own.
func (p *placement) onGround(b physics.Base, zones []maps.ID) bool {
	return p.inBounds(b) && (len(zones) == 0 || p.zoneHolding(b, zones) != "") && (p.ground.Holds == nil || p.ground.Holds(b))
}

// infiltrating reports whether a base is with the other side's forces, and not its own.
func (s *Scenario) infiltrating(b physics.Base, a *Arrival) bool {
	return s.zoneHolding(b, a.Behind) != "" && s.zoneHolding(b, a.Zones) == "" && s.zoneHolding(b, a.Choice) == ""
}

func (p *placement) forbids(b physics.Base) gamecore.Refusal {
	if p.ground.Forbids == nil {
		return ""
	}
	return p.ground.Forbids(b)
}

// mayStand holds the conditions that depend on the terrain and on other models.
func (p *placement) mayStand(b physics.Base) gamecore.Refusal {
	if !p.crowd.Fits(b) {
		return "The base does not fit there."
	}
	for i := 0; i < len(p.game.Board.Models) && p.Clear+p.Apart+p.Together > 0; i++ {
		switch m := &p.game.Board.Models[i]; {
		case !m.InPlay() || m.ID == p.Model:
		case p.game.OfTheHorde(m) != p.game.OfTheHorde(p.model):
			if p.Clear > 0 && physics.Within(b, m.Base, p.Clear-1) {
				return gamecore.Refusal(fmt.Sprintf("It must be at least %v from every enemy.", p.Clear))
			}
		case m.Side != p.model.Side:
		case p.Apart > 0 && physics.Within(b, m.Base, p.Apart-1):
			return gamecore.Refusal(fmt.Sprintf("It must be at least %v from every friend.", p.Apart))
		case p.Together == 0 || p.arrivalOf(m.ID) != nil && p.infiltrating(m.Base, p.arrivalOf(m.ID)):
		case !physics.Within(b, m.Base, p.Together):
			return gamecore.Refusal(fmt.Sprintf("It must be within %v of every friend.", p.Together))
		}
	}
	return p.forbids(b)
}

// bounds returns a box that holds the arrival's ground, with some zones in place of its own.
func (p *placement) bounds(zones []maps.ID) physics.Box {
	const margin = physics.Inch // more than the radius of any base that arrives
	var corners []physics.Point
	for _, box := range p.Boxes {
		corners = append(corners, box.Grown(margin).Corners()...)
	}
	if p.Within > 0 {
		corners = append(corners, physics.Around(p.Anchor.At).Grown(p.Anchor.Radius+p.Within+margin).Corners()...)
	}
	for _, id := range zones {
		lo, hi := p.game.Layout.Zone(id).Bounds()
		corners = append(corners, lo, hi)
	}
	switch {
	case len(corners) > 0:
		return physics.Around(corners...)
	case p.ground.Area != physics.Box{}:
		return p.ground.Area
	}
	return p.game.Layout.Table.Area()
}

// Extent returns a box that holds all the ground that an arrival's player could choose.
func (s *Scenario) Extent(a Arrival) physics.Box { return s.placement(a).bounds(a.widest()) }

// widest lists every zone that an arrival's group could choose.
func (a *Arrival) widest() []maps.ID {
	if len(a.Choice) > 0 {
		return a.Choice
	}
	return a.Zones
}
