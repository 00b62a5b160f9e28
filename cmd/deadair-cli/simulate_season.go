package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/gamecore/season"
	"deadair/maps"
)

// seasonSimulation is the result of simulate for a season.
type seasonSimulation struct {
	Runs          int                            `json:"games"`
	Interrupted   bool                           `json:"interrupted"`
	Good          winRate                        `json:"good"`
	Cancelled     int                            `json:"cancelled"`
	Unfinished    int                            `json:"unfinished"`
	MeanEpisodes  float64                        `json:"mean_episodes"`
	MeanSurvivors float64                        `json:"mean_survivors"`
	Episodes      map[maps.ID]episodeShare       `json:"episodes"`
	Endings       map[maps.ID]endingShare        `json:"endings"`
	Levels        map[maps.SideID]gamecore.Level `json:"levels"`
	Seconds       float64                        `json:"seconds"`
	Digest        string                         `json:"digest"`

	script *maps.Season
	sides  []gamecore.SideInfo
	asked  int
}

// episodeShare has the share of runs that reached an episode. The rest is of those runs.
type episodeShare struct {
	Rate       float64 `json:"rate"`
	WinRate    float64 `json:"win_rate"`
	MeanCast   float64 `json:"mean_cast"`
	MeanDeaths float64 `json:"mean_deaths"`
}

type endingShare struct {
	Rate float64 `json:"rate"`
	Good bool    `json:"good"`
}

func (c *simulateCommand) runSeason(ctx context.Context, out *console, script *maps.Season) error {
	if len(c.Cast) > 0 || c.Players != 0 || c.Hordes != 0 || len(c.Variant) > 0 || c.Record != "" || c.Heatmap != "" || c.Usage {
		return usageError{errors.New("--cast, --players, --hordes, --variant, --record, --heatmap and --usage are for one episode, not a season")}
	}
	first := script.Chapters[0].Episode
	rules, err := rulesets.All().For(first)
	if err != nil {
		return err
	}
	levels, err := c.levels(rules, first)
	if err != nil {
		return usageError{err}
	}
	batch := season.Batch{
		Plan: season.Plan{Script: script, Seats: gamecore.Seats(levels...), Seed: c.Seed},
		Runs: c.Games, Jobs: c.Jobs, Planner: ai.Planner{Think: c.Think},
	}
	var tally season.Tally
	took, err := c.watch(ctx, out, func(ctx context.Context, progress func()) (err error) {
		batch.Progress = func(season.Tally) { progress() }
		tally, err = season.Simulate(ctx, rulesets.All(), batch)
		return err
	})
	if err != nil {
		return err
	}
	return out.report(summariseSeason(&batch, rules.Sides(), &tally, took))
}

func summariseSeason(b *season.Batch, sides []gamecore.SideInfo, t *season.Tally, took time.Duration) seasonSimulation {
	s := seasonSimulation{
		Runs: t.Runs, Interrupted: t.Runs < b.Runs, Good: newWinRate(t.Good, t.Runs), Cancelled: t.Cancelled, Unfinished: t.Stalled,
		MeanEpisodes: ratio(t.Episodes, t.Runs), MeanSurvivors: ratio(t.Survivors, t.Runs),
		Episodes: map[maps.ID]episodeShare{}, Endings: map[maps.ID]endingShare{}, Levels: levelsOf(sides, b.Plan.Seats),
		Seconds: took.Seconds(), Digest: t.Digest.String(), script: b.Plan.Script, sides: sides, asked: b.Runs,
	}
	for _, ch := range s.script.Chapters {
		sum := t.Chapters[ch.ID]
		s.Episodes[ch.ID] = episodeShare{ratio(sum.Played, t.Runs), ratio(sum.Won, sum.Played), ratio(sum.Cast, sum.Played), ratio(sum.Died, sum.Played)}
	}
	for _, e := range s.script.Endings {
		s.Endings[e.ID] = endingShare{ratio(t.Endings[e.ID], t.Runs), e.Good}
	}
	return s
}

func (s seasonSimulation) String() string {
	runs := [2]string{"runs", playedOf(s.Runs, s.asked)}
	if s.Runs == 0 {
		return columns{runs}.String()
	}
	rows := []string{"episodes\t reached"}
	for _, ch := range s.script.Chapters {
		share := s.Episodes[ch.ID]
		row := rateRow(string(ch.ID), share.Rate)
		if share.Rate > 0 {
			row += fmt.Sprintf("  won %s; %.1f of %.1f died", percent(share.WinRate), share.MeanDeaths, share.MeanCast)
		}
		rows = append(rows, row)
	}
	rows = append(rows, "endings\t reached")
	for _, e := range s.script.Endings {
		row := rateRow(string(e.ID), s.Endings[e.ID].Rate)
		if e.Good {
			row += "  good"
		}
		rows = append(rows, row)
	}
	rows = append(rows, rateRow("(nobody left)", ratio(s.Cancelled, s.Runs)))
	return columns{
		runs,
		{"played by", players(s.sides, s.Levels)},
		{"good endings", fmt.Sprintf("%s, %s", percent(s.Good.Rate), s.Good.interval())},
		{"unfinished", strconv.Itoa(s.Unfinished)},
		{"mean episodes", fmt.Sprintf("%.1f", s.MeanEpisodes)},
		{"mean survivors", fmt.Sprintf("%.1f", s.MeanSurvivors)},
		{"seconds", fmt.Sprintf("%.2f", s.Seconds)},
		{"digest", s.Digest},
	}.String() + "\n" + tabulate(rows)
}
