// Package quick makes the episodes of Quick game: a generated location, a task and a twist from the
// story recipes, and a horde that is fitted to them by simulation. A seed gives the same episode on every machine.
package quick

import (
	"context"
	"errors"
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/balance"
	"deadair/gamecore/checks"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/maps/generate"
)

const (
	// fittingGames are played to fit the horde, and proofGames afterwards, with dice of their own.
	fittingGames, proofGames = 40, 30
	// The living should win aim per cent of the games. A proof outside least and most has the table drawn again.
	aim, least, most = 55, 40, 70
	// mostDraws is how many tables are tried for one seed. After that the fairest is offered.
	mostDraws = 8
)

// Seed chooses a table.
type Seed uint64

// task and theme depend on the seed alone, so a seed can be chosen for them without drawing its table.
func (s Seed) task() *task { return &tasks[s%Seed(len(tasks))] }

func (s Seed) theme() generate.Theme {
	themes := generate.LocationThemes()
	return themes[s/Seed(len(tasks))%Seed(len(themes))]
}

// Unlike reports whether two seeds differ both in what must be done and in the kind of place.
func (s Seed) Unlike(other Seed) bool { return s.task() != other.task() && s.theme() != other.theme() }

// Table is an episode whose balance has been checked.
type Table struct {
	Seed    Seed
	Episode *maps.Episode
	// Wins is how many of some Games the living won, with the computer on Normal for both sides.
	Wins, Games int
}

// Fair reports whether the living won a fair share.
func (t Table) Fair() bool { return 100*t.Wins >= least*t.Games && 100*t.Wins <= most*t.Games }

// unfairness is how far the living's share is from the aim, in hundredths of a game.
func (t Table) unfairness() int { return max(100*t.Wins-aim*t.Games, aim*t.Games-100*t.Wins) }

// Make returns a seed's table. It takes a few seconds, on one core.
func Make(ctx context.Context, seed Seed) (Table, error) {
	var best Table
	var flaw error
	for attempt := range Seed(mostDraws) {
		e, rules, err := draw(seed, attempt)
		if err != nil {
			flaw = err
			continue
		}
		meter := balance.Meter{Rules: rules, Games: proofGames, Jobs: 1}
		odds, err := meter.Fit(ctx, e, aim, fittingGames)
		if err != nil {
			return Table{}, err
		}
		t := Table{seed, e, odds.Wins[0], odds.Games}
		if err := inspect(rules, e); err != nil { // the fitted horde may not suit its zones
			flaw = err
			continue
		}
		if t.Fair() {
			return t, nil
		}
		if best.Episode == nil || t.unfairness() < best.unfairness() {
			best = t
		}
	}
	if best.Episode == nil {
		return best, fmt.Errorf("seed %d gives no table that can be played: %w", seed, flaw)
	}
	return best, nil
}

// draw returns one of a seed's attempts at a table, before its horde is fitted, or says what is wrong with it.
func draw(seed, attempt Seed) (*maps.Episode, gamecore.Ruleset, error) {
	at := rulesets.Location(seed.theme(), generate.Seed(seed*mostDraws+attempt))
	rules, err := rulesets.All().For(at.Episode)
	if err != nil {
		return nil, nil, err
	}
	s := story{Location: at, rules: rules}
	s.write(seed.task())
	if s.err != nil {
		return nil, nil, s.err
	}
	rules = rules.For(at.Episode)
	return at.Episode, rules, inspect(rules, at.Episode)
}

// inspect returns the first thing that the editor would warn of.
func inspect(rules gamecore.Ruleset, e *maps.Episode) error {
	if findings := checks.Episode(rules, e); len(findings) > 0 {
		return errors.New(findings[0].Cause)
	}
	return nil
}
