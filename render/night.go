package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
)

const (
	// lightGrain is the size of a pixel of the light map, in window units.
	lightGrain = 2
	// maxShadows is how many models cast a shadow from any one light.
	maxShadows = 10
)

// moonShader turns the daylit floor to moonlight, except where the light map lights it.
const moonShader = `//kage:unit pixels
package main

var Grain float
var Darkness float

func Fragment(_ vec4, at vec2) vec4 {
	day := imageSrc0UnsafeAt(at).rgb
	origin := imageSrc0Origin()
	light := imageSrc1UnsafeAt(origin + (at-origin)/Grain)
	moon := mix(day, vec3(dot(day, vec3(0.3, 0.6, 0.1))), 0.55)*vec3(0.36, 0.47, 0.72) + vec3(0.004, 0.01, 0.03)
	return vec4(mix(day, moon*(1-light.a)+(day*2+0.1)*light.rgb, Darkness), 1)
}
`

// night lights a table that is played in the dark.
type night struct {
	layout *maps.Layout
	fixed  []light
	// lights, screens and bodies are those of the last frame.
	lights    []light
	occluders []occluder
	bodies    []body

	shader   *ebiten.Shader
	lightMap *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint16
}

// body is a standing model that casts a shadow.
type body struct {
	id     gamecore.ModelID
	at     Vec
	radius float64
}

func newNight() *night {
	shader, err := ebiten.NewShader([]byte(moonShader))
	if err != nil {
		panic(err) // the source is compiled in
	}
	return &night{shader: shader}
}

// draw fills dst with the floor as it looks by night.
func (n *night) draw(dst, floor, glow *ebiten.Image, l *maps.Layout, c *Camera, a *Animator) {
	if l != n.layout {
		n.layout = l
		n.fixed = fixedLights(l)
	}
	n.lights = a.lights(append(n.lights[:0], n.fixed...))
	n.occluders = occludersOf(n.layout, &a.Board)
	n.bodies = n.bodies[:0]
	for i := range a.Board.Models {
		if m := &a.Board.Models[i]; m.Posture == gamecore.Standing && m.Base.Level == 0 && !a.look(m).Sunken() {
			n.bodies = append(n.bodies, body{m.ID, a.pose(m).at, m.Base.Radius.Inches() * 0.7})
		}
	}
	size := floor.Bounds().Size()
	grain := max(math.Round(lightGrain*c.Scale), 1)
	resize(&n.lightMap, size.Div(int(grain)).Add(image.Pt(1, 1)))
	n.lightMap.Clear()
	for _, source := range n.lights {
		if c.mayShow(source.at, source.radius) {
			n.shine(source, glow, c, c.Scale/grain)
		}
	}
	w, h := float32(size.X), float32(size.Y)
	corners := []ebiten.Vertex{{}, {DstX: w, SrcX: w}, {DstX: w, DstY: h, SrcX: w, SrcY: h}, {DstY: h, SrcY: h}}
	dst.DrawTrianglesShader(corners, []uint16{0, 1, 2, 0, 2, 3}, n.shader, &ebiten.DrawTrianglesShaderOptions{
		Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{floor, n.lightMap},
		Uniforms: map[string]any{"Grain": float32(grain), "Darkness": float32(a.darkness())},
	})
}

// shine adds a light to the map, which has scale pixels to the unit.
func (n *night) shine(l light, glow *ebiten.Image, c *Camera, scale float64) {
	vertex := func(step Vec, strength float64) ebiten.Vertex {
		at, from := c.at(l.at.Add(step)).Mul(scale), step.Mul((glowRadius-1)/l.radius)
		tint := Fade(l.colour, strength)
		return ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(glowRadius + from.X), SrcY: float32(glowRadius + from.Y),
			ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255,
		}
	}
	n.vertices, n.indices = n.vertices[:0], n.indices[:0]
	outline := castRays(l, n.occludersFor(l))
	for i, step := range outline[:min(len(outline), math.MaxUint16/2)] {
		// Each ray has its own centre vertex, so that a beam can fade toward its sides.
		strength := l.strength * l.spread(step)
		n.vertices = append(n.vertices, vertex(Vec{}, strength), vertex(step, strength))
		if k := uint16(2 * i); i > 0 {
			n.indices = append(n.indices, k, k-1, k+1)
		}
	}
	n.lightMap.DrawTriangles(n.vertices, n.indices, glow, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
}

// spread returns how much of its strength a light has in the direction of step.
func (l light) spread(step Vec) float64 {
	if l.arc >= fullTurn {
		return 1
	}
	aside := math.Abs(math.Remainder(step.angle()-l.heading, fullTurn)) / (l.arc / 2)
	return clamp(2*(1-aside), 0, 1)
}

// occludersFor returns what stops a light: the walls, and the nearest of the models.
func (n *night) occludersFor(l light) []occluder {
	if l.aloft {
		return nil
	}
	away := func(q body) float64 { return q.at.Sub(l.at).dot(q.at.Sub(l.at)) }
	var near []body
	for _, q := range n.bodies {
		if d := away(q); q.id != l.carrier && d < l.radius*l.radius*0.6 && d > 4*q.radius*q.radius && l.spread(q.at.Sub(l.at)) > 0 {
			near = append(near, q)
		}
	}
	slices.SortFunc(near, func(p, q body) int { return int(1000 * (away(p) - away(q))) })
	occluders := slices.Clip(n.occluders)
	for _, q := range near[:min(len(near), maxShadows)] {
		side := q.at.Sub(l.at).unit().normal().Mul(q.radius)
		occluders = append(occluders, occluder{segment: segment{q.at.Sub(side), q.at.Add(side)}})
	}
	return occluders
}

// tint returns the colour of the light on a figure, which is always bright enough to see it by.
func (n *night) tint(at Vec) (tint ebiten.ColorScale) {
	lit := 0.0
	for _, l := range n.lights {
		step := at.Sub(l.at)
		if step.dot(step) >= l.radius*l.radius {
			continue
		}
		here := 1.6 * l.strength * (1 - step.Len()/l.radius) * l.spread(step)
		hides := func(s occluder) bool { return segment{s.a.Sub(l.at), s.b.Sub(l.at)}.rayDistance(step) < 1 }
		if here > lit && (l.aloft || !slices.ContainsFunc(n.occluders, hides)) {
			lit = here
		}
	}
	tint.ScaleWithColor(Mix(color.RGBA{186, 204, 232, 255}, color.RGBA{255, 252, 240, 255}, lit))
	return tint
}
