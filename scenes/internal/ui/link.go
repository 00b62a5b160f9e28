package ui

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
)

// SetTopic sets the rules that the Rules command would open now, the main one first.
func (f *Frame) SetTopic(rules ...gamecore.RuleID) {
	f.topic = slices.DeleteFunc(rules, func(id gamecore.RuleID) bool { return id == "" })
}

// RulesRequested reports whether the player has just asked for the rules, by a link
// or by the Rules command, and for which. Call it after describing the links.
func (f *Frame) RulesRequested() ([]gamecore.RuleID, bool) {
	if f.followed != "" {
		return []gamecore.RuleID{f.followed}, true
	}
	if f.tip.rule != "" {
		f.SetTopic(append([]gamecore.RuleID{f.tip.rule}, f.topic...)...)
	}
	return f.topic, f.Pressed(Rules)
}

// LinkArea makes r a link to a rule, if there is one, and reports whether the pointer is on it.
func (f *Frame) LinkArea(r Rect, rule gamecore.RuleID) bool {
	if rule == "" || f.InputBlocked {
		return false
	}
	f.links = append(f.links, Run{Term: gamecore.Term{Rule: rule}, Rect: r})
	if !f.Over(r) {
		return false
	}
	f.SetTopic(rule)
	if f.Clicked(r) {
		f.followed = rule
		f.OnClick()
	}
	return true
}

// Links lists the links described so far.
func (f *Frame) Links() []Run { return f.links }

// Link draws a term at the left of r. One with a rule is underlined, and opens it.
func (f *Frame) Link(r Rect, term gamecore.Term, style Style) {
	r.W = min(r.W, f.Width(term.Text, style))
	if term.Rule != "" {
		line := render.Fade(style.Colour, 0.38)
		if f.LinkArea(r, term.Rule) {
			style.Colour, line = paint.Amber, paint.Amber
		}
		f.Bar(Rect{X: r.X, Y: r.Centre().Y + style.Size*0.52, W: r.W, H: 1}, line)
	}
	f.Text(r, term.Text, style.To(Start))
}

// Run is the part of a term that lies on one line.
type Run struct {
	gamecore.Term
	Rect Rect
}

// Flow wraps a sentence to a width. Each line's runs are placed from the origin.
func (f *Frame) Flow(sentence gamecore.Line, width float64, style Style) (lines [][]Run) {
	var line []Run
	x := 0.0
	for _, term := range sentence {
		begun := false
		for word := range strings.SplitAfterSeq(term.Text, " ") {
			bare := strings.TrimRight(word, " ")
			if x > 0 && x+f.Width(bare, style) > width && strings.Trim(bare, ",.:;") != "" {
				lines = append(lines, line)
				line = nil
				x = 0
				begun = false
			}
			if !begun {
				line = append(line, Run{gamecore.Term{Rule: term.Rule}, Rect{X: x, H: style.Leading()}})
				begun = true
			}
			run := &line[len(line)-1]
			run.Text += word
			x += f.Width(word, style)
			run.Rect.W = min(x, width+style.Size) - run.Rect.X
		}
	}
	return append(lines, line)
}

// Runs draws one line of a [Frame.Flow] in r.
func (f *Frame) Runs(r Rect, line []Run, style Style) {
	for _, run := range line {
		run.Text = strings.TrimRight(run.Text, " ")
		f.Link(Rect{X: r.X + run.Rect.X, Y: r.Y, W: run.Rect.W + 1, H: r.H}, run.Term, style)
	}
}

// ScrollBar draws the scroll bar of a list that shows some of its total entries, starting at first.
func (f *Frame) ScrollBar(track Rect, first, shown, total int) {
	if shown >= total {
		return
	}
	f.Box(track, paint.PanelLight)
	height := max(track.H*float64(shown)/float64(total), 14)
	track.Y, track.H = track.Y+(track.H-height)*float64(first)/float64(total-shown), height
	f.Box(track, paint.Dim)
}
