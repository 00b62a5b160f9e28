package render

import (
	"math"

	"deadair/gamecore"
)

// pose is how a model is drawn at this moment.
type pose struct {
	at      Vec
	angle   float64
	posture gamecore.Posture
	// size is the figure's scale, which is 1 at rest.
	size float64
}

func (a *Animator) pose(m *gamecore.Model) pose {
	p := pose{posture: m.Posture, size: 1}
	p.at, p.angle = a.walkPosition(m)
	// sway is how much of any shudder is shown.
	sway := 1.0
	if a.Accessibility.ReducedMotion {
		sway = 0
	}
	if w := a.walks[m.ID]; w != nil && w.age < w.life && a.Undead(m) {
		p.angle += sway * 0.3 * math.Sin(w.age.Seconds()*17+float64(m.ID)) // the dead shamble
	}
	for i := range a.effects {
		e := &a.effects[i]
		if e.model != m.ID {
			continue
		}
		switch t, along := e.progress(), e.to.Sub(e.from).unit(); e.kind {
		case slash:
			p.at = p.at.Add(along.Mul(t * (1 - t)))
		case tracer, cannonball:
			p.at = p.at.Sub(along.Mul(sway * 0.18 * (1 - t) * (1 - t)))
		case splash:
			p.angle += sway * 0.35 * (1 - t) * math.Sin(t*16)
		case falling:
			if t < 0.6 && m.Posture == gamecore.Body {
				p.posture = gamecore.Prone // it goes to its knees first
				p.angle += sway * (0.6 - t)
			}
		case rising:
			if m.InPlay() {
				p.getUp(t, sway)
			}
		default:
		}
	}
	return p
}

// getUp takes a figure from a twitching body, by way of its hands and knees, to its feet.
func (p *pose) getUp(t, sway float64) {
	switch {
	case t < 0.3:
		p.posture = gamecore.Body
		p.angle += sway * 0.16 * math.Sin(t*55)
	case t < 0.6:
		p.posture = gamecore.Prone
		p.angle += sway * 0.3 * math.Sin((t-0.3)*21)
	default:
		p.size += sway * 0.28 * math.Sin((t-0.6)/0.4*math.Pi)
	}
}
