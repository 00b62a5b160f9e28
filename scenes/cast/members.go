package cast

import (
	"fmt"
	"strconv"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// scrollBarWidth is the room that a pane keeps at its right for the scroll bar.
const scrollBarWidth = 12

func (sc *Scene) showMembers(f *ui.Frame, r ui.Rect) {
	head := r.CutTop(18)
	head.CutRight(scrollBarWidth)
	f.Text(head, ui.Spaced("The cast"), ui.Quiet(12))
	f.Text(head, sc.sizeLabel(), ui.Quiet(12).To(ui.End))
	r.CutTop(8)
	sc.showLegality(f, &r)
	if len(sc.members()) == 0 {
		f.Text(r, "Nobody yet. Click a role to hire it.", ui.Quiet(14).To(ui.Middle))
	}
	f.Scroll(r, &sc.panes.members, func(column *ui.Rect) {
		for i := 0; i < len(sc.members()); i++ { // a row may remove itself
			sc.showMember(f, column, i)
		}
	})
}

// sizeLabel gives the number of models, and the episode's limits on it.
func (sc *Scene) sizeLabel() string {
	size := words.Count(sc.cast.Models, "model")
	switch terms := sc.lineup.EpisodeSide(sc.side); {
	case terms.MaxModels > 0:
		return fmt.Sprintf("%s (%d to %d)", size, max(terms.MinModels, 1), terms.MaxModels)
	case len(terms.Posts) > 0:
		return fmt.Sprintf("%s, and %d provided", size, terms.PostsInPlay())
	}
	return size
}

// allUnspent counts the free upgrades that the whole cast has yet to take.
func (sc *Scene) allUnspent() (n int) {
	for i, m := range sc.members() {
		n += sc.unspent[i] * m.Count
	}
	return n
}

// showLegality says at the foot of the list whether the cast can play.
func (sc *Scene) showLegality(f *ui.Frame, r *ui.Rect) {
	status := "Ready to play"
	colour := paint.Sickly
	style := ui.Plain(13)
	notes := sc.cast.Problems
	switch broken, unspent := len(sc.cast.AllProblems()), sc.allUnspent(); {
	case broken > 0:
		status = "Cannot play: " + words.Count(broken, "broken limit")
		colour = ui.ErrorColour()
	case unspent > 0:
		status = words.Count(unspent, "free upgrade") + " unspent"
		notes = []string{"The cast can play without them. Click a name to choose."}
		colour = paint.Amber
	}
	height := 36.0
	for _, p := range notes {
		height += f.Height(p, r.W-scrollBarWidth-24, style) + 4
	}
	box := r.CutBottom(height)
	r.CutBottom(8)
	box.CutRight(scrollBarWidth)
	f.Box(box, render.Mix(paint.Panel, colour, 0.14))
	box = box.Inset(12, 0)
	box.CutTop(6)
	f.Text(box.CutTop(24), status, ui.Strong(14).In(colour))
	for _, p := range notes {
		f.Paragraph(&box, p, style)
		box.CutTop(4)
	}
}

func (sc *Scene) showMember(f *ui.Frame, column *ui.Rect, i int) {
	m := sc.members()[i]
	review := sc.cast.Members[i]
	name := sc.cast.Name(i)
	r := column.CutTop(52)
	stepper := r.CutRight(26)
	r.CutRight(3)
	if f.Tile(r, ui.Button{Label: name, On: i == sc.chosen && !sc.hiring}) {
		sc.hiring = false
		sc.choose(i)
	}
	if len(review.Problems) > 0 {
		f.Border(r, 1.5, ui.ErrorColour())
		column.CutTop(3)
	}
	r = r.Inset(10, 7)
	sc.showPortrait(f, r.CutLeft(r.H).Inset(2, 2), review.Portrait)
	r.CutLeft(16)
	if sc.priced() {
		f.Text(r.CutRight(40), strconv.Itoa(int(review.Ratings)*m.Count), ui.Strong(16).In(paint.Amber).To(ui.End))
	}
	if m.Count > 1 {
		name = fmt.Sprintf("%d × %s", m.Count, name)
	}
	f.Text(r.CutTop(21), name, ui.Strong(15))
	if n := sc.unspent[i]; n > 0 {
		spare, style := fmt.Sprintf("%d free", n), ui.Strong(12).In(paint.Amber).To(ui.End)
		f.Text(r.CutRight(f.Width(spare, style)+6), spare, style)
	}
	f.Text(r, roleLine(sc.cast.Name(i), review.Portrait), ui.Quiet(12))
	showProblems(f, column, review.Problems)
	column.CutTop(5)

	step := 1
	if f.Shift() {
		step = 5
	}
	more := ui.Button{Label: "+", Help: "One more, or five with Shift."}
	fewer := ui.Button{Label: "−", Help: "One fewer, or five with Shift."}
	if m.Count == 1 {
		fewer = ui.Button{Label: "×", Help: "Dismiss " + name + "."}
	}
	if m.Count == maps.MaxModels {
		more.Refusal = "No cast can hold more."
	}
	if smallButton(f, stepper.Cell(0, 1, 2, 2), more) {
		sc.recount(i, step)
	}
	if smallButton(f, stepper.Cell(1, 1, 2, 2), fewer) {
		sc.recount(i, -step)
	}
}

// smallButton is a button too small for margins.
func smallButton(f *ui.Frame, r ui.Rect, b ui.Button) bool {
	used := f.Tile(r, b)
	style := ui.Strong(15).To(ui.Middle)
	if b.Refusal != "" {
		style.Colour = ui.BorderColour()
	}
	f.Text(r, b.Label, style)
	return used
}

// showPortrait draws a model, unless the ruleset does not know its profile.
func (sc *Scene) showPortrait(f *ui.Frame, r ui.Rect, p gamecore.Portrait) {
	if p.Model.Profile == "" {
		f.Text(r, "?", ui.Strong(r.H*0.7).In(ui.ErrorColour()).To(ui.Middle))
		return
	}
	gameui.Portrait(f, r, p.Model, sc.info.Undead, 1)
}

// showProblems lists broken limits at the top of a column.
func showProblems(f *ui.Frame, column *ui.Rect, problems []string) {
	for _, p := range problems {
		f.Paragraph(column, p, ui.Strong(13).In(ui.ErrorColour()))
		column.CutTop(2)
	}
}
