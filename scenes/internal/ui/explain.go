package ui

// Explain is a [Frame.Tip] whose rule the Rules command opens. Unlike [Frame.RuleTip], it takes no click.
func (f *Frame) Explain(r Rect, help string, rule RuleID) {
	if f.Over(r) {
		f.tip = tip{of: r, help: help, rule: rule}
	}
}

// ExplainLink gives the link under the pointer a tooltip, unless it has one.
func (f *Frame) ExplainLink(help func(RuleID) string) {
	if f.tip.help != "" || f.tip.refusal != "" || len(f.links.topic) == 0 {
		return
	}
	for _, run := range f.links.runs {
		if run.Rule == f.links.topic[0] && f.Over(run.Rect) {
			f.Explain(run.Rect, help(run.Rule), run.Rule)
		}
	}
}

// Tooltip returns the help that the pointer is on.
func (f *Frame) Tooltip() string { return f.tip.help }
