package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/balance"
	"deadair/internal/disk"
	"deadair/maps"
)

type simulateCommand struct {
	Episode   string          `arg:"" help:"The id of a built-in episode or season, or a file."`
	Games     int             `default:"100" placeholder:"N" help:"How many games to play, or runs of a season (${default})."`
	Seed      gamecore.Seed   `default:"1" placeholder:"S" help:"The first game's seed; each later one adds 1 (${default})."`
	AI        *gamecore.Level `enum:"idle,beeline,random,scripted,planner,book" placeholder:"LEVEL" help:"Who plays every side: ${enum} (scripted, against the opponent that the episode names)."`
	Survivors *gamecore.Level `enum:"idle,beeline,random,scripted,planner,book" placeholder:"LEVEL" help:"Who plays the survivors."`
	Zombies   *gamecore.Level `enum:"idle,beeline,random,scripted,planner,book" placeholder:"LEVEL" help:"Who plays the zombies."`
	Think     int             `default:"${think}" placeholder:"ITERATIONS" help:"How many futures a planner tries for each phase (${default})."`
	Cast      []string        `sep:"none" placeholder:"FILE" help:"A cast to play instead of its side's ready one. Repeat it for another side."`
	Players   int             `placeholder:"N" help:"How many sides are played, under rules that allow several numbers."`
	Hordes    int             `placeholder:"N" help:"How many zombie sides there are, under rules that allow several."`
	Variant   []maps.Special  `placeholder:"ID" help:"A special rule to add to the episode's. Repeat it for another."`
	Jobs      int             `default:"${cores}" placeholder:"J" help:"How many games to play at once (one for each core)."`
	Record    string          `placeholder:"DIR" help:"Write a save of each game into this folder."`
	Force     bool            `help:"Let --record replace saves that differ."`
	Heatmap   string          `placeholder:"FILE.png" help:"Draw where the models fall."`
	Usage     bool            `help:"Count how often each side uses each order, card and effect."`
}

func (c *simulateCommand) Validate() error {
	if c.Games < 1 || c.Jobs < 1 || c.Think < 1 {
		return errors.New("--games, --jobs and --think must each be at least 1")
	}
	if c.Heatmap != "" {
		return checkPictureName(c.Heatmap)
	}
	return nil
}

func (c *simulateCommand) Run(ctx context.Context, out *console) error {
	if !isCollection(c.Episode) {
		in, err := open(c.Episode)
		if err != nil {
			return err
		}
		return c.runEpisode(ctx, out, in)
	}
	switch b, err := openCollection(c.Episode); {
	case err != nil:
		return err
	case len(b.Seasons)+len(b.Episodes) > 1:
		return problem(c.Episode, "the zip holds several things to play; unpack it, and name one")
	case len(b.Seasons) > 0:
		return c.runSeason(ctx, out, b.Seasons[0].Season)
	default:
		return c.runEpisode(ctx, out, input{File: b.Episodes[0]})
	}
}

func (c *simulateCommand) runEpisode(ctx context.Context, out *console, in input) error {
	batch, err := c.batch(in)
	if err != nil {
		return err
	}
	files := output{slices.Concat(in.sources(), c.Cast), c.Force}
	if err := c.prepareOutput(&batch, files); err != nil {
		return err
	}
	var tally ai.Tally
	took, err := c.watch(ctx, out, func(ctx context.Context, progress func()) (err error) {
		batch.Progress = progress
		tally, err = ai.Simulate(ctx, batch)
		return err
	})
	if err != nil {
		return err
	}
	if err := out.report(summarise(&batch, &tally, took)); err != nil || c.Heatmap == "" {
		return err
	}
	return files.replacePicture(c.Heatmap, heatMap(&batch, &tally))
}

// watch times a batch and shows its progress. Ctrl-C stops it early, which is no error.
func (c *simulateCommand) watch(ctx context.Context, out *console, play func(ctx context.Context, progress func()) error) (time.Duration, error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the program
	defer debug.SetGCPercent(debug.SetGCPercent(ai.BatchGCPercent))
	bar := out.progress(c.Games)
	defer bar.erase()
	start := time.Now()
	err := play(ctx, bar.step)
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	return time.Since(start).Round(time.Millisecond), err
}

// prepareOutput finds out before the games, not after, that their files have nowhere to go.
func (c *simulateCommand) prepareOutput(batch *ai.Batch, files output) error {
	if c.Record != "" {
		batch.Record = func(_ int, g *gamecore.Game) error { return c.record(g, files) }
		if err := disk.MakeDir(c.Record); err != nil {
			return err
		}
	}
	if c.Heatmap == "" {
		return nil
	}
	batch.Falls = true
	return files.check(c.Heatmap)
}

func (c *simulateCommand) batch(in input) (ai.Batch, error) {
	if in.Episode.IsMap() {
		return ai.Batch{}, problem(c.Episode, "this is a map: it has no [[side]] to play")
	}
	rules, err := in.rules()
	if err != nil {
		return ai.Batch{}, err
	}
	if in.Episode, err = c.arrange(rules, in.Episode); err != nil {
		return ai.Batch{}, usageError{err}
	}
	rules = rules.For(in.Episode)
	levels, err := c.levels(rules, in.Episode)
	if err != nil {
		return ai.Batch{}, usageError{err}
	}
	episode, err := recast(in, rules, levels, c.Cast)
	if err != nil {
		return ai.Batch{}, err
	}
	setup := gamecore.Setup{Episode: episode, Seats: gamecore.Seats(levels...), Seed: c.Seed}
	return ai.Batch{Rules: rules, Setup: setup, Games: c.Games, Jobs: min(c.Jobs, c.Games), Planner: ai.Planner{Think: c.Think}, Usage: c.Usage}, nil
}

// arrange returns an episode with the numbers of players and the variants that were asked for.
func (c *simulateCommand) arrange(rules gamecore.Ruleset, e *maps.Episode) (*maps.Episode, error) {
	if _, least, most := gamecore.Players(rules); c.Players != 0 && (c.Players < least || c.Players > most) {
		return nil, fmt.Errorf("--players must be from %d to %d under these rules", least, most)
	} else if c.Players != 0 {
		e = gamecore.WithPlayers(rules, e, c.Players)
	}
	if _, most := gamecore.Hordes(rules); c.Hordes < 0 || c.Hordes > most {
		return nil, fmt.Errorf("--hordes must be from 1 to %d under these rules", most)
	} else if c.Hordes != 0 {
		e = gamecore.WithHordes(rules, e, c.Hordes)
	}
	if c.Players != 0 || c.Hordes != 0 {
		if err := gamecore.CheckSides(rules, e); err != nil {
			return nil, err
		}
	}
	if len(c.Variant) == 0 {
		return e, nil
	}
	e = e.Clone()
	e.Specials = append(e.Specials, c.Variant...)
	for _, p := range rules.For(e).Check(e) {
		if strings.HasPrefix(p.Key, "specials") {
			return nil, fmt.Errorf("--variant: %s", p.Cause)
		}
	}
	return e, nil
}

// levels settles who plays each side. If a cast is what is measured, the solo rules, which
// would replace one, must be asked for.
func (c *simulateCommand) levels(rules gamecore.Ruleset, e *maps.Episode) ([]gamecore.Level, error) {
	sides := rules.Sides()
	levels := balance.Levels(rules, e)
	for i, side := range sides {
		switch {
		case c.AI == nil && levels[i] == gamecore.Book && len(c.Cast) > 0:
			levels[i] = gamecore.Scripted
		case c.AI == nil:
		case side.Takes(*c.AI):
			levels[i] = *c.AI
		default:
			levels[i] = gamecore.Scripted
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
		case !sides[i].Takes(*flag.level):
			return nil, fmt.Errorf("the %s cannot be played at level %q", flag.side, *flag.level)
		default:
			levels[i] = *flag.level
		}
	}
	return levels, nil
}

// record names a save by its seed, which is all it takes to play the game again.
func (c *simulateCommand) record(g *gamecore.Game, files output) error {
	data, err := g.Save()
	if err != nil {
		return err
	}
	if err := files.save(file{filepath.Join(c.Record, fmt.Sprintf("seed-%04d.json", g.Setup().Seed)), data}); err != nil {
		return err
	}
	return g.Setup().Episode.KeepPicture(c.Record)
}
