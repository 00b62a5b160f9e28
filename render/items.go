package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
)

// drawItems draws the items and switches that lie on the ground, or those aloft.
func (v *View) drawItems(dst *ebiten.Image, c *Camera, b *gamecore.Board, aloft bool) {
	for i := range b.Items {
		item := &b.Items[i]
		if !item.Loose() || (item.Level > 0) != aloft {
			continue
		}
		at := inches(item.At)
		if aloft {
			v.drawRaisedBase(c, at, item.Base())
			v.drawHeight(c.at(at).Sub(Vec{c.Units(gamecore.ItemRadius) + 9, 0}), item.Level, 4)
		}
		c.drawCentred(dst, v.sprites.item(item), at, 0, v.sprites.ppi, ebiten.ColorScale{})
	}
}

// Tick returns the line of a tick mark that reaches so far from its middle.
func Tick(at Vec, reach float64) []Vec {
	return []Vec{at.Add(Vec{-reach, 0}), at.Add(Vec{-0.3 * reach, 0.8 * reach}), at.Add(Vec{reach, -0.9 * reach})}
}

// drawCarried draws each carried item beside its carrier, in a fan if there are several.
func (v *View) drawCarried(dst *ebiten.Image, c *Camera, a *Animator) {
	drawn := map[gamecore.ModelID]float64{}
	for _, item := range a.Board.Items {
		if item.Carrier != 0 && !item.Gone && a.Board.Model(item.Carrier).OnTable() {
			at := a.pose(a.Board.Model(item.Carrier)).at.Add(polar(0.66+0.7*drawn[item.Carrier], 0.57))
			c.drawCentred(dst, v.sprites.item(&item), at, 0.3, v.sprites.ppi*1.3, ebiten.ColorScale{})
			drawn[item.Carrier]++
		}
	}
}

// drawCoveredSwitches draws each switch that a model stands on beside that model, where it can be seen.
func (v *View) drawCoveredSwitches(dst *ebiten.Image, c *Camera, b *gamecore.Board) {
	for i := range b.Items {
		item := &b.Items[i]
		covers := func(m gamecore.Model) bool {
			return m.InPlay() && m.Base.Level == item.Level && m.Base.At.Dist(item.At) < m.Base.Radius/2
		}
		if item.Switch && slices.ContainsFunc(b.Models, covers) {
			c.drawCentred(dst, v.sprites.item(item), inches(item.At).Add(Vec{-0.6, 0.45}), 0, v.sprites.ppi*1.2, ebiten.ColorScale{})
		}
	}
}
