package orders

import (
	"slices"
	"strings"

	"deadair/gamecore"
)

// BriefOdds lists what an answer costs, and as many of its odds as fit on a line.
func BriefOdds(p *gamecore.Preview, fits func(string) bool) string {
	var odds []string
	line := func() string { return strings.Join(slices.Concat(odds, p.Attack.Costs), " · ") }
	for i, c := range p.Odds {
		odds = append(odds, c.Label+" "+Percent(c.P))
		if i > 0 && !fits(line()) {
			odds = odds[:i]
			break
		}
	}
	return line()
}

// WithOdds adds a preview's odds and warnings to a tooltip.
func WithOdds(help string, p *gamecore.Preview) string {
	parts := []string{help}
	if len(p.Odds) > 0 {
		parts = append(parts, "Odds: "+BriefOdds(p, func(string) bool { return true })+".")
	}
	return strings.TrimSpace(strings.Join(append(parts, p.Warnings...), " "))
}
