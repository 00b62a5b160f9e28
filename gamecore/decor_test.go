package gamecore_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

func TestDecorChangesNoGame(t *testing.T) {
	if testing.Short() {
		t.Skip("plays two games of every episode")
	}
	eachEpisode(t, func(t trial) {
		bare, cluttered := t.episode.Clone(), t.episode.Clone()
		// Pieces keep their numbers, which events give, only if decor is taken from the end.
		for n := len(bare.Terrain); n > 0 && bare.Terrain[n-1].Kind == physics.Decor; n-- {
			bare.Terrain = bare.Terrain[:n-1]
		}
		everywhere := maps.NewTerrain(physics.Decor, "shelves", t.layout.Table.Area().Corners()...)
		everywhere.Height = 3
		cluttered.Terrain = append(cluttered.Terrain, everywhere)

		var levels []gamecore.Level
		for _, side := range t.rules.Sides() {
			levels = append(levels, side.Levels[max(0, slices.Index(side.Levels, gamecore.Scripted))])
		}
		if got, want := newTrial(t.T, cluttered).fingerprint(1, levels), newTrial(t.T, bare).fingerprint(1, levels); got != want {
			t.Errorf("with decor the game is %s, and without it %s", got, want)
		}
	})
}
