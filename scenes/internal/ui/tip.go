package ui

// tip is the tooltip of whatever the pointer is on.
type tip struct {
	of            Rect
	help, refusal string
	rule          RuleID
	// beside puts it at one side, rather than above.
	beside bool
}

// Tip shows a tooltip while the pointer is in r.
func (f *Frame) Tip(r Rect, help string) {
	if f.Over(r) {
		f.tip = tip{of: r, help: help}
	}
}

// RuleTip is a [Frame.Tip] that also leads to a rule, by a click or the Rules command.
func (f *Frame) RuleTip(r Rect, help string, rule RuleID) {
	f.LinkArea(r, rule)
	if f.Over(r) {
		f.tip = tip{of: r, help: help, rule: rule}
	}
}

// RuleHint says how to open the rule of what is being pointed at.
func (f *Frame) RuleHint() string { return f.Keys.Name(Rules) + " opens the rule" }

// showTip draws the tooltip. A refusal shows at once. Help waits for the pointer to move,
// since a new button may have appeared under it.
func (f *Frame) showTip() {
	if f.tip.refusal == "" && (f.tip.help == "" || f.pointerIdle && !f.focus.byKeys && !f.tip.beside) {
		return
	}
	const widest, pad = 300, 10
	t := f.tip
	help := Plain(13)
	refusal := Strong(13).In(ErrorColour())
	hint := ""
	if t.rule != "" {
		hint = f.RuleHint()
	}
	w := min(max(f.Width(t.help, help), f.Width(hint, Quiet(11)), f.Width(t.refusal, refusal))+1, widest)
	r := Rect{W: w + 2*pad, H: f.Height(t.help, w, help) + f.Height(t.refusal, w, refusal) + f.Height(hint, w, Quiet(11)) + 2*pad}
	for _, bar := range f.covers {
		if bar.W > f.Window.W/2 && bar.Contains(t.of.Centre()) {
			t.of.Y, t.of.H = bar.Y, bar.H // do not cover the bar's other buttons or its text
		}
	}
	r.X, r.Y = t.of.Centre().X-r.W/2, t.of.Y-r.H-6
	if r.Y < 0 {
		r.Y = t.of.Y + t.of.H + 6
	}
	if t.beside {
		r.X, r.Y = t.of.X-r.W-6, t.of.Y
		if r.X < 0 {
			r.X = t.of.X + t.of.W + 6
		}
	}
	r = Within(r, f.Window.Inset(4, 4))
	f.Card(r)
	r = r.Inset(pad, pad)
	f.Paragraph(&r, t.refusal, refusal)
	f.Paragraph(&r, t.help, help)
	f.Paragraph(&r, hint, Quiet(11))
}

// Within slides r until it is inside bounds.
func Within(r, bounds Rect) Rect {
	r.X = max(min(r.X, bounds.X+bounds.W-r.W), bounds.X)
	r.Y = max(min(r.Y, bounds.Y+bounds.H-r.H), bounds.Y)
	return r
}
