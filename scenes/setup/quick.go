package setup

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps/generate"
	"deadair/scenes/internal/app"
)

// Quick returns the set-up screen, at an episode that has just been generated.
func Quick(a *app.App, c *Catalogue, defaults Defaults) *Scene {
	seed := app.RandomSeed()
	if defaults.Seed != nil {
		seed = *defaults.Seed
	}
	c.generate(seed)
	return New(a, c, defaults)
}

// generate puts a generated episode first in the catalogue, in place of the last one.
func (c *Catalogue) generate(seed gamecore.Seed) *listing {
	themes := generate.Themes()
	theme := themes[seed%gamecore.Seed(len(themes))]
	c.loose.listings = slices.DeleteFunc(c.loose.listings, func(item *listing) bool { return item.origin != "" })
	c.addLoose(&listing{episode: rulesets.Generate(theme, generate.Seed(seed)), origin: fmt.Sprintf("%s %d", theme, seed)})
	return c.latest
}
