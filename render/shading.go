package render

import (
	"image"
	"image/color"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/task"
)

// reachSide and threatSide are the most pixels that their pictures have to a side.
const reachSide, threatSide = 800, 900

// Legend is what one part of the shaded ground means, and the spots where that could be written.
type Legend struct {
	Text   string
	Colour color.RGBA
	Spots  []physics.Point
}

// shading is a reach that lies on the table. It is painted in the background, and nothing waits for it.
type shading struct {
	reach     gamecore.Reach
	style     shadeStyle
	painting  *task.Task[paintedReach]
	cancelled *atomic.Bool
	painted   paintedReach
	image     *ebiten.Image
}

// paintedReach is a picture of a reach, and its place on the table.
type paintedReach struct {
	picture *image.RGBA
	origin  Vec
	ppi     float64
	legends []Legend
}

// shadeStyle is how one kind of reach is painted.
type shadeStyle struct {
	washes [2]wash
	danger color.RGBA
	// side is the most pixels that the picture has to a side, and scale the window's.
	side, scale float64
}

// show starts to paint a reach in place of the last.
func (s *shading) show(reach gamecore.Reach, style shadeStyle, wake func()) {
	if s.image != nil {
		s.image.Deallocate()
	}
	if s.painting != nil {
		s.cancelled.Store(true)
	}
	*s = shading{reach: reach, style: style}
	if reach.Grade == nil {
		return
	}
	cancelled := new(atomic.Bool)
	s.cancelled = cancelled
	s.painting = task.Go(wake, func() paintedReach { return paintReach(reach, style, cancelled) })
}

// recolour paints the zones again if their colour has changed.
func (s *shading) recolour(danger color.RGBA, wake func()) {
	if style := s.style; style.danger != danger && len(s.reach.Zones) > 0 {
		style.danger = danger
		s.show(s.reach, style, wake)
	}
}

func paintReach(reach gamecore.Reach, style shadeStyle, cancelled *atomic.Bool) paintedReach {
	m := mapReach(reach, style.side, style.scale, cancelled)
	if cancelled.Load() {
		return paintedReach{}
	}
	p := paintedReach{picture: m.paint(style.washes, style.danger), origin: m.origin, ppi: m.ppi}
	for i, band := range reach.Bands {
		p.legends = append(p.legends, Legend{band.Cost, style.washes[min(i, len(style.washes)-1)].tint, m.rim(i)})
	}
	if len(reach.Zones) > 0 {
		zones := Legend{Text: reach.ZoneRule, Colour: style.danger}
		for _, zone := range reach.Zones {
			zones.Spots = append(zones.Spots, zone.At.Add(physics.Point{Y: zone.Radius}), zone.At.Sub(physics.Point{Y: zone.Radius}))
		}
		p.legends = append(p.legends, zones)
	}
	return p
}

func (s *shading) collect() {
	if painted, ok := s.painting.Result(); ok {
		s.image = Texture(painted.picture)
		s.painted = painted
		s.painted.picture = nil
		s.painting = nil
	}
}

func (s *shading) draw(dst *ebiten.Image, c *Camera, opacity float64) {
	if s.image != nil {
		c.drawAt(c.onTable(dst), s.image, s.painted.origin, s.painted.ppi, dimmed(1, opacity))
	}
}

// ShowReach shades where a model can go, in place of the last. The zero Reach shows nothing.
func (v *View) ShowReach(c *Camera, reach gamecore.Reach) {
	v.reach.show(reach, shadeStyle{moveWashes(), v.key.accessibility.DangerColour(), reachSide, c.Scale}, v.wake)
}

// ShowThreat shades where the enemy can attack, in place of the last. The zero Reach shows nothing.
func (v *View) ShowThreat(c *Camera, a Accessibility, threat gamecore.Reach) {
	v.threat.show(threat, shadeStyle{threatWashes(a.DangerColour()), a.DangerColour(), threatSide, c.Scale}, v.wake)
}

// ReachLegends explains the reach that is shaded. There are none until it has been painted.
func (v *View) ReachLegends() []Legend { return v.reach.painted.legends }

func (v *View) drawReach(dst *ebiten.Image, c *Camera) {
	opacity := 1.0
	if v.key.sighting {
		opacity = 0.4 // the player is aiming a shot, not a move
	}
	v.reach.draw(dst, c, opacity)
	v.threat.draw(dst, c, opacity)
}
