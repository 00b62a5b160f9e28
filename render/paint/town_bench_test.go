package paint_test

import (
	"image"
	"testing"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/render/paint"
)

// crowdedTown fills a table 48 inches square with buildings, paving and vehicles.
func crowdedTown() *maps.Episode {
	e := &maps.Episode{Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}}
	pave := func(style maps.Style, corners ...float64) {
		e.Terrain = append(e.Terrain, maps.NewTerrain(physics.Road, style, physics.Around(prefabs.Points(corners...)...).Corners()...))
	}
	put := func(clip *maps.Episode, x, y float64) {
		for _, t := range clip.Terrain {
			t.Points = plane.Shift(prefabs.Points(x, y)[0]).Apply(t.Points)
			e.Terrain = append(e.Terrain, t)
		}
	}
	pave("pavement", 0, 21.5, 48, 24)
	pave("asphalt", 0, 24, 48, 29)
	pave("car-park", 21, 29, 37, 48)
	put(prefabs.Building("mall"), 16.5, 11.5)
	put(prefabs.Building("police-station"), 40, 16.5)
	put(prefabs.Building("shop"), 40, 5)
	put(prefabs.Building("hospital"), 10.5, 38)
	put(prefabs.Building("barn"), 42.5, 38)
	for i, style := range prefabs.Vehicles() {
		put(prefabs.Of(prefabs.Prop(style)), 25+float64(i%2)*8, 32+float64(i/2)*4)
	}
	return e
}

// The town should paint about as fast as the woods.
func BenchmarkPaintTable(b *testing.B) {
	woods, err := maps.Open("the-cabin-in-the-woods")
	if err != nil {
		b.Fatal(err)
	}
	for name, e := range map[string]*maps.Episode{"town": crowdedTown(), "woods": woods.Episode} {
		l := e.Layout()
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s := paint.NewScenery(l)
				s.Ground(image.Rect(0, 0, 48*24, 48*24), 24)
				s.Canopies(image.Rect(0, 0, 48*24, 48*24), 24)
			}
		})
	}
}
