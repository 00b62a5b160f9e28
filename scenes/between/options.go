package between

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/internal/words"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// optionList offers what a member, or the company, can do before the next episode, and to take back what it has done.
type optionList struct {
	// all is set to show what cannot be done yet, too.
	all          bool
	scroll, done ui.ScrollState
}

func (l *optionList) show(sc *Scene, f *ui.Frame, r ui.Rect, whose gamecore.CastMemberID, heading string, options []gamecore.Preparation) {
	head := r.CutTop(40).Inset(0, 3)
	head.CutRight(12)
	sc.showChooseForMe(f, head.CutRight(140))
	f.Text(head, heading, ui.Strong(17).In(paint.Amber))
	r.CutTop(4)
	// What has been done is at the foot, so that the options do not move under the pointer. Tab reaches it first, as they are many.
	if decisions := sc.decisionsOf(whose); len(decisions) > 0 {
		foot := r.CutBottom(32 + decisionHeight*min(float64(len(decisions)), 2.5))
		r.CutBottom(4)
		f.Section(&foot, "Since the last episode")
		f.Scroll(foot, &l.done, func(column *ui.Rect) { sc.showDecisions(f, column, decisions) })
	}
	f.Scroll(r, &l.scroll, func(column *ui.Rect) { l.showOptions(sc, f, column, whose, options) })
	if all := sc.season().Decisions(); len(all) > 0 && f.Pressed(ui.Undo) {
		sc.change(func(s *season.Season) error { return s.TakeBack(len(all) - 1) }, func() { sc.app.Notify("Taken back: " + sc.tell(all[len(all)-1])) })
	}
}

func (l *optionList) showOptions(sc *Scene, f *ui.Frame, column *ui.Rect, whose gamecore.CastMemberID, options []gamecore.Preparation) {
	f.Paragraph(column, sc.whyFixed(), ui.Plain(14))
	open := slices.DeleteFunc(slices.Clone(options), func(p gamecore.Preparation) bool { return p.WhyNot != "" })
	shown := open
	// With nothing to buy, the list goes on to what there is to save up for.
	saving := !slices.ContainsFunc(open, func(p gamecore.Preparation) bool { return p.Cost != "" })
	closed := slices.DeleteFunc(slices.Clone(options), func(p gamecore.Preparation) bool { return p.WhyNot == "" })
	if saving {
		shown = slices.Concat(open, closed)
	} else if l.all {
		shown = options
	}
	var best gamecore.PreparationID
	if advised := slices.DeleteFunc(slices.Clone(open), func(p gamecore.Preparation) bool { return !advisable(p) }); len(advised) > 0 {
		best = slices.MaxFunc(advised, func(a, b gamecore.Preparation) int { return a.Merit - b.Merit }).ID
	}
	if len(shown) == 0 {
		f.Paragraph(column, "There is nothing to spend or to hand over.", ui.Quiet(14))
	}
	for i, p := range shown {
		if i == 0 || p.Group != shown[i-1].Group {
			f.Section(column, p.Group)
		}
		if sc.showOption(f, column, p, p.ID == best) {
			sc.do(whose, p.ID)
		}
	}
	if len(closed) > 0 && !saving {
		column.CutTop(6)
		if f.Check(column.CutTop(26), ui.Button{Label: fmt.Sprintf("Show the %d out of reach", len(closed)), On: l.all}) {
			l.all = !l.all
		}
	}
}

// showOption draws a preparation as a button, and reports whether it was used.
func (sc *Scene) showOption(f *ui.Frame, column *ui.Rect, p gamecore.Preparation, advised bool) bool {
	const padX, padY, line = 10, 5, 20
	detail := ui.Quiet(12)
	r := column.CutTop(line + f.Height(p.Detail, column.W-2*padX, detail) + 2*padY)
	column.CutTop(4)
	b := ui.Button{Label: p.Text, Rule: ui.RuleID(p.Rule), Refusal: cmp.Or(sc.whyFixed(), string(p.WhyNot))}
	used := f.Tile(r, b)
	name := ui.Strong(14)
	cost := ui.Strong(12).In(paint.Amber).To(ui.End)
	if b.Refusal != "" {
		name.Colour = paint.Dim
		cost.Colour = paint.Dim
	}
	r = r.Inset(padX, padY)
	top := r.CutTop(line)
	f.Text(top.CutRight(f.Width(p.Cost, cost)+8), p.Cost, cost)
	if tag := ui.Plain(11).In(paint.Sickly); advised {
		f.Text(top.CutRight(f.Width("suggested", tag)+6), "suggested", tag)
	}
	f.Text(top, p.Text, name)
	f.Paragraph(&r, p.Detail, detail)
	return used
}

func (sc *Scene) do(whose gamecore.CastMemberID, id gamecore.PreparationID) {
	sc.change(func(s *season.Season) error { return s.Do(whose, id) }, nil)
}

// decisionsOf returns the indexes of a member's decisions, or for zero the company's, the latest first.
func (sc *Scene) decisionsOf(whose gamecore.CastMemberID) (indexes []int) {
	for i, d := range slices.Backward(sc.season().Decisions()) {
		if d.Member == whose {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

const decisionHeight = 34

func (sc *Scene) showDecisions(f *ui.Frame, column *ui.Rect, indexes []int) {
	const button = 96
	for _, i := range indexes {
		text := sc.season().Decisions()[i].Text
		height := f.Height(text, column.W-button-8, ui.Plain(13))
		row := column.CutTop(max(height+4, decisionHeight))
		if f.Button(row.CutRight(button).Centred(button, 28), ui.Button{Label: "Take back", Size: 13, Refusal: sc.whyFixed()}) {
			sc.change(func(s *season.Season) error { return s.TakeBack(i) }, nil)
		}
		row.CutRight(8)
		row = row.Centred(row.W, height)
		f.Paragraph(&row, text, ui.Plain(13))
	}
}

// tell words a decision with the name of whoever made it.
func (sc *Scene) tell(d season.Decision) string {
	if m := sc.company.member(d.Member); m != nil {
		return m.Name + ": " + d.Text
	}
	return d.Text
}

func (sc *Scene) showChooseForMe(f *ui.Frame, r ui.Rect) {
	b := ui.Button{
		Label: "Choose for me", Refusal: sc.whyFixed(),
		Help: "Spends, treats and hands round for the whole cast, as the computer would. Any of it can be taken back.",
	}
	if !f.Button(r, b) {
		return
	}
	before := len(sc.season().Decisions())
	sc.change(func(s *season.Season) error { s.Prepare(); return nil }, func() {
		made := sc.season().Decisions()[before:]
		switch len(made) {
		case 0:
			sc.app.Notify("The computer would leave things as they are.")
		case 1:
			sc.app.Notify(sc.tell(made[0]))
		default:
			sc.app.Notify(words.Count(len(made), "choice") + " made. Pick a face in the cast to see its own.")
		}
	})
}
