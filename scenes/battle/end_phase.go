package battle

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/internal/ui"
)

// passedOver are the models that the player has told to wait, where the rules have no such order.
type passedOver struct {
	phase  session.Phase
	models []gamecore.ModelID
}

func (p *passedOver) has(b *gamecore.Board, id gamecore.ModelID) bool {
	return p.phase == session.PhaseOf(b) && slices.Contains(p.models, id)
}

// passOver leaves some models as they are for the rest of the phase, and selects the next.
func (s *Scene) passOver(ids []gamecore.ModelID) {
	if phase := session.PhaseOf(s.game().Board()); s.passed.phase != phase {
		s.passed = passedOver{phase: phase}
	}
	s.passed.models = append(s.passed.models, ids...)
	s.selectModels(s.nextUnspent(ids[0]))
	s.camera.Reveal(s.spotsOf(s.selected)...)
	s.resetCursor()
}

func (s *Scene) hasActions(id gamecore.ModelID) bool {
	return s.selectable(id) && s.sheet(id).Actions > 0 && !s.passed.has(s.game().Board(), id)
}

// nextUnspent returns the next model after one that has actions left, or else that one.
func (s *Scene) nextUnspent(after gamecore.ModelID) gamecore.ModelID {
	ids := s.modelsWhere(func(m *gamecore.Model) bool { return s.hasActions(m.ID) })
	if len(ids) == 0 {
		return after
	}
	i, _ := slices.BinarySearch(ids, after+1)
	return ids[i%len(ids)]
}

// wastedBy lists the models whose actions an option would throw away.
func (s *Scene) wastedBy(o *gamecore.Option) []gamecore.ModelID {
	q := s.question()
	if o.Verb != gamecore.Done || o.Forfeits == gamecore.ForfeitNone || !q.TakesOrders || q.Aside || len(s.placeable()) > 0 {
		return nil
	}
	return s.modelsWhere(func(m *gamecore.Model) bool {
		if o.Verb == q.Advance && s.dash.packs.ordered(m.ID) {
			return false
		}
		return (o.Forfeits == gamecore.ForfeitAll || m.ID == q.Model) && s.hasActions(m.ID) && !s.sheet(m.ID).Leftover
	})
}

// recommendedOption returns the question's own option that is to be bright, if any:
// the way to end the phase, once that wastes nothing.
func (s *Scene) recommendedOption() *gamecore.Option {
	q := s.question()
	return firstOption(q.Options, func(o *gamecore.Option) bool { return o.Verb == closingVerb(q) && len(s.wastedBy(o)) == 0 })
}

// closingVerb is that of the option on Enter: the horde's advance if there is one, and otherwise the end of the phase.
func closingVerb(q *gamecore.Question) gamecore.Verb { return cmp.Or(q.Advance, gamecore.Done) }

// showOptions stacks the answers that apply to the whole side.
func (s *Scene) showOptions(f *ui.Frame, r ui.Rect, options []gamecore.Option) {
	bright := s.recommendedOption()
	for i := 0; i < len(options) && s.question() != nil; i++ {
		o := &options[i]
		cell := r.Cell(i, 1, len(options), 4)
		b := ui.Button{Label: o.Label, Help: o.Help, Rule: ui.RuleID(o.Rule), Refusal: string(o.Refusal), Main: bright != nil && bright.Same(o.Answer)}
		if o.Verb != closingVerb(s.question()) {
			b.Command = ui.Slot(len(gamecore.OrderKinds()))
		} else if !s.listPinned() && (s.openOffer() == nil || s.pickOffered()) {
			b.Command = ui.Confirm
		}
		if len(options) == 1 {
			b.Size = 16
		}
		if f.Over(cell) && o.Verb != gamecore.Done && o.Refusal == "" {
			s.mouse.hoveredAction = &action{label: o.Label, options: options[i : i+1]}
		}
		used := f.Button(cell, b)
		s.highlightIfHinted(f, cell, *o)
		if used {
			s.answerOrDoubt(o.Answer)
			return
		}
	}
}

// answerOrDoubt gives an answer, but asks first if it would waste actions.
func (s *Scene) answerOrDoubt(a gamecore.Answer) {
	o := firstOption(s.question().Options, func(o *gamecore.Option) bool { return o.Same(a) })
	if o == nil || len(s.wastedBy(o)) == 0 {
		s.answer(a)
		return
	}
	s.dropHint()
	s.arm(nil)
	s.doubted = o
}

// showDoubt asks whether to end a phase with actions unspent. The key and the place that
// raised the question withdraw it, so that no repeated input can confirm it.
func (s *Scene) showDoubt(f *ui.Frame, r, main ui.Rect) {
	o := s.doubted
	f.Border(s.panels.bar, 2, paint.Amber)
	if f.Button(main, ui.Button{Label: "Keep playing", Main: true, Command: ui.Confirm, Size: 16}) {
		s.doubted = nil
	}
	end := r.CutRight(mainWidth)
	f.Text(r.Inset(4, 0), "What the ringed models have not done will be lost.", ui.Plain(14))
	if f.Button(end, ui.Button{Label: "End it anyway", Command: ui.Accept, Size: 15}) {
		s.answer(o.Answer)
	}
}

// doubt words the question of ending a phase early.
func (s *Scene) doubt() string {
	idle := s.wastedBy(s.doubted)
	who := fmt.Sprintf("%d models", len(idle))
	if len(idle) <= 2 {
		who = s.names(idle)
	}
	if verdict := s.ending(s.doubted); verdict != "" {
		return who + " can still act. End the game, and " + verdict + "?"
	}
	return who + " can still act. Stop here anyway?"
}

// knownEnding is how an answer would end the game, or that it would not.
type knownEnding struct {
	answer  gamecore.Answer
	verdict string
}

// ending says how an option would end the game, as in "lose 2–6". It is empty if play would go on.
func (s *Scene) ending(o *gamecore.Option) string {
	if o.NeedsSpot || o.Refusal != "" || orders.Attacks(o.Kind) {
		return ""
	}
	i := slices.IndexFunc(s.endings, func(e knownEnding) bool { return e.answer.Same(o.Answer) })
	if i >= 0 {
		return s.endings[i].verdict
	}
	known := knownEnding{answer: o.Answer}
	if outcome, ends := s.game().OutcomeOf(o.Answer); ends {
		known.verdict = orders.Verdict(outcome, s.viewer)
	}
	s.endings = append(s.endings, known)
	return known.verdict
}

// endingsOffered starts a prompt with how each of its answers would end the game, as in "Leave now: lose 2–6. ".
func (s *Scene) endingsOffered(q *gamecore.Question) (text string) {
	for i := range q.Options {
		o := &q.Options[i]
		if needsTarget(o) || len(s.wastedBy(o)) > 0 || q.TakesOrders && o.Verb != gamecore.Done {
			continue
		}
		if verdict := s.ending(o); verdict != "" {
			text += o.Label + ": " + verdict + ". "
		}
	}
	return text
}
