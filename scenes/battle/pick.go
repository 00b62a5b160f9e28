package battle

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// showPick asks for a choice of models.
func (s *Scene) showPick(f *ui.Frame, r ui.Rect, q *gamecore.Question) {
	main := r.CutRight(mainWidth)
	r.CutRight(14)
	s.showInstruction(f, &r, s.instruction(f, q))
	s.showHabit(f, &r)

	text := r.Centred(r.W-12, 46)
	f.Text(text.CutTop(24), s.names(s.selected), ui.Strong(16).In(paint.Amber))
	advice := "To change the choice, click ringed models or drag a box round them."
	if s.commandsPacks() {
		advice = "Click ringed models to change this, or a letter to give its pack an order."
	}
	if s.cursor.on {
		advice = f.Keys.Name(ui.Next) + " goes to the next ringed model, and " + f.Keys.Name(ui.Skip) + " takes it or leaves it out."
	}
	f.Text(text, advice, ui.Quiet(13))

	a := gamecore.Answer{Verb: gamecore.Choose, Models: s.selected}
	confirm := ui.Button{
		Label: "Confirm", Detail: fmt.Sprintf("%d of %d chosen", len(s.selected), q.Pick.Max),
		Main: true, Command: ui.Confirm, Size: 16, Refusal: string(s.game().Check(a)),
	}
	cell := main.Inset(0, 12)
	if len(q.Options) > 0 {
		cell = main.CutBottom(48)
		s.showOptions(f, main, withoutCards(q.Options))
	}
	if f.Button(cell, confirm) && s.question() != nil {
		s.answer(a)
	}
}

// mostNamedDead is the longest list in which the dead are named, and not counted by kind.
const mostNamedDead = 2

// names lists models, counting those that share a name.
func (s *Scene) names(ids []gamecore.ModelID) string {
	var names []string
	count := map[string]int{}
	for _, id := range ids {
		m := s.animator.Board.Model(id)
		name := m.Name
		if len(ids) > mostNamedDead && s.animator.Undead(m) {
			name = s.dash.Glossary.Kind(m)
		}
		count[name]++
		if count[name] == 1 {
			names = append(names, name)
		}
	}
	for i, name := range names {
		if count[name] > 1 {
			names[i] += fmt.Sprintf(" ×%d", count[name])
		}
	}
	return cmp.Or(strings.Join(names, ", "), "Nobody")
}
