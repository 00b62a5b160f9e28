package render

import (
	"sync/atomic"

	"deadair/gamecore"
	"deadair/physics"
)

// region is what a pixel of a reach lies in. The zero region is beyond it.
type region struct {
	grade gamecore.Grade
	band  uint8
}

// block is the side, in pixels, of the squares that a reach is first sampled in.
const block = 16

// reachMap samples a reach, finely only where it changes.
type reachMap struct {
	reach gamecore.Reach
	// origin is the table's spot, in inches, of the first pixel.
	origin        Vec
	ppi           float64
	width, height int
	// regions and known have a row and a column to spare, for the corners of the last blocks.
	regions []region
	known   []bool
}

// mapReach samples a reach with so many pixels at most to a side, so that a large one takes little
// longer than a small one. If cancelled is set it stops early, and its result is useless.
func mapReach(reach gamecore.Reach, side, scale float64, cancelled *atomic.Bool) *reachMap {
	const finest = 40
	corners := []physics.Point{reach.Area.Lo, reach.Area.Hi}
	for _, zone := range reach.Zones {
		box := physics.Around(zone.At).Grown(zone.Radius)
		corners = append(corners, box.Lo, box.Hi)
	}
	area := physics.Around(corners...)
	box := Span(inches(area.Lo), inches(area.Hi)).Inset(-0.25, -0.25)
	m := &reachMap{reach: reach, origin: box.Min()}
	m.ppi = min(finest, side/max(box.W, box.H)) * min(scale, 1) // a shrunken window shows less
	m.width = (int(box.W*m.ppi)/block + 1) * block
	m.height = (int(box.H*m.ppi)/block + 1) * block
	m.regions = make([]region, (m.width+1)*(m.height+1))
	m.known = make([]bool, len(m.regions))
	for y := 0; y < m.height; y += block {
		for x := 0; x < m.width && !cancelled.Load(); x += block {
			m.refine(x, y, block)
		}
	}
	return m
}

func (m *reachMap) index(x, y int) int { return y*(m.width+1) + x }

// spot returns the middle of a pixel.
func (m *reachMap) spot(x, y int) physics.Point {
	return m.origin.Add(Vec{float64(x) + 0.5, float64(y) + 0.5}.Mul(1 / m.ppi)).point()
}

func (m *reachMap) sample(x, y int) region {
	i := m.index(x, y)
	if m.known[i] {
		return m.regions[i]
	}
	m.known[i] = true
	if at := m.spot(x, y); m.reach.Area.Holds(at) {
		if grade := m.reach.Grade(at); grade != gamecore.Beyond {
			m.regions[i] = region{grade, uint8(m.reach.BandAt(at))}
		}
	}
	return m.regions[i]
}

func (m *reachMap) refine(x, y, size int) {
	p := m.sample(x, y)
	if size == 1 {
		return
	}
	if half := size / 2; p != m.sample(x+size, y) || p != m.sample(x, y+size) || p != m.sample(x+size, y+size) {
		for i := range 4 {
			m.refine(x+i%2*half, y+i/2*half, half)
		}
		return
	}
	for row := y; row < y+size; row++ {
		for i := m.index(x, row); i < m.index(x+size, row); i++ {
			if !m.known[i] {
				m.regions[i] = p
				m.known[i] = true
			}
		}
	}
}

// rim lists spots on the outer edge of a band, each the last of it along a ray from the middle of the reach.
func (m *reachMap) rim(band int) (spots []physics.Point) {
	middle := inches(m.reach.Area.Middle()).Sub(m.origin).Mul(m.ppi)
	for _, degrees := range [...]int{270, 90, 240, 300, 60, 120, 210, 330, 30, 150, 0, 180} {
		step := inches(physics.Bearing(degrees)).unit()
		var last physics.Point
		for at := middle; at.X >= 0 && at.Y >= 0 && int(at.X) < m.width && int(at.Y) < m.height; at = at.Add(step) {
			if p := m.regions[m.index(int(at.X), int(at.Y))]; p.grade != gamecore.Beyond && int(p.band) == band {
				last = m.spot(int(at.X), int(at.Y))
			}
		}
		if last != (physics.Point{}) {
			spots = append(spots, last)
		}
	}
	return spots
}
