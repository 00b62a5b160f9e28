package main

import (
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/terminal"
	"deadair/maps"
)

// simulation is the result of simulate.
type simulation struct {
	Games       int                       `json:"games"`
	Interrupted bool                      `json:"interrupted"`
	Wins        map[maps.SideID]int       `json:"wins"`
	WinRates    map[maps.SideID]winRate   `json:"win_rates"`
	Victories   map[maps.SideID][]victory `json:"victories"`
	Draws       int                       `json:"draws"`
	Unfinished  int                       `json:"unfinished"`
	MeanTurns   float64                   `json:"mean_turns"`
	SDTurns     float64                   `json:"sd_turns"`
	MinTurns    int                       `json:"min_turns"`
	MaxTurns    int                       `json:"max_turns"`
	Survival    []survival                `json:"survival"`
	Seconds     float64                   `json:"seconds"`
	Digest      string                    `json:"digest"`

	sides []gamecore.SideInfo
	asked int
}

type winRate struct {
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

type victory struct {
	Level string `json:"level"`
	Games int    `json:"games"`
}

type survival struct {
	Side    maps.SideID    `json:"side"`
	Name    string         `json:"name"`
	Profile maps.ProfileID `json:"profile"`
	// Models is how many of them start a game.
	Models float64 `json:"models"`
	Rate   float64 `json:"rate"`
}

func summarise(b *ai.Batch, t *ai.Tally, took time.Duration) simulation {
	s := simulation{
		Games: t.Games, Interrupted: t.Games < b.Games, Draws: t.Draws, Unfinished: t.Unfinished,
		Wins: map[maps.SideID]int{}, WinRates: map[maps.SideID]winRate{}, Victories: map[maps.SideID][]victory{}, Survival: []survival{},
		MeanTurns: t.Length.Mean(), SDTurns: t.Length.Deviation(), MinTurns: t.Length.Shortest, MaxTurns: t.Length.Longest,
		Seconds: took.Round(time.Millisecond).Seconds(), Digest: t.Digest.String(), sides: b.Rules.Sides(), asked: b.Games,
	}
	for i, side := range s.sides {
		low, high := ai.Interval(t.Wins[i], t.Games)
		s.Wins[side.ID] = t.Wins[i]
		s.WinRates[side.ID] = winRate{ratio(t.Wins[i], t.Games), low, high}
		s.Victories[side.ID] = []victory{}
		for _, v := range t.Victories[i] {
			s.Victories[side.ID] = append(s.Victories[side.ID], victory{v.Level, v.Games})
		}
	}
	for _, f := range t.Fates {
		s.Survival = append(s.Survival, survival{s.sides[f.Side].ID, f.Name, f.Profile, ratio(f.Started, t.Games), ratio(f.Survived, f.Started)})
	}
	return s
}

func ratio(count, of int) float64 { return float64(count) / float64(max(of, 1)) }

func (s simulation) String() string {
	games := strconv.Itoa(s.Games)
	if s.Interrupted {
		games += fmt.Sprintf(" of %d (interrupted)", s.asked)
	}
	if s.Games == 0 {
		return columns{{"games", games}}.String()
	}
	share := func(n int) string { return fmt.Sprintf("%d (%s)", n, percent(ratio(n, s.Games))) }
	rows := columns{{"games", games}}
	for _, side := range s.sides {
		rate := s.WinRates[side.ID]
		rows = append(rows, [2]string{
			string(side.ID) + " won",
			fmt.Sprintf("%s, 95%% interval %s to %s", share(s.Wins[side.ID]), percent(rate.Low), percent(rate.High)),
		})
		for _, v := range s.Victories[side.ID] {
			rows = append(rows, [2]string{"", "  " + v.Level + ": " + share(v.Games)})
		}
	}
	return append(rows, columns{
		{"draws", share(s.Draws)},
		{"unfinished", strconv.Itoa(s.Unfinished)},
		{"mean turns", fmt.Sprintf("%.1f, standard deviation %.1f, from %d to %d", s.MeanTurns, s.SDTurns, s.MinTurns, s.MaxTurns)},
		{"seconds", fmt.Sprintf("%.2f", s.Seconds)},
		{"digest", s.Digest},
	}...).String() + "\n" + s.survivalTable()
}

// survivalTable has a heading for each side. It starts with an empty line.
func (s simulation) survivalTable() string {
	const barLength = 20
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	// Writing to a strings.Builder cannot fail.
	for i, m := range s.Survival {
		if i == 0 || m.Side != s.Survival[i-1].Side {
			_, _ = fmt.Fprintf(table, "\n%s\tsurvived", m.Side)
		}
		name := terminal.Harmless(strings.ReplaceAll(m.Name, "\n", " "))
		if m.Models != 1 {
			name += fmt.Sprintf(" ×%.4g", m.Models)
		}
		filled := int(m.Rate*barLength + .5)
		_, _ = fmt.Fprintf(table, "\n  %s\t%8s  %s%s", name, percent(m.Rate), strings.Repeat("█", filled), strings.Repeat("·", barLength-filled))
	}
	_ = table.Flush()
	return text.String()
}
