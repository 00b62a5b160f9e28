package render

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/render/sound"
)

// showGateChange shows a gate being locked, smashed, barricaded, opened or closed, and returns how long to wait.
func (a *Animator) showGateChange(now *gamecore.Gate) time.Duration {
	was := a.Board.Gate(now.Piece)
	switch {
	case was == nil:
	case now.Locked != was.Locked:
		return a.showLock(now)
	case smashed(was, now):
		a.playSound(sound.Splinter)
		a.addEffect(effect{kind: splinters, piece: now.Piece, life: 550 * ms})
		return 200 * ms
	case now.Barricades > was.Barricades:
		a.playSound(sound.Thud)
	case now.Bolted != was.Bolted:
		a.playSound(sound.Lock)
	case now.Open != was.Open:
		a.playSound(sound.Step)
	}
	return 0
}

func smashed(was, now *gamecore.Gate) bool {
	return now.Barricades < was.Barricades || now.Broken && !was.Broken
}

func (a *Animator) showLock(gate *gamecore.Gate) time.Duration {
	word := "unlocked"
	if gate.Locked {
		word = "locked"
	}
	at := middleOf(a.layout.Piece(gate.Piece))
	a.follow(at.point())
	a.playSound(sound.Lock)
	a.addCaption(at, word, paint.Amber)
	return 700 * ms
}

// showClearing raises dust where a piece is taken away.
func (a *Animator) showClearing(e *gamecore.Event) time.Duration {
	box := bounds(a.layout.Piece(physics.PieceID(e.Value)).Points)
	a.follow(box.Centre().point())
	a.playSound(sound.Splinter)
	a.addEffect(effect{kind: dust, from: box.Min(), to: box.Max(), life: 1200 * ms})
	return 350 * ms
}

// drawDust draws a cloud over the box between an effect's two spots.
func (v *View) drawDust(dst *ebiten.Image, c *Camera, e *effect) {
	const puffs = 24
	t := e.progress()
	half := e.to.Sub(e.from).Mul(0.5)
	for i := range puffs {
		at := scatter(i, puffs)
		at = e.from.Add(half).Add(Vec{at.X * (half.X + t), at.Y * (half.Y + t)})
		v.puff(dst, c, at, 0.7+t+half.Len()/5, Fade(paint.Dim, 0.9*(1-t)))
	}
}
