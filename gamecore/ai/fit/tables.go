package main

import (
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
	return tables, nil
}

// play returns how well the first side does with some weights, from 0 to 1. The dead play by the book in every other game, if they have one.
func (t table) play(w *gamecore.Weights, seed gamecore.Seed) (float64, error) {
	var levels []gamecore.Level
	var players []gamecore.Player
	for _, side := range t.rules.Sides() {
		brief := gamecore.Brief{Level: gamecore.Scripted}
		if side.Automatic || side.Undead && seed%2 == 0 {
			brief.Level = side.Levels[0]
		}
		if len(players) == 0 {
			brief.Weights = w
		}
		levels = append(levels, brief.Level)
		players = append(players, func(g *gamecore.Game) gamecore.Answer { return g.Advise(brief).Answer })
	}
	g, err := gamecore.NewOn(t.rules, gamecore.Setup{Episode: t.episode, Seats: gamecore.Seats(levels...), Seed: seed}, t.layout)
	if err != nil {
		return 0, err
	}
	const answerLimit = 50_000
	err = g.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit, Quiet: true})
	return reward(g), err
}

// reward is mostly the result. The margin gives a slope where nearly every game is won, or lost.
func reward(g *gamecore.Game) float64 {
	const halfMargin = 4000
	lead := float64(g.Evaluate(0))
	margin := (1 + lead/(halfMargin+max(lead, -lead))) / 2
	switch r := g.Board().Result; {
	case r.Over && r.Draw:
		return (0.3 + margin) / 2
	case r.Over && r.Winner == 0:
		return (1 + margin) / 2
	}
	return margin / 2
}
