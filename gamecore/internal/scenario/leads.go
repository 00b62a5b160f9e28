package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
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
	// Later is set if it is of no use until something else has happened.
	// InPassing is set if it is not worth going after.
	Later, InPassing bool

	// sight is set if it is enough to see the Model.
	sight  bool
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

// Roomy reports whether a lead can be done in more places than one.
func (l *Lead) Roomy() bool { return l.zone != nil || l.Within > 0 || l.sight }

// BringNear moves a lead to a zone along the table's edges to the stretch that is nearest to a spot.
// The stretches are few, so that the ways to them can be kept.
func (l *Lead) BringNear(from physics.Point) {
	const stretch = 6 * physics.Inch
	if l.zone == nil {
		return
	}
	from = physics.Point{X: from.X/stretch*stretch + stretch/2, Y: from.Y/stretch*stretch + stretch/2}
	for _, strip := range l.zone.Strips() {
		if at := strip.Clamp(from); at.Dist(from) < l.At.Dist(from) {
			l.At = at
		}
	}
}

// Covers reports whether doing one lead does another too.
func (l *Lead) Covers(other *Lead) bool {
	thing := l.Deed == PickUp || l.Deed == Work || l.Deed == Rummage
	return thing && l.Deed == other.Deed && l.Item == other.Item && l.search == other.search && (l.Personal() || !other.Personal())
}

// Personal reports whether a lead is for models that the episode names.
func (l *Lead) Personal() bool { return l.who.by == byID }

// SearchLead returns the lead to a search.
func (s *Scenario) SearchLead(search *maps.Search) Lead {
	mark := gamecore.Mark{At: s.SearchSpot(search), Label: cmp.Or(search.Name, search.ID.InWords())}
	if s.game.FirstLayout.Find(search.In) == 0 {
		mark.Zone = search.In
	}
	return Lead{Deed: Rummage, Mark: mark, Heads: 1, search: search}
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
	case l.sight:
		return s.sees(b, s.game.Board.Model(l.Model).Base, l.Within)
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

// Footholds lists other places where a lead can be done, for when its own cannot be got to.
func (s *Scenario) Footholds(l *Lead, radius physics.Length) (spots []physics.Base) {
	const samples = 8
	offer := func(at physics.Point, level physics.Storeys) {
		if b := (physics.Base{At: at, Radius: radius, Level: level}); s.Reached(l, b) && s.game.Terrain().Fits(b) {
			spots = append(spots, b)
		}
	}
	switch {
	case l.zone != nil:
		area := physics.Around(l.zone.Bounds())
		for at := range area.Lattice(max(area.Size().X, area.Size().Y, physics.Inch) / samples) {
			offer(at, l.Level)
		}
		if roof := s.game.Layout.Table.In(l.At, physics.Building); roof != 0 {
			offer(l.At, s.game.Layout.Piece(roof).Height)
		}
	case l.Within > 0 || l.sight:
		for _, at := range move.Ring(l.At, cmp.Or(l.Within, vigil)+radius, samples) {
			offer(at, l.Level)
		}
	}
	return spots
}
