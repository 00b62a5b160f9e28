package render

import (
	"image/color"
	"math"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// light is a source of light at night. Its positions are in inches.
type light struct {
	at     Vec
	radius float64
	// It shines over an arc of so many radians about its heading.
	heading, arc float64
	// colour is half of what it multiplies the ground by. strength is its opacity at the centre.
	colour   color.RGBA
	strength float64
	// carrier is the model that carries it, which casts no shadow from it.
	carrier gamecore.ModelID
	// aloft is set if it shines over the walls.
	aloft bool
}

func lamplight() color.RGBA  { return color.RGBA{178, 142, 92, 255} }
func torchlight() color.RGBA { return color.RGBA{186, 176, 146, 255} }
func firelight() color.RGBA  { return color.RGBA{255, 160, 70, 255} }

func roundLight(at Vec, radius float64, colour color.RGBA, strength float64) light {
	return light{at: at, radius: radius, arc: fullTurn, colour: colour, strength: strength}
}

// fixedLights returns the lights that belong to a table: a lamp behind each window
// of a house, the signs and pumps of a filling station, and a car's headlamps. Shop fronts are dark.
func fixedLights(l *maps.Layout) (lights []light) {
	for i := range l.Pieces {
		piece := &l.Pieces[i]
		if len(piece.Points) < 2 {
			continue
		}
		middle, side := middleOf(piece), longestSide(piece.Points)
		switch {
		case piece.Kind == physics.Window && piece.Style != "shop-front":
			for _, out := range [...]Vec{side.unit().normal(), side.unit().normal().Mul(-1)} {
				at := middle.Sub(out.Mul(1.5))
				if house := l.Table.In(at.point(), physics.Building); house != 0 && l.Piece(house).Style != "crypt" {
					lights = append(lights, light{at: at, radius: 10, heading: out.angle(), arc: 1.9, colour: lamplight(), strength: 1})
				}
			}
		case piece.Kind != physics.Prop:
		case piece.Style == "gas-pump", piece.Style == "sign":
			lamp := roundLight(middle, 4.5, torchlight(), 0.8)
			lamp.aloft = true
			lights = append(lights, lamp)
		case piece.Style == "car", piece.Style == "police-car", piece.Style == "ambulance":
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

// lights appends the moving lights: a lantern and a torch for each living model, the embers
// of this turn's blasts, and any flashes or fires.
func (a *Animator) lights(lights []light) []light {
	for i := range a.Board.Models {
		if m := &a.Board.Models[i]; m.InPlay() && !a.Undead(m) {
			p := a.pose(m)
			lantern := light{at: p.at, radius: 5.5, arc: fullTurn, colour: lamplight(), strength: 0.85, carrier: m.ID, aloft: m.Base.Level > 0}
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
	for _, s := range a.stains {
		if s.kind == scorch && s.turn == a.Board.Turn {
			lights = append(lights, roundLight(s.at, s.radius.Inches()*2, firelight(), 0.5))
		}
	}
	for i := range a.effects {
		if l := a.effects[i].light(a.Accessibility); l.strength > 0 {
			lights = append(lights, l)
		}
	}
	return lights
}

// light returns the light that an effect gives, which has no strength if it gives none.
func (e *effect) light(access Accessibility) light {
	t := e.progress()
	flash := color.RGBA{255, 226, 170, 255}
	switch {
	case e.kind == fire:
		flicker := 0.12 * math.Sin(e.age.Seconds()*23) * math.Sin(e.age.Seconds()*7)
		if access.ReducedMotion {
			flicker = 0
		}
		return roundLight(e.from, e.radius*2+5, firelight(), e.fireStrength()*(0.88+flicker))
	case e.kind == headlamps:
		return light{at: e.from, radius: 12, heading: e.to.Sub(e.from).angle(), arc: 1, colour: torchlight(), strength: 1}
	case e.kind == rising:
		return roundLight(e.from, 2.2, color.RGBA{120, 210, 80, 255}, 0.8*math.Sin(t*math.Pi))
	case access.ReducedMotion:
	case e.kind == tracer, e.kind == cannonball:
		l := roundLight(e.from, 10, flash, 1-1.5*t)
		l.carrier = e.model
		return l
	case e.kind == blast:
		return roundLight(e.from, e.radius*3+8, flash, 1-1.4*t)
	}
	return light{}
}
