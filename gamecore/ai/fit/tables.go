package main

import (
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/maps/generate"
)

// table is an episode that is ready to play.
type table struct {
	episode *maps.Episode
	rules   gamecore.Ruleset
	layout  *maps.Layout
}

// tablesFor returns those that a ruleset is fitted on: the generated ones, its built-in ones and some files.
func tablesFor(id maps.RulesID, files []string, seed uint64) (tables []table, err error) {
	const eachTheme, eachBuiltin = 6, 4
	var episodes []*maps.Episode
	for _, theme := range generate.Themes() {
		for n := range uint64(eachTheme) {
			episodes = append(episodes, rulesets.Generate(theme, generate.Seed(firstSeed*seed+n)))
		}
	}
	for _, entry := range maps.Builtin() {
		for range eachBuiltin {
			episodes = append(episodes, entry.Episode)
		}
	}
	for _, name := range files {
		file, err := maps.Open(name)
		if err != nil {
			return nil, err
		}
		episodes = append(episodes, file.Episode)
	}
	for _, e := range episodes {
		if e.Rules != id {
			continue
		}
		t := table{episode: e}
		if t.rules, err = rulesets.All().For(e); err != nil {
			return nil, err
		}
		if t.layout, err = gamecore.Prepare(t.rules, e); err != nil {
			return nil, err
		}
		tables = append(tables, t)
	}
	if len(tables) == 0 {
		return nil, fmt.Errorf("no episode has the rules %q", id)
	}
	return tables, nil
}

// answerLimit ends a game that has stalled.
const answerLimit = 50_000

// start begins a scripted game. The dead play by the book in every other one, if they have a book.
func (t table) start(seed gamecore.Seed) (*gamecore.Game, error) {
	var levels []gamecore.Level
	for _, side := range t.rules.Sides() {
		level := gamecore.Scripted
		if side.Automatic || side.Undead && seed%2 == 0 {
			level = side.Levels[0]
		}
		levels = append(levels, level)
	}
	return gamecore.NewOn(t.rules, gamecore.Setup{Episode: t.episode, Seats: gamecore.Seats(levels...), Seed: seed}, t.layout)
}

// eachGame calls play for some games, on all cores. The tables take turns.
func (f *fitter) eachGame(games int, play func(number int, t table, seed gamecore.Seed) error) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for number := range games {
		seed := gamecore.Seed(firstSeed + f.random.Uint64N(1<<30))
		group.Go(func() error { return play(number, f.tables[number%len(f.tables)], seed) })
	}
	return group.Wait()
}
