package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Lead is something that can be done now toward winning, and where.
type Lead struct {
	Deed Deed
	// Mark has no label if it is not worth showing on the table.
	gamecore.Mark
	Level physics.Storeys
	// Model, Item and Piece are what the deed is done to, if anything.
	Model gamecore.ModelID
	Item  gamecore.ItemID
	Piece physics.PieceID
	// Within is how near to the mark is near enough.
	Within physics.Length
	// Heads is how many must do it. Zero is everyone.
	Heads int
	// By, unless it is zero, is the only model that can.
	By gamecore.ModelID
	// Exit is the one that it serves. It is nil for a lead of the story's.
	Exit *maps.Exit

	who    group
	zone   *maps.Region
	search *maps.Search
}

// Deed is what a [Lead] asks for.
type Deed uint8

// The deeds.
const (
	GoThere Deed = iota + 1 // and into the Piece, if there is one
	PickUp
	Bring
	Work
	Rummage
	Break
	Attack
	Leave
)

// Base returns the place of a lead.
func (l *Lead) Base() physics.Base { return physics.Base{At: l.At, Level: l.Level} }

// Leads lists what a side can do now: toward the objectives that it knows of, the
// triggers that would pay it, the enemies that are worth points, and each of its exits.
func (s *Scenario) Leads(side gamecore.Side) []Lead {
	k := tracker{Scenario: s, side: side}
	k.followObjectives()
	for _, i := range s.story.paying[side] {
		k.followTrigger(i)
	}
	if !slices.ContainsFunc(s.game.Episode.Exits, k.isOurs) {
		k.followBounties()
	}
	for i, exit := range s.game.Episode.Exits {
		if k.isOurs(exit) {
			k.followExit(i)
		}
	}
	return k.leads
}

// Openings lists what a side can do toward any trigger that would unlock or clear something.
func (s *Scenario) Openings(side gamecore.Side) []Lead {
	k := tracker{Scenario: s, side: side}
	for _, i := range s.story.opening {
		k.followTrigger(i)
	}
	return k.leads
}

// LeadsHaveConditions reports whether any side's leads come from the story's conditions.
func (s *Scenario) LeadsHaveConditions() bool {
	return len(s.story.objectives)+len(s.story.opening) > 0 || slices.ContainsFunc(s.story.paying, func(t []int) bool { return len(t) > 0 }) ||
		slices.ContainsFunc(s.story.exits, func(t tests) bool { return len(t) > 0 })
}

// SearchLead returns the lead to a search.
func (s *Scenario) SearchLead(search *maps.Search) Lead {
	mark := gamecore.Mark{At: s.SearchSpot(search), Label: cmp.Or(search.Name, search.ID.InWords())}
	if s.game.FirstLayout.Find(search.In) == 0 {
		mark.Zone = search.In
	}
	return Lead{Deed: Rummage, Mark: mark, Heads: 1, search: search}
}

// marks shows a player the way to its objectives, and to every side's exits.
func (s *Scenario) marks(side gamecore.Side) (marks []gamecore.Mark) {
	k := tracker{Scenario: s, side: side}
	k.followObjectives()
	for i := range s.game.Episode.Exits {
		k.followExit(i)
	}
	for _, lead := range k.leads {
		if lead.Label != "" && !slices.Contains(marks, lead.Mark) {
			marks = append(marks, lead.Mark)
		}
	}
	return marks
}

// Suits reports whether a model is one who can do what a lead asks.
func (s *Scenario) Suits(l *Lead, m *gamecore.Model) bool {
	switch {
	case l.By != 0:
		return l.By == m.ID
	case l.Model == m.ID || l.who.by != nobody && !s.includes(l.who, m):
		return false
	case l.Deed == PickUp && s.Is(s.game.Board.Item(l.Item), maps.Carried):
		return s.MayCarry(m, s.game.Board.Item(l.Item)) == ""
	}
	return l.Deed == GoThere || l.Deed == Attack || l.Deed == Break || !s.game.OfTheHorde(m)
}

// Reached reports whether a base is where a lead is done.
func (s *Scenario) Reached(l *Lead, b physics.Base) bool {
	switch {
	case l.search != nil:
		return s.InSearch(b, l.search)
	case l.zone != nil && l.Exit != nil && l.zone.ID == l.Exit.Zone:
		return s.AtExit(b, l.Exit)
	case l.zone != nil:
		return l.zone.Holds(b)
	case b.Level != l.Level:
		return false
	case l.Item != 0:
		return s.game.Touching(b, s.game.Board.Item(l.Item).Base())
	case l.Model != 0:
		return physics.Within(b, s.game.Board.Model(l.Model).Base, max(l.Within, physics.Contact))
	case l.Deed == Break:
		return s.game.Layout.Table.GapTo(b, l.Piece) <= physics.Contact
	case l.Piece != 0:
		return physics.Polygon(s.game.Layout.Piece(l.Piece).Points).Contains(b.At)
	case l.Exit != nil:
		return s.AtExit(b, l.Exit)
	}
	return physics.Within(b, l.Base(), l.Within)
}

// PieceToTouch returns the nearest piece to a base, of those that a lead is reached by touching. It may be zero.
func (s *Scenario) PieceToTouch(l *Lead, b physics.Base) (nearest physics.PieceID) {
	if l.Deed == Break {
		return l.Piece
	}
	if l.zone == nil || l.Level > 0 {
		return 0
	}
	table := s.game.FirstLayout.Table
	for _, id := range l.zone.Pieces() {
		if !slices.Contains(s.game.Board.Cleared, id) && (nearest == 0 || table.GapTo(b, id) < table.GapTo(b, nearest)) {
			nearest = id
		}
	}
	return nearest
}
