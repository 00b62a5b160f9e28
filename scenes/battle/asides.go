package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// An aside is a chance to act out of turn. They come too often to stop for, so
// they are passed for a person, who can go back to one that is not yet behind
// what the screen has shown.

// passes records the asides that have been passed for people, and how to get back to each.
type passes struct {
	// from is the game at the first of them, and answers are all those given since.
	from    *gamecore.Game
	answers []gamecore.Answer
	asides  []passedAside
}

// passedAside is when an aside came up: after so many of the answers, and so many events.
type passedAside struct {
	side            gamecore.Side
	answers, events int
}

// answer gives an answer that no person chose.
func (p *passes) answer(g *gamecore.Game, a gamecore.Answer) error {
	q := g.Question()
	if seat := g.Setup().Seats[q.Seat]; q.Aside && seat.Level == gamecore.Human {
		if p.from == nil {
			p.from = g.Clone()
		}
		p.asides = append(p.asides, passedAside{seat.Side, len(p.answers), len(g.Events())})
	}
	if p.from != nil {
		p.answers = append(p.answers, a)
	}
	return g.Answer(a)
}

// after returns a copy to go on with, which is empty if every aside came before some events.
func (p *passes) after(events int) passes {
	if !slices.ContainsFunc(p.asides, func(a passedAside) bool { return a.events >= events }) {
		return passes{}
	}
	return passes{p.from, slices.Clone(p.answers), slices.Clone(p.asides)}
}

// gameAt plays back to one of the asides.
func (p *passes) gameAt(aside passedAside) (*gamecore.Game, error) {
	g := p.from.Clone()
	for _, a := range p.answers[:aside.answers] {
		if err := g.Answer(a); err != nil {
			return nil, err
		}
	}
	g.Commit()
	return g, nil
}

// nextAside returns the first aside that can still be taken by someone who is not being asked anyway.
func (s *Scene) nextAside() (passedAside, bool) {
	for _, a := range s.passes.asides {
		q := s.game.Question()
		ownTurn := s.humanToPlay() && s.seat().Side == a.side && q.TakesOrders && a.events == len(s.game.Events())
		if a.events >= s.animator.Progress() && !ownTurn {
			return a, true
		}
	}
	return passedAside{}, false
}

// cutIn goes back to an aside, and asks it.
func (s *Scene) cutIn(aside passedAside) {
	g, err := s.passes.gameAt(aside)
	if err != nil {
		s.app.Notify(err.Error())
		return
	}
	s.abandon()
	s.game, s.passes, s.decisions = g, passes{}, nil
	s.changed()
	s.clearControls()
}

// showCutIn offers the next chance to act out of turn, above the cards.
func (s *Scene) showCutIn(f *ui.Frame) {
	aside, ok := s.nextAside()
	if !ok {
		return
	}
	r := ui.Rect{X: s.panels.log.X - mainWidth - 8, Y: s.panels.bar.Y - cardTopHeight - 40, W: mainWidth, H: 32}
	b := ui.Button{Label: "Cut in", Command: ui.CutIn, Size: 14, Help: "Stop play at the next chance to use a card or a Heroic Surge out of turn."}
	if aside.side != s.viewer {
		b.Label = s.sides[aside.side].Name + ": cut in"
	}
	if f.Button(r, b) {
		s.cutIn(aside)
	}
}
