package exchange

import (
	"image"
	"slices"

	"deadair/physics"
)

// face is a straight stretch of something that stops a base, in inches.
type face struct {
	from, to vec
	// furniture is set for a thing that people walk round, and for the table's edge.
	furniture bool
}

// gaps finds the passages with no door that may be too narrow. Each runs from a
// corner to a face with nothing else as near, and has open ground before and behind.
func (c course) gaps() (gaps []passage) {
	faces := c.faces()
	filed := fileFaces(faces)
	drawn := c.asDrawn()
	// A curve gives many gaps that are all but the same.
	found := map[[2]image.Point]bool{}
	for _, own := range faces {
		for _, corner := range []vec{own.from, own.to} {
			for _, other := range filed.around(corner) {
				foot := corner.onto(other.from, other.to)
				p := passage{from: corner.mul(1 / c.scale), to: foot.mul(1 / c.scale), furnished: own.furniture || other.furniture}
				if corner.dist(foot) >= roomy || p.width() < squeeze || p.furnished && p.width() < aisle {
					continue
				}
				key := [2]image.Point{cellOf(p.from, hatch/2), cellOf(p.to, hatch/2)}
				if !found[key] && drawn.isOpen(p) {
					found[key] = true
					found[[2]image.Point{key[1], key[0]}] = true
					gaps = append(gaps, p)
				}
			}
		}
	}
	return gaps
}

func hasOwnThickness(p physics.Piece) bool { return p.Thickness != usualThickness }

// asDrawn returns the course with no thickness but what its map gave it.
func (c course) asDrawn() course {
	pieces := c.pieces()
	for i := range pieces {
		if !hasOwnThickness(pieces[i]) {
			pieces[i].Thickness = 0
		}
	}
	c.Table = physics.NewTable(c.Table.Size().X, c.Table.Size().Y, pieces)
	return c
}

// isOpen reports whether nothing stands in a gap, and it is more than a nook.
func (c course) isOpen(p passage) bool {
	const slim = .3 // squares
	disc := func(at vec, radius float64) physics.Base {
		return physics.Base{At: c.point(at), Radius: physics.Inches(radius * c.scale)}
	}
	step := p.onward().mul(2 * slim)
	return !c.solid(p.middle()) && c.Fits(disc(p.middle(), p.width()/2-detail)) &&
		c.walks(disc(p.middle().sub(step), slim), disc(p.middle().add(step), slim))
}

func (c course) faces() (faces []face) {
	add := func(line []physics.Point, furniture bool) {
		for i := 1; i < len(line); i++ {
			faces = append(faces, face{inches(line[i-1]), inches(line[i]), furniture})
		}
	}
	add(closed(c.Table.Area().Corners()), true)
	for i, piece := range c.pieces() {
		for _, line := range outlinesOf(c.Table, physics.PieceID(i+1), hasOwnThickness(piece)) {
			add(line, c.isFurniture(piece))
		}
	}
	return faces
}

// isFurniture takes in pillars and the like, which are often drawn as rings of wall.
func (c course) isFurniture(p physics.Piece) bool {
	const deepest = 2.5 // squares
	size := c.squares(physics.Around(p.Points...).Size())
	ring := p.Kind == physics.Wall && p.Points[0] == p.Points[len(p.Points)-1]
	return p.Kind == physics.Prop || (ring || p.Kind == physics.Rock) && min(size.x, size.y) <= deepest
}

// filedFaces lists the faces that pass within a roomy gap of each cell of the table.
type filedFaces map[image.Point][]*face

func cellOf(v vec, size float64) image.Point { return image.Pt(int(v.x/size), int(v.y/size)) }

// cellsAround returns a cell and its neighbours.
func cellsAround(cell image.Point) (cells [9]image.Point) {
	for i := range cells {
		cells[i] = cell.Add(image.Pt(i%3-1, i/3-1))
	}
	return cells
}

func fileFaces(faces []face) filedFaces {
	// A cell with more faces is a thicket, and to search it all would be quadratic.
	const crowded = 96
	filed := filedFaces{}
	for i := range faces {
		f := &faces[i]
		steps := float64(int(2*f.from.dist(f.to)/roomy) + 1)
		var last image.Point
		for step := 0.0; step <= steps; step++ {
			cell := cellOf(f.from.lerp(f.to, step/steps), roomy)
			if step > 0 && cell == last {
				continue
			}
			for _, near := range cellsAround(cell) {
				if list := filed[near]; len(list) < crowded && !slices.Contains(list[max(len(list)-1, 0):], f) {
					filed[near] = append(list, f)
				}
			}
			last = cell
		}
	}
	return filed
}

func (filed filedFaces) around(v vec) []*face { return filed[cellOf(v, roomy)] }
