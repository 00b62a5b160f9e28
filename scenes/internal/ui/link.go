package ui

import (
	"slices"
	"strings"

	"deadair/internal/typeset"
	"deadair/render"
	"deadair/render/paint"
)

// RuleID names the rule that a link leads to. The kit only hands it back.
type RuleID string

// Term is some text, which is a link if it has a rule.
type Term struct {
	Rule RuleID
	Text string
}

// links is what leads to a rule in one frame.
type links struct {
	runs []Run
	// followed is the rule of a link that has just been clicked, and topic the rules being pointed at.
	followed RuleID
	topic    []RuleID
}

// SetTopic sets the rules that the Rules command would open now, the main one first.
func (f *Frame) SetTopic(rules ...RuleID) {
	f.links.topic = slices.DeleteFunc(rules, func(id RuleID) bool { return id == "" })
}

// RulesRequested reports whether the player has just asked for the rules, by a link
// or by the Rules command, and for which. Call it after describing the links.
func (f *Frame) RulesRequested() ([]RuleID, bool) {
	if f.links.followed != "" {
		return []RuleID{f.links.followed}, true
	}
	if f.tip.rule != "" {
		f.SetTopic(append([]RuleID{f.tip.rule}, f.links.topic...)...)
	}
	return f.links.topic, f.Pressed(Rules)
}

// LinkArea makes r a link to a rule, if there is one, and reports whether the pointer is on it.
func (f *Frame) LinkArea(r Rect, rule RuleID) bool {
	if rule == "" || f.InputBlocked {
		return false
	}
	f.links.runs = append(f.links.runs, Run{Term: Term{Rule: rule}, Rect: r})
	if !f.Over(r) {
		return false
	}
	f.SetTopic(rule)
	if f.Clicked(r) {
		f.links.followed = rule
		f.OnClick()
	}
	return true
}

// Links lists the links described so far.
func (f *Frame) Links() []Run { return f.links.runs }

// Link draws a term at the left of r. One with a rule is underlined, and opens it.
func (f *Frame) Link(r Rect, term Term, style Style) {
	style.Size = f.drawnSize(style)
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
	Term
	Rect Rect
}

// Runs draws one line of a [Typesetter.Flow] in r.
func (f *Frame) Runs(r Rect, line []Run, style Style) {
	shrink := f.drawnSize(style) / style.Size
	for _, run := range line {
		run.Text = strings.TrimRight(run.Text, " ")
		f.Link(Rect{X: r.X + run.Rect.X*shrink, Y: r.Y, W: run.Rect.W + 1, H: r.H}, run.Term, style)
	}
}

// Flow wraps a sentence to a width. Each line's runs are placed from the origin.
func (t *Typesetter) Flow(sentence []Term, width float64, style Style) (lines [][]Run) {
	var line []Run
	x := 0.0
	for _, term := range sentence {
		begun := false
		for word := range typeset.Words(term.Text) {
			bare := strings.TrimRight(word, " ")
			if x > 0 && x+t.Width(bare, style) > width && strings.Trim(bare, ",.:;") != "" {
				lines = append(lines, line)
				line = nil
				x = 0
				begun = false
			}
			if !begun {
				line = append(line, Run{Term{Rule: term.Rule}, Rect{X: x, H: style.Leading()}})
				begun = true
			}
			run := &line[len(line)-1]
			run.Text += word
			x += t.Width(word, style)
			run.Rect.W = min(x, width+style.Size) - run.Rect.X
		}
	}
	lines = append(lines, line)
	if slices.ContainsFunc(sentence, func(term Term) bool { return !typeset.Plain(term.Text) }) {
		t.direct(lines, width, style)
	}
	return lines
}

// direct makes each run go the way that its sentence does, and if that is from the right, starts the lines there.
func (t *Typesetter) direct(lines [][]Run, width float64, style Style) {
	var texts []string
	for _, run := range slices.Concat(lines...) {
		texts = append(texts, strings.TrimRight(run.Text, " "))
	}
	typeset.Direct(texts)
	for _, line := range lines {
		for i := range line {
			run := &line[i]
			run.Text, texts = texts[0], texts[1:]
			if typeset.RightToLeft(run.Text) {
				run.Rect.W = min(run.Rect.W, t.Width(run.Text, style))
				run.Rect.X = max(width-run.Rect.X-run.Rect.W, 0)
			}
		}
	}
}
