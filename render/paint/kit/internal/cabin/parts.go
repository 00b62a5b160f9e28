package cabin

import (
	"fmt"
	"math"
	"slices"

	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

const (
	// longestWall and longestRoof are the most of each that one part takes.
	longestWall = 8.2 * pdf.Inch
	longestRoof = 6.8 * pdf.Inch
	overhang    = pdf.Inch / 4
	// clearance is how much smaller a part is than the space that it must go into.
	clearance = 1.0
)

type role uint8

const (
	outerWall role = iota
	innerWall
	roof
	truss
)

// part is one piece of card. Its outline runs clockwise on the page.
type part struct {
	role    role
	name    string
	outline []ink.Vec
	tabs    []tab
	// art is clipped to the outline.
	art pdf.Drawing
	// ridge, if any, is a fold across the part.
	ridge []ink.Vec
}

// tab is a flap on the edge that starts at one corner of the outline.
type tab struct {
	edge int
	// flat is set if it is glued without folding.
	flat bool
	// onto numbers the part that it is glued to, from 1, if there is just one.
	onto int
	hint string
}

func (p part) edge(i int) (a, b ink.Vec) { return p.outline[i], p.outline[(i+1)%len(p.outline)] }

// parts lists every piece of card, in the order that numbers them.
func (c Cabin) parts() []part {
	var parts []part
	for _, w := range c.walls {
		parts = append(parts, c.panels(w, outerWall, len(parts))...)
	}
	// The last tab closes the ring.
	parts[len(parts)-1].tabs[0].onto = 1
	for _, w := range c.partitions {
		w.length -= clearance
		panels := c.panels(w, innerWall, len(parts))
		panels[0].tabs = append(panels[0].tabs, tab{edge: 3, hint: "glue to a wall"})
		panels[len(panels)-1].tabs[0] = tab{edge: 1, hint: "glue to a wall"}
		parts = append(parts, panels...)
	}
	parts = append(parts, c.roof(len(parts))...)
	return append(parts, c.truss(), c.truss())
}

// panels cuts a wall into parts, each with a tab for the next and a foot to stand on.
func (c Cabin) panels(w wall, r role, before int) (parts []part) {
	top := 0.0
	if r == innerWall {
		top = 2 * clearance // clear of the trusses
	}
	face := c.face(w)
	cuts := w.cuts()
	for i := 1; i < len(cuts); i++ {
		left, right := cuts[i-1], cuts[i]
		p := part{role: r, name: w.name, art: face, outline: pdf.Corners(ink.Rect{Lo: ink.V(left, top), Hi: ink.V(right, c.eaves)})}
		if w.gable {
			p.outline = slices.Insert(p.outline, 1, ink.V(w.length/2, -c.rise()))
		}
		if len(cuts) > 2 {
			p.name += fmt.Sprintf(", %d of %d", i, len(cuts)-1)
		}
		n := len(p.outline)
		p.tabs = []tab{{edge: n - 3, flat: i < len(cuts)-1, onto: before + i + 1}, {edge: n - 2}}
		parts = append(parts, p)
	}
	return parts
}

// cuts returns where a wall's panels start and end: evenly spaced, but moved
// clear of doors and windows where the page allows.
func (w wall) cuts() []float64 {
	cuts := []float64{0}
	for left := math.Ceil(w.length / longestWall); left > 1; left-- {
		last := cuts[len(cuts)-1]
		cut := last + (w.length-last)/left
		for step := range 100 {
			at := cut + float64((step+1)/2*(step%2*2-1))
			blocked := slices.ContainsFunc(w.openings, func(o opening) bool { return at > o.from-tabDepth-2 && at < o.to+3 })
			if !blocked && at-last <= longestWall && w.length-at <= (left-1)*longestWall {
				cut = at
				break
			}
		}
		cuts = append(cuts, cut)
	}
	return append(cuts, w.length)
}

// slope is the width of one side of the roof, from the ridge to the edge.
func (c Cabin) slope() float64 { return math.Hypot(c.Span/2, c.rise()) + overhang }

// roof cuts the roof across its ridge, so that each part folds in the middle.
func (c Cabin) roof(before int) (parts []part) {
	length, slope := c.Length+2*overhang, c.slope()
	n := int(math.Ceil(length / longestRoof))
	art := shingles(length, slope)
	for i := range n {
		left, right := length*float64(i)/float64(n), length*float64(i+1)/float64(n)
		p := part{role: roof, name: "Roof", art: art, ridge: []ink.Vec{ink.V(left, 0), ink.V(right, 0)}}
		p.outline = []ink.Vec{ink.V(left, -slope), ink.V(right, -slope), ink.V(right, 0), ink.V(right, slope), ink.V(left, slope), ink.V(left, 0)}
		if n > 1 {
			p.name += fmt.Sprintf(", %d of %d", i+1, n)
		}
		if i < n-1 {
			p.tabs = []tab{{edge: 1, flat: true, onto: before + i + 2}, {edge: 2, flat: true, onto: before + i + 2}}
		}
		parts = append(parts, p)
	}
	return parts
}

// truss holds the roof at its pitch, and drops between the long walls to keep it in place.
func (c Cabin) truss() part {
	half := (c.Span - clearance) / 2
	const drop = 1.5 * clearance
	return part{
		role: truss, name: "Truss",
		outline: []ink.Vec{ink.V(-half, 0), ink.V(0, -pitch*half), ink.V(half, 0), ink.V(half, drop), ink.V(-half, drop)},
		tabs:    []tab{{edge: 0, hint: "under the roof"}, {edge: 1, hint: "under the roof"}},
	}
}
