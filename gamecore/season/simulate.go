package season

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

// Batch is some runs of a season between computer players. At a fork, each way is as likely as another.
type Batch struct {
	// Plan is that of the first run. Each later one starts [maps.MaxChapters] seeds on, so that no two share a game.
	Plan       Plan
	Runs, Jobs int
	// Planner plays the seats of that level.
	Planner ai.Planner
	// Progress, if set, is given the tally so far as each run is counted, one call at a time.
	Progress func(Tally)
}

// Simulate plays a batch. If ctx ends first, it returns the runs that were over by then, and ctx's error.
func Simulate(ctx context.Context, rulesets gamecore.Rulesets, b Batch) (Tally, error) {
	tally := Tally{Chapters: map[maps.ID]ChapterTally{}, Endings: map[maps.ID]int{}}
	rules, err := b.Plan.prepare(rulesets)
	if err != nil {
		return tally, err
	}
	layouts := map[maps.ID]func() *maps.Layout{}
	for _, ch := range b.Plan.Script.Chapters {
		layouts[ch.ID] = sync.OnceValue(ch.Episode.Layout)
	}
	err = ai.Pool[*run]{
		Jobs: b.Jobs,
		Play: func(ctx context.Context, number int) (*run, error) {
			plan := b.Plan
			plan.Seed = b.seed(number)
			r := &run{planner: b.Planner, layouts: layouts}
			return r, r.play(ctx, &plan, rules)
		},
		Name: func(number int) string { return fmt.Sprintf("the run with seed %d", b.seed(number)) },
		Count: func(r *run) {
			tally.add(r)
			if b.Progress != nil {
				b.Progress(tally.clone())
			}
		},
	}.Run(ctx, b.Runs)
	return tally, err
}

func (b *Batch) seed(number int) gamecore.Seed {
	return b.Plan.Seed + gamecore.Seed(number*maps.MaxChapters)
}

// run is one playing of a season by the computer.
type run struct {
	*Season
	planner ai.Planner
	layouts map[maps.ID]func() *maps.Layout
	// games run parallel to the season's outcomes.
	games []playedGame
}

type playedGame struct {
	cast, died int
	digest     gamecore.Digest
}

// play goes on until the season is over, or a game stalls.
func (r *run) play(ctx context.Context, plan *Plan, rules gamecore.Campaign) (err error) {
	if r.Season, err = plan.begin(rules); err != nil {
		return err
	}
	random := rand.NewPCG(uint64(plan.Seed), 0)
	for !r.Over() {
		if n := len(r.Choices()); n > 0 {
			err = r.Choose(int(random.Uint64() % uint64(n)))
		} else {
			err = r.playEpisode(ctx)
		}
		if errors.Is(err, errStalled) {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var errStalled = errors.New("the game has stalled")

func (r *run) playEpisode(ctx context.Context) error {
	r.Prepare()
	g, err := r.nextOn(r.layouts[r.At]())
	if err != nil {
		return err
	}
	if err := r.planner.Finish(ctx, g); err != nil {
		return err
	}
	dead := len(r.Who(gamecore.Walking, gamecore.AtRest))
	if !r.Record(g) {
		return errStalled
	}
	r.games = append(r.games, playedGame{len(g.Setup().Season.Living), len(r.Who(gamecore.Walking, gamecore.AtRest)) - dead, g.Digest()})
	return nil
}
