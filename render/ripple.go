package render

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
)

// rippleOf returns the effect for a noise, whose radius is measured from the rims of its sources.
func rippleOf(e *gamecore.Event) effect {
	noise := effect{kind: ripple, radius: (e.Radius + physics.StandardRadius).Inches(), life: 1100 * ms}
	for _, p := range e.Path {
		noise.sources = append(noise.sources, inches(p))
	}
	return noise
}

// drawRipple spreads a noise to its full reach, and holds it there while it fades.
func (v *View) drawRipple(c *Camera, e *effect) {
	t := e.progress()
	left := 1 - min(t/0.6, 1)
	radius, strength := e.radius*(1-left*left), min(3*(1-t), 1)
	for i, share := range [...]float64{1, 0.92, 0.84} {
		for _, line := range wavefront(e.sources, radius*share, inches(v.layout.Table.Size())) {
			for j := range line {
				line[j] = c.at(line[j])
			}
			v.pen.Stroke(line, false, 3-float64(i), Fade(paint.Amber, strength/float64(1+2*i)))
		}
	}
}

// wavefront returns the outline of the ground that is within radius of any source,
// as far as that lies on a table of the given size.
func wavefront(sources []Vec, radius float64, table Vec) (lines [][]Vec) {
	const steps = 180
	for _, from := range sources {
		var line []Vec
		for i := 0; i <= steps; i++ {
			p := from.Add(polar(float64(i)*2*math.Pi/steps, radius))
			shown := p.X >= 0 && p.Y >= 0 && p.X <= table.X && p.Y <= table.Y &&
				!slices.ContainsFunc(sources, func(other Vec) bool { return p.Sub(other).Len() < radius*0.998 })
			if shown {
				line = append(line, p)
			}
			if !shown || i == steps {
				if len(line) > 1 {
					lines = append(lines, line)
				}
				line = nil
			}
		}
	}
	return lines
}
