package render

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render/paint"
)

func (r *Reel) look(m *gamecore.Model) paint.Look { return paint.LookOf(m, r.sides[m.Side].Undead) }

// drawFallen draws the dead for good, sunk into the ground so that they are not
// taken for bodies that may yet rise.
func (v *View) drawFallen(dst *ebiten.Image, c *Camera, r *Reel) {
	risen := map[gamecore.ModelID]bool{}
	for i := range r.Board.Models {
		if was := r.Board.Models[i].Was; was != 0 {
			risen[was] = true
		}
	}
	for _, m := range r.Board.Models {
		if m.Posture == gamecore.Removed && m.Hits <= 0 && !risen[m.ID] {
			m.Posture = gamecore.Body
			c.stamp(dst, v.sprites.figure(r.look(&m)), inches(m.Base.At), inches(m.Facing).angle(), v.sprites.ppi, shade(0.5, 0.6))
		}
	}
}

// drawModels draws the items and models on the ground, or those aloft.
func (v *View) drawModels(dst *ebiten.Image, c *Camera, r *Reel, aloft bool) {
	s := &v.sprites
	for _, item := range r.Board.Items {
		if item.Carrier == 0 && !item.Gone && (item.Level > 0) == aloft {
			c.stamp(dst, s.item(item.Style), inches(item.At), 0, s.ppi, ebiten.ColorScale{})
		}
	}
	for _, posture := range [...]gamecore.Posture{gamecore.Body, gamecore.Prone, gamecore.Standing} {
		for i := range r.Board.Models {
			m := &r.Board.Models[i]
			if m.Posture != posture || (m.Base.Level > 0) != aloft {
				continue
			}
			at, angle := r.pose(m)
			if m.InPlay() {
				c.stamp(dst, s.shadow(m.Base.Radius), at, 0, s.ppi, ebiten.ColorScale{})
			}
			c.stamp(dst, s.figure(r.look(m)), at, angle, s.ppi, ebiten.ColorScale{})
		}
	}
}

// drawBadges sets round each model its tokens, its wounds and what it carries.
func (v *View) drawBadges(dst *ebiten.Image, c *Camera, r *Reel) {
	size := math.Round(clamp(c.goal.zoom*0.46, 9, 26) * c.Scale)
	for i := range r.Board.Models {
		m := &r.Board.Models[i]
		if !m.InPlay() {
			continue
		}
		at, _ := r.pose(m)
		rim, angle := m.Base.Radius.Inches()+0.08, -math.Pi/4
		tokens := m.Tokens
		if m.Side != r.Board.Acting {
			tokens &^= gamecore.Spent // who has acted matters only in their own phase
		}
		for token := gamecore.Tokens(1); token != 0 && token <= tokens; token <<= 1 {
			if tokens.Has(token) {
				c.stamp(dst, v.sprites.token(token, int(size)), at.Add(polar(angle, rim)), 0, c.ppi(), ebiten.ColorScale{})
				angle -= 0.85
			}
		}
		if m.Hits < m.MaxHits {
			v.drawHits(c.at(at.Add(Vec{0, rim})), m)
		}
	}
	for _, item := range r.Board.Items {
		if item.Carrier != 0 && !item.Gone && r.Board.Model(item.Carrier).OnTable() {
			at, _ := r.pose(r.Board.Model(item.Carrier))
			c.stamp(dst, v.sprites.item(item.Style), at.Add(Vec{0.45, 0.35}), 0.3, v.sprites.ppi*1.3, ebiten.ColorScale{})
		}
	}
}

func (v *View) drawHits(below Vec, m *gamecore.Model) {
	const pitch = 8
	for hit := range m.MaxHits {
		at := below.Add(Vec{(float64(hit) - float64(m.MaxHits-1)/2) * pitch, 3})
		v.pen.Disc(at, 4.2, color.RGBA{0, 0, 0, 220})
		if hit < m.Hits {
			v.pen.Disc(at, 3, Mix(paint.BloodRed, paint.Cream, 0.15))
		}
	}
}
