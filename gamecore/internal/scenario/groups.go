package scenario

import (
	"iter"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

// group is the models that a [maps.Who] names.
type group struct {
	by   grouping
	side gamecore.Side
	name maps.Who
}

type grouping uint8

const (
	nobody grouping = iota
	bySide
	byID
	byKind // a profile or a rank
)

func (st *story) group(game *tabletop.State, who maps.Who) group {
	switch {
	case who == "":
		return group{}
	case game.Episode.Side(maps.SideID(who)) != nil:
		return group{bySide, game.SideOf(maps.SideID(who)), who}
	case st.named[maps.ID(who)]:
		return group{by: byID, name: who}
	}
	return group{by: byKind, name: who}
}

// includes reports whether a model is one of a group. A waiting post answers only to its own id.
func (s *Scenario) includes(g group, m *gamecore.Model) bool {
	switch {
	case g.by == byID:
		for _, n := range s.Plot.Named {
			if n.Model == m.ID {
				return n.ID == maps.ID(g.name)
			}
		}
		return false
	case g.by == nobody || m.Posture == gamecore.Bystander:
		return false
	case g.by == bySide:
		return s.playsFor(g.side, m)
	}
	return s.host.IsA(m.ID, string(g.name))
}

// playsFor counts a zombie that a living side's player has taken over as one of the horde,
// and a stranger whom the rules move as nobody's.
func (s *Scenario) playsFor(side gamecore.Side, m *gamecore.Model) bool {
	info := &s.game.Sides[side]
	if m.Risen && !s.game.Sides[m.Side].Undead {
		return info.Undead
	}
	return m.Side == side && (!m.Living || !info.Automatic)
}

// members yields all of a group, wherever they are.
func (s *Scenario) members(g group) iter.Seq[*gamecore.Model] {
	return func(yield func(*gamecore.Model) bool) {
		if g.by == byID {
			for _, n := range s.Plot.Named {
				if n.ID == maps.ID(g.name) && !yield(s.game.Board.Model(n.Model)) {
					return
				}
			}
			return
		}
		models := s.game.Board.Models
		if g.by == bySide && !s.game.Sides[g.side].Undead {
			models = s.game.Span(g.side)
		}
		for i := range models {
			if s.includes(g, &models[i]) && !yield(&models[i]) {
				return
			}
		}
	}
}

// retiredOf counts those of a group whose ids have been used again. All of them were lost.
func (s *Scenario) retiredOf(g group) (n int) {
	for i := range s.Retired {
		if r := &s.Retired[i]; g.by == bySide && s.playsFor(g.side, &r.Model) || g.by == byKind && r.Model.Profile == maps.ProfileID(g.name) {
			n += r.Count
		}
	}
	return n
}
