package setup

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps/generate"
	"deadair/scenes/internal/app"
)

// Quick returns the set-up screen, at an episode that has just been generated.
func Quick(s *app.Stage, p *Programme, wish Wish) *Scene {
	seed := app.FreshSeed()
	if wish.Seed != nil {
		seed = *wish.Seed
	}
	p.improvise(seed)
	return New(s, p, wish)
}

// improvise puts a generated episode at the head of the programme, in place of the last.
func (p *Programme) improvise(seed gamecore.Seed) *feature {
	themes := generate.Themes()
	theme := themes[seed%gamecore.Seed(len(themes))]
	p.latest = prepare(p.rulesets, generate.Episode(theme, generate.Seed(seed)))
	p.latest.origin = fmt.Sprintf("%s %d", theme, seed)
	p.features = slices.Insert(slices.DeleteFunc(p.features, func(ft *feature) bool { return ft.origin != "" }), 0, p.latest)
	return p.latest
}
