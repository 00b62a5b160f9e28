package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
)

// lightGrain is the size of a pixel of the light map, in pixels of the floor.
const lightGrain = 2

// moonShader turns the daylit floor to moonlight, except where the light map lights it.
const moonShader = `//kage:unit pixels
package main

var Grain float
var Darkness float

func Fragment(_ vec4, at vec2) vec4 {
	day := imageSrc0UnsafeAt(at).rgb
	// The map has a border of one pixel, so that four can always be blended.
	origin := imageSrc0Origin()
	spot := (at-origin)/Grain + 0.5
	first := origin + floor(spot) + 0.5
	share := fract(spot)
	upper := mix(imageSrc1UnsafeAt(first), imageSrc1UnsafeAt(first+vec2(1, 0)), share.x)
	lower := mix(imageSrc1UnsafeAt(first+vec2(0, 1)), imageSrc1UnsafeAt(first+1), share.x)
	light := mix(upper, lower, share.y)
	moon := mix(day, vec3(dot(day, vec3(0.3, 0.6, 0.1))), 0.55)*vec3(0.36, 0.47, 0.72) + vec3(0.004, 0.01, 0.03)
	return vec4(mix(day, moon*(1-light.a)+(day*2+0.1)*light.rgb, Darkness), 1)
}
`

// night lights a table that is played in the dark.
type night struct {
	// fixed and occluders are those of layout, with these gates.
	layout    *maps.Layout
	gates     []gamecore.Gate
	fixed     []light
	occluders []occluder
	// lights is the fixed ones, and then those that move.
	lights []light
	// onFigures has the light on each figure that has been drawn in this frame.
	onFigures map[gamecore.ModelID]lighting

	// day is the floor before it is lit.
	day, lightMap *ebiten.Image
	mesh          mesh
}

// moonlight is compiled once, as a driver may keep the code of every shader that it has had.
var moonlight = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader([]byte(moonShader))
	if err != nil {
		panic(err) // the source is compiled in
	}
	return shader
})

func newNight() *night { return &night{onFigures: map[gamecore.ModelID]lighting{}} }

// follow brings the lights up to date, and reports the area of each that has come or gone.
func (n *night) follow(l *maps.Layout, a *Animator, changed func(Rect)) {
	clear(n.onFigures)
	if !syncCopy(&n.gates, a.Board.Gates) || l != n.layout {
		n.layout = l
		n.fixed = fixedLights(l)
		n.lights = slices.Clone(n.fixed)
		n.occluders = occludersOf(l, &a.Board)
	}
	before, after := n.lights[len(n.fixed):], a.lights(nil)
	for _, source := range slices.Concat(before, after) {
		if slices.Contains(before, source) != slices.Contains(after, source) {
			changed(source.area())
		}
	}
	n.lights = append(n.lights[:len(n.fixed)], after...)
}

// area holds all that a light may reach.
func (l light) area() Rect { return Rect{X: l.at.X, Y: l.at.Y}.Inset(-l.radius, -l.radius) }

// canvas returns the place to draw part of a floor by daylight, for [night.draw].
func (n *night) canvas(whole image.Point, part image.Rectangle) *ebiten.Image {
	resize(&n.day, whole)
	resize(&n.lightMap, whole.Div(lightGrain).Add(image.Pt(2, 2)))
	return subImage(n.day, part)
}

// draw fills dst with the same part of the canvas, as it looks by night.
func (n *night) draw(dst *ebiten.Image, c *Camera, darkness float64, glow *ebiten.Image) {
	part := dst.Bounds()
	lightMap := subImage(n.lightMap, image.Rectangle{part.Min.Div(lightGrain), part.Max.Div(lightGrain).Add(image.Pt(2, 2))})
	lightMap.Clear()
	seen := c.under(dst)
	for _, source := range n.lights {
		if source.area().Overlaps(seen) {
			n.shine(source, func(spot Vec) Vec { return c.at(spot).Mul(c.Scale / lightGrain).Add(Vec{1, 1}) })
		}
	}
	n.mesh.flush(lightMap, glow)
	var corners []ebiten.Vertex
	for _, p := range []image.Point{part.Min, {part.Max.X, part.Min.Y}, part.Max, {part.Min.X, part.Max.Y}} {
		corners = append(corners, ebiten.Vertex{DstX: float32(p.X), DstY: float32(p.Y), SrcX: float32(p.X), SrcY: float32(p.Y)})
	}
	dst.DrawTrianglesShader(corners, []uint16{0, 1, 2, 0, 2, 3}, moonlight(), &ebiten.DrawTrianglesShaderOptions{
		Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{n.day, n.lightMap},
		Uniforms: map[string]any{"Grain": float32(lightGrain), "Darkness": float32(darkness)},
	})
}

// shine adds a light to the mesh. project says where a spot is on the light map.
func (n *night) shine(l light, project func(Vec) Vec) {
	vertex := func(step Vec, strength float64) ebiten.Vertex {
		return glowVertex(project(l.at.Add(step)), step.Mul(1/l.radius), Fade(l.colour, strength))
	}
	var occluders []occluder
	if !l.aloft {
		occluders = n.occluders
	}
	outline := castRays(l, occluders)
	for i := 1; i < len(outline); i++ {
		from, to := outline[i-1], outline[i]
		// A beam fades toward its sides.
		first, second := l.strength*l.spread(from), l.strength*l.spread(to)
		n.mesh.triangle(vertex(Vec{}, (first+second)/2), vertex(from, first), vertex(to, second))
		if corner, far, dark, ok := penumbra(from, to); ok {
			n.mesh.triangle(vertex(corner, first), vertex(far, first), vertex(dark, 0))
		}
	}
}

// spread returns how much of its strength a light has in the direction of step.
func (l light) spread(step Vec) float64 {
	if l.arc >= fullTurn {
		return 1
	}
	aside := math.Abs(math.Remainder(step.angle()-l.heading, fullTurn)) / (l.arc / 2)
	return clamp(2*(1-aside), 0, 1)
}

// lighting is the light that shines most on a spot, and how brightly, from 0 to about 1.
type lighting struct {
	light
	lit float64
}

// lightOn returns the lighting of a figure, which its shadow and its tint share.
func (n *night) lightOn(id gamecore.ModelID, at Vec) lighting {
	l, known := n.onFigures[id]
	if !known {
		l = n.brightest(at)
		n.onFigures[id] = l
	}
	return l
}

func (n *night) brightest(at Vec) (found lighting) {
	for _, l := range n.lights {
		step := at.Sub(l.at)
		if step.dot(step) >= l.radius*l.radius {
			continue
		}
		here := 1.6 * l.strength * (1 - step.Len()/l.radius) * l.spread(step)
		if here > found.lit && (l.aloft || n.clearShare(l.at, step) == 1) {
			found = lighting{l, here}
		}
	}
	return found
}

// clearShare returns how much of a step from a spot, from 0 to 1, comes before anything that blocks light.
func (n *night) clearShare(from, step Vec) float64 {
	share := 1.0
	for _, s := range n.occluders {
		share = min(share, segment{s.a.Sub(from), s.b.Sub(from)}.rayDistance(step))
	}
	return share
}

// tint returns the colour of the light on a figure, which is always bright enough to see it by.
func (n *night) tint(id gamecore.ModelID, at Vec) (tint ebiten.ColorScale) {
	lit := n.lightOn(id, at).lit
	tint.ScaleWithColor(Mix(color.RGBA{186, 204, 232, 255}, color.RGBA{255, 252, 240, 255}, lit))
	return tint
}

// release frees the pictures.
func (n *night) release() {
	if n.day != nil {
		n.day.Deallocate()
		n.lightMap.Deallocate()
	}
	n.day, n.lightMap = nil, nil
}
