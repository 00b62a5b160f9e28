package selection

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/packs"
)

// Packs is the viewer's packs, as they were at the latest question.
type Packs struct {
	All []gamecore.Pack
	// Chosen is the letter of the one that the next click on the table sends, if any.
	Chosen string
}

// Holds reports whether some models are all in packs.
func (p *Packs) Holds(ids []gamecore.ModelID) bool {
	return !slices.ContainsFunc(ids, func(id gamecore.ModelID) bool {
		return !slices.ContainsFunc(p.All, func(pack gamecore.Pack) bool { return slices.Contains(pack.Models, id) })
	})
}

// ordered reports whether a model's pack has an order.
func (p *Packs) ordered(id gamecore.ModelID) bool {
	return slices.ContainsFunc(p.All, func(pack gamecore.Pack) bool { return pack.HasOrder() && slices.Contains(pack.Models, id) })
}

// Index returns that of the chosen pack, or -1.
func (p *Packs) Index() int {
	return slices.IndexFunc(p.All, func(pack gamecore.Pack) bool { return pack.Letter == p.Chosen })
}

// Next returns the index of the pack after the chosen one, or before it.
func (p *Packs) Next(backward bool) int {
	if backward {
		return (max(p.Index(), 0) + len(p.All) - 1) % len(p.All)
	}
	return (p.Index() + 1) % len(p.All)
}

// CommandsPacks reports whether packs can be given orders: the horde's whenever its player is giving orders or
// picking models, and the living's as they move.
func (s *Selection) CommandsPacks() bool {
	q := s.Shown.Question()
	if q == nil || len(s.Packs.All) == 0 {
		return false
	}
	return q.Advance != "" || s.Shown.Sides[s.Shown.Viewer].Undead && (q.TakesOrders || q.Pick != nil)
}

// formsPack reports whether some models make a pack by being selected together, as the dead do.
func (s *Selection) formsPack(ids []gamecore.ModelID) bool {
	return len(ids) > 1 && s.Shown.Sides[s.Shown.Viewer].Undead && s.Packs.Holds(ids)
}

// ChoosePack makes the next click on the table send a pack. Choosing it again lets it go.
func (s *Selection) ChoosePack(p *gamecore.Pack) {
	switch {
	case !s.CommandsPacks():
	case s.Packs.Chosen == p.Letter:
		s.DropPack()
	default:
		if s.Shown.Question().TakesOrders {
			s.Select(p.Models...)
		}
		s.Packs.Chosen = p.Letter
	}
	s.Shown.Camera.Reveal(packs.Middle(s.Shown.Board(), p))
}

// DropPack lets go of the chosen pack.
func (s *Selection) DropPack() {
	s.Packs.Chosen = ""
	if q := s.Shown.Question(); q != nil && q.TakesOrders {
		s.Select(q.Model)
	}
}

// PackToSend returns the chosen pack, or else a new one of the models that are selected, if they are several of the horde.
func (s *Selection) PackToSend() (gamecore.Pack, bool) {
	if !s.CommandsPacks() || s.Armed != nil {
		return gamecore.Pack{}, false
	}
	if i := s.Packs.Index(); i >= 0 {
		return s.Packs.All[i], true
	}
	several := s.Shown.Question().TakesOrders && s.formsPack(s.Models)
	return gamecore.Pack{Side: s.Shown.Viewer, Models: s.Models}, several
}
