package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

// simulation is the result of simulate.
type simulation struct {
	Games       int                            `json:"games"`
	Interrupted bool                           `json:"interrupted"`
	Wins        map[maps.SideID]int            `json:"wins"`
	WinRates    map[maps.SideID]winRate        `json:"win_rates"`
	Victories   map[maps.SideID][]victory      `json:"victories"`
	Draws       int                            `json:"draws"`
	Unfinished  int                            `json:"unfinished"`
	MeanTurns   float64                        `json:"mean_turns"`
	SDTurns     float64                        `json:"sd_turns"`
	MinTurns    int                            `json:"min_turns"`
	MaxTurns    int                            `json:"max_turns"`
	Survival    []survival                     `json:"survival"`
	Triggers    map[maps.ID]beat               `json:"triggers"`
	Objectives  map[maps.ID]beat               `json:"objectives"`
	Levels      map[maps.SideID]gamecore.Level `json:"levels"`
	Usage       []use                          `json:"usage,omitempty"`
	Seconds     float64                        `json:"seconds"`
	Digest      string                         `json:"digest"`

	sides   []gamecore.SideInfo
	episode *maps.Episode
	asked   int
}

type winRate struct {
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func newWinRate(wins, games int) winRate {
	low, high := ai.Interval(wins, games)
	return winRate{ratio(wins, games), low, high}
}

func (r winRate) interval() string {
	return fmt.Sprintf("95%% interval %s to %s", percent(r.Low), percent(r.High))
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

// beat is how often a trigger fired, or an objective was won.
type beat struct {
	Rate float64 `json:"rate"`
	// MeanTurn is when it first did, or nil if it never did.
	MeanTurn *float64 `json:"mean_turn"`
}

func newBeat(count ai.Beat, games int) beat {
	if count.Games == 0 {
		return beat{}
	}
	return beat{ratio(count.Games, games), new(count.MeanTurn())}
}

func summarise(b *ai.Batch, t *ai.Tally, took time.Duration) simulation {
	s := simulation{
		Games: t.Games, Interrupted: t.Games < b.Games, Draws: t.Draws, Unfinished: t.Unfinished,
		Wins: map[maps.SideID]int{}, WinRates: map[maps.SideID]winRate{}, Victories: map[maps.SideID][]victory{}, Survival: []survival{},
		MeanTurns: t.Length.Mean(), SDTurns: t.Length.Deviation(), MinTurns: t.Length.Shortest, MaxTurns: t.Length.Longest,
		Seconds: took.Seconds(), Digest: t.Digest.String(), sides: b.Rules.Sides(), episode: b.Setup.Episode, asked: b.Games,
		Triggers: map[maps.ID]beat{}, Objectives: map[maps.ID]beat{}, Levels: levelsOf(b.Rules.Sides(), b.Setup.Seats),
		Usage: listUses(t.Usage, b.Rules.Sides()),
	}
	for i, count := range t.Triggers {
		s.Triggers[s.episode.Triggers[i].ID] = newBeat(count, t.Games)
	}
	for i, count := range t.Objectives {
		s.Objectives[s.episode.Objectives[i].ID] = newBeat(count, t.Games)
	}
	for i, side := range s.sides {
		s.Wins[side.ID] = t.Wins[i]
		s.WinRates[side.ID] = newWinRate(t.Wins[i], t.Games)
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
	games := playedOf(s.Games, s.asked)
	if s.Games == 0 {
		return columns{{"games", games}}.String()
	}
	share := func(n int) string { return fmt.Sprintf("%d (%s)", n, percent(ratio(n, s.Games))) }
	rows := columns{{"games", games}, {"played by", players(s.sides, s.Levels)}}
	for _, side := range s.sides {
		rows = append(rows, [2]string{string(side.ID) + " won", share(s.Wins[side.ID]) + ", " + s.WinRates[side.ID].interval()})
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
	}...).String() + "\n" + s.rateTables() + s.usageTable()
}

func playedOf(played, asked int) string {
	if played < asked {
		return fmt.Sprintf("%d of %d (interrupted)", played, asked)
	}
	return strconv.Itoa(played)
}

// levelsOf returns the level of each side that has a player.
func levelsOf(sides []gamecore.SideInfo, seats []gamecore.Seat) map[maps.SideID]gamecore.Level {
	levels := map[maps.SideID]gamecore.Level{}
	for _, seat := range seats {
		if side := sides[seat.Side]; !side.Automatic {
			levels[side.ID] = seat.Level
		}
	}
	return levels
}

// players puts those levels in words.
func players(sides []gamecore.SideInfo, levels map[maps.SideID]gamecore.Level) string {
	var names []string
	for _, side := range sides {
		if level, played := levels[side.ID]; played {
			names = append(names, fmt.Sprintf("%s: %s", side.ID, level))
		}
	}
	return strings.Join(names, ", ")
}
