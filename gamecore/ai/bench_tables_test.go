package ai_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

const usualSize = 48 * physics.Inch

func speedCase(name string) *maps.Episode {
	return episode(filepath.Join("testdata", "speed", name+".toml"))
}

// BenchmarkLargeTables gives the time of a turn on large tables and in a maze, as a multiple of that on an open 48" one.
// The targets are at most 5 at 96", 30 at 240" and 3 in the maze.
func BenchmarkLargeTables(b *testing.B) {
	cli := buildCLI(b)
	for _, rules := range []string{"zombietv", "pulp", "innswich", "mordheim", "sbg"} {
		b.Run(rules, func(b *testing.B) {
			open := speedCase(rules)
			for b.Loop() {
				usual := secondsATurn(b, cli, open)
				b.ReportMetric(1000*usual, "ms/turn")
				b.ReportMetric(secondsATurn(b, cli, enlarged(open, 2))/usual, "times-at-96")
				b.ReportMetric(secondsATurn(b, cli, enlarged(open, 5))/usual, "times-at-240")
				b.ReportMetric(secondsATurn(b, cli, withMaze(open, 4*physics.Inch))/usual, "times-in-a-maze")
			}
		})
	}
}

// BenchmarkSlowCases is the same for episodes that were once very slow, each against itself on an open 48" table.
// The targets are at most 5 for sbg-open96, 12 for sbg-open152 and 3 for innswich-maze48.
func BenchmarkSlowCases(b *testing.B) {
	cli := buildCLI(b)
	for _, name := range []string{"sbg-open96", "sbg-open152", "innswich-maze48"} {
		b.Run(name, func(b *testing.B) {
			e := speedCase(name)
			open := e.Clone()
			open.Table.Width, open.Table.Depth = usualSize, usualSize
			open.Terrain = nil
			for b.Loop() {
				b.ReportMetric(secondsATurn(b, cli, e)/secondsATurn(b, cli, open), "times")
			}
		})
	}
}

// secondsATurn is the processor time of a turn between scripted players. It plays enough games for the start of the program not to count.
func secondsATurn(b *testing.B, cli string, e *maps.Episode) float64 {
	file := filepath.Join(b.TempDir(), "episode.toml")
	if err := os.WriteFile(file, must(e.EncodeSound()), 0o600); err != nil {
		b.Fatal(err)
	}
	const trial = 5
	games := slowtest.Size(int(trial/simulated(b, cli, file, trial).seconds)+trial, 1)
	played := simulated(b, cli, file, games)
	return played.seconds / played.MeanTurns / float64(games)
}

// enlarged returns an open table with every distance on it multiplied.
func enlarged(e *maps.Episode, times physics.Length) *maps.Episode {
	scale := func(p *physics.Point) { *p = physics.Point{X: p.X * times, Y: p.Y * times} }
	e = e.Clone()
	e.Table.Width *= times
	e.Table.Depth *= times
	for _, zone := range e.Zones {
		for i := range zone.Points {
			scale(&zone.Points[i])
		}
	}
	for i := range e.Items {
		scale(&e.Items[i].At)
	}
	return e
}

// withMaze fills an open table with square cells, between any two of which there is just one way.
func withMaze(e *maps.Episode, cell physics.Length) *maps.Episode {
	e = e.Clone()
	random := rand.New(rand.NewPCG(1, 2))
	size := physics.Point{X: e.Table.Width, Y: e.Table.Depth}
	steps := []physics.Point{{X: cell}, {Y: cell}, {X: -cell}, {Y: -cell}}
	// Each cell goes by its north-west corner, and is dug into from just one other.
	dugFrom := map[physics.Point]physics.Point{{}: {}}
	var dig func(physics.Point)
	dig = func(from physics.Point) {
		for _, i := range random.Perm(len(steps)) {
			to := from.Add(steps[i])
			if _, dug := dugFrom[to]; !dug && min(to.X, to.Y) >= 0 && to.X < size.X && to.Y < size.Y {
				dugFrom[to] = from
				dig(to)
			}
		}
	}
	dig(physics.Point{})
	for at := range (physics.Box{Hi: size.Sub(physics.Point{X: cell, Y: cell})}).Lattice(cell) {
		for _, step := range steps[:2] {
			next := at.Add(step)
			if from, onTable := dugFrom[next]; onTable && from != at && dugFrom[at] != next {
				wall := physics.Piece{Kind: physics.Wall, Points: []physics.Point{next, at.Add(physics.Point{X: cell, Y: cell})}, Thickness: physics.Inch / 4, Height: 1}
				e.Terrain = append(e.Terrain, maps.Terrain{Piece: wall})
			}
		}
	}
	return e
}
