package prefabs

import (
	"image"
	"testing"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
)

// crowdedTown fills a table 48 inches square with buildings, paving and vehicles.
func crowdedTown() *maps.Episode {
	var p plan
	p.Table = maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}
	p.area(physics.Road, "pavement", 0, 21.5, 48, 24)
	p.area(physics.Road, "asphalt", 0, 24, 48, 29)
	p.area(physics.Road, "car-park", 21, 29, 37, 48)
	p.include(mall, 16.5, 11.5)
	p.include(policeStation, 40, 16.5)
	p.include(shop, 40, 5)
	p.include(hospital, 10.5, 38)
	p.include(barn, 42.5, 38)
	for i, style := range Vehicles() {
		p.prop(style, 25+float64(i%2)*8, 32+float64(i/2)*4, across)
	}
	return &p.Episode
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
