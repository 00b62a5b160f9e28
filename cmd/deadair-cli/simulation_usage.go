package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/terminal"
	"deadair/maps"
)

// use is how often a side used an order, a choice, a card or an effect.
type use struct {
	Side maps.SideID `json:"side"`
	Kind string      `json:"kind"`
	ID   string      `json:"id"`
	// Offered and Games count games: those in which it could be used, and those in which it was.
	Offered int `json:"offered"`
	Games   int `json:"games"`
	Times   int `json:"times"`
}

func listUses(usage ai.Usage, sides []gamecore.SideInfo) (uses []use) {
	for _, means := range usage.Sorted() {
		n := usage[means]
		uses = append(uses, use{sides[means.Side].ID, means.Kind.String(), means.ID, n.Offered, n.Games, n.Times})
	}
	return uses
}

// usageTable has a heading for each side. Unless it is empty, it starts with an empty line.
func (s simulation) usageTable() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	// Writing to a strings.Builder cannot fail.
	for i, u := range s.Usage {
		if i == 0 || u.Side != s.Usage[i-1].Side {
			_, _ = fmt.Fprintf(table, "\n\n%s\ton offer in\tused in\tuses a game", u.Side)
		}
		times := "never"
		if u.Times > 0 {
			times = fmt.Sprintf("%.2f", ratio(u.Times, s.Games))
		} else if u.Kind == ai.EffectMeans.String() {
			times = "not logged"
		}
		_, _ = fmt.Fprintf(table, "\n  %-6s %s\t%11s\t%7s\t%11s",
			u.Kind, terminal.Harmless(u.ID), percent(ratio(u.Offered, s.Games)), percent(ratio(u.Games, s.Games)), times)
	}
	_ = table.Flush()
	return text.String()
}
