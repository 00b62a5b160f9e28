package render

import (
	"image/color"
	"math"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// light is a source of light at night. Its places are in inches.
type light struct {
	at     Vec
	radius float64
	// It shines over an arc of so many radians about its heading.
	heading, arc float64
	// colour is half of what it multiplies the ground by, and strength its share
	// of the ground at its heart.
	colour   color.RGBA
	strength float64
	// bearer is the model that carries it, which casts no shadow from it.
	bearer gamecore.ModelID
	// aloft is set if it shines over the walls.
	aloft bool
}

func lamplight() color.RGBA  { return color.RGBA{178, 142, 92, 255} }
func torchlight() color.RGBA { return color.RGBA{186, 176, 146, 255} }
func firelight() color.RGBA  { return color.RGBA{255, 160, 70, 255} }

func pool(at Vec, radius float64, colour color.RGBA, strength float64) light {
	return light{at: at, radius: radius, arc: fullTurn, colour: colour, strength: strength}
}

// fixturesOf returns the lights that belong to a table: a lamp behind each window
// of a house, the signs and pumps of a filling station, and a car's headlamps.
func fixturesOf(l *maps.Layout) (lights []light) {
	for i := range l.Pieces {
		piece := &l.Pieces[i]
		if len(piece.Points) < 2 {
			continue
		}
		middle, side := middleOf(piece), longestSide(piece.Points)
		switch {
		case piece.Kind == physics.Window:
			for _, out := range [...]Vec{side.unit().normal(), side.unit().normal().Mul(-1)} {
				at := middle.Sub(out.Mul(1.5))
				if house := l.Table.In(at.point(), physics.Building); house != 0 && l.Piece(house).Style != "crypt" {
					lights = append(lights, light{at: at, radius: 10, heading: out.angle(), arc: 1.9, colour: lamplight(), strength: 1})
				}
			}
		case piece.Kind != physics.Prop:
		case piece.Style == "gas-pump", piece.Style == "sign":
			lamp := pool(middle, 4.5, torchlight(), 0.8)
			lamp.aloft = true
			lights = append(lights, lamp)
		case piece.Style == "car":
			for _, offset := range [...]float64{-0.5, 0.5} {
				at := middle.Add(side.Mul(0.52)).Add(side.unit().normal().Mul(offset))
				lights = append(lights, light{at: at, radius: 9, heading: side.angle(), arc: 0.8, colour: torchlight(), strength: 0.8})
			}
		}
	}
	return lights
}

func middleOf(piece *maps.Terrain) Vec { return bounds(piece.Points).Centre() }

// longestSide returns the step along a polygon's longest edge, the first if there is a tie.
func longestSide(points []physics.Point) (longest Vec) {
	for i, p := range points {
		if step := inches(points[(i+1)%len(points)].Sub(p)); step.Len() > longest.Len()+0.005 {
			longest = step
		}
	}
	return longest
}

// lights appends the lights of the moment: a lantern and a torch for each of the
// living, the embers of this turn's blasts, and whatever flashes or burns.
func (r *Reel) lights(lights []light) []light {
	for i := range r.Board.Models {
		if m := &r.Board.Models[i]; m.InPlay() && !r.Undead(m) {
			p := r.pose(m)
			lantern := light{at: p.at, radius: 5.5, arc: fullTurn, colour: lamplight(), strength: 0.85, bearer: m.ID, aloft: m.Base.Level > 0}
			lights = append(lights, lantern)
			if torch := lantern; m.Posture == gamecore.Standing {
				torch.radius = 11
				torch.heading = p.angle
				torch.arc = 0.9
				torch.colour = torchlight()
				lights = append(lights, torch)
			}
		}
	}
	for _, s := range r.stains {
		if s.kind == scorch && s.turn == r.Board.Turn {
			lights = append(lights, pool(s.at, s.radius.Inches()*2, firelight(), 0.5))
		}
	}
	for i := range r.effects {
		if l := r.effects[i].light(r.Comfort); l.strength > 0 {
			lights = append(lights, l)
		}
	}
	return lights
}

// light returns the light that an effect gives, which has no strength if it gives none.
func (e *effect) light(comfort Comfort) light {
	t := e.progress()
	flash := color.RGBA{255, 226, 170, 255}
	switch {
	case e.kind == fire:
		flicker := 0.12 * math.Sin(e.age.Seconds()*23) * math.Sin(e.age.Seconds()*7)
		if comfort.ReducedMotion {
			flicker = 0
		}
		return pool(e.from, e.radius*2+5, firelight(), e.blaze()*(0.88+flicker))
	case e.kind == rising:
		return pool(e.from, 2.2, color.RGBA{120, 210, 80, 255}, 0.8*math.Sin(t*math.Pi))
	case comfort.ReducedMotion:
	case e.kind == tracer, e.kind == cannonball:
		l := pool(e.from, 10, flash, 1-1.5*t)
		l.bearer = e.model
		return l
	case e.kind == blast:
		return pool(e.from, e.radius*3+8, flash, 1-1.4*t)
	}
	return light{}
}
