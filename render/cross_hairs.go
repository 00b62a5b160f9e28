package render

import "math"

// crossHairsReach is how far, in units, cross-hairs stand out from their base.
const crossHairsReach = 9

// targetMark is where a target is on the screen, and the radius of its base.
type targetMark struct {
	at     Vec
	radius float64
}

// crowded reports whether the cross-hairs of one of some targets would run into another's.
func crowded(targets []targetMark, i int) bool {
	for j, other := range targets {
		if j != i && other.at.Sub(targets[i].at).Len() < other.radius+targets[i].radius+2*crossHairsReach {
			return true
		}
	}
	return false
}

// drawTargets marks the targets. In a crowd each mark keeps inside its base, but for the one under the pointer.
func (v *View) drawTargets(targets []targetMark, pointer Vec) {
	for i, t := range targets {
		if crowded(targets, i) && pointer.Sub(t.at).Len() > t.radius {
			v.drawTicks(t)
		} else {
			v.drawRing(t.at, t.radius+3, Target)
		}
	}
}

// drawTicks draws the four ticks of cross-hairs, inward from the rim of a base.
func (v *View) drawTicks(t targetMark) {
	width := min(max(t.radius/4, 1.6), 3.2)
	for i := range 4 {
		angle := float64(i) * math.Pi / 2
		from, to := t.at.Add(polar(angle, t.radius*0.35)), t.at.Add(polar(angle, t.radius))
		v.pen.Line(from, to, width+1.6, outline())
		v.pen.Line(from, to, width, v.colours.danger)
	}
}
