package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/natefinch/atomic"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

type simulateCommand struct {
	Episode   string          `arg:"" help:"A built-in episode's id, or a file."`
	Games     int             `default:"100" placeholder:"N" help:"How many games to play (${default})."`
	Seed      gamecore.Seed   `default:"1" placeholder:"S" help:"The first game's seed; each later one adds 1 (${default})."`
	AI        gamecore.Level  `default:"scripted" enum:"random,scripted,book" placeholder:"LEVEL" help:"Who plays every side: ${enum} (${default})."`
	Survivors *gamecore.Level `enum:"random,scripted,book" placeholder:"LEVEL" help:"Who plays the survivors."`
	Zombies   *gamecore.Level `enum:"random,scripted,book" placeholder:"LEVEL" help:"Who plays the zombies."`
	Jobs      int             `default:"${cores}" placeholder:"J" help:"How many games to play at once (one for each core)."`
	Record    string          `placeholder:"DIR" help:"Write a save of each game into this folder."`
}

type simulation struct {
	Games      int                 `json:"games"`
	Wins       map[maps.SideID]int `json:"wins"`
	Draws      int                 `json:"draws"`
	Unfinished int                 `json:"unfinished"`
	MeanTurns  float64             `json:"mean_turns"`
	Seconds    float64             `json:"seconds"`
	Digest     string              `json:"digest"`

	sides []gamecore.SideInfo
}

func (c *simulateCommand) Validate() error {
	if c.Games < 1 || c.Jobs < 1 {
		return errors.New("--games and --jobs must each be at least 1")
	}
	return nil
}

func (c *simulateCommand) Run(ctx context.Context, out *console) error {
	batch, err := c.batch()
	if err != nil {
		return err
	}
	start := time.Now()
	tally, err := ai.Simulate(ctx, batch)
	if err != nil {
		return err
	}
	result := simulation{
		Games: tally.Games, Wins: map[maps.SideID]int{}, Draws: tally.Draws, Unfinished: tally.Unfinished,
		MeanTurns: float64(tally.Turns) / float64(tally.Games), Seconds: time.Since(start).Round(time.Millisecond).Seconds(),
		Digest: tally.Digest.String(), sides: batch.Rules.Sides(),
	}
	for i, side := range result.sides {
		result.Wins[side.ID] = tally.Wins[i]
	}
	return out.report(result)
}

func (c *simulateCommand) batch() (ai.Batch, error) {
	in, err := open(c.Episode)
	if err != nil {
		return ai.Batch{}, err
	}
	if in.Episode.IsMap() {
		return ai.Batch{}, problem(c.Episode, "this is a map: it has no [[side]] to play")
	}
	rules, err := in.rules()
	if err != nil {
		return ai.Batch{}, err
	}
	levels, err := c.levels(rules.Sides())
	if err != nil {
		return ai.Batch{}, usageError{err}
	}
	setup := gamecore.Setup{Episode: in.Episode, Seats: gamecore.Seats(levels...), Seed: c.Seed}
	batch := ai.Batch{Rules: rules, Setup: setup, Games: c.Games, Jobs: min(c.Jobs, c.Games)}
	if c.Record == "" {
		return batch, nil
	}
	batch.Record = c.record
	return batch, os.MkdirAll(c.Record, 0o777)
}

// levels settles who plays each side.
func (c *simulateCommand) levels(sides []gamecore.SideInfo) ([]gamecore.Level, error) {
	plays := func(side gamecore.SideInfo, level gamecore.Level) bool {
		return level == gamecore.Random || slices.Contains(side.Levels, level)
	}
	levels := slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(sides))
	for i, side := range sides {
		if plays(side, c.AI) {
			levels[i] = c.AI
		}
	}
	for _, flag := range []struct {
		side  maps.SideID
		level *gamecore.Level
	}{{"survivors", c.Survivors}, {"zombies", c.Zombies}} {
		switch i := slices.IndexFunc(sides, func(s gamecore.SideInfo) bool { return s.ID == flag.side }); {
		case flag.level == nil:
		case i < 0:
			return nil, fmt.Errorf("this episode has no %s", flag.side)
		case !plays(sides[i], *flag.level):
			return nil, fmt.Errorf("the %s cannot be played at level %q", flag.side, *flag.level)
		default:
			levels[i] = *flag.level
		}
	}
	return levels, nil
}

// record names a save by its seed, which is all it takes to play the game again.
func (c *simulateCommand) record(_ int, g *gamecore.Game) error {
	data, err := g.Save()
	if err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(c.Record, fmt.Sprintf("seed-%04d.json", g.Setup().Seed)), bytes.NewReader(data))
}

func (s simulation) String() string {
	share := func(n int) string { return fmt.Sprintf("%d (%s)", n, percent(float64(n)/float64(s.Games))) }
	rows := columns{{"games", strconv.Itoa(s.Games)}}
	for _, side := range s.sides {
		rows = append(rows, [2]string{string(side.ID) + " won", share(s.Wins[side.ID])})
	}
	return append(rows, columns{
		{"draws", share(s.Draws)},
		{"unfinished", strconv.Itoa(s.Unfinished)},
		{"mean turns", fmt.Sprintf("%.1f", s.MeanTurns)},
		{"seconds", fmt.Sprintf("%.2f", s.Seconds)},
		{"digest", s.Digest},
	}...).String()
}
