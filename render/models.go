package render

import (
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
)

// Undead reports whether a model is one of the dead, and not just lent to their side.
func (a *Animator) Undead(m *gamecore.Model) bool {
	return a.sides[m.Side].Dead(m)
}

func (a *Animator) look(m *gamecore.Model) paint.Look {
	look := paint.LookOf(m, a.Undead(m))
	if a.Board.Has(m.Was) {
		look = look.RisenFrom(a.Board.Model(m.Was))
	}
	look.Bloodless, look.ColourBlind = a.Accessibility.ReducedGore, a.Accessibility.ColourBlind
	return look
}

// Face returns a model's face as it is now. One who has risen has the face of what they became.
func (a *Animator) Face(m *gamecore.Model) paint.Face {
	if m.Posture == gamecore.Removed {
		if i := slices.IndexFunc(a.Board.Models, func(risen gamecore.Model) bool { return risen.Was == m.ID }); i >= 0 {
			m = &a.Board.Models[i]
		}
	}
	return a.look(m).Face(m)
}

// drawModels draws the items and models on the ground, or those aloft.
func (v *View) drawModels(dst *ebiten.Image, c *Camera, a *Animator, aloft bool) {
	v.drawItems(dst, c, &a.Board, aloft)
	for _, posture := range [...]gamecore.Posture{gamecore.Body, gamecore.Prone, gamecore.Bystander, gamecore.Standing} {
		for i := range a.Board.Models {
			m := &a.Board.Models[i]
			if m.Posture == posture && (m.Base.Level > 0) == aloft {
				v.drawModel(dst, c, a, m)
			}
		}
	}
}

func (v *View) drawModel(dst *ebiten.Image, c *Camera, a *Animator, m *gamecore.Model) {
	p := a.pose(m)
	if !c.mayShow(p.at, 3*m.Base.Radius.Inches()) {
		return
	}
	look := a.look(m)
	if m.Base.Level > 0 {
		v.drawRaisedBase(c, p.at, m.Base)
	}
	counter := c.counterOpacity()
	if p.posture == gamecore.Body || look.Sunken() {
		counter = 0
	}
	if counter < 1 {
		v.drawFigure(dst, c, a, m, look, p)
	}
	if counter > 0 {
		v.drawCounter(dst, c, m, look, p.at)
	}
}

func (v *View) drawFigure(dst *ebiten.Image, c *Camera, a *Animator, m *gamecore.Model, look paint.Look, p pose) {
	s := &v.sprites
	look.Posture = p.posture
	var tint ebiten.ColorScale
	if a.Board.Night {
		tint = v.night.tint(m.ID, p.at)
	}
	if p.posture == gamecore.Bystander {
		look.Posture = gamecore.Standing
		tint.ScaleWithColorScale(dimmed(bystanderBrightness, 1))
	}
	if p.posture != gamecore.Body && !look.Sunken() && !a.Board.Night {
		c.drawCentred(dst, s.shadow(m.Base.Radius), p.at, 0, s.ppi, ebiten.ColorScale{})
	}
	c.drawCentred(dst, s.figure(look), p.at, p.angle, s.ppi/p.size, tint)
}

// drawSideRings rings each base in its side's colour and shape while the figures are small but
// not yet counters, or at any size if there are more than two sides.
func (v *View) drawSideRings(dst *ebiten.Image, c *Camera, a *Animator) {
	for i := range a.Board.Models {
		m := &a.Board.Models[i]
		strength := clamp((ReadableZoom-c.now.zoom)/8, 0, 1) * (1 - c.counterOpacity())
		ring := paint.SideRing{Colour: paint.Rim(a.Undead(m), a.Accessibility.ColourBlind), Undead: a.Undead(m)}
		if side := a.sides[m.Side]; len(a.sides) > 2 && !side.Automatic {
			ring.Colour = a.Accessibility.sideColour(side)
			ring.Studs = side.Hue + 1
			strength = 1
		}
		if m.InPlay() && strength > 0 {
			radius := math.Ceil(m.Base.Radius.Inches() * c.goal.zoom * c.Scale)
			c.drawCentred(dst, v.sprites.ring(ring, radius), a.pose(m).at, 0, radius/m.Base.Radius.Inches(), dimmed(1, strength))
		}
	}
}

// drawRaisedBase draws a deep shadow and a pale rim, to show that a base is above the ground.
func (v *View) drawRaisedBase(c *Camera, at Vec, base physics.Base) {
	radius := c.Units(base.Radius)
	v.pen.Disc(c.at(at.Add(Vec{0.14, 0.18})), radius*1.2, color.RGBA{A: 110})
	v.pen.Disc(c.at(at), radius*1.14+1, reachTint())
}

// drawHeight draws a chevron for each storey that a base is up.
func (v *View) drawHeight(at Vec, level physics.Storeys, size float64) {
	for storey := range int(level) {
		tip := at.Add(Vec{0, size * (0.4*float64(int(level)-1) - 0.8*float64(storey) - 0.4)})
		chevron := []Vec{tip.Add(Vec{-size, size * 0.8}), tip, tip.Add(Vec{size, size * 0.8})}
		v.pen.Stroke(chevron, false, size*0.5+3, color.RGBA{A: 230})
		v.pen.Stroke(chevron, false, size*0.5, reachTint())
	}
}

// drawBadges draws each model's tokens, wounds and carried items round it.
func (v *View) drawBadges(dst *ebiten.Image, c *Camera, a *Animator, o *Overlay) {
	size := math.Round(clamp(c.now.zoom*0.46, 9, 26) * c.Scale)
	for i := range a.Board.Models {
		m := &a.Board.Models[i]
		if !m.InPlay() && m.Posture != gamecore.Bystander {
			continue
		}
		at := a.pose(m).at
		rim, angle := m.Base.Radius.Inches()+0.08, -math.Pi/4
		if m.Posture == gamecore.Bystander {
			v.drawWaiting(c.at(at.Add(polar(angle, rim+0.1))), size/c.Scale*0.8)
		}
		if a.Undead(m) {
			v.drawSpecialBadge(dst, c, a.look(m), at.Add(polar(3*math.Pi/4, rim)), size)
		}
		tokens := m.Tokens
		if m.Side != a.Board.Acting || slices.Contains(o.Acting, m.ID) {
			tokens &^= gamecore.Spent // who has finished matters only in their own phase
		}
		v.drawHeight(c.at(at.Add(Vec{-rim - 0.2, 0.1})), m.Base.Level, size/c.Scale*0.42)
		for token := gamecore.Tokens(1); token != 0 && token <= tokens; token <<= 1 {
			if tokens.Has(token) {
				c.drawCentred(dst, v.sprites.token(token, int(size)), at.Add(polar(angle, rim)), 0, c.ppi(), ebiten.ColorScale{})
				angle -= 0.85
			}
		}
		if m.Hits < m.MaxHits {
			v.drawHits(c.at(at.Add(Vec{0, rim})), m)
		}
	}
	v.drawCarried(dst, c, a)
	v.drawCoveredSwitches(dst, c, &a.Board)
}

func (v *View) drawHits(below Vec, m *gamecore.Model) {
	const pitch, inRow = 8, 6
	for hit := range m.MaxHits {
		at := below.Add(Vec{(float64(hit%inRow) - float64(min(m.MaxHits, inRow)-1)/2) * pitch, 3 + float64(hit/inRow)*pitch})
		v.pen.Disc(at, 4.2, color.RGBA{0, 0, 0, 220})
		if hit < m.Hits {
			v.pen.Disc(at, 3, Mix(paint.BloodRed, paint.Cream, 0.15))
		}
	}
}
