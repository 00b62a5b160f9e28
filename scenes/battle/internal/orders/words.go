package orders

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// Percent formats a chance, and never rounds it to 0% or 100%.
func Percent(p float64) string {
	const noise = 1e-9
	switch {
	case p > noise && p < 0.01:
		return "<1%"
	case p > 0.99 && p < 1-noise:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p)
}

// Odds words a preview's main chance, as in "Goes down 72%". It is empty if there is none.
func Odds(p *gamecore.Preview) string {
	c, found := p.Headline()
	if !found {
		return ""
	}
	return c.Label + " " + Percent(c.P)
}

// costs words what an attack brings on and as many of its risks as fit.
func costs(p *gamecore.Preview, fits func(string) bool) string {
	list := append([]string(nil), p.Attack.Costs...)
	headline, _ := p.Headline()
	for _, c := range p.Odds {
		longer := append(slices.Clip(list), c.Label+" "+Percent(c.P))
		if c.Worth < 0 && c != headline && fits(strings.Join(longer, " · ")) {
			list = longer
		}
	}
	return strings.Join(list, " · ")
}

// Verdict words how a game would end for a side, as in "lose 2–6".
func Verdict(o gamecore.Outcome, side gamecore.Side) string {
	verdict := map[maps.Verdict]string{maps.Victory: "win", maps.Draw: "draw", maps.Defeat: "lose"}[o.For(side)]
	if len(o.Awards) > 0 {
		verdict += fmt.Sprintf(" %d–%d", o.Points(side), bestRival(&o.Result, side))
	}
	if o.Rolled {
		verdict += ", unless the dice change it"
	}
	return verdict
}

func bestRival(r *gamecore.Result, side gamecore.Side) (points int) {
	found := false
	for _, a := range r.Awards {
		if a.Side != side && (!found || r.Points(a.Side) > points) {
			points = r.Points(a.Side)
			found = true
		}
	}
	return points
}
