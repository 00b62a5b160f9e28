package checks_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"deadair/gamecore/checks"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

// The survey's local links must agree with an exact search from end to end.
func TestSealedAgreesWithThePathSearch(t *testing.T) {
	slowtest.Skip(t)
	sealed := 0
	const tables = 60
	for seed := range uint64(tables) {
		r := rand.New(rand.NewPCG(seed, 1))
		e := yardWith(t)
		for range 36 {
			x, y := 12+6*r.Float64(), 12*r.Float64()
			if r.IntN(3) == 0 {
				lay(physics.Prop, 0, x, y, x+1, y+r.Float64()/2, x+r.Float64(), y+1)(e)
			} else {
				lay(physics.Wall, 1, x, y, x+2*r.Float64()-1, y+3*r.Float64()-1.5)(e)
			}
		}
		scene := physics.Scene{Table: e.Layout().Table}
		_, open := scene.Route(physics.Base{At: at(1, 6), Radius: physics.StandardRadius}, at(22, 6), physics.Gait{}, 0)
		found := slices.ContainsFunc(checks.Episode(rules(), e), func(f checks.Finding) bool { return f.Key == "exit[0]" })
		if found == open {
			t.Errorf("seed %d: there is a route: %v; found sealed: %v", seed, open, found)
		}
		if !open {
			sealed++
		}
	}
	if sealed < tables/10 || sealed > tables*9/10 {
		t.Errorf("%d of %d tables are sealed, which tests little", sealed, tables)
	}
}

// BenchmarkEpisode grows the table with its terrain, to 5,000 pieces on 240".
func BenchmarkEpisode(b *testing.B) {
	for _, pieces := range []int{312, 1250, 5000} {
		for _, shape := range []string{"scattered", "maze"} {
			side := 240 * math.Sqrt(float64(pieces)/5000)
			r := rand.New(rand.NewPCG(1, 1))
			e := yardWith(b, func(e *maps.Episode) {
				e.Table.Width, e.Table.Depth, e.Zones[2].At = physics.Inches(side), physics.Inches(side), new(at(side-2, side-2))
			})
			columns := int(math.Sqrt(float64(pieces)))
			for i, cell := 0, side/float64(columns+2); i < pieces; i++ {
				x, y := cell*float64(i%columns+1), cell*float64(i/columns)
				switch {
				case shape == "scattered":
					x, y = (side-2)*r.Float64(), (side-2)*r.Float64()
					block([]physics.Kind{physics.Rock, physics.Prop, physics.Wood, physics.Building}[i%4], 1, x, y, x+0.5+r.Float64(), y+0.5+r.Float64())(e)
				case r.IntN(2) == 0:
					lay(physics.Wall, 1, x, y, x+cell, y)(e)
				default:
					lay(physics.Wall, 1, x, y, x, y+cell)(e)
				}
			}
			b.Run(fmt.Sprint(shape, "/", pieces), func(b *testing.B) {
				for b.Loop() {
					if found := checks.Episode(rules(), e); len(found) > 0 && found[0].Blocking {
						b.Fatal(found[0])
					}
				}
			})
		}
	}
}
