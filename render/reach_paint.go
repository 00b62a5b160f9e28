package render

import (
	"image"
	"image/color"
	"math"

	"deadair/gamecore"
	"deadair/physics"
)

// wash is how a band is painted. No two differ by colour alone: each band has its own edge, and
// the patterns tell what takes a roll, and what is a threat.
type wash struct {
	tint color.RGBA
	// sure and risky give the opacity at a pixel.
	sure, risky func(x, y int) float64
}

func flat(opacity float64) func(x, y int) float64 { return func(_, _ int) float64 { return opacity } }

// striped is a pattern of lines, across which a step in x counts dx and one in y counts dy.
func striped(dx, dy, period int, ground, line float64) func(x, y int) float64 {
	const far = 1 << 16
	width := period / 4
	return func(x, y int) float64 {
		if (far+dx*x+dy*y)%period < width {
			return line
		}
		return ground
	}
}

// dotted is a pattern of dots.
func dotted(ground, dot float64) func(x, y int) float64 {
	const period, width = 10, 3
	return func(x, y int) float64 {
		if x%period < width && y%period < width {
			return dot
		}
		return ground
	}
}

// reachTint is the blue of a move's first band, and furtherTint the yellow of going further.
func reachTint() color.RGBA   { return color.RGBA{160, 214, 255, 255} }
func furtherTint() color.RGBA { return color.RGBA{255, 214, 92, 255} }

// DangerColour marks the enemy's threat and control zones.
func (a Accessibility) DangerColour() color.RGBA { return a.gradeColours().danger }

func moveWashes() [2]wash {
	return [...]wash{
		{reachTint(), flat(0.2), striped(1, 1, 12, 0.06, 0.34)},
		{furtherTint(), flat(0.16), striped(1, 1, 12, 0.03, 0.26)},
	}
}

func threatWashes(danger color.RGBA) [2]wash {
	return [...]wash{
		{danger, striped(1, -1, 20, 0.14, 0.5), dotted(0.05, 0.6)},
		{danger, striped(0, 1, 16, 0.02, 0.26), flat(0)},
	}
}

// paint gives each band its wash and a bright edge, and rings the zones.
func (m *reachMap) paint(washes [2]wash, danger color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, m.width, m.height))
	for y := 1; y < m.height-1; y++ {
		for x := 1; x < m.width-1; x++ {
			if c := m.colour(x, y, &washes); c.A > 0 {
				picture.SetRGBA(x, y, c)
			}
		}
	}
	for _, zone := range m.reach.Zones {
		m.paintZone(picture, zone, danger)
	}
	return picture
}

// colour smooths a pixel with its neighbours. The edge between two bands has the colour of the nearer.
func (m *reachMap) colour(x, y int, washes *[2]wash) color.RGBA {
	own := m.regions[m.index(x, y)]
	nearest := own
	alike := 0
	for row := y - 1; row <= y+1; row++ {
		for _, p := range m.regions[m.index(x-1, row):m.index(x+2, row)] {
			switch {
			case p == nearest:
				alike++
			case p.grade != gamecore.Beyond && (nearest.grade == gamecore.Beyond || p.band < nearest.band || p.band == nearest.band && p.grade > nearest.grade):
				nearest = p
				alike = 1
			}
		}
	}
	if nearest.grade == gamecore.Beyond {
		return color.RGBA{}
	}
	w := &washes[min(int(nearest.band), len(washes)-1)]
	share := float64(alike) / 9
	opacity := w.sure
	if nearest.grade == gamecore.Risky {
		opacity = w.risky
	}
	return Fade(w.tint, opacity(x, y)*share+2.8*share*(1-share))
}

// paintZone draws a broken ring round the ground that an enemy controls, and tints it.
func (m *reachMap) paintZone(picture *image.RGBA, zone physics.Base, danger color.RGBA) {
	const dash, tint = 7, 0.1
	centre := inches(zone.At).Sub(m.origin).Mul(m.ppi)
	radius := float64(zone.Radius) / float64(physics.Inch) * m.ppi
	box := image.Rect(int(centre.X-radius)-1, int(centre.Y-radius)-1, int(centre.X+radius)+2, int(centre.Y+radius)+2).Intersect(picture.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			off := Vec{float64(x) + 0.5, float64(y) + 0.5}.Sub(centre)
			inside := radius - off.Len()
			switch edge := 1.5 - math.Abs(inside-1); {
			case edge > 0 && int((off.angle()+math.Pi)*radius/dash)%2 == 0:
				picture.SetRGBA(x, y, Mix(picture.RGBAAt(x, y), danger, 0.9*min(edge, 1)))
			case inside > 0 && picture.RGBAAt(x, y).A == 0:
				picture.SetRGBA(x, y, Fade(danger, tint))
			}
		}
	}
}
