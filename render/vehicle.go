package render

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint"
)

// departure is when a getaway vehicle starts to move.
const departure = 2300 * ms

// vehicle is a piece of terrain that is leaving the table.
type vehicle struct {
	paint.Vehicle
	craft craft
	// route has a spot for every routeStep.
	route    []Vec
	pictures PictureCache[float64]
	// aboard are those who have climbed in.
	aboard []*gamecore.Model

	at      Vec
	heading float64
	// running is how long the engine has run, and gone how much of its time the journey has taken.
	running time.Duration
	gone    float64
}

// newVehicle returns a piece as a vehicle, with its way out through the rest of a table.
func newVehicle(piece maps.Terrain, rest *maps.Layout) *vehicle {
	v := &vehicle{Vehicle: paint.VehicleOf(piece, rest.Table.Size()), craft: crafts[piece.Style]}
	v.at, v.heading = inches(v.At), v.Angle
	v.route = v.bestRoute(rest)
	return v
}

// moveTo puts the vehicle where it is at a time in the scene, with its lamps.
func (v *vehicle) moveTo(now time.Duration, a *Animator) {
	v.running = max(now-departure+400*ms, 0)
	v.gone = clamp(float64(now-departure)/float64(EpilogueTime-departure), 0, 1)
	v.at, v.heading = v.along(v.gone)
	if v.running > 0 && v.craft == wheeled {
		ahead := polar(v.heading, 1)
		nose := v.at.Add(ahead.Mul(v.Length * 0.4))
		a.addEffect(effect{kind: headlamps, from: nose, to: nose.Add(ahead), life: 1})
	}
}

// along returns the place and the heading after a share of the journey's time. It gathers speed all the way.
func (v *vehicle) along(t float64) (Vec, float64) {
	if len(v.route) < 2 || t <= 0 {
		return v.route[0], v.Angle
	}
	far := t * t * float64(len(v.route)-1)
	i := min(int(far), len(v.route)-2)
	step := v.route[i+1].Sub(v.route[i])
	before := polar(v.Angle, routeStep)
	if i > 0 {
		before = v.route[i].Sub(v.route[i-1])
	}
	return v.route[i].lerp(v.route[i+1], far-float64(i)), before.lerp(step, far-float64(i)).angle()
}

func (v *vehicle) draw(dst *ebiten.Image, view *View, c *Camera, a *Animator) {
	ppi := ppiFor(60 * c.Scale)
	picture := v.pictures.Get(ppi, func() *image.RGBA { return v.Paint(ppi) })
	height := 0.0
	if v.craft == airborne {
		height = ease(v.gone * 1.6)
	}
	ground := c.onTable(dst)
	view.pen.On(ground, c.Scale)
	c.drawCentred(ground, picture, v.at.Add(Vec{0.2, 0.25}.Mul(1+12*height)), v.heading, ppi, dimmed(0, 0.4))
	if v.craft == airborne {
		ground = dst
	} else {
		v.drawTrail(ground, view, c)
	}
	var light ebiten.ColorScale
	light.ScaleWithColor(Mix(color.RGBA{255, 255, 255, 255}, color.RGBA{160, 178, 220, 255}, a.darkness()))
	size := 1 + 0.6*height
	c.drawCentred(ground, picture, v.at, v.heading, ppi/size, light)
	switch {
	case v.craft == afloat:
		v.drawPassengers(ground, view, c, a)
	case v.craft == airborne:
		view.pen.On(dst, c.Scale)
		v.drawRotor(view, c, size, a.Accessibility)
	case v.craft == wheeled && v.running > 0:
		ahead := polar(v.heading, v.Length/2)
		for _, side := range [...]float64{-0.33, 0.33} {
			out := ahead.unit().normal().Mul(side * v.Width)
			view.shine(ground, c, v.at.Add(ahead).Add(out), 0.8, Fade(paint.Cream, 0.8))
			view.shine(ground, c, v.at.Sub(ahead).Add(out), 0.5, Fade(paint.BloodRed, 0.9))
		}
	}
}

// seat returns where one of those aboard an open craft sits: in file, or two abreast if they are many.
func (v *vehicle) seat(i int) Vec {
	const inFile = 3
	abreast := min((len(v.aboard)+inFile-1)/inFile, 2)
	rows := (len(v.aboard) + abreast - 1) / abreast
	along := (0.5 - (float64(i/abreast)+0.5)/float64(rows)) * 0.72 * v.Length
	across := (float64(i%abreast) - float64(abreast-1)/2) * 0.42 * v.Width
	ahead := polar(v.heading, 1)
	return v.at.Add(ahead.Mul(along)).Add(ahead.normal().Mul(across))
}

func (v *vehicle) drawPassengers(dst *ebiten.Image, view *View, c *Camera, a *Animator) {
	for i, m := range v.aboard {
		view.drawFigure(dst, c, a, m, a.look(m), pose{posture: gamecore.Standing, at: v.seat(i), angle: v.heading, size: 0.8})
	}
}

// drawTrail draws the dust or the wake that has been left at even times along the way.
func (v *vehicle) drawTrail(dst *ebiten.Image, view *View, c *Camera) {
	const puffs, life = 48, 0.3
	for i := range puffs {
		born := float64(i) / puffs
		if age := (v.gone - born) / life; age > 0 && age < 1 {
			at, heading := v.along(born)
			at = at.Sub(polar(heading, v.Length/2)).Add(polar(float64(i)*goldenAngle, 0.3+0.6*age))
			view.puff(dst, c, at, 0.4+1.1*age, Fade(paint.Cream, 0.4*(1-age)))
		}
	}
}

func (v *vehicle) drawRotor(view *View, c *Camera, size float64, access Accessibility) {
	const blades = 4
	hub := c.at(v.at.Add(polar(v.heading, 0.14*v.Length*size)))
	radius := 0.44 * v.Length * size * c.now.zoom
	speed := min(v.running.Seconds(), 1)
	spin := v.heading + 0.66
	if !access.ReducedMotion {
		spin += 11 * speed * v.running.Seconds()
	}
	steel := color.RGBA{52, 56, 62, 255}
	view.pen.Disc(hub, radius, Fade(steel, 0.22*speed))
	view.pen.Ring(hub, radius*0.94, radius*0.08, Fade(paint.Amber, 0.2*speed))
	for i := range blades {
		view.pen.Line(hub, hub.Add(polar(spin+float64(i)*math.Pi/2, radius)), 0.085*v.Width*size*c.now.zoom, Fade(steel, 1-0.5*speed))
	}
	view.pen.Disc(hub, 0.08*v.Width*size*c.now.zoom, paint.Dim)
}
