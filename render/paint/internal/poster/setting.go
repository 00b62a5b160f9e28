package poster

import (
	"hash/fnv"
	"math"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// setting is what a poster needs to know of an episode.
type setting struct {
	night bool
	seed  int
	// styles and kinds count the pieces, and wet is the share of the table under water.
	styles map[maps.Style]int
	kinds  map[physics.Kind]int
	wet    float64
	// hallowed ground is a graveyard, and led says that the dead have leaders posted.
	hallowed, led bool
	// soldiers and antique say that the cast carry pikes, or at least come from before cars.
	soldiers, antique bool
}

func survey(e *maps.Episode) setting {
	title := fnv.New32a()
	_, _ = title.Write([]byte(e.Title)) // a hash cannot fail
	t := setting{night: e.Night, seed: int(title.Sum32() >> 1), styles: map[maps.Style]int{}, kinds: map[physics.Kind]int{}}
	for _, piece := range e.Terrain {
		t.styles[piece.Style]++
		t.kinds[piece.Kind]++
		if piece.Kind == physics.Water {
			t.wet += area(piece.Points) / max(e.Table.Width.Inches()*e.Table.Depth.Inches(), 1)
		}
	}
	t.hallowed = e.Table.Ground == "graveyard" || t.styles["gravestone"] >= 12
	t.antique = t.styles["cottage"]+t.styles["inn"] > t.kinds[physics.Building]/2
	for _, side := range e.Sides {
		t.led = t.led || len(side.Posts) > 0
		for _, m := range side.Models {
			t.soldiers = t.soldiers || slices.Contains([]maps.ProfileID{"pikeman", "halberdier", "musketeer", "trooper"}, m.Profile)
			t.antique = t.antique || t.soldiers || slices.Contains([]maps.ProfileID{"captain", "champion", "warlock", "youngblood", "deserter"}, m.Profile)
		}
	}
	return t
}

// area is in square inches.
func area(points []physics.Point) float64 {
	twice := 0.0
	for i, a := range points {
		b := points[(i+1)%len(points)]
		twice += a.X.Inches()*b.Y.Inches() - a.Y.Inches()*b.X.Inches()
	}
	return math.Abs(twice) / 2
}

// motif is a composition, and its inks by day and by night.
type motif struct {
	compose    func(scene, setting, *ink.Rand)
	day, night palette
}

// motif goes by the most striking thing that the episode has.
func (t setting) motif() motif {
	buildings := t.kinds[physics.Building]
	switch {
	case t.hallowed:
		return motif{scene.cemetery, bile, venom}
	case t.wet > .15:
		return motif{scene.marsh, dawn, lagoon}
	case buildings >= 6:
		return motif{scene.street, scarlet, violet}
	case t.soldiers:
		return motif{scene.company, sepia, blood}
	case t.antique:
		return motif{scene.forest, bile, venom}
	case t.styles["gas-station"] > 0, t.styles["car"] > 0 && t.styles["asphalt"] > 0:
		return motif{scene.roadside, amber, violet}
	case t.led, buildings == 0:
		return motif{scene.looming, scarlet, blood}
	case t.night:
		return motif{scene.siege, amber, midnight}
	}
	return motif{scene.farm, dawn, midnight}
}

// tree is the kind that the table has most of.
func (t setting) tree() tree {
	switch most := max(t.styles["pine"], t.styles["oak"], t.styles["dead"]); most {
	case t.styles["dead"]:
		return bare
	case t.styles["pine"]:
		return fir
	}
	return oak
}

func (t setting) paved() bool { return t.styles["asphalt"] > 0 }
