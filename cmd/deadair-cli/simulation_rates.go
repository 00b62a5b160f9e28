package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"deadair/internal/terminal"
	"deadair/maps"
)

// rateTables says who survived, which triggers fired and which objectives were won. It starts with an empty line.
func (s simulation) rateTables() string {
	var rows []string
	for i, m := range s.Survival {
		if i == 0 || m.Side != s.Survival[i-1].Side {
			rows = append(rows, fmt.Sprintf("%s\tsurvived", m.Side))
		}
		name := m.Name
		if m.Models != 1 {
			name += fmt.Sprintf(" ×%.4g", m.Models)
		}
		rows = append(rows, rateRow(name, m.Rate))
	}
	if len(s.Triggers) > 0 {
		rows = append(rows, "triggers\t   fired")
	}
	for _, t := range s.episode.Triggers {
		rows = append(rows, s.Triggers[t.ID].row(t.ID))
	}
	if len(s.Objectives) > 0 {
		rows = append(rows, "objectives\t     won")
	}
	for _, o := range s.episode.Objectives {
		rows = append(rows, s.Objectives[o.ID].row(o.ID))
	}
	return tabulate(rows)
}

// tabulate lines up the tabs of some rows, after an empty line.
func tabulate(rows []string) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	// Writing to a strings.Builder cannot fail.
	_, _ = fmt.Fprint(table, "\n", strings.Join(rows, "\n"))
	_ = table.Flush()
	return text.String()
}

func (b beat) row(id maps.ID) string {
	if b.MeanTurn == nil {
		return rateRow(string(id), 0) + "  never"
	}
	return rateRow(string(id), b.Rate) + fmt.Sprintf("  mean turn %.1f", *b.MeanTurn)
}

// rateRow shows a rate as a figure and a bar.
func rateRow(name string, rate float64) string {
	const barLength = 20
	filled := int(rate*barLength + .5)
	name = terminal.Harmless(strings.ReplaceAll(name, "\n", " "))
	return fmt.Sprintf("  %s\t%8s  %s%s", name, percent(rate), strings.Repeat("█", filled), strings.Repeat("·", barLength-filled))
}
