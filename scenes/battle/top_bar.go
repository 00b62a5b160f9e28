package battle

import (
	"cmp"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// turnLabel is the two lines that say whose turn it is, and the side whose colour they take.
type turnLabel struct {
	side       gamecore.SideInfo
	head, rest string
}

func (b turnLabel) String() string { return b.head + " · " + b.rest }

// turnLabel names the side whose phase it is, unless the game is waiting for another.
func (s *Scene) turnLabel() turnLabel {
	b := &s.animator.Board
	if s.caughtUp() && s.game().Question() != nil && s.session.Seat().Side != b.Acting {
		asked := s.sides[s.session.Seat().Side]
		return turnLabel{asked, b.Phase, asked.Name + " to decide"}
	}
	return turnLabel{s.sides[b.Acting], s.sides[b.Acting].Name, b.Phase}
}

// showTopBar says whose turn it is, what the goal is and what each side has in hand.
func (s *Scene) showTopBar(f *ui.Frame) {
	b := &s.animator.Board
	r := s.panels.top
	f.Panel(r)
	r = r.Inset(6, 6)
	label := s.turnLabel()
	side := label.side

	gameui.TurnBadge(f, r.CutLeft(84), side, b.Turn, s.game().Setup().Episode.End.Turns)
	r.CutLeft(10)
	whose := r.CutLeft(124)
	f.Text(whose.CutTop(18), label.head, ui.Strong(15).In(app.SideColour(side)))
	f.Text(whose, label.rest, ui.Plain(12))

	if f.Button(r.CutRight(88), ui.Button{Label: "Menu", Help: "The rules, saves, settings and the list of controls (" + f.Keys.Name(ui.Cancel) + ")"}) {
		s.menu = menuPause
	}
	r.CutRight(6)
	undo := ui.Button{Label: "Undo", Command: ui.Undo, Help: "Take back your last decision.", Refusal: string(s.session.CanUndo())}
	if f.Button(r.CutRight(104), undo) {
		s.undoDecision()
	}
	r.CutRight(6)
	hint := ui.Button{Label: "Hint", Command: ui.Hint, On: s.hint != hint{}, Help: "See what the computer would do in your place, and why."}
	if s.question() == nil {
		hint.Refusal = "There is nothing for you to decide now."
	}
	if f.Button(r.CutRight(70), hint) && s.question() != nil {
		s.askHint()
	}
	r.CutRight(6)
	s.briefing.ShowScore(f, &r, s.scoreboard())
	s.showCounters(f, &r)

	if goal := s.goal().Text; goal != "" {
		f.Text(r.CutLeft(46), "GOAL", ui.Strong(11).In(paint.Amber))
		r.CutRight(10)
		f.Tip(r, goal)
		style := ui.Plain(13)
		r = r.Centred(r.W, min(f.Height(goal, r.W, style), 2*style.Leading()))
		f.Paragraph(&r, goal, style)
	}
}

// counters lists the board's counters, and the size of each side's hand.
func (s *Scene) counters() []gamecore.Counter {
	b := &s.animator.Board
	counters := slices.Clone(b.Counters)
	for i := 0; i < len(s.sides) && len(b.Cards) > 0; i++ {
		if side := gamecore.Side(i); !s.sides[i].Automatic {
			counters = append(counters, gamecore.Counter{Term: gamecore.Term{Text: "Cards"}, Side: side, Value: len(b.Hand(side))})
		}
	}
	return counters
}

// showCounters draws each counter's name over its value for each side.
func (s *Scene) showCounters(f *ui.Frame, r *ui.Rect) {
	var terms []gamecore.Term
	byTerm := map[gamecore.Term][]gamecore.Counter{}
	for _, c := range s.counters() {
		if byTerm[c.Term] == nil {
			terms = append(terms, c.Term)
		}
		byTerm[c.Term] = append(byTerm[c.Term], c)
	}
	name := ui.Quiet(11).To(ui.Middle)
	for _, term := range terms {
		counters := byTerm[term]
		slices.SortFunc(counters, func(a, b gamecore.Counter) int { return cmp.Compare(a.Side, b.Side) })
		cell := r.CutRight(max(f.Width(term.Text, name), 28*float64(len(counters))) + 20)
		f.Bar(ui.Rect{X: cell.X, Y: cell.Y + 3, W: 1, H: cell.H - 6}, ui.BorderColour())
		tip := term.Text + "."
		values := cell.Centred(28*float64(len(counters)), cell.H)
		values.CutTop(14)
		for _, c := range counters {
			f.Text(values.CutLeft(28), strconv.Itoa(c.Value), ui.Strong(17).In(app.SideColour(s.sides[c.Side])).To(ui.Middle))
			tip += " " + s.sides[c.Side].Name + ": " + strconv.Itoa(c.Value) + "."
		}
		f.RuleTip(cell, tip, ui.RuleID(term.Rule))
		f.Text(cell.CutTop(14), term.Text, name)
	}
}
